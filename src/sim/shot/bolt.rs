//! Bolts. The craft's home on their target; an enemy's fly straight, and so can be dodged.

use super::{first_target, target_of};
use crate::geom::tube::ObstacleKind;
use crate::geom::{Pose, sweep};
use crate::level::{CRAFT_RADIUS, Spot};
use crate::sim::craft::{Craft, obstacle};
use crate::sim::ease::count_down;
use crate::sim::grid::Grids;
use crate::sim::pending::{Pending, Strike, Weapon};
use crate::sim::place::{Lively, Place};
use crate::sim::stage::Stage;
use crate::sim::{DT, EventKind, Serial, Shape};
use glam::Vec3;
use hecs::{Entity, World};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Bolt {
    /// A bolt is its own place, so that targets' places can be read while it moves.
    pub place: Place,
    velocity: Vec3,
    /// Seconds.
    life: f32,
    side: Side,
}

#[derive(Clone, Copy, Serialize)]
enum Side {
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
    stage: &Stage,
    pending: &mut Pending,
) {
    let tuning = &stage.tuning.bolts;
    // It outlives its reach a little, to catch a target that is running away.
    let life = 1.25 * tuning.reach / tuning.speed;
    fire(muzzle, direction * tuning.speed, life, Side::Own { weapon, target }, pending);
}

pub fn fire_hostile(
    muzzle: Spot,
    velocity: Vec3,
    life: f32,
    shooter: Serial,
    pending: &mut Pending,
) {
    fire(muzzle, velocity, life, Side::Hostile { shooter }, pending);
}

fn fire(muzzle: Spot, velocity: Vec3, life: f32, side: Side, pending: &mut Pending) {
    let hostile = matches!(side, Side::Hostile { .. });
    let pose = Pose::looking(muzzle.position, velocity, Vec3::Y);
    let bolt = Bolt { place: Place::new(muzzle.zone, pose), velocity, life, side };
    let serial = pending.serial();
    pending.spawn((serial, Shape::Bolt { hostile }, bolt, Lively));
    pending.tell(EventKind::BoltFired { hostile, direction: pose.forward() }, muzzle);
}

pub fn fly(world: &World, craft: &Craft, grids: &Grids, stage: &Stage, pending: &mut Pending) {
    for (entity, bolt) in &mut world.query::<(Entity, &mut Bolt)>() {
        bolt.place.last = bolt.place.pose;
        home(bolt, world, stage);
        let (zone, from) = (bolt.place.zone, bolt.place.position());
        let free = from + bolt.velocity * DT;
        let wall = wall_fraction(&bolt.place, free, stage);
        let to = from.lerp(free, wall.unwrap_or(1.0));
        bolt.place.pose.position = to;

        let has_hit = match bolt.side {
            Side::Own { weapon, .. } => first_target(zone, from, to, world, grids)
                .map(|(fraction, victim)| {
                    pending.strikes.push(Strike { victim, weapon, at: from.lerp(to, fraction) });
                })
                .is_some(),
            Side::Hostile { shooter } => threaten(bolt, shooter, craft, stage, pending),
        };
        if wall.is_some() && !has_hit {
            let hostile = matches!(bolt.side, Side::Hostile { .. });
            pending.tell(EventKind::BoltSpent { hostile }, bolt.place.spot());
        }
        if count_down(&mut bolt.life) || has_hit || wall.is_some() {
            pending.commands.despawn(entity);
        } else if let Some((crossing, _)) = stage.level.crossing(zone, from, to) {
            bolt.place.carry(&crossing);
            bolt.velocity = crossing.transform.vector(bolt.velocity);
        }
    }
}

/// How far along a move the ground, a wall or an obstacle stops it. A door is a target instead.
fn wall_fraction(place: &Place, to: Vec3, stage: &Stage) -> Option<f32> {
    let (zone, from) = (place.zone, place.position());
    let is_stopped = obstacle::crossed(zone, from, to, stage).any(|(_, obstacle, point)| {
        obstacle.kind != ObstacleKind::Door && obstacle.clearance(point, stage.time()) < 0.0
    });
    if is_stopped { Some(0.0) } else { stage.cast(zone, from, to, 0.0).map(|hit| hit.fraction) }
}

fn home(bolt: &mut Bolt, world: &World, stage: &Stage) {
    let Side::Own { target: Some(entity), .. } = bolt.side else { return };
    let Some((place, target)) = target_of(entity, world)
        .filter(|(place, target)| place.zone == bolt.place.zone && !target.is_evading)
    else {
        return;
    };
    let (tuning, at) = (&stage.tuning.bolts, bolt.place.position());
    let offset = target.centre(&place) - at;
    let wanted = (offset + place.velocity() * offset.length() / tuning.speed).normalize_or_zero();
    let course = bolt.velocity / tuning.speed;
    let turned = course + (wanted - course).clamp_length_max(tuning.homing * DT);
    bolt.velocity = turned.normalize_or_zero() * tuning.speed;
    bolt.place.pose = Pose::looking(at, bolt.velocity, Vec3::Y);
}

/// Hurts the craft, and says so, or rewards a near miss.
fn threaten(
    bolt: &Bolt,
    shooter: Serial,
    craft: &Craft,
    stage: &Stage,
    pending: &mut Pending,
) -> bool {
    if bolt.place.zone != craft.place.zone || !craft.can_dodge() {
        return false;
    }
    let tuning = &stage.tuning.attacks;
    let before = bolt.place.last.position - craft.place.last.position;
    let after = bolt.place.position() - craft.position();
    if sweep::hits_sphere(before, after, Vec3::ZERO, CRAFT_RADIUS + tuning.bolt_radius).is_some() {
        pending.harm = Some(-bolt.velocity.normalize_or_zero());
        return true;
    }
    let is_passing = before.dot(after - before) < 0.0 && after.dot(after - before) >= 0.0;
    if is_passing && after.length() < tuning.near_miss {
        pending.tell(EventKind::BoltDodged { shooter }, craft.place.spot());
    }
    false
}
