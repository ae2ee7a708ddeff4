//! Autorun: a path that takes the stick, and carries the craft to its end.

use super::ride::Ride;
use super::{Craft, Form};
use crate::geom::path::Path;
use crate::level::{Volume, VolumeId};
use crate::sim::EventKind;
use crate::sim::pending::Pending;
use crate::sim::stage::Stage;
use glam::Vec3;

pub fn catch(craft: &mut Craft, stage: &Stage, pending: &mut Pending) -> Option<Form> {
    if !craft.is_free() || craft.autorun_pause > 0.0 || craft.is_looping(stage) {
        return None;
    }
    let position = craft.position();
    let form = join(craft, stage, |path, radius| {
        let is_near = path.nodes()[0].position.distance_squared(position) < radius * radius;
        is_near.then(|| path.closest_near(position, 0.0, radius).distance)
    })?;
    craft.tell(EventKind::AutorunStarted { volume: craft.volume? }, pending);
    Some(form)
}

/// `entry` says at what distance a path of some radius is joined, if it is.
fn join(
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

/// After a reload: the autorun that is still under the craft, if one is.
pub fn resume(craft: &mut Craft, stage: &Stage) -> Option<Form> {
    let position = craft.position();
    join(craft, stage, |path, radius| Some(path.closest_within(position, radius)?.distance))
}

pub fn carry(mut ride: Ride, craft: &mut Craft, stage: &Stage) -> Form {
    let before = ride.distance;
    // A closed path is left after one lap.
    if ride.advance(craft, 0.0, stage) && ride.distance > before {
        return Form::Autorun(ride);
    }
    (craft.volume, craft.rail_pause) = (None, 0.0);
    craft.autorun_pause = stage.tuning.rail.catch_pause;
    craft.free_form(stage)
}
