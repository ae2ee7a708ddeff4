//! Being carried along a path: grinding a rail, and autorun.

use super::controls::Command;
use super::{Craft, Form};
use crate::geom::path::{Closest, Path};
use crate::geom::{Pose, angle};
use crate::level::{CRAFT_RADIUS, PathId, RailId, Volume, VolumeId};
use crate::sim::ease::{approach, closing, count_down};
use crate::sim::pending::Pending;
use crate::sim::rules::chain::{Feat, Once};
use crate::sim::stage::Stage;
use crate::sim::{DT, EventKind};
use glam::Vec3;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ride {
    path: PathId,
    /// −1 and 1 are the path's left and right sides.
    lane: i8,
    distance: f32,
    /// 1 along the path, or −1 against it.
    direction: f32,
    speed: f32,
    /// From the path to the craft. It shrinks to nothing, so that a catch is not a snap.
    slack: Vec3,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Grind {
    rail: RailId,
    /// Seconds left of a hop.
    hop: f32,
    /// Whether the stick has been centred since the catch: the turn on to a rail is not a hop.
    is_ready: bool,
}

fn lane_of(path: &Path, lane: i8) -> Option<&Path> {
    match lane {
        0 => Some(path),
        -1 | 1 => path.sides().map(|sides| &sides[usize::from(lane > 0)]),
        _ => None,
    }
}

impl Ride {
    fn track<'a>(&self, stage: &Stage<'a>) -> &'a Path {
        let path = &stage.level[self.path].path;
        lane_of(path, self.lane).unwrap_or(path)
    }

    fn pose_at(&self, distance: f32, stage: &Stage) -> Pose {
        let frame = self.track(stage).frame(distance);
        let position = frame.position + frame.up * CRAFT_RADIUS;
        Pose::looking(position, frame.forward * self.direction, frame.up)
    }

    pub fn forecast(&self, seconds: f32, stage: &Stage) -> Vec3 {
        self.pose_at(self.distance + self.direction * self.speed * seconds, stage).position
    }

    fn joined_from(self, position: Vec3, stage: &Stage) -> Self {
        Self { slack: position - self.pose_at(self.distance, stage).position, ..self }
    }

    /// Moves the craft on, `lift` above the path, and says whether there is more path.
    fn advance(&mut self, craft: &mut Craft, lift: f32, stage: &Stage) -> bool {
        let track = self.track(stage);
        self.distance += self.direction * self.speed * DT;
        if track.is_closed() {
            self.distance = self.distance.rem_euclid(track.length());
        }
        self.slack *= 1.0 - closing(stage.tuning.rail.settle);
        let pose = self.pose_at(self.distance, stage);
        let overrun = (self.distance - self.distance.clamp(0.0, track.length())).abs();
        craft.velocity = pose.forward() * self.speed;
        craft.move_to(pose.point(Vec3::new(0.0, lift, -overrun)) + self.slack, pose.rotation);
        overrun == 0.0
    }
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
            craft.tell(EventKind::RailHopped, pending);
            pending.feats.push(Feat::once(Once::Lane(grind.rail, ride.lane), craft.place.spot()));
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

pub fn autorun(mut ride: Ride, craft: &mut Craft, stage: &Stage) -> Form {
    let before = ride.distance;
    // A closed path is left after one lap.
    if ride.advance(craft, 0.0, stage) && ride.distance > before {
        return Form::Autorun(ride);
    }
    (craft.volume, craft.rail_pause) = (None, 0.0);
    craft.autorun_pause = stage.tuning.rail.catch_pause;
    craft.free_form(stage)
}

pub fn catch_rail(craft: &mut Craft, stage: &Stage, pending: &mut Pending) -> Option<Form> {
    let is_free = matches!(craft.form, Form::Wing(_) | Form::Tread(_) | Form::Tunnel(_));
    if !is_free || craft.rail_pause > 0.0 {
        return None;
    }
    land_on_rail(craft, angle::cos(stage.tuning.rail.catch_angle), stage, pending)
}

/// Catches a rail in reach, if the cosine between it and the craft's course is at least `aligned`.
pub fn land_on_rail(
    craft: &Craft,
    aligned: f32,
    stage: &Stage,
    pending: &mut Pending,
) -> Option<Form> {
    let (ride, grind) = nearest_rail(craft, aligned, stage)?;
    craft.tell(EventKind::RailCaught, pending);
    pending.feats.push(Feat::once(Once::Rail(grind.rail), craft.place.spot()));
    Some(Form::Rail(ride, grind))
}

fn nearest_rail(craft: &Craft, aligned: f32, stage: &Stage) -> Option<(Ride, Grind)> {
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
            let Some(Closest { distance, gap, .. }) =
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

pub fn catch_autorun(craft: &mut Craft, stage: &Stage, pending: &mut Pending) -> Option<Form> {
    if !matches!(craft.form, Form::Wing(_) | Form::Tread(_) | Form::Tunnel(_))
        || craft.autorun_pause > 0.0
    {
        return None;
    }
    let position = craft.position();
    let form = join_autorun(craft, stage, |path, radius| {
        let is_near = path.nodes()[0].position.distance_squared(position) < radius * radius;
        is_near.then(|| path.closest_near(position, 0.0, radius).distance)
    })?;
    craft.tell(EventKind::AutorunStarted, pending);
    let once = Once::Autorun(craft.volume?);
    pending.feats.push(Feat::once(once, craft.place.spot()));
    Some(form)
}

/// `entry` says at what distance a path of some radius is joined, if it is.
fn join_autorun(
    craft: &mut Craft,
    stage: &Stage,
    entry: impl Fn(&Path, f32) -> Option<f32>,
) -> Option<Form> {
    stage.level.volumes.iter().enumerate().find_map(|(id, volume)| {
        let Volume::Autorun { path, radius, speed } = *volume else { return None };
        let named = Some(&stage.level[path]).filter(|named| named.zone == craft.place.zone)?;
        let distance = entry(&named.path, radius)?;
        if named.path.frame(distance).forward.dot(craft.velocity) <= 0.0 {
            return None;
        }
        craft.volume = Some(VolumeId(id));
        let ride = Ride { path, lane: 0, distance, direction: 1.0, speed, slack: Vec3::ZERO };
        Some(Form::Autorun(ride.joined_from(craft.position(), stage)))
    })
}

/// After a reload: the ride that is still under the craft, if any is.
pub fn resume(craft: &mut Craft, stage: &Stage) -> Option<Form> {
    let position = craft.position();
    join_autorun(craft, stage, |path, radius| Some(path.closest_within(position, radius)?.distance))
        .or_else(|| nearest_rail(craft, 0.0, stage).map(|(ride, grind)| Form::Rail(ride, grind)))
}
