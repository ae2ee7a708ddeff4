//! Catching a rail, grinding it, and hopping between its lanes.

use super::controls::Command;
use super::ride::{Ride, lane_of};
use super::{Craft, Form};
use crate::geom::{angle, path::ClosestPoint};
use crate::level::RailId;
use crate::sim::ease::{approach, count_down};
use crate::sim::pending::Pending;
use crate::sim::stage::Stage;
use crate::sim::{DT, EventKind};
use glam::Vec3;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Grind {
    rail: RailId,
    /// Seconds left of a hop.
    hop: f32,
    /// Whether the stick has been centred since the catch: the turn on to a rail is not a hop.
    is_ready: bool,
}

pub fn catch(craft: &mut Craft, stage: &Stage, pending: &mut Pending) -> Option<Form> {
    if !craft.is_free() || craft.rail_pause > 0.0 {
        return None;
    }
    land_on(craft, angle::cos(stage.tuning.rail.catch_angle), stage, pending)
}

/// Catches a rail in reach, if the cosine between it and the craft's course is at least `aligned`.
pub fn land_on(craft: &Craft, aligned: f32, stage: &Stage, pending: &mut Pending) -> Option<Form> {
    let (ride, grind) = nearest(craft, aligned, stage)?;
    craft.tell(EventKind::RailCaught { rail: grind.rail }, pending);
    Some(Form::Rail(ride, grind))
}

fn nearest(craft: &Craft, aligned: f32, stage: &Stage) -> Option<(Ride, Grind)> {
    let (tuning, position) = (&stage.tuning.rail, craft.position());
    let course = craft.velocity.try_normalize()?;
    let is_one_way = stage.level[craft.place.zone].tunnel().is_some();
    let mut best: Option<(f32, Ride, RailId)> = None;
    for (rail, path) in stage.level.rails.iter().map(|rail| rail.path).enumerate() {
        if stage.level[path].zone != craft.place.zone {
            continue;
        }
        for lane in [0, -1, 1] {
            let Some(track) = lane_of(&stage.level[path].path, lane) else { break };
            let Some(ClosestPoint { distance, gap, .. }) =
                track.closest_within(position, tuning.catch_reach)
            else {
                continue;
            };
            let forward = track.frame(distance).forward;
            let direction = if is_one_way { -forward.z } else { forward.dot(course) }.signum();
            let ahead = if direction > 0.0 { track.length() - distance } else { distance };
            if (forward.dot(course) * direction >= aligned)
                && (track.is_closed() || ahead > tuning.catch_reach)
                && best.is_none_or(|(least, ..)| gap < least)
            {
                let speed = craft.velocity.length().max(tuning.speed);
                let ride = Ride { path, lane, distance, direction, speed, slack: Vec3::ZERO };
                best = Some((gap, ride, RailId(rail)));
            }
        }
    }
    let (_, ride, rail) = best?;
    Some((ride.joined_from(position, stage), Grind { rail, hop: 0.0, is_ready: false }))
}

/// After a reload: the rail that is still under the craft, if one is.
pub fn resume(craft: &Craft, stage: &Stage) -> Option<Form> {
    nearest(craft, 0.0, stage).map(|(ride, grind)| Form::Rail(ride, grind))
}

pub fn grind(
    mut ride: Ride,
    mut grind: Grind,
    craft: &mut Craft,
    command: Command,
    stage: &Stage,
    pending: &mut Pending,
) -> Form {
    let tuning = &stage.tuning.rail;
    let least = if craft.boost.is_on { tuning.boost_speed } else { tuning.speed };
    let rate = if ride.speed < least { 1.5 * tuning.gravity } else { tuning.drag };
    let downhill = -craft.velocity.normalize_or_zero().y;
    ride.speed += tuning.gravity * downhill * DT;
    ride.speed = approach(ride.speed, least, rate).min(tuning.fastest);

    grind.is_ready |= command.stick.x.abs() < 0.3;
    if count_down(&mut grind.hop) && grind.is_ready && command.stick.x.abs() > 0.6 {
        let side = (command.stick.x.signum() * ride.direction) as i8;
        if let Some(next) = hop(ride, side, craft, stage) {
            (ride, grind.hop) = (next, tuning.hop_time);
            craft.tell(EventKind::RailHopped { rail: grind.rail, lane: ride.lane }, pending);
        }
    }
    let through = grind.hop / tuning.hop_time;
    let has_more = ride.advance(craft, 8.0 * through * (1.0 - through), stage);
    if has_more && !command.is_firmly_up {
        return Form::Rail(ride, grind);
    }
    craft.rail_pause = tuning.catch_pause;
    craft.tell(EventKind::RailLeft, pending);
    craft.free_form(stage)
}

fn hop(ride: Ride, side: i8, craft: &Craft, stage: &Stage) -> Option<Ride> {
    let lane = ride.lane + side;
    let next = lane_of(&stage.level[ride.path].path, lane)?;
    // The lanes differ in length, but are abreast at about the same share of it.
    let guess = ride.distance / ride.track(stage).length() * next.length();
    let distance = next.closest_near(craft.position(), guess, 80.0).distance;
    Some(Ride { lane, distance, ..ride }.joined_from(craft.position(), stage))
}
