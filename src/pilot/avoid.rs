//! Keeping clear of the ground, a cave's roof and solid things.

use super::perception::Perception;
use crate::geom::angle;
use crate::level::CRAFT_RADIUS;
use crate::sim::{BREAKABLE_HEIGHT, BodyKind};
use glam::Vec3Swizzles;

/// The pitch nearest to `pitch` that keeps `clearance` over the next `reach` metres of a turn.
/// With no clearance it means to land, and keeps off only what is too steep for that.
pub fn safe_pitch(
    mut pitch: f32,
    clearance: Option<f32>,
    reach: f32,
    turn: f32,
    seen: &Perception,
) -> f32 {
    let (at, stride) = (seen.position(), 0.2 * seen.craft.speed.max(40.0));
    let (mut point, mut least) = (at.xz(), f32::NEG_INFINITY);
    for step in (1..=6).map(|step| step as f32).take_while(|step| stride * step <= reach) {
        point += angle::flat(seen.heading + turn.clamp(-0.3 * step, 0.3 * step)) * stride;
        if let Some(roof) = seen.roof(point) {
            pitch = pitch.min(angle::atan2(roof - 9.0 - at.y, stride * step));
        }
        if let Some(margin) = clearance.or_else(|| seen.is_steep(point).then_some(4.0)) {
            let floor = seen.height(point) + CRAFT_RADIUS + margin;
            least = least.max(angle::atan2(floor - at.y, stride * step));
        }
    }
    pitch.max(least)
}

/// The turn that takes it round something solid in its way, other than what it means to smash.
pub fn swerve(seen: &Perception, is_smashing: bool) -> f32 {
    let (craft, at) = (&seen.craft, seen.position());
    let (way, reach) = (seen.facing, 10.0 + 0.8 * craft.speed);
    let mut nearest = (f32::INFINITY, 0.0);
    seen.bodies_near(at.xz() + way * reach / 2.0, reach / 2.0, |body| {
        let margin = if is_smashing { 15.0 } else { 0.0 };
        let half_height = match body.kind {
            _ if body.smash_speed.is_some_and(|speed| speed < craft.speed + margin) => return,
            BodyKind::Prop { height, .. } if height >= BREAKABLE_HEIGHT => height / 2.0,
            BodyKind::Boss { .. } | BodyKind::Enemy(_) => {
                (body.centre - body.pose.position).length() + body.radius
            }
            _ => return,
        };
        let offset = body.centre - at;
        let (ahead, beside, room) =
            (offset.xz().dot(way), way.perp_dot(offset.xz()), body.radius + 7.0);
        let above = offset.y - craft.velocity.y * ahead / craft.speed.max(1.0);
        if (0.0..nearest.0).contains(&ahead)
            && beside.abs() < room
            && above.abs() < half_height + 4.0
        {
            nearest = (ahead, -beside.signum() * 2.0 * angle::atan2(room - beside.abs(), ahead));
        }
    });
    nearest.1
}
