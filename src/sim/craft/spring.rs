//! Springs, which launch the craft along an arc.

use super::controls::CraftControls;
use super::{Craft, Form, momentum, rail};
use crate::geom::angle;
use crate::geom::{Pose, path::Trajectory, smoothstep};
use crate::level::SpringId;
use crate::sim::context::TickContext;
use crate::sim::pending::Pending;
use crate::sim::{DT, EventKind};
use glam::{Quat, Vec3};
use serde::Serialize;
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Launched {
    spring: SpringId,
    flight: Trajectory,
    /// Seconds of the arc that have been flown.
    elapsed: f32,
    /// Seconds of it that are flown in a second. A fast craft takes the same arc sooner.
    rate: f32,
}

pub fn catch(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) -> Option<Form> {
    let thrower = match craft.form {
        _ if craft.is_looping(ctx) => return None,
        Form::Wing(_) | Form::Tread(_) | Form::Rail(..) if craft.spring_pause == 0.0 => None,
        // An aimed flight is kept to its end, where the next spring of a chain is waiting.
        Form::Launched(launched) if !ctx.level[launched.spring].is_aimed => Some(launched.spring),
        _ => return None,
    };
    let (from, reach) =
        (craft.position(), ctx.tuning.spring.reach * momentum::reach_scale(craft, ctx.tuning));
    let (index, spring) = ctx.level.springs.iter().enumerate().find(|(index, spring)| {
        spring.zone == craft.transform.zone
            && spring.flight.from.distance_squared(from) < reach * reach
            && thrower != Some(SpringId(*index))
    })?;
    let Trajectory { duration, gravity, .. } = spring.flight;
    let flight = if spring.is_aimed {
        Trajectory::timed(from, spring.flight.end(), duration, gravity)
    } else {
        Trajectory { from, ..spring.flight }
    };
    let mean_speed = (0..8)
        .map(|at| flight.velocity_at(duration * (at as f32 + 0.5) / 8.0).length())
        .sum::<f32>()
        / 8.0;
    let rate = (craft.speed / mean_speed.max(ctx.tuning.wing.speed)).max(1.0);
    craft.speed = craft.speed.max(mean_speed).min(ctx.tuning.momentum.top_speed);
    craft.emit(EventKind::SpringHit { spring: index }, pending);
    Some(Form::Launched(Launched { spring: SpringId(index), flight, elapsed: 0.0, rate }))
}

pub fn fly(
    mut launched: Launched,
    craft: &mut Craft,
    controls: CraftControls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    let (spring, flight) = (&ctx.level[launched.spring], launched.flight);
    launched.elapsed = (launched.elapsed + launched.rate * DT).min(flight.duration);
    let to = flight.position(launched.elapsed);
    craft.velocity = flight.velocity_at(launched.elapsed) * launched.rate;
    // A thin probe, so that an arc that was checked from the spring's centre is not cut short.
    if ctx.cast(craft.transform.zone, craft.position(), to, 0.25).is_some() {
        // Time to get clear, or the spring would throw it at the same wall for ever.
        craft.spring_pause = ctx.tuning.rail.catch_pause;
        return release(launched, craft, ctx);
    }
    craft.move_to(to, tumbling(craft, launched.elapsed / flight.duration));

    let has_arrived = launched.elapsed == flight.duration;
    let is_steered = launched.elapsed > spring.out_of_control && controls.stick.length() > 0.7;
    if !has_arrived && !is_steered {
        return Form::Launched(launched);
    }
    let free = release(launched, craft, ctx);
    // An arc that is aimed at a rail must catch it, at whatever angle it comes down.
    let rail = (has_arrived && spring.is_aimed).then(|| rail::land_on(craft, 0.0, ctx, pending));
    rail.flatten().unwrap_or(free)
}

/// It leaves with the speed that it brought, or the spring's own if that is more.
fn release(launched: Launched, craft: &mut Craft, ctx: &TickContext) -> Form {
    let given = craft.velocity.length() / launched.rate;
    craft.speed = craft.speed.max(given).min(ctx.tuning.momentum.top_speed);
    craft.velocity = craft.velocity.normalize_or_zero() * craft.speed;
    craft.free_form(ctx)
}

/// Nose along the arc, with one roll in the first part of it.
fn tumbling(craft: &Craft, progress: f32) -> Quat {
    let roll = TAU * smoothstep(0.0, 0.7, progress);
    Pose::looking(Vec3::ZERO, craft.velocity, Vec3::Y).rotation * angle::rotation_z(roll)
}
