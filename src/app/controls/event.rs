//! Input events from every device, in order.

use crate::app::platform::{self, PadButton, PadEvent};
use glam::Vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use serde::{Deserialize, Serialize};

/// A key or a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyOrButton {
    /// A key or a mouse button, by name.
    Key(String),
    Pad(PadButton),
}

impl KeyOrButton {
    pub const CLICK: &str = "Click";
    pub const RIGHT_CLICK: &str = "Right click";

    pub fn key(name: &str) -> Self {
        Self::Key(name.into())
    }

    /// The window gives every key outside the Latin alphabet one code, so those have no name.
    fn of_key(code: KeyCode) -> Option<Self> {
        Some(Self::Key(match code {
            KeyCode::Unknown => return None,
            KeyCode::LeftShift | KeyCode::RightShift => "Shift".into(),
            KeyCode::LeftControl | KeyCode::RightControl => "Ctrl".into(),
            KeyCode::LeftAlt | KeyCode::RightAlt => "Alt".into(),
            KeyCode::Enter | KeyCode::KpEnter => "Enter".into(),
            KeyCode::Escape | KeyCode::Back => "Esc".into(),
            other => format!("{other:?}").trim_start_matches("Key").into(),
        }))
    }

    fn of_mouse(button: MouseButton) -> Option<Self> {
        match button {
            MouseButton::Left => Some(Self::key(Self::CLICK)),
            MouseButton::Right => Some(Self::key(Self::RIGHT_CLICK)),
            MouseButton::Middle | MouseButton::Unknown => None,
        }
    }

    /// What a player calls it. Gamepad buttons have Xbox labels.
    pub fn name(&self) -> &str {
        match self {
            Self::Key(name) => name,
            Self::Pad(button) => match button {
                PadButton::South => "A",
                PadButton::East => "B",
                PadButton::West => "X",
                PadButton::North => "Y",
                PadButton::LeftBumper => "LB",
                PadButton::RightBumper => "RB",
                PadButton::LeftTrigger => "LT",
                PadButton::RightTrigger => "RT",
                PadButton::Select => "Select",
                PadButton::Start => "Start",
                PadButton::LeftStick => "LS",
                PadButton::RightStick => "RS",
                PadButton::Up => "Up",
                PadButton::Down => "Down",
                PadButton::Left => "Left",
                PadButton::Right => "Right",
            },
        }
    }

    pub fn key_name(&self) -> Option<&str> {
        if let Self::Key(name) = self { Some(name) } else { None }
    }
}

/// Positions are in logical pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Down(KeyOrButton),
    /// A key that is being held.
    Repeat(KeyOrButton),
    Up(KeyOrButton),
    Typed(char),
    Pointer(Vec2),
    Touch(TouchPhase, u64, Vec2),
    StickX(f32),
    StickY(f32),
    Unplugged,
    FocusLost,
}

impl From<PadEvent> for InputEvent {
    fn from(event: PadEvent) -> Self {
        match event {
            PadEvent::Button(button, true) => Self::Down(KeyOrButton::Pad(button)),
            PadEvent::Button(button, false) => Self::Up(KeyOrButton::Pad(button)),
            PadEvent::StickX(x) => Self::StickX(x),
            PadEvent::StickY(y) => Self::StickY(y),
            PadEvent::Unplugged => Self::Unplugged,
        }
    }
}

/// Collects the window's events. macroquad's own polling loses any that begin and end in a frame.
pub struct EventQueue {
    pub events: Vec<InputEvent>,
    /// Since the last frame.
    pub seconds: f32,
}

fn logical(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y) / platform::density()
}

impl EventHandler for EventQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, is_repeat: bool) {
        self.events.extend(KeyOrButton::of_key(code).map(if is_repeat {
            InputEvent::Repeat
        } else {
            InputEvent::Down
        }));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.extend(KeyOrButton::of_key(code).map(InputEvent::Up));
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        self.events.push(InputEvent::Typed(character));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(InputEvent::Pointer(logical(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.events.extend(KeyOrButton::of_mouse(button).map(InputEvent::Down));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // This is also how the pointer's entering the window arrives.
        self.events.push(
            KeyOrButton::of_mouse(button)
                .map_or(InputEvent::Pointer(logical(x, y)), InputEvent::Up),
        );
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.events.push(InputEvent::Touch(phase, finger, logical(x, y)));
    }

    fn window_minimized_event(&mut self) {
        self.events.push(InputEvent::FocusLost);
    }

    /// Ignores a loss of focus that is undone in the same frame, which X11 produces.
    /// After a long frame it is kept, since that is how a hidden tab's loss arrives.
    fn window_restored_event(&mut self) {
        self.events.pop_if(|last| *last == InputEvent::FocusLost && self.seconds < 0.5);
    }
}
