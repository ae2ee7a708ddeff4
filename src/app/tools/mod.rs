//! An author's tools, on the function keys.

mod free_camera;
mod places;

pub use places::labels;

use super::controls::Controls;
use super::menu::Viewport;
use crate::sim::Sim;
use crate::view::Eye;
use glam::Vec2;

/// Each key, and what it does.
pub const KEYS: [(&str, &str); 7] = [
    ("F2", "labels"),
    ("F3", "timings, paths and colliders"),
    ("F4", "free camera"),
    ("F6", "freeze"),
    ("F7", "one tick"),
    ("F8", "next checkpoint or mouth (Shift: back)"),
    ("F9", "copy the place under the cursor (Shift: the camera's)"),
];

#[derive(Debug, Default)]
pub struct Tools {
    pub shows_labels: bool,
    pub shows_overlay: bool,
    pub is_frozen: bool,
    /// The free camera.
    pub eye: Option<Eye>,
    /// Where the last frame was drawn from.
    pub last_eye: Option<Eye>,
    /// Text for the clipboard.
    pub copied: Option<String>,
    steps: u32,
    /// Which of the level's stops was last jumped to.
    stop: usize,
    /// Where the mouse was in the last frame, if it was dragging.
    drag: Option<Vec2>,
}

impl Tools {
    /// `None` if the key is not a tool's; otherwise what to tell the author, if anything.
    pub fn press(
        &mut self,
        key: &str,
        sim: &mut Sim,
        controls: &Controls,
        viewport: &Viewport,
    ) -> Option<Option<String>> {
        let is_shifted = controls.is_key_held("Shift");
        Some(match key {
            "F2" => toggle(&mut self.shows_labels),
            "F3" => toggle(&mut self.shows_overlay),
            "F4" => {
                self.eye = self.last_eye.filter(|_| self.eye.is_none());
                self.is_frozen = self.eye.is_some();
                self.eye.map(|_| free_camera::HELP.into())
            }
            "F6" => toggle(&mut self.is_frozen),
            "F7" => {
                (self.is_frozen, self.steps) = (true, self.steps + 1);
                None
            }
            "F8" => Some(self.jump(sim, is_shifted)),
            "F9" => {
                let pointer = controls.pointer().filter(|_| !controls.is_mouse_steering());
                let share =
                    pointer.map_or(Vec2::splat(0.5), |at| at / (viewport.size * viewport.scale));
                Some(self.copy(sim, (!is_shifted).then_some(share)))
            }
            _ => return None,
        })
    }

    /// Moves the free camera if it is out, and otherwise the craft.
    fn jump(&mut self, sim: &mut Sim, is_backwards: bool) -> String {
        let mut stops = places::stops(sim.level());
        let step = if is_backwards { stops.len() - 1 } else { 1 };
        self.stop = (self.stop + step) % stops.len();
        let (name, zone, pose) = stops.swap_remove(self.stop);
        match &mut self.eye {
            Some(eye) => *eye = Eye { zone, pose, ..*eye },
            None => sim.jump_to(zone, pose),
        }
        name
    }

    /// `pointer` is a share of the window from its top left; with none, the camera's own place.
    fn copy(&mut self, sim: &Sim, pointer: Option<Vec2>) -> String {
        let place = self.last_eye.and_then(|eye| match pointer {
            Some(pointer) => places::under(sim, &eye, pointer),
            None => Some(places::in_the_air(&sim.level()[eye.zone], eye.pose.position)),
        });
        let Some(place) = place else { return "There is only sky under the cursor".into() };
        super::warn(&place);
        format!("Copied {}", self.copied.insert(place))
    }

    pub fn leave_camera(&mut self) {
        (self.eye, self.last_eye, self.is_frozen, self.stop) = (None, None, false, 0);
    }

    /// A reload may take away the zone that the cameras were in.
    pub fn fit(&mut self, sim: &Sim) {
        let exists = |eye: &Eye| eye.zone.0 < sim.level().zones.len();
        (self.eye, self.last_eye) = (self.eye.filter(exists), self.last_eye.filter(exists));
    }

    pub fn needs_pointer(&self) -> bool {
        self.is_frozen || self.eye.is_some()
    }

    /// While the game is frozen, the ticks that have been asked for.
    pub fn take_steps(&mut self) -> Option<u32> {
        self.is_frozen.then(|| std::mem::take(&mut self.steps))
    }

    pub fn advance(&mut self, seconds: f32, controls: &Controls, sim: &Sim) {
        let pointer =
            controls.pointer().filter(|_| controls.is_key_held(super::controls::Control::CLICK));
        let dragged =
            pointer.zip(std::mem::replace(&mut self.drag, pointer)).map(|(to, from)| to - from);
        if let Some(eye) = &mut self.eye {
            free_camera::fly(
                eye,
                sim.level(),
                controls,
                dragged.unwrap_or_default(),
                seconds.min(0.1),
            );
        }
    }
}

fn toggle(is_on: &mut bool) -> Option<String> {
    *is_on = !*is_on;
    None
}
