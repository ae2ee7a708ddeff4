//! Meeting a tunnel's obstacles.

use super::{Craft, Form, contact};
use crate::geom::tube::{Obstacle, ObstacleKind};
use crate::level::{CRAFT_RADIUS, ZoneId};
use crate::sim::context::TickContext;
use crate::sim::pending::{Damage, Pending, Weapon};
use crate::sim::transform::Transform;
use crate::sim::{BodyKind, EventKind, Hazard};
use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};

/// Each obstacle whose plane a move crosses, with its index and the point about its centre.
pub fn crossed<'a>(
    zone: ZoneId,
    from: Vec3,
    to: Vec3,
    ctx: &TickContext<'a>,
) -> impl Iterator<Item = (usize, &'a Obstacle, Vec2)> + use<'a> {
    let all = ctx.level[zone].tunnel().map_or(&[][..], |tunnel| &tunnel.obstacles);
    let [first, last] = [from.z.max(to.z), from.z.min(to.z)]
        .map(|z| all.partition_point(|obstacle| obstacle.centre.z >= z));
    (first..last).map(move |index| {
        let centre = all[index].centre;
        let point = from.lerp(to, (centre.z - from.z) / (to.z - from.z));
        (index, &all[index], (point - centre).xy())
    })
}

pub fn pass(craft: &mut Craft, world: &mut World, ctx: &TickContext, pending: &mut Pending) {
    let Transform { zone, pose, last } = craft.transform;
    for (index, obstacle, point) in crossed(zone, last.position, pose.position, ctx) {
        if obstacle.kind == ObstacleKind::Door {
            if let Some(victim) = door(world, zone, index) {
                let is_smashed = craft.speed >= ctx.tuning.smash.speed;
                let weapon = if is_smashed { Weapon::Smash } else { Weapon::Ram };
                pending.damage.push(Damage { victim, weapon, at: pose.position });
                if !is_smashed {
                    crash(craft, Vec2::ZERO, ctx, pending);
                }
            }
            continue;
        }
        let to_gap = (obstacle.gap(ctx.time()) - point).normalize_or_zero();
        match obstacle.clearance(point, ctx.time()) / CRAFT_RADIUS {
            ..0.25 => crash(craft, to_gap, ctx, pending),
            ..1.0 => {
                craft.is_clean = false;
                contact::report(craft, to_gap.extend(0.0), None, pending);
            }
            ..2.0 => craft.emit(EventKind::ObstacleGrazed { obstacle: index }, pending),
            _ => {}
        }
    }
}

fn door(world: &mut World, zone: ZoneId, obstacle: usize) -> Option<Entity> {
    let mut bodies = world.query_mut::<(Entity, &Transform, &BodyKind)>().into_iter();
    let door = BodyKind::Door { obstacle };
    bodies.find(|(_, transform, kind)| transform.zone == zone && **kind == door).map(|it| it.0)
}

/// The craft goes on, pushed towards the gap that it missed.
fn crash(craft: &mut Craft, to_gap: Vec2, ctx: &TickContext, pending: &mut Pending) {
    craft.is_clean = false;
    contact::report(craft, to_gap.extend(1.0).normalize(), Some(Hazard::Obstacle), pending);
    if let Form::Tunnel(flight) = &mut craft.form {
        flight.drift = to_gap * 2.0 * ctx.tuning.tunnel.sideways;
    }
}
