//! Polls the browser's gamepads.

use super::host;
use crate::app::platform::PadButton::{self, *};
use crate::app::platform::PadEvent;

/// In the order of the Gamepad API's standard mapping.
#[rustfmt::skip]
const BUTTONS: [PadButton; 16] = [
    South, East, West, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger,
    Select, Start, LeftStick, RightStick, Up, Down, Left, Right,
];

const MAX_PADS: usize = 8;

/// As `gamepads.js` writes it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct GamepadState {
    is_connected: u32,
    /// One bit for each button.
    buttons: u32,
    x: f32,
    y: f32,
}

#[derive(Default)]
pub struct PadDevices([GamepadState; MAX_PADS]);

impl PadDevices {
    /// The whole state of each pad, whether or not it has changed.
    pub fn poll(&mut self) -> Vec<(usize, PadEvent)> {
        let (before, mut events) = (std::mem::take(&mut self.0), Vec::new());
        host::read_gamepads(self.0.as_mut_ptr(), MAX_PADS);
        for (number, pad) in self.0.iter().enumerate() {
            if pad.is_connected != 0 {
                let button = |(bit, it)| PadEvent::Button(it, pad.buttons >> bit & 1 == 1);
                let buttons = BUTTONS.into_iter().enumerate().map(button);
                let all = buttons.chain([PadEvent::StickX(pad.x), PadEvent::StickY(pad.y)]);
                events.extend(all.map(|event| (number, event)));
            } else if before[number].is_connected != 0 {
                events.push((number, PadEvent::Unplugged));
            }
        }
        events
    }
}
