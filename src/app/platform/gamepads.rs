//! Merges every gamepad into one, so that a pad which appears twice, as under Steam, counts once.

use super::{PadButton, PadDevices, PadEvent};
use glam::Vec2;
use std::collections::{BTreeMap, BTreeSet};

/// An axis that is first seen this far out may be a pedal or a throttle at rest.
const AT_END: f32 = 0.9;
/// It is a stick after all, if it then stays this near its centre for this many seconds.
const AT_CENTRE: f32 = 0.25;
const REST_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Gamepads {
    devices: PadDevices,
    merged: MergedPads,
}

impl Gamepads {
    /// Once a frame.
    pub fn poll(&mut self, seconds: f32) -> Vec<PadEvent> {
        self.merged.update(self.devices.poll(), seconds)
    }
}

#[derive(Clone, Copy)]
struct Axis {
    value: f32,
    /// Seconds for which it must still rest at its centre before it steers.
    untrusted_for: f32,
}

#[derive(Default)]
struct Pad {
    held: BTreeSet<PadButton>,
    axes: [Option<Axis>; 2],
}

impl Pad {
    fn move_axis(&mut self, index: usize, value: f32) {
        let untrusted_for = if value.abs() > AT_END { REST_SECONDS } else { 0.0 };
        self.axes[index].get_or_insert(Axis { value, untrusted_for }).value = value;
    }

    fn stick(&mut self, seconds: f32) -> Vec2 {
        for axis in self.axes.iter_mut().flatten().filter(|axis| axis.untrusted_for > 0.0) {
            let is_resting = axis.value.abs() < AT_CENTRE;
            axis.untrusted_for =
                if is_resting { axis.untrusted_for - seconds } else { REST_SECONDS };
        }
        let trusted = self.axes.map(|axis| axis.filter(|axis| axis.untrusted_for <= 0.0));
        Vec2::from(trusted.map(|axis| axis.map_or(0.0, |axis| axis.value)))
    }
}

#[derive(Default)]
struct MergedPads {
    pads: BTreeMap<usize, Pad>,
    held: BTreeSet<PadButton>,
    stick: Vec2,
}

impl MergedPads {
    /// From each pad's events, with its number, to the changes in all of them together.
    fn update(&mut self, events: Vec<(usize, PadEvent)>, seconds: f32) -> Vec<PadEvent> {
        let (mut changes, mut pressed) = (Vec::new(), BTreeSet::new());
        for (number, event) in events {
            let pad = self.pads.entry(number).or_default();
            match event {
                PadEvent::Button(button, true) => {
                    pad.held.insert(button);
                    pressed.insert(button);
                }
                PadEvent::Button(button, false) => _ = pad.held.remove(&button),
                PadEvent::StickX(x) => pad.move_axis(0, x),
                PadEvent::StickY(y) => pad.move_axis(1, y),
                PadEvent::Unplugged => {
                    self.pads.remove(&number);
                    changes.push(event);
                }
            }
        }
        let held: BTreeSet<_> = self.pads.values().flat_map(|pad| pad.held.clone()).collect();
        changes.extend(pressed.difference(&self.held).map(|&it| PadEvent::Button(it, true)));
        let was_held = &self.held | &pressed;
        changes.extend(was_held.difference(&held).map(|&it| PadEvent::Button(it, false)));
        let sticks = self.pads.values_mut().map(|pad| pad.stick(seconds));
        let stick = sticks.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
        changes.extend((stick.x != self.stick.x).then_some(PadEvent::StickX(stick.x)));
        changes.extend((stick.y != self.stick.y).then_some(PadEvent::StickY(stick.y)));
        (self.held, self.stick) = (held, stick);
        changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use PadEvent::{Button, StickX, StickY};

    const DOWN: PadEvent = Button(PadButton::South, true);
    const UP: PadEvent = Button(PadButton::South, false);

    #[test]
    fn a_pad_that_appears_twice_presses_once_even_if_one_copy_is_late() {
        let mut pads = MergedPads::default();
        let tap = vec![(0, DOWN), (0, UP), (1, DOWN), (1, UP)];
        assert_eq!(pads.update(tap, 0.016), [DOWN, UP]);
        let frames = [(0, DOWN), (1, DOWN), (0, UP), (1, UP)];
        let changes = frames.map(|event| pads.update(vec![event], 0.016));
        assert_eq!(changes, [vec![DOWN], vec![], vec![], vec![UP]]);
    }

    #[test]
    fn pedals_neither_steer_nor_hide_a_stick_even_after_being_pressed() {
        let mut pads = MergedPads::default();
        for pedal in [-1.0, -0.5, 0.0, 0.5, 1.0, 0.0, -1.0] {
            assert_eq!(pads.update(vec![(0, StickY(pedal))], 0.1), []);
        }
        assert_eq!(pads.update(vec![(1, StickX(0.5))], 0.1), [StickX(0.5)]);
    }

    #[test]
    fn a_stick_that_was_held_when_it_appeared_works_once_it_is_let_go() {
        let mut pads = MergedPads::default();
        pads.update(vec![(0, StickX(1.0))], 0.1);
        pads.update(vec![(0, StickX(0.0))], 0.5);
        assert_eq!(pads.update(vec![(0, StickX(1.0))], 0.1), [StickX(1.0)]);
    }
}
