//! The positions of a boss's parts, each relative to the boss's path.

use super::boss::{BossFight, BossPart};
use crate::content::{Defence, Mount};
use crate::geom::{Pose, angle};
use crate::sim::context::TickContext;
use crate::sim::damage::Damageable;
use crate::sim::ease::smoothing;
use crate::sim::transform::Transform;
use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::World;

/// Eases each part to its mount, which smooths a hull's motion over craters and a core's flight
/// from its tower.
pub fn update(world: &mut World, fights: &[BossFight], ctx: &TickContext) {
    for (transform, part, target) in world.query_mut::<(&mut Transform, &BossPart, &Damageable)>() {
        let rate = if matches!(part.mount, Mount::Fleeing(_)) { 1.2 } else { 10.0 };
        let wanted = pose(part, target, &fights[part.boss], ctx);
        transform.pose = transform.pose.lerp(wanted, smoothing(rate));
    }
}

pub fn pose(part: &BossPart, target: &Damageable, fight: &BossFight, ctx: &TickContext) -> Pose {
    let path = &ctx.level[ctx.level.bosses[part.boss].path].path;
    let grounded = |at: Vec2| {
        angle::lift(at, ctx.ground(fight.at.zone).map_or(0.0, |ground| ground.height(at)))
    };
    let facing_out =
        |position: Vec3, out: Vec2| Pose::angled(position, angle::heading_of(out), 0.0, 0.0);
    let middle = fight.middle.xz();
    match part.mount {
        Mount::Hull(offset) => {
            let [back, front] =
                [-14.0, 14.0].map(|metres| grounded(path.position(fight.distance + metres).xz()));
            Pose::looking((back + front) / 2.0, front - back, Vec3::Y) * Pose::at(offset)
        }
        Mount::Trailing(behind) => {
            let distance = fight.distance - f32::from(behind);
            // A whole number of waves, so that there is no kink where the path closes.
            let waves = (path.length() / 130.0).round() * std::f32::consts::TAU / path.length();
            let [here, next] = [distance, distance + 4.0]
                .map(|along| path.position(along) + Vec3::Y * 6.0 * angle::sin(along * waves));
            Pose::looking(here, next - here, Vec3::Y)
        }
        Mount::Ground(offset) => {
            let lift = if part.is_body() { 0.0 } else { target.radius };
            facing_out(grounded(middle + offset) + Vec3::Y * lift, offset)
        }
        Mount::Aloft(offset) => facing_out(fight.middle + angle::lift(offset, 0.0), offset),
        Mount::Fleeing(_) if target.defence != Defence::Invulnerable => {
            let frame = path.frame(fight.distance);
            Pose::looking(frame.position + Vec3::Y * 22.0, frame.forward, Vec3::Y)
        }
        Mount::Fleeing(offset) => Pose::at(grounded(middle) + offset),
    }
}
