//! Flying and driving over open ground or in a cave.

use super::THINK_SECONDS;
use super::avoid::{safe_pitch, swerve};
use super::intent::{Intent, Steer};
use super::navigator::{Navigator, Waypoint};
use super::perception::Perception;
use super::plan::Plan;
use super::ride::{RideController, RideDecision};
use super::{rail, smash};
use crate::content::Defence;
use crate::geom::angle;
use crate::level::Volume;
use crate::sim::FormKind;
use glam::{Vec2, Vec3Swizzles};
use rand::Rng;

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
        let can_ride = self.ride_controller.is_some()
            && !matches!(seen.volume, Some(Volume::Arena { .. }))
            && matches!(craft.form, FormKind::Wing | FormKind::Tread);
        let may_smash = matches!(plan, Plan::Strafe { flies: false, .. } | Plan::Shell(_))
            || plan.room(seen) > 2.0 * craft.speed;
        let smash = (can_ride && may_smash).then(|| smash::find_target(seen)).flatten();
        if let Some(target) = smash {
            waypoint.aim = smash::corrected_aim(waypoint.aim, target, plan, seen);
        }
        let way = (waypoint.aim - at).xz().normalize_or_zero();
        let turn = angle::wrap(angle::heading_of(way) - seen.heading);
        let leads_away = !matches!(plan, Plan::Grind | Plan::Cruise) && turn.abs() > 1.7;
        let seconds = self.wrong_way_for + THINK_SECONDS * if leads_away { 1.0 } else { -0.3 };
        self.wrong_way_for = if craft.form == FormKind::Rail { seconds.max(0.0) } else { 0.0 };

        // Speed opens a boss's weak points, so it dives for speed between its shots at one.
        let is_duel =
            matches!(plan, Plan::Strafe { flies: true, .. }) && seen.status().boss.is_some();
        let has_room = smash.is_some() || plan.room(seen) > craft.speed;
        let rides =
            can_ride && turn.abs() < 0.7 && (has_room || is_duel && craft.speed_fraction < 0.5);
        let decision = self.ride_controller.as_mut().and_then(|controller| {
            if !rides {
                controller.cancel_dive();
            }
            rides.then(|| controller.act(seen, way, smash, random))
        });
        let decision = decision.filter(|it| has_room || !matches!(it, RideDecision::Glide(_)));
        let turn = turn + swerve(seen, smash.is_some());
        let is_straight = rides && turn.abs() < 0.3 && plan.room(seen) > 2.0 * craft.speed;
        let is_precise = self.ride_controller.as_ref().is_some_and(RideController::is_precise);
        Intent {
            steer: self.steer(plan, waypoint, turn, decision, seen),
            // In an arena it cannot fly over a ridge, so it shells a way through.
            fire: craft.form == FormKind::Tread
                && seen.volume.is_some()
                && is_walled(seen, way * 45.0),
            holds_fire: is_precise
                && smash.is_some()
                && craft.target.is_some_and(|it| smash::is_possible(&it, seen)),
            boost: self.ride_controller.is_some()
                && should_boost(seen, is_straight, smash.is_some()),
        }
    }

    fn steer(
        &self,
        plan: Plan,
        waypoint: Waypoint,
        turn: f32,
        decision: Option<RideDecision>,
        seen: &Perception,
    ) -> Steer {
        let (craft, offset) = (&seen.craft, waypoint.aim - seen.position());
        match (craft.form, seen.volume) {
            (FormKind::Wing | FormKind::Tread, Some(Volume::Arena { heading, .. })) => {
                let way = angle::flat(seen.heading + turn - heading);
                Steer::Stick(Vec2::new(way.x, -way.y))
            }
            (FormKind::Wing, volume) => {
                let pitch = match decision {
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
                    decision.map_or(waypoint.clearance.is_some(), |it| it == RideDecision::TakeOff);
                let is_too_fast = decision.is_none()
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
                let y = if is_wrong_way { self.pulse() } else { 0.0 };
                Steer::Stick(Vec2::new(rail::steer(seen), y))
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

fn should_boost(seen: &Perception, is_straight: bool, is_smashing: bool) -> bool {
    let craft = &seen.craft;
    // It keeps some boost for the next convoy, where speed multiplies the most points.
    let reserve = if is_smashing || craft.is_boosting { 0.0 } else { 0.3 };
    let is_grinding = craft.form == FormKind::Rail && seen.status().boss.is_none();
    craft.target.is_some_and(|it| it.defence == Some(Defence::Closed))
        || (is_straight || is_smashing || is_grinding)
            && craft.boost > reserve
            && craft.speed_fraction < 0.9
}

fn is_walled(seen: &Perception, ahead: Vec2) -> bool {
    let points = [0.3, 0.6, 1.0].map(|fraction| seen.position().xz() + ahead * fraction);
    points.into_iter().any(|point| seen.is_steep(point))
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
