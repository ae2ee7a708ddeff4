//! Every enemy attack: a tell, an aim fixed early in it, and then the shots.
//!
//! A gun aims at where the craft will be if it carries on as it is. Holding a course is therefore
//! punished, and any answer to the tell is a dodge.

use crate::content::{Attack, AttackWhen, Projectile};
use crate::geom::path::Trajectory;
use crate::level::CRAFT_RADIUS;
use crate::sim::craft::{Craft, Form, volume};
use crate::sim::damage::Target;
use crate::sim::ease::{count_down, swing};
use crate::sim::pending::Pending;
use crate::sim::place::Place;
use crate::sim::shot::{bolt, shell, shockwave};
use crate::sim::stage::Stage;
use crate::sim::{DT, EventKind, Serial};
use glam::{Quat, Vec3};
use hecs::{Entity, World};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Gun {
    /// None while a boss's part is shut.
    pub attack: Option<Attack>,
    pub aim: Vec3,
    state: State,
}

#[derive(Clone, Copy, Serialize)]
enum State {
    /// Seconds until it may attack.
    Loading(f32),
    Attacking {
        elapsed: f32,
        fired: u8,
        lock: Lock,
    },
}

/// Where the craft is expected, at how many seconds into the attack, and moving how.
#[derive(Clone, Copy, Default, Serialize)]
struct Lock {
    point: Vec3,
    time: f32,
    velocity: Vec3,
}

impl Gun {
    pub fn new(attack: Option<Attack>, aim: Vec3, wait: f32) -> Self {
        Self { attack, aim, state: State::Loading(wait) }
    }

    /// Gives up an attack that is under way, and waits some seconds for the next.
    pub fn stand_down(&mut self, wait: f32) {
        if matches!(self.state, State::Attacking { .. }) {
            self.state = State::Loading(wait);
        }
    }

    /// From 0 to 1 through the tell.
    pub fn tell(&self) -> f32 {
        match (self.state, self.attack) {
            (State::Attacking { elapsed, .. }, Some(attack)) => (elapsed / attack.warning).min(1.0),
            _ => 0.0,
        }
    }
}

fn muzzle(place: &Place, target: &Target) -> Vec3 {
    place.pose.point(Vec3::Y * (target.lift + target.height + 0.5 * target.radius))
}

/// Lets the nearest gun that is ready start its tell. `pause` keeps tells from overlapping.
pub fn announce(
    world: &mut World,
    craft: &Craft,
    pause: &mut f32,
    stage: &Stage,
    pending: &mut Pending,
) {
    // Made in every tick, so that hecs notes a new kind of entity at once and not in a quiet tick.
    let guns = world.query_mut::<(Entity, &Serial, &Place, &Gun)>().into_iter();
    if !count_down(pause) || craft.truce > 0.0 || !craft.can_dodge() {
        return;
    }
    let ready = guns.filter_map(|(entity, &serial, place, gun)| {
        let (State::Loading(0.0), Some(attack)) = (gun.state, gun.attack) else { return None };
        let distance = place.position().distance(craft.position());
        let has_shot = place.zone == craft.place.zone
            && distance < attack.range.min(volume::sight(craft, stage))
            && is_fair(place, attack.when, craft);
        has_shot.then_some((distance, serial, entity))
    });
    let Some((.., entity)) = ready.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))) else {
        return;
    };
    let Ok((place, target, gun)) = world.query_one_mut::<(&Place, &Target, &mut Gun)>(entity)
    else {
        return;
    };
    let needs_sight =
        gun.attack.is_some_and(|attack| matches!(attack.projectile, Projectile::Bolt));
    if needs_sight && !stage.is_clear(place.zone, muzzle(place, target), craft.position()) {
        gun.state = State::Loading(0.3);
        return;
    }
    gun.state = State::Attacking { elapsed: 0.0, fired: 0, lock: Lock::default() };
    *pause = stage.tuning.attacks.pause;
    pending.tell(EventKind::AttackAnnounced, place.spot_at(muzzle(place, target)));
}

/// Whether the tell could be noticed, and the shot come from where the gun faces.
fn is_fair(place: &Place, when: AttackWhen, craft: &Craft) -> bool {
    let offset = place.position() - craft.position();
    match when {
        AttackWhen::Facing => place.pose.forward().dot(-offset.normalize_or_zero()) > 0.85,
        AttackWhen::Always => true,
        // Otherwise the craft would be past before the shot came.
        AttackWhen::Ahead => {
            matches!(craft.form, Form::Tread(_))
                || (offset - craft.velocity * 0.9).dot(craft.velocity) > 0.0
        }
    }
}

pub fn fire(world: &mut World, craft: &Craft, stage: &Stage, pending: &mut Pending) {
    for (&serial, place, target, gun) in world.query_mut::<(&Serial, &Place, &Target, &mut Gun)>() {
        let Some(attack) = gun.attack else { continue };
        let is_here = place.zone == craft.place.zone;
        let wanted = match &mut gun.state {
            State::Loading(wait) => {
                count_down(wait);
                let offset = craft.position() - place.position();
                if is_here && offset.length() < 1.3 * attack.range {
                    offset
                } else {
                    place.pose.forward()
                }
            }
            State::Attacking { fired, .. } if *fired >= attack.count.get() || !is_here => {
                let hesitation = 0.8 + 0.4 * stage.chance(serial, stage.tick);
                gun.state = State::Loading(attack.reload * hesitation);
                continue;
            }
            State::Attacking { elapsed, fired, lock } => {
                let from = muzzle(place, target);
                if *elapsed <= stage.tuning.attacks.lock_time {
                    let wait = (attack.warning - *elapsed).max(0.0);
                    *lock = intercept(from + place.velocity() * wait, wait, &attack, craft, stage);
                    lock.time += *elapsed;
                }
                *elapsed += DT;
                while *fired < attack.count.get()
                    && *elapsed >= attack.warning + f32::from(*fired) * attack.interval
                {
                    shoot(&attack, *fired, lock, (serial, place, from), stage, pending);
                    *fired += 1;
                }
                lock.point - from
            }
        };
        gun.aim = swing(gun.aim, wanted, 9.0);
    }
}

/// Where and when a shot that leaves `from` in `wait` seconds would meet the craft.
fn intercept(from: Vec3, wait: f32, attack: &Attack, craft: &Craft, stage: &Stage) -> Lock {
    let shortest = if let Projectile::Shell { time, .. } = attack.projectile { time } else { 0.25 };
    let (mut early, mut late) = (shortest, shortest + 1.5 * attack.range / attack.speed);
    for _ in 0..8 {
        let flight = (early + late) / 2.0;
        let falls_short =
            craft.forecast(wait + flight, stage).distance(from) > attack.speed * flight;
        *(if falls_short { &mut early } else { &mut late }) = flight;
    }
    let point = craft.forecast(wait + late, stage);
    let velocity = (craft.forecast(wait + late + 0.25, stage) - point) / 0.25;
    Lock { point, time: wait + late, velocity }
}

fn shoot(
    attack: &Attack,
    index: u8,
    lock: &Lock,
    gun: (Serial, &Place, Vec3),
    stage: &Stage,
    pending: &mut Pending,
) {
    let (serial, place, from) = gun;
    let point = lock.point + lock.velocity * f32::from(index) * attack.interval;
    let flight = (lock.time - attack.warning).max(DT);
    match attack.projectile {
        Projectile::Bolt => {
            let from_middle = f32::from(index) - f32::from(attack.count.get() - 1) / 2.0;
            let velocity =
                Quat::from_rotation_y(from_middle * attack.fan) * (point - from) / flight;
            bolt::fire_hostile(place.spot_at(from), velocity, flight + 0.8, serial, pending);
        }
        Projectile::Shell { blast, .. } => {
            // Meant for a tank, it bursts on the ground and digs.
            let altitude = stage.altitude(place.zone, point);
            let point =
                point - Vec3::Y * if altitude < 2.0 * CRAFT_RADIUS { altitude } else { 0.0 };
            let arc = Trajectory::timed(from, point, flight, stage.tuning.attacks.gravity);
            shell::fire(
                place.zone,
                shell::until_ground(arc, place.zone, stage),
                blast,
                true,
                pending,
            );
        }
        Projectile::Shockwave => shockwave::send(place, attack.speed, attack.range, stage, pending),
    }
}
