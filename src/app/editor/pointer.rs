//! What the mouse and fingers do: press buttons, drag things, and move the camera.

use super::changes::{height_field, spring_targets};
use super::goals::task_for;
use super::handles::{Anchor, Handle};
use super::tray::{Placement, TRAY};
use super::{Activity, Editor, Panel, camera};
use crate::app::menu::{EditCommand, MenuCommand, MenuItem};
use crate::app::settings::Adjustment;
use crate::app::tools;
use crate::geom::angle;
use crate::level::Spot;
use crate::view::hud::world_to_screen;
use glam::{Vec2, Vec3, Vec3Swizzles};
use macroquad::miniquad::TouchPhase;

/// In points: how near a press must be to a handle, how far a tap may slide, and how near a
/// dragged thing must be to a path.
const REACH: f32 = 24.0;
const TAP_SLIDE: f32 = 5.0;
const SNAP: f32 = 12.0;
/// Radians for each point that the right button is dragged.
const ORBIT_RATE: f32 = 0.006;

#[derive(Default)]
pub struct Pointer {
    pub gesture: Option<Gesture>,
    /// Where it last was, in points.
    pub at: Option<Vec2>,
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
    /// The metres that a point covers, where the ground was taken hold of.
    Pan(f32),
    /// With another finger, and its place.
    Pinch(u64, Vec2),
    /// The handle as it was, and as it has been dragged.
    Drag(Grip, Box<[Handle; 2]>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    Move,
    Raise,
    Turn,
}

impl Editor {
    /// In points. `None` if it is behind the camera.
    pub fn on_screen(&self, point: Vec3) -> Option<Vec2> {
        world_to_screen(&self.eye, point, self.viewport.size)
    }

    fn scale_at(&self, point: Vec3) -> f32 {
        camera::metres_per_point(&self.eye, point, self.viewport.size.y)
    }

    fn pointed_at(&self, at: Vec2, above: f32) -> Option<Vec3> {
        self.scene.pointed_at(&self.eye, at / self.viewport.size, above)
    }

    /// The selected handle, where a drag has taken it so far.
    pub fn dragged(&self) -> Option<&Handle> {
        match &self.pointer.gesture {
            Some(Gesture { kind: GestureKind::Drag(_, handles), has_moved: true, .. }) => {
                Some(&handles[1])
            }
            _ => None,
        }
    }

    pub(super) fn visible_handles(&self) -> impl Iterator<Item = (&Handle, Vec2)> {
        let (eye, size) = (&self.eye, self.viewport.size);
        let sight = self.scene.level[eye.zone].palette.sight;
        let near = self.scene.handles.iter().filter(move |it| {
            it.zone == eye.zone && it.position.distance(eye.pose.position) < sight
        });
        near.filter_map(move |it| {
            Some((it, self.on_screen(it.position).filter(|at| at.clamp(Vec2::ZERO, size) == *at)?))
        })
    }

    /// Where a handle's knobs are on the screen.
    pub(super) fn knobs(&self, handle: &Handle) -> Vec<(Grip, Vec2)> {
        let Some(at) = self.on_screen(handle.position) else { return Vec::new() };
        let raise = height_field(&self.scene, handle).map(|_| (Grip::Raise, at - Vec2::Y * 44.0));
        let ahead = handle
            .heading
            .and_then(|it| self.on_screen(handle.position + angle::direction(it, 0.0)));
        raise
            .into_iter()
            .chain(ahead.map(|it| (Grip::Turn, at + (it - at).normalize_or_zero() * 84.0)))
            .collect()
    }

    /// Whether an event at this place is the editor's. In play, only those on its button are.
    pub fn wants_pointer(&self, phase: TouchPhase, finger: u64, at: Vec2) -> bool {
        self.activity == Activity::Editing
            || self.pointer.gesture.as_ref().is_some_and(|it| it.finger == finger)
            || (phase == TouchPhase::Started
                && self.page().items.iter().any(|it| it.rect.contains(at)))
    }

    /// `at` is in points. Without `snaps`, a dragged thing ignores paths.
    pub fn point(
        &mut self,
        phase: TouchPhase,
        finger: u64,
        at: Vec2,
        snaps: bool,
    ) -> Option<(EditCommand, Adjustment)> {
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
        let mut command = is_own.then(|| self.slide(&mut gesture, finger, at, snaps)).flatten();
        match phase {
            TouchPhase::Ended if is_own => command = command.or_else(|| self.release(gesture)),
            TouchPhase::Cancelled if is_own => {}
            _ => self.pointer.gesture = Some(gesture),
        }
        command
    }

    fn press(&mut self, at: Vec2) -> Option<GestureKind> {
        let page = self.page();
        if let Some(item) = page.items.into_iter().find(|item| item.rect.contains(at)) {
            return Some(GestureKind::Button(item));
        }
        if page.graphics.iter().any(|(rect, _)| rect.contains(at)) {
            return None;
        }
        self.finish_typing();
        let selected = self.selected().into_iter();
        let knobs = selected
            .flat_map(|it| self.knobs(it).into_iter().map(move |(grip, at)| (grip, it, at)));
        let handles = self.visible_handles().map(|(it, at)| (Grip::Move, it, at));
        // Nodes often lie under things, which are more likely to be meant.
        let gap = |it: &(Grip, &Handle, Vec2)| {
            it.2.distance(at) + if it.1.kind == "Node" { 3.0 } else { 0.0 }
        };
        let nearest = knobs
            .chain(handles)
            .filter(|it| gap(it) < REACH)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let held = nearest.map(|(grip, handle, _)| (grip, handle.clone()));
        match (held, &self.panel) {
            (Some((_, handle)), Panel::PickingGoal) => {
                task_for(&self.scene.texts, &handle.address)
                    .and_then(|_| self.make_goal(&handle.address));
                None
            }
            (None, _) | (_, Panel::Placing(..) | Panel::Line) => {
                let ground =
                    self.pointed_at(at, 0.0).unwrap_or(camera::focus(&self.eye, &self.scene));
                Some(GestureKind::Pan(self.scale_at(ground)))
            }
            (Some((grip, handle)), _) => {
                self.show(Panel::Selected(handle.address.clone()));
                Some(GestureKind::Drag(grip, [handle.clone(), handle].into()))
            }
        }
    }

    fn slide(
        &mut self,
        gesture: &mut Gesture,
        finger: u64,
        at: Vec2,
        snaps: bool,
    ) -> Option<(EditCommand, Adjustment)> {
        gesture.has_moved |= at.distance(gesture.start) > TAP_SLIDE;
        match &mut gesture.kind {
            GestureKind::Button(item) => {
                gesture.last = at;
                let fraction = item
                    .track()
                    .filter(|_| item.is_dragged_at(gesture.start))
                    .map(|it| (at.x - it.x) / it.w)?;
                return Some((
                    EditCommand::Seconds,
                    Adjustment::Fraction(fraction.clamp(0.0, 1.0)),
                ));
            }
            _ if !gesture.has_moved => return None,
            GestureKind::Pinch(other, place) => {
                let (moved, still) = if *other == finger {
                    (place, gesture.last)
                } else {
                    (&mut gesture.last, *place)
                };
                self.pinch(std::mem::replace(moved, at) - still, at - still);
                return None;
            }
            GestureKind::Pan(scale) => {
                camera::pan(&mut self.eye, &self.scene, (at - gesture.last) * *scale)
            }
            GestureKind::Drag(grip, handles) => {
                _ = self.drag(*grip, handles, at - gesture.start, at, snaps)
            }
        }
        gesture.last = at;
        None
    }

    fn pinch(&mut self, before: Vec2, after: Vec2) {
        if before.length().min(after.length()) > REACH {
            let focus = camera::focus(&self.eye, &self.scene);
            camera::zoom(&mut self.eye, &self.scene, focus, before.length() / after.length());
            camera::orbit(&mut self.eye, &self.scene, Vec2::X * -before.angle_between(after));
        }
    }

    fn drag(
        &self,
        grip: Grip,
        [was, now]: &mut [Handle; 2],
        by: Vec2,
        at: Vec2,
        snaps: bool,
    ) -> Option<()> {
        let (scene, zone, eye) = (&self.scene, was.zone, &self.eye);
        let on_plane = |at: Vec2, normal: Vec3| {
            let ray = tools::ray(eye, at / self.viewport.size);
            let distance = (was.position - eye.pose.position).dot(normal) / ray.dot(normal);
            (0.0..5000.0).contains(&distance).then(|| eye.pose.position + ray * distance)
        };
        let (to, above) =
            (self.on_screen(was.position)? + by, was.position.y - scene.foot(zone, was.position).y);
        let point = match (grip, &was.anchor) {
            (Grip::Raise, _) => {
                now.position.y =
                    was.position.y - (by.y * self.scale_at(was.position)).min(above.max(0.0));
                return Some(());
            }
            (Grip::Turn, _) => {
                now.heading = Some(angle::heading_of((on_plane(at, Vec3::Y)? - was.position).xz()));
                return Some(());
            }
            _ if scene.level[zone].land().is_none() => {
                return on_plane(to, Vec3::Z).map(|it| now.position = it);
            }
            (_, Anchor::Flight(_)) => {
                let targets = spring_targets(scene, &was.address.parent(), zone).into_iter();
                let gaps = targets
                    .filter_map(|(point, _)| Some((self.on_screen(point)?.distance(to), point)));
                let nearest =
                    gaps.filter(|it| snaps && it.0 < REACH).min_by(|a, b| a.0.total_cmp(&b.0));
                return nearest
                    .map(|it| it.1)
                    .or(self.pointed_at(to, 2.0))
                    .map(|it| now.position = it);
            }
            (_, Anchor::Place(_, true)) => on_plane(to, Vec3::Y)?,
            _ => self.pointed_at(to, above)?,
        };
        let point = scene.on_map(zone, point, 0.0);
        // A node is always on its own path, and a hill is too wide to line up with one.
        let snaps = snaps && !matches!(&*was.kind, "Node" | "Peak" | "Plateau");
        now.position = match (&was.anchor, &*was.kind) {
            (Anchor::Path(id, ..), "Convoy" | "Along" | "Swells") => {
                scene.level[*id].path.closest_flat(point.xz()).position
            }
            (Anchor::Place(..), _) if snaps => {
                let near = scene.path_near(zone, point, SNAP * self.scale_at(point));
                near.map_or(point, |(.., frame)| frame.position.with_y(point.y))
            }
            _ => point,
        };
        Some(())
    }

    fn release(&mut self, gesture: Gesture) -> Option<(EditCommand, Adjustment)> {
        match (gesture.kind, gesture.has_moved) {
            (GestureKind::Button(item), _) => {
                let MenuCommand::Edit(command) = item.command else { return None };
                return item.rect.contains(gesture.last).then_some((command, Adjustment::Step(1)));
            }
            (GestureKind::Pan(_), false) => self.tap(gesture.start),
            (GestureKind::Drag(grip, handles), true) => {
                self.change(|change| match (grip, &*handles) {
                    (Grip::Move, [was, now]) => change.move_to(was, now.position),
                    (Grip::Raise, [was, now]) => change.raise(was, now.position.y - was.position.y),
                    (Grip::Turn, [was, now]) => change.turn(was, now.heading?),
                })
            }
            _ => None,
        };
        None
    }

    /// On no handle.
    fn tap(&mut self, at: Vec2) -> Option<()> {
        let Panel::Placing(item, first) = self.panel else {
            return (!matches!(self.panel, Panel::Line)).then(|| self.show(Panel::Tools));
        };
        let (zone, heading) = (self.eye.zone, self.eye.pose.heading());
        let position = self.scene.on_map(zone, self.pointed_at(at, 0.0)?, 0.0);
        let place = Placement {
            spot: Spot { zone, position },
            heading,
            snap: 2.0 * SNAP * self.scale_at(position),
        };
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
