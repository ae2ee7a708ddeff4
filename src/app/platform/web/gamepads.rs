//! Polls the browser's gamepads, and turns changes into events.

use super::host;
use crate::app::platform::PadButton::{self, *};
use crate::app::platform::PadEvent;

/// In the order of the Gamepad API's standard mapping.
#[rustfmt::skip]
const BUTTONS: [PadButton; 16] = [
    South, East, West, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger,
    Select, Start, LeftStick, RightStick, Up, Down, Left, Right,
];

/// All gamepads merged, as `gamepads.js` writes it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct GamepadState {
    count: u32,
    /// One bit for each button.
    buttons: u32,
    x: f32,
    y: f32,
}

#[derive(Default)]
pub struct Gamepads(GamepadState);

impl Gamepads {
    pub fn poll(&mut self, events: &mut Vec<PadEvent>) {
        let old = self.0;
        host::read_gamepads(&mut self.0);
        let new = self.0;
        for (bit, button) in BUTTONS.into_iter().enumerate() {
            let [was_down, is_down] = [old, new].map(|pads| pads.buttons >> bit & 1 == 1);
            events.extend((is_down != was_down).then_some(PadEvent::Button(button, is_down)));
        }
        events.extend((new.x != old.x).then_some(PadEvent::StickX(new.x)));
        events.extend((new.y != old.y).then_some(PadEvent::StickY(new.y)));
        events.extend((new.count < old.count).then_some(PadEvent::Unplugged));
    }
}
