//! Choosing a tank to smash, and lining up with it.

use super::perception::Perception;
use super::plan::Plan;
use crate::geom::angle;
use crate::sim::BodySnapshot;
use glam::{Vec3, Vec3Swizzles};

/// Seconds ahead within which it goes for a tank.
const LOOK_AHEAD: f32 = 2.0;
/// Metres off a tank's centre at which it is sure to be hit.
const HALF_WIDTH: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct SmashTarget {
    /// Where its centre will be when the craft arrives, and how many metres ahead that is.
    pub at: Vec3,
    pub distance: f32,
    /// The least speed that destroys it.
    pub speed: f32,
}

/// Whether the craft is fast enough for it, or would be with the boost that it has.
pub fn is_possible(body: &BodySnapshot, seen: &Perception) -> bool {
    let boost = seen.tuning.boost.acceleration * seen.craft.boost / seen.tuning.boost.drain;
    body.smash_speed.is_some_and(|speed| speed < 0.96 * seen.craft.speed + 0.7 * boost)
}

/// The nearest one that is roughly ahead.
pub fn find_target(seen: &Perception) -> Option<SmashTarget> {
    let (way, mut best) = (seen.facing, None::<SmashTarget>);
    for body in seen.dynamic_bodies(|body| is_possible(body, seen)) {
        let seconds = body.centre.distance(seen.position()) / seen.craft.speed.max(1.0);
        let at = body.centre + body.velocity() * seconds;
        let offset = (at - seen.position()).xz();
        let (distance, beside) = (offset.dot(way), offset.perp_dot(way).abs());
        let is_in_line =
            seconds < LOOK_AHEAD && distance > 2.0 && beside < HALF_WIDTH + 0.25 * distance;
        if is_in_line && best.is_none_or(|it| distance < it.distance) {
            best = body.smash_speed.map(|speed| SmashTarget { at, distance, speed });
        }
    }
    best
}

/// It corrects only an aim that would miss, so as to stay in line with the rest of a convoy.
pub fn corrected_aim(aim: Vec3, target: SmashTarget, plan: Plan, seen: &Perception) -> Vec3 {
    let line = (aim - seen.position()).xz().normalize_or_zero();
    let beside = line.perp_dot((target.at - seen.position()).xz());
    let reach = match plan {
        Plan::Travel { aim, .. } => 1.2 * aim.distance(seen.position()),
        _ => f32::INFINITY,
    };
    if (0.2 * seen.craft.speed..reach).contains(&target.distance) && beside.abs() > HALF_WIDTH {
        return target.at - angle::lift(line.perp() * HALF_WIDTH * beside.signum(), 0.0);
    }
    aim
}
