//! What the mouse and fingers do: press buttons, drag things, and move the camera.

use super::drag::{Drag, REACH, SNAP};
use super::handles::Handle;
use super::panels::LAST_SECOND;
use super::tray::{Placement, TRAY};
use super::{Editor, Panel, camera};
use crate::app::menu::{EditCommand, MenuCommand, MenuItem};
use crate::level::Spot;
use glam::Vec2;
use macroquad::math::Rect;
use macroquad::miniquad::TouchPhase;

/// Points by which a tap may slide.
const TAP_SLOP: f32 = 5.0;
/// Radians for each point that the right button is dragged.
const ORBIT_RATE: f32 = 0.006;

#[derive(Default)]
pub struct Pointer {
    pub gesture: Option<Gesture>,
    /// Where it last was, in points.
    pub at: Option<Vec2>,
    /// Whether a dragged thing snaps to paths and targets.
    pub snaps: bool,
}

pub struct Gesture {
    finger: u64,
    start: Vec2,
    last: Vec2,
    has_moved: bool,
    kind: GestureKind,
}

enum GestureKind {
    Button(MenuItem),
    /// With its track.
    Slider(Rect),
    /// With the metres that a point covers, where the ground was grabbed.
    Pan(f32),
    /// With another finger, and its place.
    Pinch(u64, Vec2),
    Drag(Box<Drag>),
}

impl Editor {
    /// The selected handle, where a drag has taken it so far.
    pub fn dragged(&self) -> Option<&Handle> {
        match &self.pointer.gesture {
            Some(Gesture { kind: GestureKind::Drag(drag), has_moved: true, .. }) => Some(&drag.now),
            _ => None,
        }
    }

    /// Whether an event at this place is the editor's. In play, only those on its button are.
    pub fn wants_pointer(&self, phase: TouchPhase, finger: u64, at: Vec2) -> bool {
        self.is_editing()
            || self.pointer.gesture.as_ref().is_some_and(|it| it.finger == finger)
            || (phase == TouchPhase::Started
                && self.page().items.iter().any(|it| it.rect.contains(at)))
    }

    /// `at` is in points. Returns the command of a button that was tapped.
    pub fn point(&mut self, phase: TouchPhase, finger: u64, at: Vec2) -> Option<EditCommand> {
        self.pointer.at = Some(at);
        let mut gesture = match (self.pointer.gesture.take(), phase) {
            (Some(mut first), TouchPhase::Started) if first.finger != finger => {
                (first.kind, first.has_moved) = (GestureKind::Pinch(finger, at), true);
                first
            }
            (_, TouchPhase::Started) => {
                Gesture { finger, start: at, last: at, has_moved: false, kind: self.press(at)? }
            }
            (gesture, _) => gesture?,
        };
        let is_partner = matches!(gesture.kind, GestureKind::Pinch(other, _) if other == finger);
        let is_own = is_partner || gesture.finger == finger;
        if is_own {
            self.update_gesture(&mut gesture, finger, at);
        }
        match phase {
            TouchPhase::Ended if is_own => return self.release(gesture),
            TouchPhase::Cancelled if is_own => {}
            _ => self.pointer.gesture = Some(gesture),
        }
        None
    }

    fn press(&mut self, at: Vec2) -> Option<GestureKind> {
        let page = self.page();
        if let Some(item) = page.items.into_iter().find(|item| item.rect.contains(at)) {
            let track = item.track().filter(|_| item.is_dragged_at(at));
            return Some(track.map_or(GestureKind::Button(item), GestureKind::Slider));
        }
        if page.graphics.iter().any(|(rect, _)| rect.contains(at)) {
            return None;
        }
        self.finish_typing();
        match (self.pick(at), &self.panel) {
            (Some(drag), Panel::PickingGoal) => {
                self.make_goal(&drag.was.address);
                None
            }
            (None, _) | (_, Panel::Placing(..) | Panel::Line) => {
                let ground =
                    self.pointed_at(at, 0.0).unwrap_or(camera::focus(&self.eye, &self.scene));
                Some(GestureKind::Pan(self.scale_at(ground)))
            }
            (Some(drag), _) => {
                self.show(Panel::Selected(drag.was.address.clone()));
                Some(GestureKind::Drag(drag.into()))
            }
        }
    }

    fn update_gesture(&mut self, gesture: &mut Gesture, finger: u64, at: Vec2) {
        gesture.has_moved |= at.distance(gesture.start) > TAP_SLOP;
        match &mut gesture.kind {
            GestureKind::Button(_) => {}
            GestureKind::Slider(track) => {
                self.seconds = (((at.x - track.x) / track.w).clamp(0.0, 1.0) * LAST_SECOND).round();
            }
            _ if !gesture.has_moved => return,
            GestureKind::Pinch(other, place) => {
                let (moved, still) = if *other == finger {
                    (place, gesture.last)
                } else {
                    (&mut gesture.last, *place)
                };
                return self.pinch(std::mem::replace(moved, at) - still, at - still);
            }
            GestureKind::Pan(scale) => {
                camera::pan(&mut self.eye, &self.scene, (at - gesture.last) * *scale)
            }
            GestureKind::Drag(drag) => _ = self.update_drag(drag, at - gesture.start, at),
        }
        gesture.last = at;
    }

    fn pinch(&mut self, before: Vec2, after: Vec2) {
        if before.length().min(after.length()) > REACH {
            let focus = camera::focus(&self.eye, &self.scene);
            camera::zoom(&mut self.eye, &self.scene, focus, before.length() / after.length());
            camera::orbit(&mut self.eye, &self.scene, Vec2::X * -before.angle_between(after));
        }
    }

    fn release(&mut self, gesture: Gesture) -> Option<EditCommand> {
        match (gesture.kind, gesture.has_moved) {
            (GestureKind::Button(item), _) => {
                let MenuCommand::Edit(command) = item.command else { return None };
                return item.rect.contains(gesture.last).then_some(command);
            }
            (GestureKind::Pan(_), false) => self.tap(gesture.start),
            (GestureKind::Drag(drag), true) => self.change(|change| drag.finish(change)),
            _ => None,
        };
        None
    }

    /// A tap on the ground: it places what was chosen in the tray, or else deselects.
    fn tap(&mut self, at: Vec2) -> Option<()> {
        let Panel::Placing(item, first) = self.panel else {
            return (!matches!(self.panel, Panel::Line)).then(|| self.show(Panel::Tools));
        };
        let (zone, heading) = (self.eye.zone, self.eye.pose.heading());
        let position = self.scene.clamp_to_map(zone, self.pointed_at(at, 0.0)?, 0.0);
        let snap = 2.0 * SNAP * self.scale_at(position);
        let place = Placement { spot: Spot { zone, position }, heading, snap };
        let added = match (TRAY[item], first) {
            ((_, ""), None) => {
                self.panel = Panel::Placing(item, Some(place));
                return Some(());
            }
            ((label, _), Some(first)) => {
                self.change(|it| it.add_tunnel([first, place], label == "Cave"))
            }
            _ => self.change(|it| it.add(item, place)),
        };
        added.map(|address| self.show(Panel::Selected(address)))
    }

    /// Zooms in on what the mouse points at, or out for a negative step.
    pub fn scroll(&mut self, step: f32) {
        let pointed = self.pointer.at.and_then(|at| self.pointed_at(at, 0.0));
        let towards = pointed.unwrap_or(camera::focus(&self.eye, &self.scene));
        camera::zoom(&mut self.eye, &self.scene, towards, libm::powf(0.85, step));
    }

    /// The mouse has moved to `at` with its right button held.
    pub fn orbit(&mut self, at: Vec2) {
        let by = self.pointer.at.replace(at).map_or(Vec2::ZERO, |last| at - last);
        camera::orbit(&mut self.eye, &self.scene, by * ORBIT_RATE);
    }
}
