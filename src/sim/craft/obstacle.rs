//! Meeting a tunnel's obstacles.

use super::{Craft, Form, contact};
use crate::geom::tube::{Obstacle, ObstacleKind};
use crate::level::{CRAFT_RADIUS, ZoneId};
use crate::sim::pending::{Pending, Strike, Weapon};
use crate::sim::place::Place;
use crate::sim::stage::Stage;
use crate::sim::{EventKind, Shape};
use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};

/// Each obstacle whose plane a move crosses, with its index and the point about its centre.
pub fn crossed<'a>(
    zone: ZoneId,
    from: Vec3,
    to: Vec3,
    stage: &Stage<'a>,
) -> impl Iterator<Item = (usize, &'a Obstacle, Vec2)> + use<'a> {
    let all = stage.level[zone].tunnel().map_or(&[][..], |tunnel| &tunnel.obstacles);
    let [first, last] = [from.z.max(to.z), from.z.min(to.z)]
        .map(|z| all.partition_point(|obstacle| obstacle.centre.z >= z));
    (first..last).map(move |index| {
        let centre = all[index].centre;
        let point = from.lerp(to, (centre.z - from.z) / (to.z - from.z));
        (index, &all[index], (point - centre).xy())
    })
}

pub fn pass(craft: &mut Craft, world: &mut World, stage: &Stage, pending: &mut Pending) {
    let Place { zone, pose, last } = craft.place;
    for (index, obstacle, point) in crossed(zone, last.position, pose.position, stage) {
        if obstacle.kind == ObstacleKind::Door {
            if let Some(victim) = door(world, zone, index) {
                pending.strikes.push(Strike { victim, weapon: Weapon::Ram, at: pose.position });
                crash(craft, Vec2::ZERO, stage, pending);
            }
            continue;
        }
        let to_gap = (obstacle.gap(stage.time()) - point).normalize_or_zero();
        match obstacle.clearance(point, stage.time()) / CRAFT_RADIUS {
            ..0.25 => crash(craft, to_gap, stage, pending),
            ..1.0 => {
                craft.is_clean = false;
                contact::report(craft, to_gap.extend(0.0), false, pending);
            }
            ..2.0 => craft.tell(EventKind::ObstacleGrazed { obstacle: index }, pending),
            _ => {}
        }
    }
}

fn door(world: &mut World, zone: ZoneId, obstacle: usize) -> Option<Entity> {
    let mut things = world.query_mut::<(Entity, &Place, &Shape)>().into_iter();
    things
        .find(|(_, place, shape)| place.zone == zone && **shape == Shape::Door { obstacle })
        .map(|it| it.0)
}

/// Nothing stops the craft dead: it stumbles on, thrown towards the gap that it missed.
fn crash(craft: &mut Craft, to_gap: Vec2, stage: &Stage, pending: &mut Pending) {
    craft.is_clean = false;
    contact::report(craft, to_gap.extend(1.0).normalize(), true, pending);
    if let Form::Tunnel(flight) = &mut craft.form {
        flight.speed *= stage.tuning.tunnel.stumble;
        flight.drift = to_gap * 2.0 * stage.tuning.tunnel.sideways;
    }
}
