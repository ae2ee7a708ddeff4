//! Picks a handle or one of its knobs on the screen, and keeps it under the pointer.

use super::changes::{Change, above_fields, spring_targets};
use super::handles::{Anchor, Handle};
use super::{Editor, camera};
use crate::app::tools;
use crate::geom::angle;
use crate::view::hud::world_to_screen;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// In points: how near a press must be to a handle, and a dragged thing to a path.
pub const REACH: f32 = 24.0;
pub const SNAP: f32 = 12.0;
/// Points from a handle to its knobs, which differ so that they never meet, and to its label.
const RAISE_KNOB: f32 = 44.0;
const TURN_KNOB: f32 = 84.0;
const LABEL_RISE: f32 = 18.0;
/// Metres before the camera at which things are put in a tunnel.
const TUNNEL_REACH: f32 = 60.0;

#[derive(Clone, Copy, PartialEq)]
pub enum DragMode {
    Move,
    Raise,
    Turn,
}

/// The level is rebuilt only when a drag ends, so until then a copy of the handle moves.
pub struct Drag {
    mode: DragMode,
    pub was: Handle,
    pub now: Handle,
}

impl Drag {
    pub fn finish(&self, change: &mut Change) -> Option<()> {
        let Self { mode, was, now } = self;
        match mode {
            DragMode::Move => change.move_to(was, now.position),
            DragMode::Raise => change.raise(was, now.position.y - was.position.y),
            DragMode::Turn => change.turn(was, now.heading?),
        }
    }
}

impl Editor {
    /// In points. `None` if it is behind the camera.
    pub fn on_screen(&self, point: Vec3) -> Option<Vec2> {
        world_to_screen(&self.eye, point, self.viewport.size)
    }

    pub(super) fn scale_at(&self, point: Vec3) -> f32 {
        camera::metres_per_point(&self.eye, point, self.viewport.size.y)
    }

    /// The point `above` the ground that shows at `at`, or in a tunnel one that is ahead.
    pub(super) fn pointed_at(&self, at: Vec2, above: f32) -> Option<Vec3> {
        let (from, ray) = (self.eye.pose.position, tools::ray(&self.eye, at / self.viewport.size));
        let Some(land) = self.scene.level[self.eye.zone].land() else {
            return Some(from + ray * TUNNEL_REACH);
        };
        let from = from - Vec3::Y * above;
        Some(land.floor.cast(from, from + ray * 2.0 * self.sight(), 0.0)?.centre + Vec3::Y * above)
    }

    /// As `on_screen`, and also `None` if it is hidden by the haze, or beyond the window's edge by
    /// more than `margin` windows.
    pub(super) fn in_view(&self, point: Vec3, margin: f32) -> Option<Vec2> {
        let size = self.viewport.size;
        let is_near = point.distance(self.eye.pose.position) < self.sight();
        self.on_screen(point)
            .filter(|at| is_near && at.clamp(-margin * size, (1.0 + margin) * size) == *at)
    }

    fn sight(&self) -> f32 {
        self.scene.level[self.eye.zone].palette.sight
    }

    pub(super) fn visible_handles(&self) -> impl Iterator<Item = (&Handle, Vec2)> {
        let here = self.scene.handles.iter().filter(|it| it.zone == self.eye.zone);
        here.filter_map(|it| Some((it, self.in_view(it.position, 0.0)?)))
    }

    /// Where a handle's knobs are on the screen.
    pub(super) fn knobs(&self, handle: &Handle) -> Vec<(DragMode, Vec2)> {
        let Some(at) = self.on_screen(handle.position) else { return Vec::new() };
        let raise = above_fields(&self.scene, handle).map(|_| at - Vec2::Y * RAISE_KNOB);
        let ahead = handle.heading.map(|it| handle.position + angle::direction(it, 0.0));
        let way = ahead.and_then(|it| (self.on_screen(it)? - at).try_normalize());
        let knobs = [(DragMode::Raise, raise), (DragMode::Turn, way.map(|it| at + it * TURN_KNOB))];
        knobs.into_iter().filter_map(|(mode, at)| Some((mode, at?))).collect()
    }

    /// The nearest knob or handle, or else the handle whose label is there.
    pub(super) fn pick(&self, at: Vec2) -> Option<Drag> {
        let mut gaps = Vec::new();
        if let Some(handle) = self.selected() {
            let knobs = self.knobs(handle).into_iter();
            gaps.extend(knobs.map(|(mode, it)| (mode, handle, it.distance(at))));
        }
        for (handle, dot) in self.visible_handles() {
            // Nodes often lie under things, which are more likely to be meant.
            let gap = dot.distance(at) + if handle.kind == "Node" { 3.0 } else { 0.0 };
            let label = Vec2::new(handle.label.len() as f32 * 3.0 + 5.0, 8.0);
            let is_on_label = (dot - Vec2::Y * LABEL_RISE - at).abs().cmplt(label).all();
            let most = if is_on_label && handle.is_labelled() { REACH / 2.0 } else { REACH };
            gaps.push((DragMode::Move, handle, gap.min(most)));
        }
        let nearest = gaps.into_iter().filter(|it| it.2 < REACH).min_by(|a, b| a.2.total_cmp(&b.2));
        nearest.map(|(mode, handle, _)| Drag { mode, was: handle.clone(), now: handle.clone() })
    }

    /// The pointer has gone `by` so many points, and is now `at`.
    pub(super) fn update_drag(&self, drag: &mut Drag, by: Vec2, at: Vec2) -> Option<()> {
        let Drag { mode, was, now } = drag;
        let above = was.position.y - self.scene.floor_at(was.zone, was.position).y;
        match mode {
            DragMode::Move => {
                now.position = self.moved(was, self.on_screen(was.position)? + by, above)?
            }
            DragMode::Raise => {
                let drop = by.y * self.scale_at(was.position);
                now.position.y = was.position.y - drop.min(above.max(0.0));
            }
            DragMode::Turn => {
                let way = self.on_plane(at, was.position, Vec3::Y)? - was.position;
                now.heading = Some(angle::heading_of(way.xz()));
            }
        }
        Some(())
    }

    fn on_plane(&self, at: Vec2, point: Vec3, normal: Vec3) -> Option<Vec3> {
        let (from, ray) = (self.eye.pose.position, tools::ray(&self.eye, at / self.viewport.size));
        let distance = (point - from).dot(normal) / ray.dot(normal);
        (0.0..self.sight() * 2.0).contains(&distance).then(|| from + ray * distance)
    }

    /// Where a handle is when it shows at `to`.
    fn moved(&self, handle: &Handle, to: Vec2, above: f32) -> Option<Vec3> {
        let (scene, zone, snaps) = (&self.scene, handle.zone, self.pointer.snaps);
        let at_same_height = || self.on_plane(to, handle.position, Vec3::Y);
        let point = match &handle.anchor {
            _ if !scene.is_land(zone) => {
                return self.on_plane(to, handle.position, Vec3::Z);
            }
            Anchor::Flight(_) => {
                let targets = spring_targets(scene, &handle.address.parent(), zone).into_iter();
                let gaps =
                    targets.filter_map(|(it, _)| Some((self.on_screen(it)?.distance(to), it)));
                let near = gaps.filter(|it| snaps && it.0 < REACH);
                let nearest = near.min_by(|a, b| a.0.total_cmp(&b.0));
                return nearest.map(|it| it.1).or(self.pointed_at(to, 2.0));
            }
            Anchor::Place(_, true) => at_same_height()?,
            // The ray misses the ground at a mouth, which is a hole in it.
            _ => self.pointed_at(to, above).or_else(at_same_height)?,
        };
        let point = scene.clamp_to_map(zone, point, 0.0);
        Some(match (&handle.anchor, &*handle.kind) {
            (Anchor::Path(id, ..), _) if handle.slides() => {
                scene.level[*id].path.closest_flat(point.xz()).position
            }
            // A node is always on its own path, and a hill is too wide to line up with one.
            (Anchor::Path(..), _) | (_, "Node" | "Peak" | "Plateau") => point,
            _ => {
                let near = scene.path_near(zone, point, SNAP * self.scale_at(point));
                near.filter(|_| snaps).map_or(point, |(.., frame)| frame.position.with_y(point.y))
            }
        })
    }
}
