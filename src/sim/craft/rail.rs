//! Catching a rail, grinding it, and hopping between its lanes.

use super::controls::CraftControls;
use super::momentum::{self, Dynamics};
use super::path_follower::{PathFollower, lane_of};
use super::{Craft, Form};
use crate::geom::{angle, path::ClosestPoint};
use crate::level::RailId;
use crate::sim::EventKind;
use crate::sim::context::TickContext;
use crate::sim::ease::count_down;
use crate::sim::pending::Pending;
use glam::Vec3;
use serde::Serialize;

/// How far the stick must go for a hop.
const HOP: f32 = 0.6;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Grind {
    rail: RailId,
    /// Seconds left of a hop.
    hop: f32,
    /// Whether the stick has eased off since the catch: the turn on to a rail is not a hop.
    is_ready: bool,
}

pub fn catch(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) -> Option<Form> {
    if !craft.is_free() || craft.rail_pause > 0.0 {
        return None;
    }
    land_on(craft, angle::cos(ctx.tuning.rail.catch_angle), ctx, pending)
}

/// Catches a rail in reach, if the cosine between it and the craft's course is at least `aligned`.
pub fn land_on(
    craft: &Craft,
    aligned: f32,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Option<Form> {
    let (follower, grind) = nearest(craft, aligned, ctx)?;
    craft.emit(EventKind::RailCaught { rail: grind.rail }, pending);
    Some(Form::Rail(follower, grind))
}

fn nearest(craft: &Craft, aligned: f32, ctx: &TickContext) -> Option<(PathFollower, Grind)> {
    let (tuning, position) = (&ctx.tuning.rail, craft.position());
    let course = craft.velocity.try_normalize()?;
    let reach = tuning.catch_reach * momentum::reach_scale(craft, ctx.tuning);
    let is_one_way = ctx.level[craft.transform.zone].tunnel().is_some();
    let mut best: Option<(f32, PathFollower, RailId)> = None;
    for (rail, path) in ctx.level.rails.iter().map(|rail| rail.path).enumerate() {
        if ctx.level[path].zone != craft.transform.zone {
            continue;
        }
        for lane in [0, -1, 1] {
            let Some(track) = lane_of(&ctx.level[path].path, lane) else { break };
            let Some(ClosestPoint { distance, gap, .. }) = track.closest_within(position, reach)
            else {
                continue;
            };
            let forward = track.frame(distance).forward;
            let direction = if is_one_way { -forward.z } else { forward.dot(course) }.signum();
            let ahead = if direction > 0.0 { track.length() - distance } else { distance };
            if (forward.dot(course) * direction >= aligned)
                && (track.is_closed() || ahead > reach)
                && best.is_none_or(|(least, ..)| gap < least)
            {
                let follower = PathFollower { path, lane, distance, direction, offset: Vec3::ZERO };
                best = Some((gap, follower, RailId(rail)));
            }
        }
    }
    let (_, follower, rail) = best?;
    Some((follower.joined_from(position, ctx), Grind { rail, hop: 0.0, is_ready: false }))
}

/// After a reload: the rail that is still under the craft, if one is.
pub fn resume(craft: &Craft, ctx: &TickContext) -> Option<Form> {
    nearest(craft, 0.0, ctx).map(|(follower, grind)| Form::Rail(follower, grind))
}

pub fn grind(
    mut follower: PathFollower,
    mut grind: Grind,
    craft: &mut Craft,
    controls: CraftControls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    let tuning = &ctx.tuning.rail;
    craft.speed = craft.speed.max(tuning.speed);
    let dynamics = Dynamics { cruise: tuning.speed, gravity: tuning.gravity, has_drag: true };
    momentum::update(craft, dynamics, controls, ctx.tuning);

    grind.is_ready |= controls.stick.x.abs() <= HOP;
    if count_down(&mut grind.hop) && grind.is_ready && controls.stick.x.abs() > HOP {
        let side = controls.stick.x.signum() as i8;
        if let Some(next) = hop(follower, side, craft, ctx) {
            (follower, grind.hop) = (next, tuning.hop_time);
            craft.emit(EventKind::RailHopped { rail: grind.rail, lane: follower.lane }, pending);
        }
    }
    let through = grind.hop / tuning.hop_time;
    let has_more = follower.advance(craft, 8.0 * through * (1.0 - through), ctx);
    if has_more && !controls.is_firmly_up {
        return Form::Rail(follower, grind);
    }
    craft.rail_pause = tuning.catch_pause;
    craft.emit(EventKind::RailLeft, pending);
    craft.free_form(ctx)
}

fn hop(follower: PathFollower, side: i8, craft: &Craft, ctx: &TickContext) -> Option<PathFollower> {
    let (lane, next) = follower.beside(side, ctx)?;
    // The lanes differ in length, but are level at about the same fraction of it.
    let guess = follower.distance / follower.track(ctx).length() * next.length();
    let distance = next.closest_near(craft.position(), guess, 80.0).distance;
    Some(PathFollower { lane, distance, ..follower }.joined_from(craft.position(), ctx))
}
