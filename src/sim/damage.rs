//! What can be hurt, by what, and what it leaves behind.

use super::context::TickContext;
use super::enemy::{convoy::TankAi, formation::Formation};
use super::pending::{Damage, Explosion, ExplosionCause, Pending, Weapon};
use super::prints::Prints;
use super::rules::goals::Goals;
use super::transform::{Dynamic, Grounded, Transform};
use super::{BodyKind, EventKind, Kill, Serial};
use crate::content::{Defence, TypeName};
use crate::level::GroupId;
use glam::{Vec2, Vec3};
use hecs::World;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Damageable {
    pub defence: Defence,
    pub health: f32,
    /// The collider is a capsule of this radius, from `lift` above the pose to `lift + height`.
    pub radius: f32,
    pub lift: f32,
    pub height: f32,
    /// Shells do it no harm, and tanks need not go round it.
    pub flies: bool,
    /// While this is set, it cannot be targeted and bolts do not home in on it.
    pub is_evading: bool,
    pub points: u16,
    /// The time of the last hit.
    pub hit_at: f32,
}

/// The player's weapons can lock on to it, unlike a rock.
#[derive(Clone, Copy, Serialize)]
pub struct Targetable;

/// Counted by goals.
#[derive(Clone, Copy, Serialize)]
pub struct GroupMember {
    pub group: GroupId,
    /// Whether the craft has left it behind in a chase.
    pub is_overtaken: bool,
    /// Only what was once ahead can be overtaken. `None` until that is first tested.
    pub was_ahead: Option<bool>,
    /// The craft's direction when it first came near, so that turning away is not overtaking.
    pub approach: Option<Vec2>,
}

impl GroupMember {
    pub fn new(group: GroupId) -> Self {
        Self { group, is_overtaken: false, was_ahead: None, approach: None }
    }
}

impl Damageable {
    /// A sphere about the pose.
    pub fn new(defence: Defence, health: f32, radius: f32) -> Self {
        let hit_at = f32::NEG_INFINITY;
        Self {
            defence,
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

    pub fn centre(&self, transform: &Transform) -> Vec3 {
        transform.pose.point(Vec3::Y * (self.lift + self.height / 2.0))
    }

    /// The point of the capsule's core that is nearest to `point`.
    pub fn core_nearest(&self, transform: &Transform, point: Vec3) -> Vec3 {
        let up = transform.pose.up();
        let along =
            (point - transform.position()).dot(up).clamp(self.lift, self.lift + self.height);
        transform.position() + up * along
    }

    pub fn is_hurt_by(&self, weapon: Weapon) -> bool {
        match self.defence {
            Defence::Unarmoured => weapon != Weapon::Shell || !self.flies,
            Defence::Armour => matches!(weapon, Weapon::Shell | Weapon::Smash),
            Defence::Field => weapon == Weapon::ChargedBolt,
            Defence::Closed | Defence::Invulnerable => false,
        }
    }
}

type VictimQuery<'a> = (
    &'a Serial,
    &'a Transform,
    &'a BodyKind,
    &'a mut Damageable,
    Option<&'a GroupMember>,
    Option<&'a TankAi>,
);

pub fn apply(
    world: &mut World,
    goals: &mut Goals,
    formations: &mut [Formation],
    prints: &mut [Prints],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    for index in 0..pending.damage.len() {
        let Damage { victim, weapon, at } = pending.damage[index];
        let Ok((&serial, transform, &body_kind, target, member, tank)) =
            world.query_one_mut::<VictimQuery>(victim)
        else {
            continue;
        };
        // An earlier hit of this tick may have finished it.
        if target.health <= 0.0 {
            continue;
        }
        if !target.is_hurt_by(weapon) {
            let normal = (at - target.core_nearest(transform, at)).normalize_or_zero();
            pending.emit(EventKind::BoltDeflected { normal }, transform.spot_at(at));
            continue;
        }
        target.hit_at = ctx.time();
        target.health -= match (weapon, body_kind) {
            (Weapon::Bolt | Weapon::ChargedBolt, _) => 1.0,
            (Weapon::Shell | Weapon::Stray, _) => ctx.tuning.shells.damage,
            // Ramming must not be the best way to kill a boss.
            (Weapon::Ram, BodyKind::Boss { .. }) => 0.0,
            (Weapon::Ram | Weapon::Smash, _) => target.health,
        };
        if target.health > 0.0 {
            pending.emit(EventKind::EnemyHit, transform.spot_at(at));
            continue;
        }
        pending.commands.despawn(victim);
        if let Some(member) = member {
            goals.count_loss(member);
        }
        if tank.is_some() {
            prints.iter_mut().for_each(|prints| prints.retire(serial, ctx.time()));
        }
        let convoy = tank.and_then(|ai| ai.formation).map(|(convoy, _)| &mut formations[convoy]);
        let streak = convoy.map_or(0, Formation::count_kill);
        let kill = Kill { by: weapon, points: target.points, streak };
        destroy(transform, body_kind, target, kill, ctx, pending);
    }
    pending.damage.clear();
}

fn destroy(
    transform: &Transform,
    body_kind: BodyKind,
    target: &Damageable,
    kill: Kill,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let at = transform.spot_at(target.centre(transform));
    let event = match body_kind {
        BodyKind::Enemy(kind) => {
            EventKind::EnemyDestroyed { enemy: ctx.level[kind].name, flies: target.flies, kill }
        }
        BodyKind::Boss { .. } => EventKind::BossPartDestroyed { kill },
        BodyKind::Prop { kind, height } => {
            EventKind::PropDestroyed { prop: ctx.level[kind].name, height, kill }
        }
        BodyKind::Seal { mouth, .. } => EventKind::SealOpened { mouth, kill: Some(kill) },
        BodyKind::Door { obstacle } => EventKind::DoorBroken { obstacle, kill },
        _ => EventKind::PropDestroyed {
            prop: TypeName("Wreck".try_into().unwrap_or_default()),
            height: target.radius,
            kill,
        },
    };
    pending.emit(event, at);
    let is_on_ground = !target.flies && ctx.ground(transform.zone).is_some();
    if is_on_ground && matches!(body_kind, BodyKind::Enemy(_)) {
        let (at, cause) = (transform.spot(), ExplosionCause::Wreckage);
        pending.explosions.push(Explosion { at, radius: 2.0 * target.radius, cause });
        let wreck = Damageable::new(Defence::Unarmoured, 4.0, 0.6 * target.radius);
        let wreck = Damageable { lift: 0.5, ..wreck };
        let transform = Transform::new(transform.zone, transform.pose);
        pending.spawn((BodyKind::Wreck, transform, wreck, Grounded, Dynamic));
    }
}
