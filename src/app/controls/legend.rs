//! What prompts call the controls of the device in use.

use super::{Action, Bindings, Device, KeyOrButton};
use crate::app::settings::{AutoFire, Settings};
use crate::view::hud::ControlNames;

pub fn legend<'keys>(
    device: Device,
    settings: &Settings,
    keys: &'keys Bindings,
) -> ControlNames<'keys> {
    let [fire, boost] =
        [Action::Fire, Action::Boost].map(|action| keys.name(action, device == Device::Pad));
    let [fire, boost, steer, up, down] = match device {
        Device::Keyboard => [fire, boost, "Arrows", "Up", "Down"],
        Device::Mouse => {
            [KeyOrButton::CLICK, KeyOrButton::RIGHT_CLICK, "Mouse", "Mouse up", "Mouse down"]
        }
        Device::Pad => [fire, boost, "Stick", "Stick up", "Stick down"],
        Device::Touch => thumbs(settings),
    };
    let (up, down) = if settings.invert_y { (down, up) } else { (up, down) };
    ControlNames { fire, boost, steer, up, down }
}

fn thumbs(settings: &Settings) -> [&'static str; 5] {
    let [fire, boost, steer, up, down] = if settings.left_handed {
        ["Left thumb on FIRE", "Left thumb", "Right thumb", "Right thumb up", "Right thumb down"]
    } else {
        ["Right thumb on FIRE", "Right thumb", "Left thumb", "Left thumb up", "Left thumb down"]
    };
    let fire = if settings.auto_fire == AutoFire::Never { fire } else { "Auto-fire" };
    [fire, boost, steer, up, down]
}
