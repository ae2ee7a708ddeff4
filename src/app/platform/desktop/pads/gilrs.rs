//! Gamepads on Windows and macOS.

use crate::app::platform::{PadButton, PadEvent};
use gilrs::{Axis, Button, EventType, Gilrs};

pub struct PadDevices(Option<Gilrs>);

impl Default for PadDevices {
    fn default() -> Self {
        Self(Gilrs::new().ok())
    }
}

impl PadDevices {
    pub fn poll(&mut self) -> Vec<(usize, PadEvent)> {
        let mut events = Vec::new();
        while let Some(next) = self.0.as_mut().and_then(Gilrs::next_event) {
            let event = match next.event {
                EventType::ButtonPressed(pressed, _) => button(pressed, true),
                EventType::ButtonReleased(released, _) => button(released, false),
                EventType::AxisChanged(Axis::LeftStickX, x, _) => Some(PadEvent::StickX(x)),
                EventType::AxisChanged(Axis::LeftStickY, y, _) => Some(PadEvent::StickY(y)),
                EventType::Disconnected => Some(PadEvent::Unplugged),
                _ => None,
            };
            events.extend(event.map(|event| (next.id.into(), event)));
        }
        events
    }
}

fn button(button: Button, is_down: bool) -> Option<PadEvent> {
    let button = match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    };
    Some(PadEvent::Button(button, is_down))
}
