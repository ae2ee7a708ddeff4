//! Fighters: they chase, break off across the craft's nose, and evade when bracketed.

use crate::geom::{Pose, angle};
use crate::sim::craft::Craft;
use crate::sim::damage::Target;
use crate::sim::ease::{approach, closing, count_down};
use crate::sim::place::Place;
use crate::sim::stage::Stage;
use crate::sim::{DT, Serial};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};
use serde::Serialize;
use std::f32::consts::TAU;

#[derive(Clone, Copy, Serialize)]
pub struct Fighter {
    home: Vec3,
    heading: f32,
    pitch: f32,
    roll: f32,
    speed: f32,
    plan: Plan,
    /// Seconds left of the plan.
    timer: f32,
    /// Seconds spent in the brackets; negative while it is too shaken to evade again.
    watched: f32,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
enum Plan {
    Patrol,
    Chase,
    /// Flies this heading.
    BreakOff(f32),
    /// Turns hard: −1 left or 1 right.
    Evade(f32),
}

impl Fighter {
    pub fn new(pose: Pose, speed: f32) -> Self {
        let (home, heading) = (pose.position, pose.heading());
        Self {
            home,
            heading,
            pitch: 0.0,
            roll: 0.0,
            speed,
            plan: Plan::Patrol,
            timer: 0.0,
            watched: 0.0,
        }
    }
}

pub fn fly(world: &mut World, craft: &Craft, stage: &Stage) {
    let fighters = world.query_mut::<(Entity, &Serial, &mut Place, &mut Target, &mut Fighter)>();
    for (entity, &serial, place, target, fighter) in fighters {
        let is_bracketed = craft.weapons.target == Some(entity);
        replan(fighter, serial, place, is_bracketed, craft, stage);
        let (tuning, at) = (&stage.tuning.fighter, place.position());
        let (goal, speed, agility) = match fighter.plan {
            Plan::Patrol => (fighter.home, tuning.break_speed, 0.4),
            Plan::Chase => (craft.position() + craft.velocity * 0.4, tuning.speed, 1.0),
            Plan::BreakOff(heading) => {
                (at + angle::direction(heading, 0.05) * 100.0, tuning.break_speed, 0.7)
            }
            Plan::Evade(side) => {
                let swerve = angle::direction(fighter.heading + side, 0.3 * side);
                (at + swerve * 100.0, tuning.speed, 1.4)
            }
        };
        fighter.speed = approach(fighter.speed, speed, 30.0);
        steer(fighter, place, goal, agility * tuning.turn_rate, stage);
        target.is_evading = matches!(fighter.plan, Plan::Evade(_));
        if let Plan::Evade(side) = fighter.plan {
            // A barrel roll shows why the brackets have let go.
            place.pose.rotation *=
                Quat::from_rotation_z(side * TAU * fighter.timer / tuning.evade_time);
        }
    }
}

fn replan(
    fighter: &mut Fighter,
    serial: Serial,
    place: &Place,
    is_bracketed: bool,
    craft: &Craft,
    stage: &Stage,
) {
    let tuning = &stage.tuning.fighter;
    let is_over = count_down(&mut fighter.timer);
    fighter.watched = approach(fighter.watched, if is_bracketed { tuning.nerve } else { 0.0 }, 1.0);
    let intrusion = if place.zone == craft.place.zone {
        craft.position().distance(fighter.home)
    } else {
        f32::INFINITY
    };
    let is_close = place.position().distance(craft.position()) < tuning.break_range;
    let side = || if stage.chance(serial, stage.tick) < 0.5 { -1.0 } else { 1.0 };
    (fighter.plan, fighter.timer) = match fighter.plan {
        _ if intrusion > tuning.leash => (Plan::Patrol, 0.0),
        _ if fighter.watched >= tuning.nerve => {
            fighter.watched = -tuning.break_time;
            (Plan::Evade(side()), tuning.evade_time)
        }
        Plan::Patrol if intrusion < tuning.wake_range => (Plan::Chase, tuning.chase_time),
        Plan::Chase if is_over || is_close => {
            (Plan::BreakOff(fighter.heading + 0.5 * side()), tuning.break_time)
        }
        Plan::Evade(_) if is_over => (Plan::BreakOff(fighter.heading), 0.7 * tuning.break_time),
        Plan::BreakOff(_) if is_over => {
            fighter.watched = 0.0;
            (Plan::Chase, tuning.chase_time)
        }
        _ => return,
    };
}

fn steer(fighter: &mut Fighter, place: &mut Place, goal: Vec3, rate: f32, stage: &Stage) {
    let (at, zone, clearance) = (place.position(), place.zone, stage.tuning.fighter.clearance);
    let Some(ground) = stage.ground(zone) else { return };
    let room = |point: Vec3| {
        (
            ground.height(point.xz()),
            stage.roof(zone).map_or(f32::INFINITY, |roof| roof.height(point.xz())),
        )
    };
    let reach = 1.2 * fighter.speed;
    let ahead = at + angle::direction(fighter.heading, 0.0) * reach;
    let (floor, roof) = room(ahead);
    let is_dead_end =
        roof - floor < clearance || ahead.xz().clamp(Vec2::ZERO, ground.size()) != ahead.xz();
    let (goal, rate) = if is_dead_end {
        (fighter.home, 2.0 * stage.tuning.fighter.turn_rate)
    } else {
        (goal, rate)
    };
    let climb = angle::pitch_of(goal - at)
        .min(angle::atan2(roof - clearance - at.y, reach))
        .max(angle::atan2(floor + clearance - at.y, reach));

    let heading =
        angle::turn_towards(fighter.heading, angle::heading_of((goal - at).xz()), rate * DT);
    let bank = angle::wrap(heading - fighter.heading) / (stage.tuning.fighter.turn_rate * DT);
    fighter.roll += (bank.clamp(-1.3, 1.3) - fighter.roll) * closing(5.0);
    fighter.heading = heading;
    fighter.pitch = approach(fighter.pitch, climb.clamp(-0.7, 1.1), stage.tuning.fighter.turn_rate);

    let mut next = at + angle::direction(heading, fighter.pitch) * fighter.speed * DT;
    let (floor, roof) = room(next);
    next.y = next.y.min(roof - 4.0).max(floor + 4.0);
    place.pose = Pose::angled(next, heading, fighter.pitch, fighter.roll);
}
