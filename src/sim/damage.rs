//! What can be hurt, by what, and what it leaves behind.

use super::pending::{Blast, Cause, Pending, Strike, Weapon};
use super::place::{Lively, Place, Standing};
use super::prints::Prints;
use super::rules::goals::Goals;
use super::stage::Stage;
use super::tank::Tank;
use super::{EventKind, Kill, Serial, Shape};
use crate::content::Defence;
use crate::content::TypeName;
use crate::level::GroupId;
use glam::Vec3;
use hecs::World;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Target {
    pub guard: Defence,
    pub health: f32,
    /// The collider is a capsule of this radius, from `lift` above the pose to `lift + height`.
    pub radius: f32,
    pub lift: f32,
    pub height: f32,
    /// Shells do it no harm, and tanks need not go round it.
    pub flies: bool,
    /// For now, neither the brackets nor a bolt can follow it.
    pub is_evading: bool,
    pub points: u16,
    /// The time of the last hit.
    pub hit_at: f32,
}

/// Worth the brackets, unlike a rock.
#[derive(Clone, Copy, Serialize)]
pub struct Quarry;

/// Counted by goals.
#[derive(Clone, Copy, Serialize)]
pub struct Member(pub GroupId);

impl Target {
    /// A sphere about the pose.
    pub fn new(guard: Defence, health: f32, radius: f32) -> Self {
        let hit_at = f32::NEG_INFINITY;
        Self {
            guard,
            health,
            radius,
            lift: 0.0,
            height: 0.0,
            flies: false,
            is_evading: false,
            points: 0,
            hit_at,
        }
    }

    pub fn centre(&self, place: &Place) -> Vec3 {
        place.pose.point(Vec3::Y * (self.lift + self.height / 2.0))
    }

    /// The point of the capsule's core that is nearest to `point`.
    pub fn core_nearest(&self, place: &Place, point: Vec3) -> Vec3 {
        let up = place.pose.up();
        let along = (point - place.position()).dot(up).clamp(self.lift, self.lift + self.height);
        place.position() + up * along
    }

    pub fn yields_to(&self, weapon: Weapon) -> bool {
        match self.guard {
            Defence::Unarmoured => weapon != Weapon::Shell || !self.flies,
            Defence::Armour => weapon == Weapon::Shell,
            Defence::Field => weapon == Weapon::ChargedBolt,
            Defence::Invulnerable => false,
        }
    }
}

type Victim<'a> =
    (&'a Serial, &'a Place, &'a Shape, &'a mut Target, Option<&'a Member>, Option<&'a Tank>);

pub fn apply(
    world: &mut World,
    goals: &mut Goals,
    prints: &mut [Prints],
    stage: &Stage,
    pending: &mut Pending,
) {
    for index in 0..pending.strikes.len() {
        let Strike { victim, weapon, at } = pending.strikes[index];
        let Ok((&serial, place, &shape, target, member, tank)) =
            world.query_one_mut::<Victim>(victim)
        else {
            continue;
        };
        // An earlier strike of this tick may have finished it.
        if target.health <= 0.0 {
            continue;
        }
        if !target.yields_to(weapon) {
            let normal = (at - target.core_nearest(place, at)).normalize_or_zero();
            pending.tell(EventKind::BoltDeflected { normal }, place.spot_at(at));
            continue;
        }
        target.hit_at = stage.time();
        target.health -= match (weapon, shape) {
            (Weapon::Bolt | Weapon::ChargedBolt, _) => 1.0,
            (Weapon::Shell | Weapon::Stray, _) => stage.tuning.shells.damage,
            // Ramming must not be the best way to kill a boss.
            (Weapon::Ram, Shape::Boss { .. }) => 0.0,
            (Weapon::Ram, _) => target.health,
        };
        if target.health > 0.0 {
            pending.tell(EventKind::EnemyHit, place.spot_at(at));
            continue;
        }
        pending.commands.despawn(victim);
        if let Some(&Member(group)) = member {
            goals.count_loss(group);
        }
        if tank.is_some() {
            prints.iter_mut().for_each(|prints| prints.retire(serial, stage.time()));
        }
        destroy(place, shape, target, weapon, stage, pending);
    }
    pending.strikes.clear();
}

fn destroy(
    place: &Place,
    shape: Shape,
    target: &Target,
    weapon: Weapon,
    stage: &Stage,
    pending: &mut Pending,
) {
    let at = place.spot_at(target.centre(place));
    let kill = Kill { by: weapon, points: target.points };
    let event = match shape {
        Shape::Enemy(kind) => {
            EventKind::EnemyDestroyed { enemy: stage.level[kind].name, flies: target.flies, kill }
        }
        Shape::Boss { .. } => EventKind::BossPartDestroyed { kill },
        Shape::Prop { kind, height } => {
            EventKind::PropDestroyed { prop: stage.level[kind].name, height, kill }
        }
        Shape::Seal { mouth, .. } => EventKind::SealOpened { mouth, kill: Some(kill) },
        Shape::Door { obstacle } => EventKind::DoorBroken { obstacle, kill },
        _ => EventKind::PropDestroyed {
            prop: TypeName("Wreck".try_into().unwrap_or_default()),
            height: target.radius,
            kill,
        },
    };
    pending.tell(event, at);
    if matches!(shape, Shape::Enemy(_)) && !target.flies && stage.ground(place.zone).is_some() {
        pending.blasts.push(Blast {
            at: place.spot(),
            radius: 2.0 * target.radius,
            cause: Cause::Wreckage,
        });
        let hulk =
            Target { lift: 0.5, ..Target::new(Defence::Unarmoured, 4.0, 0.6 * target.radius) };
        let serial = pending.serial();
        pending.spawn((
            serial,
            Shape::Wreck,
            Place::new(place.zone, place.pose),
            hulk,
            Standing,
            Lively,
        ));
    }
}
