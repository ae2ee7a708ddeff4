//! Bolts, shells and shockwaves, and the marks that say where they will land.

use super::brush::{Brush, Circle, INK, Layer, OUTLINE};
use super::shadows;
use crate::geom::{Pose, path::Trajectory};
use crate::sim::{BodySnapshot, CraftSnapshot};
use crate::view::canvas::colour::{CYAN, RED, WHITE, faded};
use glam::{Vec3, Vec4};

/// Metres of the streak behind a bolt.
const TRACER: f32 = 30.0;
const LOB_DASHES: u32 = 14;
const LOB_MARK: f32 = 6.0;

/// Its colour, and its outline.
fn colours(brush: &Brush, hostile: bool) -> (Vec4, Vec4) {
    if hostile { (RED, brush.hazard_outline()) } else { (CYAN, INK) }
}

/// A glowing head with a tail. It stays visible when it flies straight at the eye.
fn comet(brush: &mut Brush, head: Vec3, tail: Vec3, radius: f32, hostile: bool) {
    if !brush.frustum.sees(head, tail.length()) {
        return;
    }
    let (colour, outline) = colours(brush, hostile);
    let pixel = brush.pixel(head);
    let radius = radius.max(4.0 * pixel);
    let coats =
        [(radius + 1.4 * OUTLINE * pixel, outline), (radius, colour), (radius * 0.45, WHITE)];
    for (coat, (radius, colour)) in coats.into_iter().enumerate() {
        let centre = brush.behind(head, 0.4 * (2 - coat) as f32);
        let side = brush.across(head, tail) * radius;
        let nose = side.cross(head - brush.frustum.eye.position).normalize_or_zero() * radius;
        let nose = nose * -nose.dot(tail).signum();
        let end = centre + tail * (1.0 - 0.2 * coat as f32) - nose;
        brush.polygon(Layer::Solid, &[centre + nose, centre + side, end, centre - side], colour);
    }
}

pub fn paint_bolt(brush: &mut Brush, body: &BodySnapshot, hostile: bool) {
    let head = body.pose.position;
    let back = (body.last.position - head).try_normalize().unwrap_or(-body.pose.forward());
    if hostile {
        return comet(brush, head, back * 7.0, 1.0, true);
    }
    // The player's bolts are seen from behind, so they are long, but never reach back past the gun.
    let length = (head.distance(brush.craft.pose.position) - 3.0).clamp(0.0, TRACER);
    if brush.frustum.sees(head, length) {
        for (pixels, colour) in [(7.0, faded(INK, 0.45)), (5.0, CYAN), (2.0, WHITE)] {
            let [from, to] = [(0.0, 1.0), (length, 0.35)].map(|(along, share)| {
                brush.nib(head + back * along, 0.12 * pixels * share, pixels * share)
            });
            brush.line(Layer::Glow, from, to, colour);
        }
    }
}

pub fn paint_shell(brush: &mut Brush, body: &BodySnapshot, hostile: bool) {
    let back = (body.last.position - body.pose.position).try_normalize();
    comet(brush, body.pose.position, back.unwrap_or(-body.pose.forward()) * 4.0, 1.3, hostile);
    shadows::under_flyer(brush, body.pose, 1.3);
}

/// An outlined ring.
fn mark(brush: &mut Brush, layer: Layer, circle: Circle, (colour, outline): (Vec4, Vec4)) {
    let radius = circle.axes[0].length();
    // Often seen at a shallow angle, so it is wider than other lines.
    let share = (5.0 * brush.pixel(circle.centre) / radius).clamp(0.09, 0.4);
    let under = circle.scaled(1.0 + 0.4 * share);
    brush.ring(layer, under, 1.8 * share / (1.0 + 0.4 * share), outline);
    brush.ring(layer, circle, share, colour);
}

/// Marks where a hostile shell will explode: flat on the ground, or else facing the eye. The inner
/// ring reaches the outer one as it lands.
pub fn paint_warning(brush: &mut Brush, lands: Vec3, blast: f32, progress: f32) {
    if !brush.frustum.sees(lands, blast) {
        return;
    }
    let foot = brush.draped(lands);
    let (layer, circle) = if brush.ground.is_some() && lands.y - foot.y < blast / 2.0 {
        // From a tank the ring is seen edge on, so a vertical beam marks it too.
        let top = brush.nib(foot + Vec3::Y * 22.0 * (1.1 - progress), 0.0, 0.0);
        brush.line(Layer::Glow, brush.nib(foot, 0.9, 2.5), top, RED);
        (Layer::Decal, Circle::about(lands, Vec3::Y, blast, 10))
    } else {
        (Layer::Glow, brush.facing(lands, blast, 10))
    };
    // A ring that faces the eye fades before it can fill the screen.
    let opacity = brush.distance(lands) / blast - 1.5;
    let (colour, outline) = colours(brush, true);
    brush.ring(layer, circle.scaled(progress), 0.4, faded(RED, 0.5 * opacity.min(1.0)));
    mark(brush, layer, circle, (faded(colour, opacity), faded(outline, opacity)));
}

/// The arc of the next shell, which fills as the gun reloads. `shift` interpolates between ticks.
pub fn paint_lob(brush: &mut Brush, lob: Trajectory, shift: Vec3, craft: &CraftSnapshot) {
    let strength = if craft.target.is_some() { 1.0 } else { 0.45 };
    let at = |share: f32| lob.position(share * lob.duration) + shift * (1.0 - share);
    let crawl = (brush.frustum.time * 1.5).fract();
    for dash in 1..LOB_DASHES {
        let [from, to] =
            [0.0, 0.4].map(|end| (dash as f32 + crawl - 0.4 + end) / LOB_DASHES as f32);
        let opacity = strength * if from <= craft.loaded { 1.0 } else { 0.3 };
        for (extra, colour) in [(2.0 * OUTLINE, faded(INK, 0.7)), (0.0, CYAN)] {
            let [from, to] = [from, to].map(|share| brush.nib(at(share), 0.0, 3.0 + extra));
            brush.line(Layer::Glow, from, to, faded(colour, opacity));
        }
    }
    let circle = Circle::about(lob.end(), Vec3::Y, LOB_MARK, 8).turned(brush.frustum.time);
    mark(brush, Layer::Decal, circle, (faded(CYAN, strength), faded(INK, 0.7 * strength)));
}

/// A ring of spikes that the player must fly or jump over.
pub fn paint_shockwave(brush: &mut Brush, pose: Pose, radius: f32, height: f32) {
    let circle = Circle::about(pose.position, Vec3::Y, radius, 36);
    let (colour, outline) = colours(brush, true);
    for side in 0..circle.sides {
        let [from, to] = [side, side + 1].map(|corner| brush.draped(circle.corner(corner, 1.0)));
        if brush.frustum.sees(from, from.distance(to) + height) {
            let top = Vec3::Y * height;
            brush.triangle(Layer::Glow, [from, to, from.lerp(to, 0.5) + top], faded(colour, 0.6));
            brush.bar([from + top, to + top], 0.5, colour, outline);
        }
    }
}
