//! What prompts call the controls of the device in use.

use super::{Action, Bindings, Device};
use crate::app::settings::Settings;
use crate::view::hud::Names;

/// Fire, boost, steer, up and down.
pub struct Legend([String; 5]);

impl Legend {
    pub fn new(device: Device, settings: &Settings, bindings: &Bindings) -> Self {
        let [fire, boost] = [Action::Fire, Action::Boost]
            .map(|action| bindings.name(action, device == Device::Pad));
        let mut names = match device {
            Device::Keyboard => [fire, boost, "Arrows", "Up", "Down"],
            Device::Mouse => ["Click", "Right click", "Mouse", "Mouse up", "Mouse down"],
            Device::Pad => [fire, boost, "Stick", "Stick up", "Stick down"],
            Device::Touch => ["Fire", "Boost", "Drag", "Drag up", "Drag down"],
        };
        if settings.invert_y {
            names.swap(3, 4);
        }
        Self(names.map(String::from))
    }

    pub fn names(&self) -> Names<'_> {
        let [fire, boost, steer, up, down] = &self.0;
        Names { fire, boost, steer, up, down }
    }
}

impl Default for Legend {
    fn default() -> Self {
        Self::new(Device::Keyboard, &Settings::default(), &Bindings::default())
    }
}
