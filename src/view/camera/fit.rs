//! Pans and zooms out a side view or an arena, so that its fight is not under a thumb or the HUD.

use super::mode::CameraMode;
use crate::geom::Pose;
use crate::level::Volume;
use crate::sim::{BodyKind, Sim};
use crate::view::damping::damp_factor;
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use macroquad::math::Rect;

/// Metres kept clear around each subject.
const MARGIN: f32 = 10.0;
/// Any further out, a tank is too small to see on a phone.
const MAX_ZOOM: f32 = 2.2;
/// Metres outside an arena's ring within which an enemy is part of its fight.
const ARENA_MARGIN: f32 = 15.0;
/// The time constants of each stage of damping, in seconds: to zoom out or pan, and to zoom in.
const QUICK: f32 = 0.15;
const SLOW: f32 = 1.2;

/// The part of a screen that nothing covers.
#[derive(Clone, Copy, Debug)]
pub struct ClearArea {
    pub screen: Vec2,
    pub rect: Rect,
}

/// Each value is a pan in radians, right and up, and then what is added to the zoom.
#[derive(Default)]
pub struct Fit {
    stages: [Vec3; 2],
    last: Vec3,
}

impl Fit {
    /// `room` is the clear area's least and greatest corners, as tangents from the camera's axis.
    pub fn tick(&mut self, sim: &Sim, mode: CameraMode, camera: Pose, room: Option<[Vec2; 2]>) {
        let [early, shown] = self.stages;
        let panned = Pose { rotation: camera.rotation * pan(shown), ..camera };
        let bounds = room.and_then(|_| bounds(sim, mode, panned));
        let goal = room.zip(bounds).map_or(Vec3::ZERO, |([low, high], [min, max])| {
            let zoom = ((max - min) / (high - low)).max_element().clamp(1.0, MAX_ZOOM);
            // The least pan that brings the subjects into the room, at the zoom now shown.
            let least = shown.xy() + max - high * (1.0 + shown.z);
            let most = shown.xy() + min - low * (1.0 + shown.z);
            let middle = (least + most) / 2.0;
            Vec2::ZERO.clamp(least.min(middle), most.max(middle)).extend(zoom - 1.0)
        });
        let is_closing_in = bounds.is_some() && goal.z < early.z;
        let rates = [QUICK, QUICK, if is_closing_in { SLOW } else { QUICK }].map(damp_factor);
        let early = early + (goal - early) * Vec3::from(rates);
        (self.stages, self.last) = ([early, shown.lerp(early, damp_factor(QUICK))], shown);
    }

    /// The camera's extra rotation, and a factor on its field of view, between two ticks.
    pub fn at(&self, alpha: f32) -> (Quat, f32) {
        let now = self.last.lerp(self.stages[1], alpha);
        (pan(now), 1.0 + now.z)
    }
}

/// A rotation, and not a move, so that it cannot take the camera into the ground.
fn pan(fit: Vec3) -> Quat {
    Quat::from_rotation_y(-fit.x) * Quat::from_rotation_x(fit.y)
}

/// The box around the craft and its enemies, as tangents from the camera's axis.
fn bounds(sim: &Sim, mode: CameraMode, camera: Pose) -> Option<[Vec2; 2]> {
    let CameraMode::Volume(volume) = mode else { return None };
    let (craft, to_camera) = (sim.craft(), camera.inverse());
    let mut bounds = [Vec2::INFINITY, Vec2::NEG_INFINITY];
    let mut include = |point: Vec3| {
        let local = to_camera.point(point);
        // While the camera swings into place, some subjects are beside it or behind it.
        if -local.z > 0.3 * local.length() {
            let [min, max] = [-MARGIN, MARGIN].map(|margin| (local.xy() + margin) / -local.z);
            bounds = [bounds[0].min(min), bounds[1].max(max)];
        }
    };
    let at = craft.pose.position;
    include(at);
    let (centre, range, takes_all) = match sim.level()[volume] {
        Volume::Arena { centre, radius, .. } => (centre.position, radius + ARENA_MARGIN, true),
        // The whole range ahead stays in view, so that the zoom does not follow every arrival.
        Volume::SideView { distance, .. } => {
            let ahead = craft.pose.forward().with_y(0.0).normalize_or_zero() * distance;
            include(at + 1.5 * ahead);
            include(at - 0.2 * ahead);
            (at, 1.5 * distance, false)
        }
        Volume::Autorun { .. } => return None,
    };
    craft.target.inspect(|target| include(target.centre));
    sim.dynamic_bodies(craft.zone, |body| {
        let is_enemy = matches!(body.kind, BodyKind::Enemy(..));
        let is_ahead = (body.centre - at).dot(craft.velocity) > 0.0;
        let is_in_range = body.centre.xz().distance(centre.xz()) < range;
        if body.warning > 0.0 || (is_enemy && is_in_range && (takes_all || is_ahead)) {
            include(body.centre);
        }
    });
    bounds[0].is_finite().then_some(bounds)
}
