//! From a plan to the point to steer for.

use super::perception::Perception;
use super::plan::Plan;
use crate::geom::{Pose, angle};
use crate::level::CRAFT_RADIUS;
use crate::sim::{CraftSnapshot, FormKind, turn_rate};
use glam::{Vec3, Vec3Swizzles};

/// Metres at which it lands to fight, and at which it circles what it shells.
const LANDING_RANGE: f32 = 170.0;
const SHELLING_RANGE: f32 = 65.0;

#[derive(Clone, Copy)]
pub struct Waypoint {
    pub aim: Vec3,
    /// Metres to keep above the ground on the way; none, to drive.
    pub clearance: Option<f32>,
}

#[derive(Clone)]
pub struct Navigator {
    /// Metres above the ground.
    cruise: f32,
    /// Whether it is flying away from its aim, to get room to turn in.
    is_extending: bool,
}

impl Navigator {
    pub fn new(cruise: f32) -> Self {
        Self { cruise, is_extending: false }
    }

    pub fn waypoint(&mut self, plan: Plan, seen: &Perception) -> Waypoint {
        let (craft, at) = (&seen.craft, seen.position());
        let cruising = |aim: Vec3| {
            let near = at.xz() + (aim - at).xz().clamp_length_max(120.0);
            Waypoint {
                aim: angle::lift(near, seen.height(near) + self.cruise),
                clearance: Some(0.6 * self.cruise),
            }
        };
        let exactly = |aim: Vec3| {
            if aim.xz().distance(at.xz()) > 260.0 && aim.y < at.y + 30.0 {
                return cruising(aim);
            }
            let room = (aim.y - seen.height(aim.xz()) - CRAFT_RADIUS).clamp(0.0, 6.0);
            Waypoint { aim, clearance: Some(room) }
        };
        let driving = |aim: Vec3| {
            let is_far = aim.distance(at)
                > LANDING_RANGE * if craft.form == FormKind::Tread { 1.6 } else { 1.0 };
            if is_far { cruising(aim) } else { Waypoint { aim, clearance: None } }
        };
        let onward = || cruising(at + angle::direction(seen.heading, 0.0) * 200.0);
        let mut needs_room = |aim, least| needs_room(&mut self.is_extending, aim, least, seen);
        match plan {
            Plan::Cruise | Plan::Grind => onward(),
            Plan::Travel { aim, .. } => cruising(aim),
            Plan::Drive(aim) => driving(aim),
            Plan::Shell(aim) => driving(circling(aim, craft)),
            Plan::Follow(aim) => {
                let is_road = aim.y - seen.height(aim.xz()) < 3.0;
                Waypoint { aim, clearance: (!is_road).then_some(1.0) }
            }
            Plan::Strafe { at: aim, flies: false, .. }
                if craft.form == FormKind::Tread && aim.distance(at) < 130.0 =>
            {
                driving(circling(aim, craft))
            }
            Plan::Strafe { at: aim, velocity, flies } => {
                let least = match flies {
                    true if velocity.length() < 30.0 => 55.0,
                    true => 20.0,
                    // A ground target that is close and below has left the brackets.
                    false => 2.6 * (at.y - aim.y).clamp(15.0, 40.0),
                };
                if needs_room(aim, least) {
                    return onward();
                }
                if flies { exactly(aim + velocity * 0.25) } else { cruising(aim) }
            }
            Plan::Touch(aim) if needs_room(aim, 0.0) => onward(),
            Plan::Touch(aim) => exactly(aim),
            Plan::Align { pose, is_low: true, .. } if is_before(pose, at) => {
                // Anywhere inside will do, so it makes no last correction.
                let beside = (at - pose.position).dot(pose.right()).clamp(-6.0, 6.0);
                let aim = pose.point(Vec3::new(beside, 0.0, -15.0));
                if needs_room(aim, 0.0) { onward() } else { exactly(aim) }
            }
            Plan::Align { pose, run_up, .. } => {
                let (aim, is_final) = line_up(&mut self.is_extending, pose, run_up, seen);
                if !is_final {
                    let lowest = seen.height(aim.xz()) + 0.7 * self.cruise;
                    return exactly(angle::lift(aim.xz(), aim.y.max(lowest)));
                }
                let is_rolling_in = craft.form == FormKind::Tread
                    && pose.position.distance(at) < run_up
                    && pose.position.y - at.y < 12.0;
                let aim =
                    angle::lift(aim.xz(), aim.y.max(seen.height(aim.xz()) + 4.0).min(aim.y + 30.0));
                Waypoint { aim, clearance: (!is_rolling_in).then_some(0.0) }
            }
        }
    }
}

/// Whether a point is in front of a gate, and not far to one side.
fn is_before(gate: Pose, point: Vec3) -> bool {
    let local = gate.inverse().point(point);
    local.z > -2.0 && local.x.abs() < 14.0 + 1.2 * local.z
}

/// Whether `aim` is inside its turning circle or nearer than `least`, until it is well clear.
fn needs_room(is_extending: &mut bool, aim: Vec3, least: f32, seen: &Perception) -> bool {
    let craft = &seen.craft;
    let offset = (aim - craft.pose.position).xz();
    let across = offset.perp_dot(seen.facing).abs();
    let radius = 1.2 * craft.speed / turn_rate(false, craft.speed, seen.tuning);
    let is_cramped = offset.length_squared() < 2.0 * radius * across || offset.length() < least;
    *is_extending = craft.form == FormKind::Wing
        && (is_cramped || *is_extending && offset.length() < 2.5 * least + 30.0);
    *is_extending
}

/// The point to fly at, so as to pass through `pose` along it, and whether that is the last leg.
fn line_up(is_going_round: &mut bool, pose: Pose, run_up: f32, seen: &Perception) -> (Vec3, bool) {
    let (at, pitch) = (seen.position(), angle::pitch_of(pose.forward()));
    // A shaft is dived at from wherever the craft is.
    let heading =
        if pitch < -1.0 { angle::heading_of((pose.position - at).xz()) } else { pose.heading() };
    let (way, axis) = (angle::flat(heading), angle::direction(heading, pitch.clamp(-0.65, 0.65)));
    let offset = (at - pose.position).xz();
    let (before, beside) = (-offset.dot(way), way.perp_dot(offset));
    let is_facing = seen.facing.dot(way) > 0.3;
    if before < -4.0 || beside.abs() > 10.0 + 0.9 * before || !is_facing && before < 0.6 * run_up {
        *is_going_round = true;
    } else if before > 0.9 * run_up || is_facing && beside.abs() < 0.3 * before {
        *is_going_round = false;
    }
    if *is_going_round {
        let wide = way.perp() * beside.signum() * (beside.abs() * 0.5).clamp(30.0, 50.0);
        // Always well beyond where it is, since it would orbit a point inside its turning circle.
        let back = (run_up + 25.0).max(before + 70.0);
        return (pose.position - axis * back + angle::lift(wide, 0.0), false);
    }
    let ahead = 42.0_f32.max(0.75 * seen.craft.speed);
    let lead = (before - ahead).clamp(0.0, 1.3 * run_up).max(0.35 * before.min(ahead) - 6.0);
    (pose.position - axis * lead, before < 2.0 * run_up)
}

/// A point that takes a tank towards `centre` from afar, and round it from near.
fn circling(centre: Vec3, craft: &CraftSnapshot) -> Vec3 {
    let out = (craft.pose.position - centre).xz();
    if out.length() > 1.5 * SHELLING_RANGE {
        return centre;
    }
    let (out, facing) = (out.normalize_or_zero(), craft.pose.forward().xz());
    let round = out.perp() * out.perp_dot(facing).signum();
    centre + angle::lift((out + round * 0.6).normalize_or_zero() * SHELLING_RANGE, 0.0)
}
