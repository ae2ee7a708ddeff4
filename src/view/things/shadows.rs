//! Blob shadows: a few triangles laid on the ground.

use super::context::{DrawContext, Layer};
use crate::geom::{Pose, angle};
use crate::level::CRAFT_RADIUS;
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;

const OPACITY: f32 = 0.5;
/// Metres of shadow per metre of height. A low sun's true shadows would cut through hills.
const STRETCH: f32 = 1.3;
const LONGEST: f32 = 30.0;
/// Metres ahead of the craft that its shadow falls, per metre of height. Straight below, it would
/// be off the screen and could not show the height.
const LEAD: f32 = 1.9;
const HIGHEST: f32 = 160.0;

/// The right half of the craft's outline, as `(x, forward)`: with wings spread, and folded.
const CRAFT: [[(f32, f32); 2]; 4] = [
    [(0.0, 5.2), (0.0, 4.4)],
    [(1.0, 2.2), (3.9, 4.0)],
    [(4.7, -3.6), (3.9, -4.0)],
    [(0.0, -1.8), (0.0, -3.0)],
];

/// Each corner's height is limited, or a cliff would stretch the shadow into a spike.
fn drape_shadow<const CORNERS: usize>(
    ctx: &mut DrawContext,
    centre: Vec3,
    corners: [Vec2; CORNERS],
    strength: f32,
) {
    let colour = (ctx.palette.shade.0 * 0.5).extend(OPACITY * strength);
    let corners = corners.map(|offset| {
        let (at, climb) =
            (ctx.draped(centre + angle::lift(offset, 0.0)), 0.2 + 0.6 * offset.length());
        at.with_y(at.y.clamp(centre.y - climb, centre.y + climb))
    });
    ctx.polygon(Layer::Decal, &corners, colour);
}

/// Metres above the ground, if there is ground below and not far.
fn altitude(ctx: &DrawContext, at: Vec3) -> Option<f32> {
    Some(at.y - ctx.ground?.height(at.xz())).filter(|height| (-1.0..HIGHEST).contains(height))
}

fn away_from_sun(ctx: &DrawContext) -> Vec2 {
    -ctx.sun.xz().try_normalize().unwrap_or(Vec2::X)
}

pub fn under_craft(ctx: &mut DrawContext, pose: Pose, fold: f32) {
    let (Some(ground), Some(height)) = (ctx.ground, altitude(ctx, pose.position)) else {
        return;
    };
    let forward = angle::flat(pose.heading());
    let chasing = forward.dot(ctx.frustum.eye.forward().xz()).max(0.0);
    let ray = angle::lift(
        forward * LEAD * chasing * ((height - CRAFT_RADIUS) / 4.0).clamp(0.0, 1.0),
        -1.0,
    );
    let Some(hit) = ground.cast(pose.position, pose.position + ray * HIGHEST, 0.0) else { return };
    let shift = away_from_sun(ctx) * 1.2 * fold;
    let (size, span) = (1.0 + hit.fraction * 2.5, pose.right().xz().length().max(0.5));
    for side in [-span, span] {
        let corners = CRAFT.map(|[spread, folded]| {
            let at = Vec2::from(spread).lerp(folded.into(), fold) * size;
            shift + forward.perp() * at.x * side + forward * at.y
        });
        drape_shadow(
            ctx,
            hit.centre,
            [corners[3], corners[0], corners[1], corners[2]],
            1.3 * (1.0 - hit.fraction),
        );
    }
}

/// Straight below, so that it shows where the thing is.
pub fn under_flyer(ctx: &mut DrawContext, pose: Pose, radius: f32) {
    if let Some(height) = altitude(ctx, pose.position)
        && radius > 2.0 * ctx.pixel(pose.position)
    {
        let (centre, forward) =
            (pose.position - Vec3::Y * height, angle::flat(pose.heading()) * radius);
        let corners = [0.0, 1.0, 2.0, 3.0, 4.0].map(|corner| Vec2::from_angle(corner * TAU / 5.0));
        drape_shadow(
            ctx,
            centre,
            corners.map(|corner| forward.rotate(corner)),
            1.0 - height / HIGHEST,
        );
    }
}

/// The shadow of something that stands on the ground.
pub fn of_standing(ctx: &mut DrawContext, foot: Vec3, radius: f32, height: f32) {
    if altitude(ctx, foot).is_some() && radius > 3.0 * ctx.pixel(foot) {
        let (away, reach) = (away_from_sun(ctx), (height * STRETCH).min(LONGEST) / radius);
        let outline = [(-0.9, 0.5), (0.1, 1.0), (0.7 + reach, 0.55)];
        let corners = [(0, 1.0), (1, 1.0), (2, 1.0), (2, -1.0), (1, -1.0), (0, -1.0)]
            .map(|(index, side)| Vec2::from(outline[index]) * Vec2::new(1.0, side));
        drape_shadow(ctx, foot, corners.map(|at| away.rotate(at) * radius), 1.0);
    }
}

pub fn of_prop(ctx: &mut DrawContext, foot: Vec3, girth: f32, height: f32, strength: f32) {
    let away = away_from_sun(ctx);
    let (side, tip) = (away.perp() * girth, away * (girth + (height * STRETCH).min(LONGEST)));
    drape_shadow(ctx, foot, [side, tip, -side], 0.75 * strength);
}
