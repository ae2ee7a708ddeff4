//! Systems for which there is no gamepad library.

use crate::app::platform::PadEvent;

#[derive(Default)]
pub struct PadDevices {}

impl PadDevices {
    pub fn poll(&mut self) -> Vec<(usize, PadEvent)> {
        Vec::new()
    }
}
