//! Flight in a tunnel: always forward, with the stick moving the craft across the section.

use super::controls::Controls;
use super::{Craft, Form};
use crate::geom::{Pose, tube::Tube};
use crate::level::CRAFT_RADIUS;
use crate::sim::context::TickContext;
use crate::sim::ease::{approach, count_down, smoothing};
use crate::sim::pending::Pending;
use crate::sim::transform::Transform;
use crate::sim::{DT, EventKind};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct TunnelFlight {
    pub speed: f32,
    /// Across the section, besides what the bends give.
    pub drift: Vec2,
    /// Seconds until another scrape is worth an event.
    scraped: f32,
}

impl TunnelFlight {
    pub fn from_velocity(velocity: Vec3) -> Self {
        Self { speed: velocity.z.abs(), drift: velocity.xy(), scraped: 0.0 }
    }

    pub fn forecast(&self, transform: &Transform, seconds: f32, ctx: &TickContext) -> Vec3 {
        let (at, run) = (transform.position(), self.speed * seconds);
        let bend = ctx.level[transform.zone].tunnel().map_or(Vec2::ZERO, |tunnel| {
            (tunnel.tube.centre(run - at.z) - tunnel.tube.centre(-at.z)).xy()
        });
        at + (bend * ctx.tuning.tunnel.carry).extend(-run)
    }
}

/// How far the tube moves sideways for each metre forward, smoothed over its joints.
fn slope(tube: &Tube, depth: f32) -> Vec2 {
    const SPAN: f32 = 8.0;
    (tube.centre(depth + SPAN) - tube.centre(depth - SPAN)).xy() / (2.0 * SPAN)
}

pub fn fly(
    mut flight: TunnelFlight,
    craft: &mut Craft,
    controls: Controls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    let (tuning, zone, from) = (&ctx.tuning.tunnel, craft.transform.zone, craft.position());
    let Some(tunnel) = ctx.level[zone].tunnel() else { return craft.free_form(ctx) };
    let wanted = if craft.boost.is_on { tuning.boost_speed } else { tuning.speed };
    flight.speed = approach(flight.speed, wanted, tuning.acceleration);
    flight.drift += (controls.stick * tuning.sideways - flight.drift) * smoothing(tuning.response);
    let bend = slope(&tunnel.tube, -from.z) * flight.speed * tuning.carry;
    craft.velocity = (flight.drift + bend).extend(-flight.speed);

    // The sweep finds the wall, but the craft keeps its pace and slides along it.
    let to = from + craft.velocity * DT;
    let hit = ctx.cast(zone, from, to, CRAFT_RADIUS);
    let slid = hit.map_or(to, |hit| {
        let rest = (to - hit.centre).reject_from_normalized(hit.normal);
        (hit.centre + rest).xy().extend(to.z)
    });
    let confined = tunnel.tube.push_inside(slid, CRAFT_RADIUS, ctx.time());
    let lean = Quat::from_rotation_z(-flight.drift.x / tuning.sideways * 0.7);
    let nose = (flight.drift * 0.5 + bend).extend(-flight.speed);
    craft.move_to(
        confined.map_or(slid, |it| it.centre),
        Pose::looking(to, nose, Vec3::Y).rotation * lean,
    );

    let may_report = count_down(&mut flight.scraped);
    if let Some(normal) = hit.map(|hit| hit.normal).or(confined.map(|it| it.normal)) {
        let away = normal.xy().normalize_or_zero();
        flight.drift += away * (0.3 * tuning.sideways - flight.drift.dot(away)).max(0.0);
        craft.is_clean = false;
        if may_report {
            flight.scraped = 0.15;
            craft.emit(EventKind::Scraped { normal }, pending);
        }
    }
    Form::Tunnel(flight)
}
