//! Where the craft may be: the level's edge and ceiling turn it back, and the ground holds it up.

use super::controls::CraftControls;
use super::{Craft, Form};
use crate::geom::angle;
use crate::level::{CRAFT_RADIUS, Space, ZoneId};
use crate::sim::context::TickContext;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Steers for the heading of `way`, at full stick until nearly there.
pub fn turn_to(craft: &Craft, way: Vec2) -> f32 {
    let heading = match craft.form {
        Form::Wing(wing) => wing.heading,
        Form::Tread(tank) => tank.heading,
        _ => return 0.0,
    };
    (4.0 * angle::wrap(angle::heading_of(way) - heading)).clamp(-1.0, 1.0)
}

/// Overrides the stick for as long as the craft is not heading clearly `inward`.
pub fn turn_back(craft: &Craft, controls: &mut CraftControls, inward: Vec2) {
    let facing = craft.transform.pose.forward().xz().normalize_or_zero();
    if facing.dot(inward.normalize_or_zero()) < 0.35 {
        controls.stick.x = turn_to(craft, inward);
    }
}

/// From the craft to where it may fly freely: zero, unless it is at the map's edge.
pub fn offset_to_bounds(craft: &Craft, ctx: &TickContext) -> Vec2 {
    ctx.ground(craft.transform.zone).map_or(Vec2::ZERO, |ground| {
        let (at, size) = (craft.position().xz(), ground.size());
        let margin = (size / 8.0).min(Vec2::splat(ctx.tuning.bounds.margin));
        at.clamp(margin, size - margin) - at
    })
}

pub fn override_controls(craft: &Craft, controls: &mut CraftControls, ctx: &TickContext) {
    let (Form::Wing(_) | Form::Tread(_)) = craft.form else { return };
    let Some(land) = ctx.level[craft.transform.zone].land() else { return };
    let (at, inward) = (craft.position(), offset_to_bounds(craft, ctx));
    if inward != Vec2::ZERO {
        controls.is_braking = true;
        // In a corner both edges count alike, however far past each the craft is.
        turn_back(craft, controls, (inward * 1e3).clamp(Vec2::NEG_ONE, Vec2::ONE));
    }
    if matches!(craft.form, Form::Wing(_)) {
        cap_climb(controls, land.ceiling - at.y);
    }
}

/// Fades out the climb over the last of the `headroom`, and dives gently above it.
pub fn cap_climb(controls: &mut CraftControls, headroom: f32) {
    controls.stick.y = controls.stick.y.min((headroom / 35.0).max(-0.5));
}

/// Runs last, since a crater's edge or a push must never leave the craft under the ground.
pub fn keep_clear(craft: &mut Craft, ctx: &TickContext) {
    if matches!(craft.form, Form::Wing(_)) {
        let sunk = 0.5 - ctx.altitude(craft.transform.zone, craft.position());
        craft.transform.pose.position.y += sunk.max(0.0);
    }
}

/// `position`, or the nearest one at which the craft fits.
pub fn nearest_safe(zone: ZoneId, position: Vec3, ctx: &TickContext) -> Vec3 {
    let land = match &ctx.level[zone].space {
        Space::Land(land) => land,
        Space::Tunnel(tunnel) => {
            let inside = position.xy().extend(position.z.clamp(-tunnel.tube.length(), 0.0));
            let confined = tunnel.tube.push_inside(inside, CRAFT_RADIUS, ctx.time());
            return confined.map_or(inside, |confined| confined.centre);
        }
    };
    let (ground, size) = (ctx.ground(zone).unwrap_or(&land.floor), land.floor.size());
    let on_map = position.xz().clamp(Vec2::ZERO, size);
    let room = |at: Vec2| {
        let roof = land.roof.as_ref().map_or(f32::INFINITY, |roof| roof.height(at));
        (ground.height(at) + CRAFT_RADIUS, roof - CRAFT_RADIUS)
    };
    // A cave is tallest towards its middle.
    let mut steps = (0..=32).map(|step| on_map.lerp(size / 2.0, step as f32 / 32.0));
    let at = steps.find(|&at| room(at).0 + CRAFT_RADIUS < room(at).1).unwrap_or(on_map);
    let (lowest, highest) = room(at);
    angle::lift(at, position.y.min(highest).max(lowest))
}
