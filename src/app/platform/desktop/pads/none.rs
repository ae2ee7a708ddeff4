//! Systems for which there is no gamepad library.

use crate::app::platform::PadEvent;

#[derive(Default)]
pub struct Gamepads {}

impl Gamepads {
    pub fn poll(&mut self, _: &mut Vec<PadEvent>) {}
}
