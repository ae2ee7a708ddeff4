//! Turns keys, the mouse, gamepads and touch into one stick and two buttons.

mod bindings;
mod event;
mod legend;
mod queue;

pub use bindings::{Action, BindingSlot, Bindings};
pub use event::{InputEvent, KeyOrButton};
pub use legend::legend;
pub use queue::EventQueue;

use super::settings::{AutoFire, Settings, fraction};
use super::touch::TouchControls;
use crate::sim::{DT, Input};
use glam::Vec2;

/// Where a key puts the stick at once, so that even a tap has an effect in the next frame.
const KEY_INITIAL: f32 = 0.3;
/// Seconds for a held key to reach the full stick, and for a released one to let go of it.
const KEY_RISE: f32 = 0.16;
const KEY_FALL: f32 = 0.04;
/// Logical pixels of mouse that push the stick to its limit.
const MOUSE_TRAVEL: f32 = 110.0;
/// Seconds in which the mouse's stick recentres, so the craft turns as far as the mouse moves.
const MOUSE_RETURN: f32 = 0.3;

/// What the player last used, for naming controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
    Touch,
}

#[derive(Debug, Default)]
pub struct Controls {
    pub device: Device,
    pub touch: TouchControls,
    held: Vec<KeyOrButton>,
    /// Pressed since the last tick, so that no tap is too short to count.
    tapped: Vec<KeyOrButton>,
    keys: Vec2,
    pad: Vec2,
    mouse: Vec2,
    /// Unknown after the mouse is grabbed or freed, since its place then jumps.
    pointer: Option<Vec2>,
    is_mouse_steering: bool,
    /// Seconds for which the mouse still counts as in use.
    pointing_for: f32,
}

impl Controls {
    pub fn handle_event(&mut self, event: &InputEvent, settings: &Settings) {
        match *event {
            InputEvent::Down(ref control) => {
                self.held.push(control.clone());
                self.tapped.push(control.clone());
                self.device = match control.key_name() {
                    None => Device::Pad,
                    // A phone's Back arrives as one of these.
                    Some("Pause" | "Esc") if self.device == Device::Touch => Device::Touch,
                    Some(_) if self.is_mouse_steering && self.device == Device::Mouse => {
                        Device::Mouse
                    }
                    Some(_) => Device::Keyboard,
                };
            }
            InputEvent::Up(ref control) => self.held.retain(|held| held != control),
            InputEvent::Pointer(at) => self.move_pointer(at, settings),
            InputEvent::Touch(..) => self.device = Device::Touch,
            InputEvent::StickX(x) => self.move_pad(Vec2::new(x, self.pad.y)),
            InputEvent::StickY(y) => self.move_pad(Vec2::new(self.pad.x, y)),
            // The releases of whatever is held will not be reported.
            InputEvent::Unplugged | InputEvent::FocusLost => {
                *self = Self { device: self.device, pointer: self.pointer, ..Self::default() };
            }
            InputEvent::Repeat(_) | InputEvent::Typed(_) | InputEvent::Wheel(_) => {}
        }
    }

    fn move_pad(&mut self, to: Vec2) {
        self.pad = to;
        if to.length() > 0.5 {
            self.device = Device::Pad;
        }
    }

    fn move_pointer(&mut self, to: Vec2, settings: &Settings) {
        self.pointing_for = 2.0;
        if let (Some(from), true) = (self.pointer.replace(to), self.is_mouse_steering) {
            let push = (to - from) * Vec2::new(1.0, -1.0) * fraction(settings.sensitivity);
            self.mouse = (self.mouse + push / MOUSE_TRAVEL).clamp_length_max(1.6);
            self.device = Device::Mouse;
        }
    }

    /// While the mouse steers, the window grabs it.
    pub fn set_mouse_steering(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.is_mouse_steering, is_on) != is_on {
            (self.pointer, self.mouse) = (None, Vec2::ZERO);
        }
    }

    pub fn is_mouse_steering(&self) -> bool {
        self.is_mouse_steering
    }

    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    pub fn pad(&self) -> Vec2 {
        self.pad
    }

    pub fn is_key_held(&self, name: &str) -> bool {
        self.held.iter().any(|held| held.key_name() == Some(name))
    }

    /// Ctrl, or a Mac's Command.
    pub fn is_command_held(&self) -> bool {
        ["Ctrl", "LeftSuper", "RightSuper"].iter().any(|key| self.is_key_held(key))
    }

    /// Once a frame.
    pub fn advance(&mut self, seconds: f32) {
        self.pointing_for -= seconds;
    }

    /// Whether the player is using a finger, or a mouse that is free and has moved recently.
    pub fn is_pointing(&self) -> bool {
        self.device == Device::Touch || (self.pointing_for > 0.0 && !self.is_mouse_steering)
    }

    /// Forgets taps, which were meant for a menu. Keys and thumbs that are down stay down.
    pub fn clear_taps(&mut self) {
        self.tapped.clear();
        self.touch.clear_taps();
        self.keys = Vec2::ZERO;
    }

    /// Once a tick.
    pub fn next_input(
        &mut self,
        settings: &Settings,
        bindings: &Bindings,
        has_target: bool,
    ) -> Input {
        let is_down = |action| {
            let mut controls = self.held.iter().chain(&self.tapped);
            controls.any(|control| bindings.action_of(control) == Some(action))
        };
        let axis = |less, more| f32::from(is_down(more)) - f32::from(is_down(less));
        let wanted = [axis(Action::Left, Action::Right), axis(Action::Down, Action::Up)];
        let (fire, boost) = (is_down(Action::Fire), is_down(Action::Boost));
        self.tapped.clear();

        let sensitivity = fraction(settings.sensitivity);
        self.keys = Vec2::from([0, 1].map(|axis| ease(self.keys[axis], wanted[axis], sensitivity)));
        let (thumb, thumb_fire, thumb_boost) = self.touch.take();
        let pad = apply_dead_zone(self.pad, fraction(settings.dead_zone), sensitivity);
        let mut stick = self.keys + self.mouse + pad + thumb;
        self.mouse *= 1.0 - DT / MOUSE_RETURN;
        if settings.invert_y {
            stick.y = -stick.y;
        }
        let auto_fires = match settings.auto_fire {
            AutoFire::WithTouch => self.device == Device::Touch,
            AutoFire::Always => true,
            AutoFire::Never => false,
        };
        Input::new(stick, fire || thumb_fire || (auto_fires && has_target), boost || thumb_boost)
    }
}

/// One tick of a key's axis, towards −1, 0 or 1.
fn ease(now: f32, wanted: f32, sensitivity: f32) -> f32 {
    if wanted == 0.0 {
        now.signum() * (now.abs() - DT / KEY_FALL).max(0.0)
    } else {
        let rise = (1.0 - KEY_INITIAL) * sensitivity * DT / KEY_RISE;
        wanted * (now * wanted + rise).clamp(KEY_INITIAL, 1.0)
    }
}

/// A round dead zone with no step at its edge, and a gentle middle for fine aim.
fn apply_dead_zone(stick: Vec2, dead_zone: f32, sensitivity: f32) -> Vec2 {
    let push = ((stick.length() - dead_zone) / (0.95 - dead_zone)).clamp(0.0, 1.0);
    // Stretched to a square, so that a diagonal turns as hard as two keys do.
    let direction = stick / stick.abs().max_element().max(f32::EPSILON);
    direction * libm::powf(push, 1.5 / sensitivity)
}
