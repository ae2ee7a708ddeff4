//! Flying and driving over open ground or in a cave.

use super::THINK_SECONDS;
use super::avoid::{safe_pitch, swerve};
use super::intent::{Intent, Steer};
use super::navigator::{Navigator, Waypoint};
use super::perception::Perception;
use super::plan::Plan;
use super::rail;
use super::ride::{RideController, RideDecision, SmashTarget};
use crate::content::Defence;
use crate::geom::angle;
use crate::level::Volume;
use crate::sim::FormKind;
use glam::{Vec2, Vec3, Vec3Swizzles};
use rand::Rng;

/// Seconds ahead within which it goes for a tank that it could smash.
const SMASH_SECONDS: f32 = 2.0;
/// Metres off a tank's centre at which it is sure to be hit.
const SMASH_WIDTH: f32 = 6.0;
/// Seconds for which it stays on a rail that leads away, since a coil comes round again.
const WRONG_WAY_LIMIT: f32 = 4.0;

#[derive(Clone)]
pub struct LandPilot {
    navigator: Navigator,
    /// None for a pilot that neither rides nor boosts.
    ride_controller: Option<RideController>,
    decisions: u32,
    /// Seconds for which a rail has led away from the plan.
    wrong_way_for: f32,
}

impl LandPilot {
    pub fn new(cruise_height: f32, ride_controller: Option<RideController>) -> Self {
        Self {
            navigator: Navigator::new(cruise_height),
            ride_controller,
            decisions: 0,
            wrong_way_for: 0.0,
        }
    }

    pub fn pursue(&mut self, plan: Plan, seen: &Perception, random: &mut impl Rng) -> Intent {
        self.decisions += 1;
        let (craft, at) = (&seen.craft, seen.position());
        let mut waypoint = self.navigator.waypoint(plan, seen);
        let is_free = self.ride_controller.is_some()
            && !matches!(seen.volume, Some(Volume::Arena { .. }))
            && matches!(craft.form, FormKind::Wing | FormKind::Tread);
        let may_smash = matches!(plan, Plan::Strafe { flies: false, .. } | Plan::Shell(_))
            || plan.room(seen) > 2.0 * craft.speed;
        let smash = (is_free && may_smash).then(|| smash_target(seen)).flatten();
        if let Some((aim, target)) = smash {
            // It corrects only what would miss, so as to stay in line with the rest of a convoy.
            let line = (waypoint.aim - at).xz().normalize_or_zero();
            let beside = line.perp_dot((aim - at).xz());
            let reach = if let Plan::Travel { aim, .. } = plan {
                1.2 * aim.distance(at)
            } else {
                f32::INFINITY
            };
            if (0.2 * craft.speed..reach).contains(&target.distance) && beside.abs() > SMASH_WIDTH {
                waypoint.aim = aim - angle::lift(line.perp() * SMASH_WIDTH * beside.signum(), 0.0);
            }
        }
        let way = (waypoint.aim - at).xz().normalize_or_zero();
        let turn = angle::wrap(angle::heading_of(way) - craft.pose.heading());
        let leads_away = !matches!(plan, Plan::Grind | Plan::Cruise) && turn.abs() > 1.7;
        let doubt = self.wrong_way_for + THINK_SECONDS * if leads_away { 1.0 } else { -0.3 };
        self.wrong_way_for = if craft.form == FormKind::Rail { doubt.max(0.0) } else { 0.0 };
        let has_room = smash.is_some() || plan.room(seen) > craft.speed;
        let rides = is_free && has_room && turn.abs() < 0.7;
        let action = self.ride_controller.as_mut().and_then(|ride_controller| {
            if !rides {
                ride_controller.cancel_dive();
            }
            rides.then(|| ride_controller.act(seen, way, smash.map(|it| it.1), random))
        });
        let mut intent = Intent::to(self.steer(
            plan,
            waypoint,
            turn + swerve(seen, smash.is_some()),
            action,
            seen,
        ));
        // In an arena it cannot fly over a ridge, so it shells a way through.
        intent.fire =
            craft.form == FormKind::Tread && seen.volume.is_some() && is_walled(seen, way * 45.0);
        // It keeps some boost for the next convoy, where speed multiplies the most points.
        let reserve = if smash.is_some() || craft.is_boosting { 0.0 } else { 0.3 };
        let is_straight =
            rides && turn.abs() < 0.3 && plan.room(seen) > 2.0 * craft.speed || smash.is_some();
        let is_grinding = self.ride_controller.is_some()
            && craft.form == FormKind::Rail
            && seen.status().boss.is_none();
        let is_shut_out = self.ride_controller.is_some()
            && craft.target.is_some_and(|it| it.defence == Some(Defence::Closed));
        intent.boost = is_shut_out
            || (is_straight || is_grinding) && craft.boost > reserve && craft.speed_fraction < 0.9;
        intent.holds_fire = smash.is_some()
            && self.ride_controller.as_ref().is_some_and(RideController::is_precise)
            && craft.target.is_some_and(|it| {
                it.smash_speed.is_some_and(|speed| speed <= reachable_speed(seen))
            });
        intent
    }

    fn steer(
        &self,
        plan: Plan,
        waypoint: Waypoint,
        turn: f32,
        action: Option<RideDecision>,
        seen: &Perception,
    ) -> Steer {
        let (craft, offset) = (&seen.craft, waypoint.aim - seen.position());
        match (craft.form, seen.volume) {
            (FormKind::Wing | FormKind::Tread, Some(Volume::Arena { heading, .. })) => {
                let way = angle::flat(craft.pose.heading() + turn - heading);
                Steer::Stick(Vec2::new(way.x, -way.y))
            }
            (FormKind::Wing, volume) => {
                let pitch = match action {
                    Some(RideDecision::Dive) => -seen.tuning.wing.steepest,
                    Some(RideDecision::Glide(pitch)) => {
                        safe_pitch(pitch, Some(0.0), 0.7 * craft.speed, turn, seen)
                    }
                    _ => pitch_to(waypoint, turn, seen),
                };
                let turn = if matches!(volume, Some(Volume::SideView { .. })) { 0.0 } else { turn };
                Steer::Fly { turn, pitch, from: angle::pitch_of(craft.velocity) }
            }
            (FormKind::Tread, _) => {
                let is_shelling = matches!(plan, Plan::Shell(_));
                let ahead = offset.xz().clamp_length_max(14.0_f32.max(0.4 * craft.speed));
                let wants_to_fly =
                    action.map_or(waypoint.clearance.is_some(), |it| it == RideDecision::TakeOff);
                let is_too_fast = action.is_none()
                    && craft.speed > 1.6 * seen.tuning.tread.speed
                    && (is_shelling || turn.abs() > 0.5);
                let y = if wants_to_fly || is_walled(seen, ahead) && !is_shelling {
                    if craft.speed > seen.tuning.tread.speed + 1.0 { 1.0 } else { self.pulse() }
                } else if is_too_fast {
                    -self.pulse()
                } else {
                    0.0
                };
                Steer::Drive { turn, y }
            }
            (FormKind::Rail, _) => {
                let is_wrong_way = self.wrong_way_for > WRONG_WAY_LIMIT;
                Steer::Stick(Vec2::new(
                    rail::steer(seen),
                    if is_wrong_way { self.pulse() } else { 0.0 },
                ))
            }
            (FormKind::Autorun | FormKind::Launched, _) => {
                Steer::Stick(Vec2::X * 0.85 * rail::steer(seen).clamp(-0.55, 0.55))
            }
            _ => Steer::default(),
        }
    }

    /// Mostly 1, with pauses, since a push that began in another form counts only after a release.
    fn pulse(&self) -> f32 {
        f32::from(self.decisions % 16 > 4)
    }
}

/// With the boost that it has.
fn reachable_speed(seen: &Perception) -> f32 {
    let boost = &seen.tuning.boost;
    0.96 * seen.craft.speed + 0.7 * boost.acceleration * seen.craft.boost / boost.drain
}

/// The nearest tank ahead that it could smash, and where to meet it.
fn smash_target(seen: &Perception) -> Option<(Vec3, SmashTarget)> {
    let (craft, mut best) = (&seen.craft, None::<(Vec3, SmashTarget)>);
    let (way, reachable) = (angle::flat(craft.pose.heading()), reachable_speed(seen));
    seen.dynamic_bodies(
        |body| body.smash_speed.is_some_and(|speed| speed < reachable),
        |body| {
            let seconds = body.centre.distance(seen.position()) / craft.speed.max(1.0);
            let meets = body.centre + body.velocity() * seconds.min(SMASH_SECONDS);
            let offset = (meets - seen.position()).xz();
            let (distance, beside) = (offset.dot(way), offset.perp_dot(way).abs());
            let is_in_line =
                seconds < SMASH_SECONDS && distance > 2.0 && beside < 6.0 + 0.25 * distance;
            if is_in_line && best.is_none_or(|(_, it)| distance < it.distance) {
                best = body
                    .smash_speed
                    .map(|speed| (meets, SmashTarget { distance, y: meets.y, speed }));
            }
        },
    );
    best
}

fn is_walled(seen: &Perception, ahead: Vec2) -> bool {
    [0.3, 0.6, 1.0]
        .into_iter()
        .any(|fraction| seen.is_steep(seen.position().xz() + ahead * fraction))
}

fn pitch_to(waypoint: Waypoint, turn: f32, seen: &Perception) -> f32 {
    let offset = waypoint.aim - seen.position();
    let pitch = match waypoint.clearance {
        // Until it faces its aim, the distance to it says little about the climb that is needed.
        Some(_) => angle::atan2(offset.y, offset.xz().length().max(12.0 + 30.0 * turn.abs())),
        None => -0.55,
    };
    let is_final = turn.abs() < 0.5 && waypoint.clearance < Some(1.0);
    let reach = if is_final { offset.length() - 6.0 } else { f32::INFINITY };
    safe_pitch(pitch, waypoint.clearance, reach, turn, seen)
}
