//! Gamepads on Linux, straight from the kernel, so that no library needs installing.

use crate::app::platform::{PadButton, PadEvent, seconds};
use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};
use std::fs;
use std::io::ErrorKind;
use std::mem::take;
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

/// Seconds between scans for a new gamepad.
const SCAN_PERIOD: f64 = 1.0;

#[derive(Default)]
pub struct PadDevices {
    pads: Vec<(Device, EvdevMapping)>,
    /// Each device that has been opened, with its inode. Opening one is slow, so it is done once.
    known: Vec<(PathBuf, u64)>,
    next_scan: f64,
}

impl PadDevices {
    pub fn poll(&mut self) -> Vec<(usize, PadEvent)> {
        if seconds() >= self.next_scan {
            self.next_scan = seconds() + SCAN_PERIOD;
            self.scan();
        }
        let mut all = Vec::new();
        self.pads.retain_mut(|(device, mapping)| {
            let (number, mut events) = (device.as_raw_fd() as usize, take(&mut mapping.initial));
            match device.fetch_events() {
                Ok(fetched) => fetched.for_each(|event| mapping.translate(event, &mut events)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(_) => events.push(PadEvent::Unplugged),
            }
            all.extend(events.iter().map(|&event| (number, event)));
            !events.contains(&PadEvent::Unplugged)
        });
        all
    }

    fn scan(&mut self) {
        let entries = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        let mut nodes: Vec<_> = entries
            .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"))
            .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.ino())))
            .collect();
        // One that will not open is tried again, since its permissions are set after it appears.
        nodes.retain(|node| {
            self.known.contains(node)
                || Device::open(&node.0).map(|device| self.pads.extend(as_gamepad(device))).is_ok()
        });
        self.known = nodes;
    }
}

fn as_gamepad(device: Device) -> Option<(Device, EvdevMapping)> {
    device.supported_keys().filter(|keys| keys.contains(KeyCode::BTN_SOUTH))?;
    device.set_nonblocking(true).ok()?;
    let axes: Vec<_> = device.get_absinfo().ok()?.collect();
    let ranges = axes.iter().map(|(axis, info)| (*axis, info.minimum(), info.maximum()));
    let mut mapping = EvdevMapping { axes: ranges.collect(), ..EvdevMapping::default() };
    let mut initial = Vec::new();
    for (axis, info) in axes.iter().filter(|(axis, _)| [Axis::ABS_X, Axis::ABS_Y].contains(axis)) {
        mapping.move_axis(*axis, info.value(), &mut initial);
    }
    mapping.initial = initial;
    Some((device, mapping))
}

/// Translates one gamepad's evdev events.
#[derive(Default)]
struct EvdevMapping {
    /// Each axis, with its least and greatest values.
    axes: Vec<(Axis, i32, i32)>,
    held: Vec<PadButton>,
    /// Where the stick was when the pad was opened, until that has been reported.
    initial: Vec<PadEvent>,
}

impl EvdevMapping {
    fn translate(&mut self, event: InputEvent, events: &mut Vec<PadEvent>) {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                events.extend(button(key).and_then(|button| self.set(button, value != 0)));
            }
            EventSummary::AbsoluteAxis(_, axis, value) => self.move_axis(axis, value, events),
            _ => {}
        }
    }

    fn move_axis(&mut self, axis: Axis, value: i32, events: &mut Vec<PadEvent>) {
        let range = |axis| self.axes.iter().find(|known| known.0 == axis && known.1 < known.2);
        let Some(&(_, min, max)) = range(axis) else { return };
        let position = (value as f32 - min as f32) / (max as f32 - min as f32) * 2.0 - 1.0;
        // Pads that have no RX put their right stick on Z and RZ, where others have triggers.
        let has_z_triggers = range(Axis::ABS_RX).is_some();
        let buttons: &[_] = match axis {
            Axis::ABS_X => return events.push(PadEvent::StickX(position)),
            Axis::ABS_Y => return events.push(PadEvent::StickY(-position)),
            Axis::ABS_HAT0X => {
                &[(PadButton::Left, position < -0.5), (PadButton::Right, position > 0.5)]
            }
            Axis::ABS_HAT0Y => {
                &[(PadButton::Up, position < -0.5), (PadButton::Down, position > 0.5)]
            }
            Axis::ABS_Z if has_z_triggers => &[(PadButton::LeftTrigger, position > -0.5)],
            Axis::ABS_RZ if has_z_triggers => &[(PadButton::RightTrigger, position > -0.5)],
            Axis::ABS_BRAKE => &[(PadButton::LeftTrigger, position > -0.5)],
            Axis::ABS_GAS => &[(PadButton::RightTrigger, position > -0.5)],
            _ => &[],
        };
        events.extend(buttons.iter().filter_map(|&(button, is_down)| self.set(button, is_down)));
    }

    /// Returns an event only if the state changed.
    fn set(&mut self, button: PadButton, is_down: bool) -> Option<PadEvent> {
        let was_down = self.held.contains(&button);
        self.held.retain(|&held| held != button);
        self.held.extend(is_down.then_some(button));
        (was_down != is_down).then_some(PadEvent::Button(button, is_down))
    }
}

fn button(key: KeyCode) -> Option<PadButton> {
    Some(match key {
        KeyCode::BTN_SOUTH => PadButton::South,
        KeyCode::BTN_EAST => PadButton::East,
        // These two codes are also BTN_X and BTN_Y, which is how Xbox pads use them.
        KeyCode::BTN_NORTH => PadButton::West,
        KeyCode::BTN_WEST => PadButton::North,
        KeyCode::BTN_TL => PadButton::LeftBumper,
        KeyCode::BTN_TR => PadButton::RightBumper,
        KeyCode::BTN_TL2 => PadButton::LeftTrigger,
        KeyCode::BTN_TR2 => PadButton::RightTrigger,
        KeyCode::BTN_SELECT => PadButton::Select,
        KeyCode::BTN_START => PadButton::Start,
        KeyCode::BTN_THUMBL => PadButton::LeftStick,
        KeyCode::BTN_THUMBR => PadButton::RightStick,
        KeyCode::BTN_DPAD_UP => PadButton::Up,
        KeyCode::BTN_DPAD_DOWN => PadButton::Down,
        KeyCode::BTN_DPAD_LEFT => PadButton::Left,
        KeyCode::BTN_DPAD_RIGHT => PadButton::Right,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use PadEvent::{Button, StickX, StickY};
    use evdev::EventType;

    fn translate(axes: &[(Axis, i32, i32)], sent: &[InputEvent]) -> Vec<PadEvent> {
        let mut mapping = EvdevMapping { axes: axes.to_vec(), ..EvdevMapping::default() };
        let mut events = Vec::new();
        sent.iter().for_each(|&event| mapping.translate(event, &mut events));
        events
    }

    fn moved(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    fn key(key: KeyCode, value: i32) -> InputEvent {
        InputEvent::new(EventType::KEY.0, key.0, value)
    }

    #[test]
    fn sticks_of_any_range_reach_their_ends_with_up_positive() {
        let axes = [(Axis::ABS_X, -32768, 32767), (Axis::ABS_Y, 0, 255)];
        let sent = [moved(Axis::ABS_X, -32768), moved(Axis::ABS_Y, 0), moved(Axis::ABS_Y, 255)];
        assert_eq!(translate(&axes, &sent), [StickX(-1.0), StickY(1.0), StickY(-1.0)]);
    }

    #[test]
    fn a_hat_and_a_trigger_act_as_buttons_and_speak_only_when_they_change() {
        let axes = [(Axis::ABS_HAT0X, -1, 1), (Axis::ABS_RZ, 0, 1023), (Axis::ABS_RX, -99, 99)];
        let hat = [-1, 1, 0].map(|value| moved(Axis::ABS_HAT0X, value));
        let (left, right) = (PadButton::Left, PadButton::Right);
        let rocked =
            [Button(left, true), Button(left, false), Button(right, true), Button(right, false)];
        assert_eq!(translate(&axes, &hat), rocked);
        let squeeze = [20, 600, 1023, 0].map(|value| moved(Axis::ABS_RZ, value));
        let fired = [true, false].map(|is_down| Button(PadButton::RightTrigger, is_down));
        assert_eq!(translate(&axes, &squeeze), fired);
    }

    #[test]
    fn a_right_stick_on_the_z_axes_is_not_taken_for_a_trigger() {
        assert_eq!(translate(&[(Axis::ABS_RZ, 0, 255)], &[moved(Axis::ABS_RZ, 128)]), []);
    }

    #[test]
    fn buttons_go_down_and_up_once_and_others_are_ignored() {
        let south = [1, 2, 0].map(|value| key(KeyCode::BTN_SOUTH, value));
        let pressed = [true, false].map(|is_down| Button(PadButton::South, is_down));
        assert_eq!(translate(&[], &south), pressed);
        assert_eq!(translate(&[], &[key(KeyCode::BTN_MODE, 1)]), []);
    }
}
