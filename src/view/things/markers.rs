//! Draws springs, gates, checkpoints, seals and volumes.

use super::context::{BLACK, DrawContext, Layer, Polygon};
use super::model::{Instance, Lighting, Models};
use super::rails;
use crate::geom::path::{Frame, Path};
use crate::geom::{Pose, polygon, smoothstep};
use crate::level::{CRAFT_RADIUS, MouthEnd, MouthId, Seal, Spring, Volume};
use crate::view::canvas::colour::{CYAN, DARK, GOLD, RED, STEEL, WHITE, faded};
use glam::{Quat, Vec2, Vec3, Vec4};
use std::f32::consts::PI;

/// Metres between an autorun's chevrons, and how far away they are still drawn.
const CHEVRON_SPACING: f32 = 14.0;
const CHEVRON_RANGE: f32 = 400.0;
/// Metres within which what the goal asks for is marked.
const POINTER_RANGE: f32 = 900.0;
/// Half the width of an autorun's road.
const ROAD: f32 = 3.5;

pub fn paint(ctx: &mut DrawContext, models: &Models) {
    let (sim, level, zone) = (ctx.sim, ctx.level, ctx.frustum.zone);
    for spring in level.springs.iter().filter(|spring| spring.zone == zone) {
        paint_spring(ctx, models, spring);
    }
    for (index, gate) in level.gates.iter().enumerate().filter(|(_, gate)| gate.zone == zone) {
        let is_wanted = sim.is_gate_wanted(index);
        let is_lit = match level.race {
            Some(race) if index < race.gates => sim.gate_after_next() == Some(index),
            _ => !sim.is_gate_passed(index),
        };
        let colour = if is_wanted || is_lit { GOLD } else { STEEL };
        paint_gate(ctx, upright(gate.pose, gate.radius, 8), colour, is_wanted);
    }
    for mouth in level.mouths.iter().filter(|mouth| mouth.land == zone) {
        if mouth.end == MouthEnd::Entrance && sim.is_tunnel_wanted(mouth.tunnel) {
            paint_pointer(ctx, mouth.pose.position, 1.3 * mouth.radius, Pointer::Goal);
        }
    }
    let taken = sim.status().checkpoint;
    for (index, checkpoint) in level.checkpoints.iter().enumerate() {
        if checkpoint.zone == zone {
            let colour = if taken == Some(index) { CYAN } else { WHITE };
            paint_checkpoint(ctx, upright(checkpoint.pose, checkpoint.radius.min(16.0), 4), colour);
        }
    }
    for volume in &level.volumes {
        match *volume {
            Volume::Autorun { path, radius, .. } if level[path].zone == zone => {
                paint_autorun(ctx, &level[path].path, radius);
            }
            Volume::Arena { centre, radius, .. } if centre.zone == zone => {
                paint_arena(ctx, Polygon::about(centre.position, Vec3::Y, radius, 96));
            }
            _ => {}
        }
    }
}

pub enum Pointer {
    Goal,
    Smash,
}

/// A small outlined mark over a sphere. Land hides it.
pub fn paint_pointer(ctx: &mut DrawContext, centre: Vec3, radius: f32, pointer: Pointer) {
    // About a pixel at 720 lines. It is less far away, where a convoy's marks crowd together.
    let pixel = ctx.distance(centre) * 0.0023 / (1.0 + ctx.distance(centre) / 900.0);
    let at = centre + ctx.axes[1] * (radius + 13.0 * pixel);
    if ctx.distance(at) < POINTER_RANGE && ctx.sees(at, 15.0 * pixel) {
        let (pixels, colour, rows) = match pointer {
            Pointer::Goal => (6.0, WHITE, 1),
            Pointer::Smash => (8.0, GOLD, 2),
        };
        for (extra, colour) in [(2.8, BLACK), (0.0, colour)] {
            for row in 0..rows {
                let at = ctx.behind(at + ctx.axes[1] * (row as f32 * 11.0 * pixel), 0.3 * extra);
                let shape = ctx.facing(at, (pixels + extra) * pixel, 3).turned(PI);
                ctx.disc(Layer::Solid, shape, colour);
            }
        }
    }
}

/// From high above a tank is hard to find, so a ring marks it. Gives the ring's opacity.
pub fn paint_halo(ctx: &mut DrawContext, circle: Polygon, colour: Vec4) -> f32 {
    let opacity = smoothstep(0.8, 0.95, -ctx.frustum.eye.forward().y) * colour.w;
    if opacity > 0.0 {
        ctx.ring(
            Layer::Glow,
            circle.scaled(1.07),
            0.26,
            faded(ctx.hazard_outline(), 0.8 * opacity),
        );
        ctx.ring(Layer::Glow, circle, 0.14, colour.with_w(opacity));
    }
    opacity
}

fn upright(pose: Pose, radius: f32, sides: u32) -> Polygon {
    let axes = [pose.right() * radius, pose.up() * radius];
    Polygon { centre: pose.position, axes, sides, turn: 0.0 }
}

fn is_seen(ctx: &DrawContext, circle: Polygon) -> bool {
    ctx.sees(circle.centre, 1.6 * circle.axes[0].length())
}

fn ring_outline(ctx: &mut DrawContext, circle: Polygon, width: f32, colour: Vec4) {
    for side in 0..circle.sides {
        ctx.bar([side, side + 1].map(|corner| circle.corner(corner, 1.0)), width, colour, BLACK);
    }
}

fn chevron(ctx: &mut DrawContext, tip: Vec3, back: Vec3, side: Vec3, width: f32, colour: Vec4) {
    for wing in [side, -side] {
        ctx.bar([tip + back + wing, tip], width, colour, BLACK);
    }
}

/// A pad that leans in the launch direction, and chevrons that move along the start of the flight.
fn paint_spring(ctx: &mut DrawContext, models: &Models, spring: &Spring) {
    let flight = spring.flight;
    if !ctx.sees(flight.from, 40.0) {
        return;
    }
    let launch = flight.velocity.normalize_or_zero();
    let axis = (launch + Vec3::Y * 4.0).normalize();
    let pose = Pose { position: flight.from, rotation: Quat::from_rotation_arc(Vec3::Y, axis) };
    let instance = Instance::new(pose, Lighting::camera_lit(ctx));
    models.spring.draw(ctx, &Instance { active: ctx.pulse(1.2), outline: Some(BLACK), ..instance });
    let seconds = (40.0 / flight.velocity.length().max(1.0)).min(flight.duration);
    for step in 0..3 {
        let fraction = (step as f32 + (ctx.frustum.time * 1.2).fract()) / 3.0;
        let tip = flight.position(fraction * seconds) + axis * 4.0;
        let size = 3.6 * (fraction * 6.0).min(1.0) * ((1.0 - fraction) * 2.5).min(1.0);
        let back =
            (flight.velocity_at(fraction * seconds).normalize_or_zero() + axis) * -0.6 * size;
        chevron(ctx, tip, back, ctx.across(tip, back) * size, 0.3 * size, CYAN);
    }
}

/// The goal's gate has arrows that point in, and a beacon above it.
fn paint_gate(ctx: &mut DrawContext, circle: Polygon, colour: Vec4, is_wanted: bool) {
    let (circle, radius) = (circle.turned(PI / 8.0), circle.axes[0].length());
    if is_wanted {
        let foot = circle.corner(0, 0.0) + Vec3::Y * radius * 1.5;
        let opacity = (ctx.distance(foot) / 300.0 - 0.3).min(0.7);
        let (foot, top) =
            (ctx.line_end(foot, 2.0, 4.0), ctx.line_end(foot + Vec3::Y * 260.0, 0.0, 0.0));
        ctx.line(Layer::Glow, foot, top, faded(GOLD, opacity));
    }
    if !is_seen(ctx, circle) {
        return;
    }
    ring_outline(ctx, circle, radius * if is_wanted { 0.12 } else { 0.07 }, colour);
    if is_wanted {
        let teeth = Polygon { sides: 4, ..circle }.turned(PI / 4.0);
        let reach = 1.14 + 0.14 * ctx.pulse(1.2);
        for tooth in 0..4 {
            let [back, side] = [tooth, tooth + 1].map(|i| teeth.corner(i, 0.2) - teeth.centre);
            chevron(ctx, teeth.corner(tooth, reach), back, side, 0.07 * radius, colour);
        }
    }
}

/// A pair of angle brackets to fly between.
fn paint_checkpoint(ctx: &mut DrawContext, circle: Polygon, colour: Vec4) {
    if is_seen(ctx, circle) {
        let [right, up] = circle.axes;
        for outwards in [right, -right] {
            chevron(ctx, circle.centre + outwards, outwards * -0.3, up * 0.45, 1.1, colour);
        }
    }
}

/// A ring at the entry, and a road of chevrons that move in its direction.
fn paint_autorun(ctx: &mut DrawContext, path: &Path, radius: f32) {
    let entry = upright(path.frame(0.0).pose(), radius, 6).turned(PI / 6.0);
    if is_seen(ctx, entry) {
        ring_outline(ctx, entry, 0.9, CYAN);
    }
    let road = |distance: f32| {
        let frame = path.frame(distance);
        Frame { position: frame.position - frame.up * (CRAFT_RADIUS + 0.4), ..frame }
    };
    rails::subdivide(ctx, path, [0.0, path.length()], 2.0 * ROAD, &mut |ctx, [from, to]| {
        let middle = [from, to].map(|distance| road(distance).position);
        if ROAD < 3.0 * ctx.pixel(middle[0]) {
            return ctx.bar(middle, ROAD, CYAN, BLACK);
        }
        let edges = [-ROAD, ROAD]
            .map(|side| [from, to].map(road).map(|frame| frame.position + frame.right() * side));
        let [[a, b], [d, c]] = edges;
        ctx.polygon(Layer::Glow, &[a, b, c, d], faded(CYAN, 0.22));
        edges.into_iter().for_each(|edge| ctx.bar(edge, 0.35, CYAN, BLACK));

        let flow = ctx.frustum.time.fract();
        let [first, end] = [from, to].map(|at| (at / CHEVRON_SPACING - flow).ceil() as u32);
        for frame in (first..end).map(|step| road((step as f32 + flow) * CHEVRON_SPACING)) {
            let (tip, back) = (frame.position, frame.forward * -ROAD);
            let opacity = (CHEVRON_RANGE - ctx.distance(tip)) / 100.0;
            for side in [-0.8, 0.8].into_iter().filter(|_| opacity > 0.0) {
                let wing = tip + back * 1.2 + frame.right() * ROAD * side;
                ctx.triangle(Layer::Glow, [tip, wing, tip + back * 0.6], faded(WHITE, opacity));
            }
        }
    });
}

fn paint_arena(ctx: &mut DrawContext, circle: Polygon) {
    if !is_seen(ctx, circle) {
        return;
    }
    for dash in (0..circle.sides).step_by(2) {
        let ends = [dash, dash + 1].map(|end| ctx.draped(circle.corner(end, 1.0)) + Vec3::Y * 1.5);
        if ctx.sees(ends[0], ends[0].distance(ends[1])) {
            ctx.bar(ends, 0.8, WHITE, BLACK);
        }
    }
}

/// Armour is a steel dome with a red target. A lock is dark, with a red cross.
pub fn paint_seal(ctx: &mut DrawContext, mouth: MouthId, kind: Seal, flash: f32) {
    let mouth = &ctx.level[mouth];
    let outwards = if mouth.end == MouthEnd::Entrance { 1.0 } else { -1.0 };
    let at = |flat: Vec2, proud: f32| mouth.pose.point(flat.extend(proud * outwards));
    let base = if kind == Seal::Armour { STEEL } else { DARK.lerp(STEEL, 0.22) };
    for (from, to) in polygon::edges(&mouth.ring) {
        let light = 0.72 + 0.24 * (from + to).normalize_or_zero().dot(Vec2::new(-0.5, 0.86));
        let plate = (base.truncate() * light).extend(1.0).lerp(WHITE, flash);
        ctx.triangle(Layer::Solid, [at(from, 0.3), at(to, 0.3), at(from * 0.0, 3.0)], plate);
        if kind == Seal::Armour {
            let outline = ctx.hazard_outline();
            ctx.bar([at(from * 0.36, 3.2), at(to * 0.36, 3.2)], 1.2, RED, outline);
        }
    }
    if kind == Seal::Lock {
        for lean in [-1.0, 1.0] {
            let arm = Vec2::new(lean, 1.0) * mouth.radius * 0.55;
            ctx.bar([at(arm, 3.6), at(-arm, 3.6)], 1.8, RED, WHITE);
        }
    }
}
