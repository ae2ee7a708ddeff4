//! Autorun: a path that carries the craft to its end, with no steering.

use super::controls::CraftControls;
use super::momentum::{self, Dynamics};
use super::path_follower::PathFollower;
use super::{Craft, Form};
use crate::geom::path::Path;
use crate::level::{Volume, VolumeId};
use crate::sim::EventKind;
use crate::sim::context::TickContext;
use crate::sim::pending::Pending;
use glam::Vec3;

pub fn catch(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) -> Option<Form> {
    if !craft.is_free() || craft.autorun_pause > 0.0 || craft.is_looping(ctx) {
        return None;
    }
    let position = craft.position();
    let form = join(craft, ctx, |path, radius| {
        let is_near = path.nodes()[0].position.distance_squared(position) < radius * radius;
        is_near.then(|| path.closest_near(position, 0.0, radius).distance)
    })?;
    craft.emit(EventKind::AutorunStarted { volume: craft.volume? }, pending);
    Some(form)
}

/// `entry` says at what distance a path of some radius is joined, if it is.
fn join(
    craft: &mut Craft,
    ctx: &TickContext,
    entry: impl Fn(&Path, f32) -> Option<f32>,
) -> Option<Form> {
    ctx.level.volumes.iter().enumerate().find_map(|(id, volume)| {
        let Volume::Autorun { path, radius, .. } = *volume else { return None };
        let named = Some(&ctx.level[path]).filter(|named| named.zone == craft.transform.zone)?;
        let distance = entry(&named.path, radius)?;
        if named.path.frame(distance).forward.dot(craft.velocity) <= 0.0 {
            return None;
        }
        craft.volume = Some(VolumeId(id));
        let follower = PathFollower { path, lane: 0, distance, direction: 1.0, offset: Vec3::ZERO };
        Some(Form::Autorun(follower.joined_from(craft.position(), ctx)))
    })
}

/// After a reload: the autorun that is still under the craft, if one is.
pub fn resume(craft: &mut Craft, ctx: &TickContext) -> Option<Form> {
    let position = craft.position();
    join(craft, ctx, |path, radius| Some(path.closest_within(position, radius)?.distance))
}

pub fn update(
    mut follower: PathFollower,
    craft: &mut Craft,
    controls: CraftControls,
    ctx: &TickContext,
) -> Form {
    if let Some(Volume::Autorun { speed: cruise, .. }) = craft.volume.map(|id| ctx.level[id]) {
        craft.speed = craft.speed.max(cruise);
        let dynamics = Dynamics { cruise, gravity: 0.0, has_drag: true };
        momentum::update(craft, dynamics, controls, ctx.tuning);
    }
    let before = follower.distance;
    // A closed path is left after one lap.
    if follower.advance(craft, 0.0, ctx) && follower.distance > before {
        return Form::Autorun(follower);
    }
    (craft.volume, craft.rail_pause) = (None, 0.0);
    craft.autorun_pause = ctx.tuning.rail.catch_pause;
    craft.free_form(ctx)
}
