//! Collects the window's events. macroquad's own polling loses any that begin and end in a frame.

use super::{InputEvent, KeyOrButton};
use crate::app::platform::{self, Keyboard};
use glam::Vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// After a frame this many seconds long, a loss of focus is kept even if it was undone, since that
/// is how a hidden tab's loss arrives.
const LONG_FRAME: f32 = 0.5;

#[derive(Default)]
pub struct EventQueue {
    /// Since the last frame.
    pub seconds: f32,
    pub is_grabbing: bool,
    pub is_unfocused: bool,
    events: Vec<InputEvent>,
    keyboard: Keyboard,
    /// Each key that is down, and what it counts as. Two may count as the same, as the Shifts do.
    held: Vec<(KeyCode, KeyOrButton)>,
}

impl EventQueue {
    /// Once a frame, after the window's events.
    pub fn take(&mut self) -> Vec<InputEvent> {
        for code in self.keyboard.take_released() {
            self.release(code);
        }
        if self.events.contains(&InputEvent::FocusLost) {
            self.held.clear();
        }
        std::mem::take(&mut self.events)
    }

    fn release(&mut self, code: KeyCode) {
        let Some(index) = self.held.iter().position(|held| held.0 == code) else { return };
        let (_, control) = self.held.remove(index);
        if self.held.iter().all(|held| held.1 != control) {
            self.events.push(InputEvent::Up(control));
        }
    }

    fn logical(&self, x: f32, y: f32) -> Vec2 {
        // miniquad leaves a grabbed mouse's motion in logical pixels on these two.
        let is_logical = self.is_grabbing && cfg!(any(target_os = "macos", target_arch = "wasm32"));
        Vec2::new(x, y) / if is_logical { 1.0 } else { platform::density() }
    }
}

impl EventHandler for EventQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let typed =
            if let Some(&InputEvent::Typed(it)) = self.events.last() { Some(it) } else { None };
        let code = self.keyboard.position(code, typed);
        // A key whose release went to another window is reported as repeating when next pressed.
        if let Some((_, control)) = self.held.iter().find(|held| held.0 == code && is_repeat) {
            return self.events.push(InputEvent::Repeat(control.clone()));
        }
        // Alt+Enter is the other usual key for full screen.
        let is_alt_enter = mods.alt && matches!(code, KeyCode::Enter | KeyCode::KpEnter);
        if let Some(control) = KeyOrButton::of_key(if is_alt_enter { KeyCode::F11 } else { code }) {
            self.release(code);
            self.held.push((code, control.clone()));
            self.events.push(InputEvent::Down(control));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        let code = self.keyboard.position(code, None);
        self.release(code);
        // With both Shifts down, Windows reports only the later release.
        if !mods.shift && matches!(code, KeyCode::LeftShift | KeyCode::RightShift) {
            self.release(KeyCode::LeftShift);
            self.release(KeyCode::RightShift);
        }
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        self.events.push(InputEvent::Typed(character));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(InputEvent::Pointer(self.logical(x, y)));
    }

    /// A notch is 1 on X11, and 100 or 120 elsewhere, where a touchpad also sends parts of one.
    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let notch = if cfg!(target_os = "linux") { 1.0 } else { 100.0 };
        self.events.push(InputEvent::Wheel((y / notch).clamp(-2.0, 2.0)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.events.extend(KeyOrButton::of_mouse(button).map(InputEvent::Down));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // This is also how the pointer's entering the window arrives.
        let entered = (!self.is_grabbing).then(|| InputEvent::Pointer(self.logical(x, y)));
        self.events.extend(KeyOrButton::of_mouse(button).map(InputEvent::Up).or(entered));
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.events.push(InputEvent::Touch(phase, finger, Vec2::new(x, y) / platform::density()));
    }

    fn window_minimized_event(&mut self) {
        self.is_unfocused = true;
        self.events.push(InputEvent::FocusLost);
    }

    /// Ignores a loss of focus that is undone in the same frame, which X11 produces.
    fn window_restored_event(&mut self) {
        self.is_unfocused = false;
        self.events.pop_if(|last| *last == InputEvent::FocusLost && self.seconds < LONG_FRAME);
    }
}
