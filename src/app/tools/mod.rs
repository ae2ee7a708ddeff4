//! An author's tools, on the function keys.

pub mod free_camera;
mod places;

pub use places::{file_coordinates, format_point, labels, mouth_name, ray, tuple};

use super::controls::{Controls, KeyOrButton};
use super::menu::Viewport;
use super::session::ActiveRun;
use crate::level::Level;
use crate::sim::Sim;
use crate::view::Eye;
use glam::Vec2;
use std::sync::{Arc, Weak};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Labels,
    Overlay,
    Camera,
    Freeze,
    Step,
    Jump,
    Copy,
}

/// Each tool's key, and what it does. A browser keeps F5 for itself.
pub const KEYS: [(Tool, &str, &str); 7] = [
    (Tool::Labels, "F2", "labels"),
    (Tool::Overlay, "F3", "timings, paths and colliders"),
    (Tool::Camera, "F4", "free camera"),
    (Tool::Freeze, "F6", "freeze"),
    (Tool::Step, "F7", "one tick"),
    (Tool::Jump, "F8", "next checkpoint or mouth (Shift: back)"),
    (Tool::Copy, "F9", "copy the place under the cursor (Shift: the camera's)"),
];

impl Tool {
    pub fn of_key(name: &str) -> Option<Self> {
        KEYS.iter().find(|(_, key, _)| *key == name).map(|&(tool, ..)| tool)
    }
}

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
    /// Kept with their level, since finding their order takes a moment.
    jump_targets: (Weak<Level>, Vec<places::JumpTarget>),
    /// The index of the last jump target.
    jump_index: usize,
    /// Where the mouse was in the last frame, if it was dragging.
    drag: Option<Vec2>,
}

impl Tools {
    /// Returns what to tell the author.
    pub fn apply(
        &mut self,
        tool: Tool,
        active: &mut ActiveRun,
        controls: &Controls,
        viewport: &Viewport,
    ) -> Option<String> {
        let is_shifted = controls.is_key_held("Shift");
        match tool {
            Tool::Labels => self.shows_labels ^= true,
            Tool::Overlay => self.shows_overlay ^= true,
            Tool::Freeze => self.is_frozen ^= true,
            Tool::Step => (self.is_frozen, self.steps) = (true, self.steps + 1),
            Tool::Camera => {
                self.eye = self.last_eye.filter(|_| self.eye.is_none());
                self.is_frozen = self.eye.is_some();
                return self.eye.map(|_| free_camera::HELP.into());
            }
            Tool::Jump => return Some(self.jump(active, is_shifted)),
            Tool::Copy => {
                let pointer = controls.pointer().filter(|_| !controls.is_mouse_steering());
                let fraction =
                    pointer.map_or(Vec2::splat(0.5), |at| at / (viewport.size * viewport.scale));
                return Some(self.copy(&active.run.sim, (!is_shifted).then_some(fraction)));
            }
        }
        None
    }

    /// Moves the free camera if it is on, and otherwise the craft.
    fn jump(&mut self, active: &mut ActiveRun, is_backwards: bool) -> String {
        let level = active.run.sim.level();
        if !std::ptr::eq(self.jump_targets.0.as_ptr(), &**level) {
            self.jump_targets = (Arc::downgrade(level), places::jump_targets(&active.run));
        }
        let jump_targets = &self.jump_targets.1;
        let step = if is_backwards { jump_targets.len() - 1 } else { 1 };
        self.jump_index = (self.jump_index + step) % jump_targets.len();
        let (name, zone, pose) = jump_targets[self.jump_index].clone();
        match &mut self.eye {
            Some(eye) => *eye = Eye { zone, pose, ..*eye },
            None => active.jump_to(zone, pose),
        }
        name
    }

    /// `pointer` is a fraction of the window from its top left; with none, the camera's own place.
    fn copy(&mut self, sim: &Sim, pointer: Option<Vec2>) -> String {
        let place = self.last_eye.and_then(|eye| match pointer {
            Some(pointer) => places::format_surface_at(sim, &eye, pointer),
            None => Some(places::format_point(&sim.level()[eye.zone], eye.pose.position)),
        });
        let Some(place) = place else { return "There is only sky under the cursor".into() };
        super::log::warn(&place);
        format!("Copied {}", self.copied.insert(place))
    }

    /// The labels and the overlay stay as they are.
    pub fn leave_level(&mut self) {
        (self.eye, self.last_eye, self.is_frozen, self.jump_index) = (None, None, false, 0);
    }

    /// A reload may take away the zone that the cameras were in.
    pub fn forget_lost_zones(&mut self, sim: &Sim) {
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
        let pointer = controls.pointer().filter(|_| controls.is_key_held(KeyOrButton::CLICK));
        let last = std::mem::replace(&mut self.drag, pointer);
        let dragged = pointer.zip(last).map_or(Vec2::ZERO, |(to, from)| to - from);
        if let Some(eye) = &mut self.eye {
            free_camera::fly(eye, sim.level(), controls, dragged, seconds, None);
        }
    }
}
