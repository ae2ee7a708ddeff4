//! Bolts. The player's bolts home in on their target. An enemy's fly straight, and can be dodged.

use super::{first_target, target_of};
use crate::geom::tube::ObstacleKind;
use crate::geom::{Pose, sweep};
use crate::level::{CRAFT_RADIUS, Spot};
use crate::sim::context::TickContext;
use crate::sim::craft::{Craft, obstacle};
use crate::sim::ease::count_down;
use crate::sim::grid::SpatialIndex;
use crate::sim::pending::{Damage, Pending, Weapon};
use crate::sim::transform::{Dynamic, Transform};
use crate::sim::{BodyKind, DT, EventKind, Hazard, Serial};
use glam::Vec3;
use hecs::{Entity, World};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Bolt {
    /// Not a separate component, so that targets' transforms can be read while this is changed.
    pub transform: Transform,
    velocity: Vec3,
    /// Seconds.
    life: f32,
    owner: BoltOwner,
}

#[derive(Clone, Copy, Serialize)]
enum BoltOwner {
    Own {
        weapon: Weapon,
        #[serde(skip)]
        target: Option<Entity>,
    },
    Hostile {
        shooter: Serial,
    },
}

pub fn fire_own(
    muzzle: Spot,
    direction: Vec3,
    weapon: Weapon,
    target: Option<Entity>,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let tuning = &ctx.tuning.bolts;
    // It flies a little beyond its reach, to catch a target that is running away.
    let life = 1.25 * tuning.reach / tuning.speed;
    fire(muzzle, direction * tuning.speed, life, BoltOwner::Own { weapon, target }, pending);
}

pub fn fire_hostile(
    muzzle: Spot,
    velocity: Vec3,
    life: f32,
    shooter: Serial,
    pending: &mut Pending,
) {
    fire(muzzle, velocity, life, BoltOwner::Hostile { shooter }, pending);
}

fn fire(muzzle: Spot, velocity: Vec3, life: f32, owner: BoltOwner, pending: &mut Pending) {
    let hostile = matches!(owner, BoltOwner::Hostile { .. });
    let pose = Pose::looking(muzzle.position, velocity, Vec3::Y);
    let bolt = Bolt { transform: Transform::new(muzzle.zone, pose), velocity, life, owner };
    pending.spawn((BodyKind::Bolt { hostile }, bolt, Dynamic));
    pending.emit(EventKind::BoltFired { hostile, direction: pose.forward() }, muzzle);
}

pub fn fly(
    world: &World,
    craft: &Craft,
    spatial: &SpatialIndex,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    for (entity, bolt) in &mut world.query::<(Entity, &mut Bolt)>() {
        bolt.transform.last = bolt.transform.pose;
        home_in(bolt, world, ctx);
        let (zone, from) = (bolt.transform.zone, bolt.transform.position());
        let free = from + bolt.velocity * DT;
        let wall = wall_fraction(&bolt.transform, free, ctx);
        let to = from.lerp(free, wall.unwrap_or(1.0));
        bolt.transform.pose.position = to;

        let has_hit = match bolt.owner {
            BoltOwner::Own { weapon, .. } => {
                let hit = first_target(zone, from, to, world, spatial);
                if let Some((fraction, victim)) = hit {
                    pending.damage.push(Damage { victim, weapon, at: from.lerp(to, fraction) });
                }
                hit.is_some()
            }
            BoltOwner::Hostile { shooter } => hit_craft(bolt, shooter, craft, ctx, pending),
        };
        if wall.is_some() && !has_hit {
            let hostile = matches!(bolt.owner, BoltOwner::Hostile { .. });
            pending.emit(EventKind::BoltSpent { hostile }, bolt.transform.spot());
        }
        if count_down(&mut bolt.life) || has_hit || wall.is_some() {
            pending.commands.despawn(entity);
        } else if let Some((crossing, _)) = ctx.level.crossing(zone, from, to) {
            bolt.transform.cross(&crossing);
            bolt.velocity = crossing.transform.vector(bolt.velocity);
        }
    }
}

/// How far along a move the ground, a wall or an obstacle stops it. A door is a target instead.
fn wall_fraction(transform: &Transform, to: Vec3, ctx: &TickContext) -> Option<f32> {
    let (zone, from) = (transform.zone, transform.position());
    let is_stopped = obstacle::crossed(zone, from, to, ctx).any(|(_, obstacle, point)| {
        obstacle.kind != ObstacleKind::Door && obstacle.clearance(point, ctx.time()) < 0.0
    });
    if is_stopped { Some(0.0) } else { ctx.cast(zone, from, to, 0.0).map(|hit| hit.fraction) }
}

fn home_in(bolt: &mut Bolt, world: &World, ctx: &TickContext) {
    let BoltOwner::Own { target: Some(entity), .. } = bolt.owner else { return };
    let Some((transform, target)) = target_of(entity, world) else { return };
    if transform.zone != bolt.transform.zone || target.is_evading {
        return;
    }
    let (tuning, at) = (&ctx.tuning.bolts, bolt.transform.position());
    let offset = target.centre(&transform) - at;
    let wanted =
        (offset + transform.velocity() * offset.length() / tuning.speed).normalize_or_zero();
    let course = bolt.velocity / tuning.speed;
    let turned = course + (wanted - course).clamp_length_max(tuning.homing * DT);
    bolt.velocity = turned.normalize_or_zero() * tuning.speed;
    bolt.transform.pose = Pose::looking(at, bolt.velocity, Vec3::Y);
}

/// Returns whether the bolt hit the craft. A near miss emits an event.
fn hit_craft(
    bolt: &Bolt,
    shooter: Serial,
    craft: &Craft,
    ctx: &TickContext,
    pending: &mut Pending,
) -> bool {
    if bolt.transform.zone != craft.transform.zone || !craft.can_dodge() {
        return false;
    }
    let tuning = &ctx.tuning.attacks;
    let before = bolt.transform.last.position - craft.transform.last.position;
    let after = bolt.transform.position() - craft.position();
    if sweep::hits_sphere(before, after, Vec3::ZERO, CRAFT_RADIUS + tuning.bolt_radius).is_some() {
        pending.harm = Some((-bolt.velocity.normalize_or_zero(), Hazard::Bolt));
        return true;
    }
    let is_passing = before.dot(after - before) < 0.0 && after.dot(after - before) >= 0.0;
    if is_passing && after.length() < tuning.near_miss {
        pending.emit(EventKind::BoltDodged { shooter }, craft.transform.spot());
    }
    false
}
