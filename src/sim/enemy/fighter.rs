//! Fighters: they chase, turn away in front of the craft, and evade when targeted.

use crate::geom::{Pose, angle};
use crate::sim::context::TickContext;
use crate::sim::craft::Craft;
use crate::sim::damage::Damageable;
use crate::sim::ease::{approach, count_down, smoothing};
use crate::sim::transform::Transform;
use crate::sim::{DT, Serial};
use glam::{Vec2, Vec3, Vec3Swizzles};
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
    state: FighterState,
    /// Seconds left in this state.
    timer: f32,
    /// Seconds spent as the player's target; negative while it may not evade again.
    targeted_for: f32,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
enum FighterState {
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
            state: FighterState::Patrol,
            timer: 0.0,
            targeted_for: 0.0,
        }
    }
}

pub fn fly(world: &mut World, craft: &Craft, ctx: &TickContext) {
    let fighters =
        world.query_mut::<(Entity, &Serial, &mut Transform, &mut Damageable, &mut Fighter)>();
    for (entity, &serial, transform, target, fighter) in fighters {
        let is_targeted = craft.weapons.target == Some(entity);
        update_state(fighter, serial, transform, is_targeted, craft, ctx);
        let (tuning, at) = (&ctx.tuning.fighter, transform.position());
        let (goal, speed, agility) = match fighter.state {
            FighterState::Patrol => (fighter.home, tuning.break_speed, 0.4),
            FighterState::Chase => (craft.position() + craft.velocity * 0.4, tuning.speed, 1.0),
            FighterState::BreakOff(heading) => {
                (at + angle::direction(heading, 0.05) * 100.0, tuning.break_speed, 0.7)
            }
            FighterState::Evade(side) => {
                let swerve = angle::direction(fighter.heading + side, 0.3 * side);
                (at + swerve * 100.0, tuning.speed, 1.4)
            }
        };
        fighter.speed = approach(fighter.speed, speed, 30.0);
        steer(fighter, transform, goal, agility * tuning.turn_rate, ctx);
        target.is_evading = matches!(fighter.state, FighterState::Evade(_));
        if let FighterState::Evade(side) = fighter.state {
            // A barrel roll shows the player why the target lock was lost.
            transform.pose.rotation *=
                angle::rotation_z(side * TAU * fighter.timer / tuning.evade_time);
        }
    }
}

fn update_state(
    fighter: &mut Fighter,
    serial: Serial,
    transform: &Transform,
    is_targeted: bool,
    craft: &Craft,
    ctx: &TickContext,
) {
    let tuning = &ctx.tuning.fighter;
    let is_over = count_down(&mut fighter.timer);
    fighter.targeted_for =
        approach(fighter.targeted_for, if is_targeted { tuning.nerve } else { 0.0 }, 1.0);
    let intrusion = if transform.zone == craft.transform.zone {
        craft.position().distance(fighter.home)
    } else {
        f32::INFINITY
    };
    // It must break off in time to miss, however fast the two are closing.
    let offset = craft.position() - transform.position();
    let closing = (angle::direction(fighter.heading, fighter.pitch) * fighter.speed
        - craft.velocity)
        .dot(offset.normalize_or_zero());
    let is_close = offset.length() < tuning.break_range.max(0.8 * closing);
    let side = || if ctx.random(serial, ctx.tick) < 0.5 { -1.0 } else { 1.0 };
    (fighter.state, fighter.timer) = match fighter.state {
        _ if intrusion > tuning.leash => (FighterState::Patrol, 0.0),
        _ if fighter.targeted_for >= tuning.nerve => {
            fighter.targeted_for = -tuning.break_time;
            (FighterState::Evade(side()), tuning.evade_time)
        }
        FighterState::Patrol if intrusion < tuning.wake_range => {
            (FighterState::Chase, tuning.chase_time)
        }
        FighterState::Chase if is_over || is_close => {
            (FighterState::BreakOff(fighter.heading + 0.5 * side()), tuning.break_time)
        }
        FighterState::Evade(_) if is_over => {
            (FighterState::BreakOff(fighter.heading), 0.7 * tuning.break_time)
        }
        FighterState::BreakOff(_) if is_over => {
            fighter.targeted_for = 0.0;
            (FighterState::Chase, tuning.chase_time)
        }
        _ => return,
    };
}

fn steer(
    fighter: &mut Fighter,
    transform: &mut Transform,
    goal: Vec3,
    rate: f32,
    ctx: &TickContext,
) {
    let (at, zone, clearance) =
        (transform.position(), transform.zone, ctx.tuning.fighter.clearance);
    let Some(ground) = ctx.ground(zone) else { return };
    let room = |point: Vec3| {
        let roof = ctx.roof(zone).map_or(f32::INFINITY, |roof| roof.height(point.xz()));
        (ground.height(point.xz()), roof)
    };
    let reach = 1.2 * fighter.speed;
    let ahead = at + angle::direction(fighter.heading, 0.0) * reach;
    let (floor, roof) = room(ahead);
    let is_dead_end =
        roof - floor < clearance || ahead.xz().clamp(Vec2::ZERO, ground.size()) != ahead.xz();
    let (goal, rate) =
        if is_dead_end { (fighter.home, 2.0 * ctx.tuning.fighter.turn_rate) } else { (goal, rate) };
    let climb = angle::pitch_of(goal - at)
        .min(angle::atan2(roof - clearance - at.y, reach))
        .max(angle::atan2(floor + clearance - at.y, reach));

    let heading =
        angle::turn_towards(fighter.heading, angle::heading_of((goal - at).xz()), rate * DT);
    let bank = angle::wrap(heading - fighter.heading) / (ctx.tuning.fighter.turn_rate * DT);
    fighter.roll += (bank.clamp(-1.3, 1.3) - fighter.roll) * smoothing(5.0);
    fighter.heading = heading;
    fighter.pitch = approach(fighter.pitch, climb.clamp(-0.7, 1.1), ctx.tuning.fighter.turn_rate);

    let mut next = at + angle::direction(heading, fighter.pitch) * fighter.speed * DT;
    let (floor, roof) = room(next);
    next.y = next.y.min(roof - 4.0).max(floor + 4.0);
    transform.pose = Pose::angled(next, heading, fighter.pitch, fighter.roll);
}
