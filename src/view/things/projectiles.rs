//! Bolts, shells and shockwaves, and the marks that say where they will land.

use super::context::{BLACK, DrawContext, Layer, OUTLINE_PIXELS, Polygon};
use super::shadows;
use crate::geom::{Pose, path::Trajectory};
use crate::sim::{BodySnapshot, CraftSnapshot};
use crate::view::canvas::colour::{CYAN, RED, WHITE, faded};
use glam::{Vec3, Vec4};

/// Metres of the streak behind a bolt.
const STREAK_LENGTH: f32 = 30.0;
const LOB_DASHES: u32 = 14;
const LOB_MARK: f32 = 6.0;

/// Its colour, and its outline.
fn colours(ctx: &DrawContext, hostile: bool) -> (Vec4, Vec4) {
    if hostile { (RED, ctx.hazard_outline()) } else { (CYAN, BLACK) }
}

/// A glowing head with a tail. It stays visible when it flies straight at the eye.
fn glowing_shot(ctx: &mut DrawContext, head: Vec3, tail: Vec3, radius: f32, hostile: bool) {
    if !ctx.frustum.sees(head, tail.length()) {
        return;
    }
    let (colour, outline) = colours(ctx, hostile);
    let pixel = ctx.pixel(head);
    let radius = radius.max(4.0 * pixel);
    let passes = [
        (radius + 1.4 * OUTLINE_PIXELS * pixel, outline),
        (radius, colour),
        (radius * 0.45, WHITE),
    ];
    for (pass, (radius, colour)) in passes.into_iter().enumerate() {
        let centre = ctx.behind(head, 0.4 * (2 - pass) as f32);
        let side = ctx.across(head, tail) * radius;
        let nose = side.cross(head - ctx.frustum.eye.position).normalize_or_zero() * radius;
        let nose = nose * -nose.dot(tail).signum();
        let end = centre + tail * (1.0 - 0.2 * pass as f32) - nose;
        ctx.polygon(Layer::Solid, &[centre + nose, centre + side, end, centre - side], colour);
    }
}

pub fn paint_bolt(ctx: &mut DrawContext, body: &BodySnapshot, hostile: bool) {
    let head = body.pose.position;
    let back = (body.last.position - head).try_normalize().unwrap_or(-body.pose.forward());
    if hostile {
        return glowing_shot(ctx, head, back * 7.0, 1.0, true);
    }
    // The player's bolts are seen from behind, so they are long, but never reach back past the gun.
    let length = (head.distance(ctx.craft.pose.position) - 3.0).clamp(0.0, STREAK_LENGTH);
    if ctx.frustum.sees(head, length) {
        for (pixels, colour) in [(7.0, faded(BLACK, 0.45)), (5.0, CYAN), (2.0, WHITE)] {
            let [from, to] = [(0.0, 1.0), (length, 0.35)].map(|(along, fraction)| {
                ctx.line_end(head + back * along, 0.12 * pixels * fraction, pixels * fraction)
            });
            ctx.line(Layer::Glow, from, to, colour);
        }
    }
}

pub fn paint_shell(ctx: &mut DrawContext, body: &BodySnapshot, hostile: bool) {
    let back = (body.last.position - body.pose.position).try_normalize();
    glowing_shot(ctx, body.pose.position, back.unwrap_or(-body.pose.forward()) * 4.0, 1.3, hostile);
    shadows::under_flyer(ctx, body.pose, 1.3);
}

/// An outlined ring.
fn mark(ctx: &mut DrawContext, layer: Layer, circle: Polygon, (colour, outline): (Vec4, Vec4)) {
    let radius = circle.axes[0].length();
    // Often seen at a shallow angle, so it is wider than other lines.
    let fraction = (5.0 * ctx.pixel(circle.centre) / radius).clamp(0.09, 0.4);
    let under = circle.scaled(1.0 + 0.4 * fraction);
    ctx.ring(layer, under, 1.8 * fraction / (1.0 + 0.4 * fraction), outline);
    ctx.ring(layer, circle, fraction, colour);
}

/// Marks where a hostile shell will explode: flat on the ground, or else facing the eye. The inner
/// ring reaches the outer one as it lands.
pub fn paint_warning(ctx: &mut DrawContext, lands: Vec3, blast: f32, progress: f32) {
    if !ctx.frustum.sees(lands, blast) {
        return;
    }
    let foot = ctx.draped(lands);
    let (layer, circle) = if ctx.ground.is_some() && lands.y - foot.y < blast / 2.0 {
        // From a tank the ring is seen edge on, so a vertical beam marks it too.
        let top = ctx.line_end(foot + Vec3::Y * 22.0 * (1.1 - progress), 0.0, 0.0);
        ctx.line(Layer::Glow, ctx.line_end(foot, 0.9, 2.5), top, RED);
        (Layer::Decal, Polygon::about(lands, Vec3::Y, blast, 10))
    } else {
        (Layer::Glow, ctx.facing(lands, blast, 10))
    };
    // A ring that faces the eye fades before it can fill the screen.
    let opacity = ctx.distance(lands) / blast - 1.5;
    let (colour, outline) = colours(ctx, true);
    ctx.ring(layer, circle.scaled(progress), 0.4, faded(RED, 0.5 * opacity.min(1.0)));
    mark(ctx, layer, circle, (faded(colour, opacity), faded(outline, opacity)));
}

/// The arc of the next shell, which fills as the gun reloads. `shift` interpolates between ticks.
pub fn paint_lob(ctx: &mut DrawContext, lob: Trajectory, shift: Vec3, craft: &CraftSnapshot) {
    // With no target it fades at speed, where its ring would be taken for the landing marker.
    let strength = if craft.target.is_some() { 1.0 } else { 0.45 - 2.0 * craft.speed_fraction };
    let at = |fraction: f32| lob.position(fraction * lob.duration) + shift * (1.0 - fraction);
    let crawl = (ctx.frustum.time * 1.5).fract();
    for dash in 1..LOB_DASHES {
        let [from, to] =
            [0.0, 0.4].map(|end| (dash as f32 + crawl - 0.4 + end) / LOB_DASHES as f32);
        let opacity = strength * if from <= craft.loaded { 1.0 } else { 0.3 };
        for (extra, colour) in [(2.0 * OUTLINE_PIXELS, faded(BLACK, 0.7)), (0.0, CYAN)] {
            let [from, to] =
                [from, to].map(|fraction| ctx.line_end(at(fraction), 0.0, 3.0 + extra));
            ctx.line(Layer::Glow, from, to, faded(colour, opacity));
        }
    }
    let circle = Polygon::about(lob.end(), Vec3::Y, LOB_MARK, 8).turned(ctx.frustum.time);
    mark(ctx, Layer::Decal, circle, (faded(CYAN, strength), faded(BLACK, 0.7 * strength)));
}

/// A ring of spikes that the player must fly or jump over.
pub fn paint_shockwave(ctx: &mut DrawContext, pose: Pose, radius: f32, height: f32) {
    let circle = Polygon::about(pose.position, Vec3::Y, radius, 36);
    let (colour, outline) = colours(ctx, true);
    for side in 0..circle.sides {
        let [from, to] = [side, side + 1].map(|corner| ctx.draped(circle.corner(corner, 1.0)));
        if ctx.frustum.sees(from, from.distance(to) + height) {
            let top = Vec3::Y * height;
            ctx.triangle(Layer::Glow, [from, to, from.lerp(to, 0.5) + top], faded(colour, 0.6));
            ctx.bar([from + top, to + top], 0.5, colour, outline);
        }
    }
}
