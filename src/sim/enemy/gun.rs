//! Every enemy attack: a warning, an aim fixed early in it, and then the shots.
//!
//! A gun aims at where the craft will be if it carries on as it is. So flying straight
//! gets it hit, and any change of course after the warning avoids the shot.

use crate::content::{Attack, AttackWhen, Projectile};
use crate::geom::angle;
use crate::geom::path::Trajectory;
use crate::level::CRAFT_RADIUS;
use crate::sim::context::TickContext;
use crate::sim::craft::{Craft, Form, contact, volume};
use crate::sim::damage::Damageable;
use crate::sim::ease::{count_down, rotate_towards};
use crate::sim::pending::Pending;
use crate::sim::projectile::{bolt, shell, shockwave};
use crate::sim::tank::Tank;
use crate::sim::transform::Transform;
use crate::sim::{BodyKind, DT, EventKind, Serial};
use glam::Vec3;
use hecs::{Entity, World};
use serde::Serialize;

/// A gun that the craft will pass sooner than this does not attack.
const MIN_APPROACH_SECONDS: f32 = 0.9;

#[derive(Clone, Copy, Serialize)]
pub struct Gun {
    /// None for what does not attack, and for a boss's part outside its phase.
    pub attack: Option<Attack>,
    pub aim: Vec3,
    state: GunState,
}

#[derive(Clone, Copy, Serialize)]
enum GunState {
    /// Seconds until it may attack.
    Loading(f32),
    Attacking {
        elapsed: f32,
        fired: u8,
        lock: AimLock,
    },
}

/// The craft's predicted position and velocity, and the seconds into the attack that they are for.
#[derive(Clone, Copy, Default, Serialize)]
struct AimLock {
    point: Vec3,
    time: f32,
    velocity: Vec3,
}

impl Gun {
    pub fn new(attack: Option<Attack>, aim: Vec3, wait: f32) -> Self {
        Self { attack, aim, state: GunState::Loading(wait) }
    }

    /// Gives up an attack that is under way, and waits some seconds for the next.
    pub fn stand_down(&mut self, wait: f32) {
        if matches!(self.state, GunState::Attacking { .. }) {
            self.state = GunState::Loading(wait);
        }
    }

    /// From 0 to 1 through the warning.
    pub fn warning(&self) -> f32 {
        match (self.state, self.attack) {
            (GunState::Attacking { elapsed, .. }, Some(attack)) => {
                (elapsed / attack.warning).min(1.0)
            }
            _ => 0.0,
        }
    }
}

fn muzzle(transform: &Transform, target: &Damageable) -> Vec3 {
    transform.pose.point(Vec3::Y * (target.lift + target.height + 0.5 * target.radius))
}

/// Lets the nearest gun that is ready start its warning. `pause` keeps warnings from overlapping.
pub fn announce(
    world: &mut World,
    craft: &Craft,
    pause: &mut f32,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    // hecs allocates when a query first meets a new archetype. Querying in every tick keeps that
    // next to the spawn, so that other ticks allocate nothing.
    let guns = world
        .query_mut::<(Entity, &Serial, &BodyKind, &Transform, &Damageable, &Gun, Option<&Tank>)>()
        .into_iter();
    if !count_down(pause) || craft.truce > 0.0 || !craft.can_dodge() {
        return;
    }
    // A fast craft is warned from further away, so that it has as long to react.
    let head_start = (craft.speed - ctx.tuning.wing.speed).max(0.0) * MIN_APPROACH_SECONDS;
    let ready = guns.filter_map(|(entity, &serial, &kind, transform, target, gun, tank)| {
        let (GunState::Loading(0.0), Some(attack)) = (gun.state, gun.attack) else { return None };
        let distance = transform.position().distance(craft.position());
        // A tank runs from what could smash it. A dodge at that speed would leave the trail.
        let smash_speed = contact::smash_speed(kind, target, ctx.tuning).filter(|_| tank.is_some());
        let has_shot = smash_speed.is_none_or(|least| craft.speed < least)
            && transform.zone == craft.transform.zone
            && distance < (attack.range + head_start).min(volume::sight(craft, ctx))
            && is_fair(transform, attack.when, craft, ctx);
        has_shot.then_some((distance, serial, entity))
    });
    let Some((.., entity)) = ready.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))) else {
        return;
    };
    let Ok((transform, target, gun)) =
        world.query_one_mut::<(&Transform, &Damageable, &mut Gun)>(entity)
    else {
        return;
    };
    let needs_sight =
        gun.attack.is_some_and(|attack| matches!(attack.projectile, Projectile::Bolt));
    if needs_sight && !ctx.is_clear(transform.zone, muzzle(transform, target), craft.position()) {
        gun.state = GunState::Loading(0.3);
        return;
    }
    gun.state = GunState::Attacking { elapsed: 0.0, fired: 0, lock: AimLock::default() };
    *pause = ctx.tuning.attacks.pause;
    pending.emit(EventKind::AttackAnnounced, transform.spot_at(muzzle(transform, target)));
}

/// Whether the warning could be noticed, and the shot come from where the gun faces.
fn is_fair(transform: &Transform, when: AttackWhen, craft: &Craft, ctx: &TickContext) -> bool {
    let offset = transform.position() - craft.position();
    match when {
        AttackWhen::Facing => transform.pose.forward().dot(-offset.normalize_or_zero()) > 0.85,
        AttackWhen::Always => true,
        // Otherwise the craft would be past before the shot came.
        AttackWhen::Ahead => {
            matches!(craft.form, Form::Tread(_)) && craft.speed < 2.0 * ctx.tuning.tread.speed
                || (offset - craft.velocity * MIN_APPROACH_SECONDS).dot(craft.velocity) > 0.0
        }
    }
}

pub fn fire(world: &mut World, craft: &Craft, ctx: &TickContext, pending: &mut Pending) {
    for (&serial, transform, target, gun) in
        world.query_mut::<(&Serial, &Transform, &Damageable, &mut Gun)>()
    {
        let Some(attack) = gun.attack else { continue };
        let is_here = transform.zone == craft.transform.zone;
        let wanted = match &mut gun.state {
            GunState::Loading(wait) => {
                count_down(wait);
                let offset = craft.position() - transform.position();
                let is_tracking = is_here && offset.length() < 1.3 * attack.range;
                if is_tracking { offset } else { transform.pose.forward() }
            }
            GunState::Attacking { fired, .. } if *fired >= attack.count.get() || !is_here => {
                let hesitation = 0.8 + 0.4 * ctx.random(serial, ctx.tick);
                gun.state = GunState::Loading(attack.reload * hesitation);
                continue;
            }
            GunState::Attacking { elapsed, fired, lock } => {
                let from = muzzle(transform, target);
                if *elapsed <= ctx.tuning.attacks.lock_time {
                    let wait = (attack.warning - *elapsed).max(0.0);
                    *lock =
                        intercept(from + transform.velocity() * wait, wait, &attack, craft, ctx);
                    lock.time += *elapsed;
                }
                *elapsed += DT;
                while *fired < attack.count.get()
                    && *elapsed >= attack.warning + f32::from(*fired) * attack.interval
                {
                    shoot(&attack, *fired, lock, (serial, transform, from), ctx, pending);
                    *fired += 1;
                }
                lock.point - from
            }
        };
        gun.aim = rotate_towards(gun.aim, wanted, 9.0);
    }
}

/// Where and when a shot that leaves `from` in `wait` seconds would meet the craft.
fn intercept(from: Vec3, wait: f32, attack: &Attack, craft: &Craft, ctx: &TickContext) -> AimLock {
    let shortest = if let Projectile::Shell { time, .. } = attack.projectile { time } else { 0.25 };
    let (mut early, mut late) = (shortest, shortest + 1.5 * attack.range / attack.speed);
    for _ in 0..8 {
        let flight = (early + late) / 2.0;
        let falls_short = craft.forecast(wait + flight, ctx).distance(from) > attack.speed * flight;
        *(if falls_short { &mut early } else { &mut late }) = flight;
    }
    let point = craft.forecast(wait + late, ctx);
    let velocity = (craft.forecast(wait + late + 0.25, ctx) - point) / 0.25;
    AimLock { point, time: wait + late, velocity }
}

fn shoot(
    attack: &Attack,
    index: u8,
    lock: &AimLock,
    gun: (Serial, &Transform, Vec3),
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let (serial, transform, from) = gun;
    let point = lock.point + lock.velocity * f32::from(index) * attack.interval;
    let flight = (lock.time - attack.warning).max(DT);
    match attack.projectile {
        Projectile::Bolt => {
            let from_middle = f32::from(index) - f32::from(attack.count.get() - 1) / 2.0;
            let velocity = angle::rotation_y(from_middle * attack.fan) * (point - from) / flight;
            bolt::fire_hostile(transform.spot_at(from), velocity, flight + 0.8, serial, pending);
        }
        Projectile::Shell { blast, .. } => {
            // A shell that is aimed at a tank explodes on the ground, and digs.
            let altitude = ctx.altitude(transform.zone, point);
            let point =
                point - Vec3::Y * if altitude < 2.0 * CRAFT_RADIUS { altitude } else { 0.0 };
            let arc = Trajectory::timed(from, point, flight, ctx.tuning.attacks.gravity);
            let arc = shell::until_ground(arc, transform.zone, ctx);
            shell::fire(transform.zone, arc, blast, true, pending);
        }
        Projectile::Shockwave => {
            shockwave::spawn(transform, attack.speed, attack.range, ctx, pending)
        }
    }
}
