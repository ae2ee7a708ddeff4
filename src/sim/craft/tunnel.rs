//! Flight in a tunnel: always forward, with the stick moving the craft across the section.

use super::controls::CraftControls;
use super::momentum::{self, Dynamics};
use super::{Craft, Form};
use crate::geom::angle;
use crate::geom::{Pose, tube::Tube};
use crate::level::{CRAFT_RADIUS, Tunnel};
use crate::sim::context::TickContext;
use crate::sim::ease::{count_down, smoothing};
use crate::sim::pending::Pending;
use crate::sim::tuning::{Tuning, TunnelTuning};
use crate::sim::{DT, EventKind};
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct TunnelFlight {
    /// Velocity across the tunnel, besides what its bends add.
    pub drift: Vec2,
    /// Seconds until another scrape counts.
    scraped: f32,
}

impl TunnelFlight {
    pub fn from_velocity(velocity: Vec3) -> Self {
        Self { drift: velocity.xy(), scraped: 0.0 }
    }
}

pub fn forecast(craft: &Craft, seconds: f32, ctx: &TickContext) -> Vec3 {
    let (at, run) = (craft.position(), craft.speed * seconds);
    let bend = ctx.level[craft.transform.zone].tunnel().map_or(Vec2::ZERO, |tunnel| {
        (tunnel.tube.centre(run - at.z) - tunnel.tube.centre(-at.z)).xy()
    });
    at + (bend * ctx.tuning.tunnel.carry).extend(-run)
}

/// The speed across a tunnel at full stick. It grows more slowly than the speed along it.
pub fn sideways_speed(speed: f32, tuning: &TunnelTuning) -> f32 {
    tuning.sideways * (speed / tuning.speed).max(1.0).sqrt()
}

/// Whether it must brake, to have `obstacle_interval` seconds between the next obstacles.
fn is_too_fast(craft: &Craft, tunnel: &Tunnel, tuning: &Tuning) -> bool {
    let (depth, all) = (-craft.position().z, &tunnel.obstacles);
    let next = all.partition_point(|obstacle| -obstacle.centre.z < depth);
    (next..all.len().min(next + 2)).any(|index| {
        let from = index.checked_sub(1).map_or(0.0, |before| -all[before].centre.z);
        let limit = (-all[index].centre.z - from) / tuning.tunnel.obstacle_interval;
        let braking_room = (from - depth).max(0.0);
        craft.speed * craft.speed > limit * limit + 2.0 * tuning.momentum.brake * braking_room
    })
}

/// How far the tube moves sideways for each metre forward, smoothed over its joints.
fn slope(tube: &Tube, depth: f32) -> Vec2 {
    const SPAN: f32 = 8.0;
    (tube.centre(depth + SPAN) - tube.centre(depth - SPAN)).xy() / (2.0 * SPAN)
}

pub fn fly(
    mut flight: TunnelFlight,
    craft: &mut Craft,
    controls: CraftControls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    let (tuning, zone, from) = (&ctx.tuning.tunnel, craft.transform.zone, craft.position());
    let Some(tunnel) = ctx.level[zone].tunnel() else { return craft.free_form(ctx) };
    let controls = CraftControls { is_braking: is_too_fast(craft, tunnel, ctx.tuning), ..controls };
    let dynamics = Dynamics { cruise: tuning.speed, gravity: 0.0, has_drag: true };
    momentum::update(craft, dynamics, controls, ctx.tuning);
    let sideways = sideways_speed(craft.speed, tuning);
    flight.drift += (controls.stick * sideways - flight.drift) * smoothing(tuning.response);
    let bend = slope(&tunnel.tube, -from.z) * craft.speed * tuning.carry;
    craft.velocity = (flight.drift + bend).extend(-craft.speed);

    // The sweep finds the wall, but the craft goes on and slides along it.
    let to = from + craft.velocity * DT;
    let hit = ctx.cast(zone, from, to, CRAFT_RADIUS);
    let slid = hit.map_or(to, |hit| {
        let rest = (to - hit.centre).reject_from_normalized(hit.normal);
        (hit.centre + rest).xy().extend(to.z)
    });
    let confined = tunnel.tube.push_inside(slid, CRAFT_RADIUS, ctx.time());
    let lean = angle::rotation_z(-flight.drift.x / sideways * 0.7);
    let nose = (flight.drift * 0.5 + bend).extend(-craft.speed);
    let rotation = Pose::looking(to, nose, Vec3::Y).rotation * lean;
    craft.move_to(confined.map_or(slid, |it| it.centre), rotation);

    let may_report = count_down(&mut flight.scraped);
    if let Some(normal) = hit.map(|hit| hit.normal).or(confined.map(|it| it.normal)) {
        let away = normal.xy().normalize_or_zero();
        flight.drift += away * (0.3 * sideways - flight.drift.dot(away)).max(0.0);
        craft.is_clean = false;
        if may_report {
            flight.scraped = 0.15;
            craft.slow_to((craft.speed * tuning.scrape).max(tuning.speed));
            craft.emit(EventKind::Scraped { normal }, pending);
        }
    }
    Form::Tunnel(flight)
}
