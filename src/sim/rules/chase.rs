//! A chase ends when each of its targets is destroyed or behind the craft.

use super::goals::Goals;
use crate::level::{GroupId, ZoneId};
use crate::sim::context::TickContext;
use crate::sim::craft::Craft;
use crate::sim::damage::{Damageable, GroupMember};
use crate::sim::enemy::convoy::{TankAi, TankOrder};
use crate::sim::pending::Pending;
use crate::sim::transform::Transform;
use crate::sim::{EventKind, Serial};
use glam::{Vec2, Vec3Swizzles};
use hecs::World;

const UPDATE_INTERVAL: u32 = 8;
/// Metres by which the craft must be ahead.
const LEAD: f32 = 25.0;
/// Metres from a target, and from a convoy's path, within which passing it counts.
const BESIDE_TARGET: f32 = 200.0;
const BESIDE_PATH: f32 = 300.0;

/// `is_cut_off`: whether a one-way tunnel has put all that the goal asks for out of reach.
pub fn update(
    world: &mut World,
    goals: &mut Goals,
    craft: &Craft,
    is_cut_off: bool,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    type Query<'a> = (&'a Transform, &'a mut GroupMember, Option<&'a TankAi>);
    if !ctx.is_due(Serial::CRAFT, UPDATE_INTERVAL) {
        return;
    }
    for (transform, member, ai) in world.query_mut::<Query>() {
        let is_chased = goals.wanted.chased[member.group.0] && !member.is_overtaken;
        if !is_chased && member.was_ahead.is_some() {
            continue;
        }
        let is_behind = is_behind(transform, ai, &mut member.approach, craft, ctx);
        let was_ahead = *member.was_ahead.insert(member.was_ahead == Some(true) || !is_behind);
        if is_chased && (is_cut_off || was_ahead && is_behind) {
            member.is_overtaken = true;
            goals.count_overtaken(member.group);
        }
    }
    if !goals.wanted.is_chase() {
        return;
    }
    for group in (0..ctx.level.groups.len()).map(GroupId) {
        if goals.end_chase(group, is_cut_off) {
            let members = world.query_mut::<(&GroupMember, &Damageable)>().into_iter();
            let left = members.filter(|(member, _)| member.group == group);
            let (missed, points) =
                left.fold((0, 0), |sum, it| (sum.0 + 1, sum.1 + u32::from(it.1.points)));
            pending.emit(EventKind::ChaseEnded { missed, points }, craft.transform.spot());
        }
    }
}

fn is_behind(
    target: &Transform,
    ai: Option<&TankAi>,
    approach: &mut Option<Vec2>,
    craft: &Craft,
    ctx: &TickContext,
) -> bool {
    if target.zone != craft.transform.zone {
        return is_before_tunnel(target, craft.transform.zone, ctx);
    }
    if let Some(TankOrder::Follow { path, distance, .. }) = ai.map(|ai| ai.order)
        && let path = &ctx.level[path].path
        && !path.is_closed()
        && let Some(closest) = path.closest_flat_within(craft.position().xz(), BESIDE_PATH)
        && closest.distance < path.length() - 1.0
    {
        return closest.distance > distance + LEAD;
    }
    let offset = (target.position() - craft.position()).xz();
    let (is_near, way) = (offset.length() < BESIDE_TARGET, craft.velocity.xz().normalize_or_zero());
    if is_near && offset.dot(way) > 0.0 {
        approach.get_or_insert(way);
    }
    approach.or(is_near.then_some(way)).is_some_and(|way| offset.dot(way) < -LEAD)
}

/// Whether `zone` is a tunnel, and the target is nearer to its entrance than to its exit.
fn is_before_tunnel(target: &Transform, zone: ZoneId, ctx: &TickContext) -> bool {
    ctx.level[zone].tunnel().is_some_and(|tunnel| {
        let [entrance, exit] = [tunnel.entrance, tunnel.exit].map(|id| {
            let mouth = &ctx.level[id];
            let distance = mouth.pose.position.distance(target.position());
            if mouth.land == target.zone { distance } else { f32::INFINITY }
        });
        entrance < exit
    })
}
