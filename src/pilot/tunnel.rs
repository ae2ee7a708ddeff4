//! Threading a tunnel: for the next obstacle's gap, or a gem, or else down the middle.

use super::intent::{Intent, Steer};
use crate::geom::tube::ObstacleKind;
use crate::sim::{BodyKind, CraftSnapshot, Sim};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// `anticipates`: whether it aims for where a gap will be, and not where it is.
pub fn thread(sim: &Sim, craft: &CraftSnapshot, anticipates: bool) -> Intent {
    let Some(tunnel) = sim.level()[craft.zone].tunnel() else { return Intent::default() };
    let (at, speed) = (craft.pose.position, (-craft.velocity.z).max(1.0));
    let seconds_to = |point: Vec3| (at.z - point.z) / speed;
    let off_centre = |point: Vec3| (point - tunnel.tube.centre(-point.z)).xy();

    let ahead = &tunnel.obstacles[tunnel.obstacles.partition_point(|it| it.centre.z > at.z)..];
    let next = ahead
        .iter()
        .find(|it| it.kind != ObstacleKind::Door)
        .filter(|it| seconds_to(it.centre) < if anticipates { 1.3 } else { 1.0 });
    let mut wanted = next.map_or(Vec2::ZERO, |obstacle| {
        let seconds = seconds_to(obstacle.centre);
        obstacle.gap(sim.time() + if anticipates { seconds } else { 0.0 })
    });
    if anticipates {
        // A gem is worth it if there is time to get back for the gap.
        let mut soonest = next.map_or(1.0, |obstacle| seconds_to(obstacle.centre) - 0.55);
        sim.bodies_near(craft.zone, at.xz() - Vec2::Y * speed / 2.0, speed / 2.0, |body| {
            if body.kind == BodyKind::Gem && (0.0..soonest).contains(&seconds_to(body.centre)) {
                soonest = seconds_to(body.centre);
                wanted = off_centre(body.centre) * 0.7;
            }
        });
    }
    let room = (tunnel.tube.clear_radius(-at.z + 0.2 * speed) - 3.0).max(0.0);
    Intent::to(Steer::Shift(wanted.clamp_length_max(room) - off_centre(at)))
}
