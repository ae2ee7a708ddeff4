//! Draws springs, gates, checkpoints, seals and volumes.

use super::brush::{Brush, Circle, INK, Layer};
use super::model::{Lighting, Models, Stance};
use super::rails;
use crate::geom::Pose;
use crate::geom::path::{Frame, Path};
use crate::level::{CRAFT_RADIUS, MouthEnd, MouthId, Seal, Spring, Volume};
use crate::view::canvas::colour::{CYAN, DARK, GOLD, RED, STEEL, WHITE, faded};
use crate::view::polygon;
use glam::{Quat, Vec2, Vec3, Vec4};
use std::f32::consts::PI;

/// Metres between an autorun's chevrons, and how far away they are still drawn.
const CHEVRON_SPACING: f32 = 14.0;
const CHEVRON_RANGE: f32 = 400.0;
/// Half the width of an autorun's road.
const ROAD: f32 = 3.5;

pub fn paint(brush: &mut Brush, models: &Models) {
    let (sim, level, zone) = (brush.sim, brush.level, brush.frustum.zone);
    for spring in level.springs.iter().filter(|spring| spring.zone == zone) {
        paint_spring(brush, models, spring);
    }
    for (index, gate) in level.gates.iter().enumerate().filter(|(_, gate)| gate.zone == zone) {
        let is_wanted = sim.is_gate_wanted(index);
        let colour = if is_wanted || !sim.is_gate_passed(index) { GOLD } else { STEEL };
        paint_gate(brush, upright(gate.pose, gate.radius, 8), colour, is_wanted);
    }
    let taken = sim.status().checkpoint;
    for (index, checkpoint) in level.checkpoints.iter().enumerate() {
        if checkpoint.zone == zone {
            let colour = if taken == Some(index) { CYAN } else { WHITE };
            paint_checkpoint(
                brush,
                upright(checkpoint.pose, checkpoint.radius.min(16.0), 4),
                colour,
            );
        }
    }
    for volume in &level.volumes {
        match *volume {
            Volume::Autorun { path, radius, .. } if level[path].zone == zone => {
                paint_autorun(brush, &level[path].path, radius);
            }
            Volume::Arena { centre, radius, .. } if centre.zone == zone => {
                paint_arena(brush, Circle::about(centre.position, Vec3::Y, radius, 96));
            }
            _ => {}
        }
    }
}

fn upright(pose: Pose, radius: f32, sides: u32) -> Circle {
    let axes = [pose.right() * radius, pose.up() * radius];
    Circle { centre: pose.position, axes, sides, turn: 0.0 }
}

fn is_seen(brush: &Brush, circle: Circle) -> bool {
    brush.sees(circle.centre, 1.6 * circle.axes[0].length())
}

fn hoop(brush: &mut Brush, circle: Circle, width: f32, colour: Vec4) {
    for side in 0..circle.sides {
        brush.bar([side, side + 1].map(|corner| circle.corner(corner, 1.0)), width, colour, INK);
    }
}

fn chevron(brush: &mut Brush, tip: Vec3, back: Vec3, side: Vec3, width: f32, colour: Vec4) {
    for wing in [side, -side] {
        brush.bar([tip + back + wing, tip], width, colour, INK);
    }
}

/// A pad that leans in the launch direction, and chevrons that move along the start of the flight.
fn paint_spring(brush: &mut Brush, models: &Models, spring: &Spring) {
    let flight = spring.flight;
    if !brush.sees(flight.from, 40.0) {
        return;
    }
    let launch = flight.velocity.normalize_or_zero();
    let axis = (launch + Vec3::Y * 4.0).normalize();
    let pose = Pose { position: flight.from, rotation: Quat::from_rotation_arc(Vec3::Y, axis) };
    let stance = Stance::new(pose, Lighting::studio(brush));
    models.spring.draw(brush, &Stance { active: brush.pulse(1.2), outline: Some(INK), ..stance });
    let seconds = (40.0 / flight.velocity.length().max(1.0)).min(flight.duration);
    for step in 0..3 {
        let share = (step as f32 + (brush.frustum.time * 1.2).fract()) / 3.0;
        let tip = flight.position(share * seconds) + axis * 4.0;
        let size = 3.6 * (share * 6.0).min(1.0) * ((1.0 - share) * 2.5).min(1.0);
        let back = (flight.velocity_at(share * seconds).normalize_or_zero() + axis) * -0.6 * size;
        chevron(brush, tip, back, brush.across(tip, back) * size, 0.3 * size, CYAN);
    }
}

/// The goal's gate has arrows that point in, and a beacon above it.
fn paint_gate(brush: &mut Brush, circle: Circle, colour: Vec4, is_wanted: bool) {
    let (circle, radius) = (circle.turned(PI / 8.0), circle.axes[0].length());
    if is_wanted {
        let foot = circle.corner(0, 0.0) + Vec3::Y * radius * 1.5;
        let opacity = (brush.distance(foot) / 300.0 - 0.3).min(0.7);
        let (foot, top) = (brush.nib(foot, 2.0, 4.0), brush.nib(foot + Vec3::Y * 260.0, 0.0, 0.0));
        brush.line(Layer::Glow, foot, top, faded(GOLD, opacity));
    }
    if !is_seen(brush, circle) {
        return;
    }
    hoop(brush, circle, radius * if is_wanted { 0.12 } else { 0.07 }, colour);
    if is_wanted {
        let teeth = Circle { sides: 4, ..circle }.turned(PI / 4.0);
        let reach = 1.14 + 0.14 * brush.pulse(1.2);
        for tooth in 0..4 {
            let [back, side] = [tooth, tooth + 1].map(|i| teeth.corner(i, 0.2) - teeth.centre);
            chevron(brush, teeth.corner(tooth, reach), back, side, 0.07 * radius, colour);
        }
    }
}

/// A pair of angle brackets to fly between.
fn paint_checkpoint(brush: &mut Brush, circle: Circle, colour: Vec4) {
    if is_seen(brush, circle) {
        let [right, up] = circle.axes;
        for outwards in [right, -right] {
            chevron(brush, circle.centre + outwards, outwards * -0.3, up * 0.45, 1.1, colour);
        }
    }
}

/// A ring at the entry, and a road of chevrons that move in its direction.
fn paint_autorun(brush: &mut Brush, path: &Path, radius: f32) {
    let entry = upright(path.frame(0.0).pose(), radius, 6).turned(PI / 6.0);
    if is_seen(brush, entry) {
        hoop(brush, entry, 0.9, CYAN);
    }
    let road = |distance: f32| {
        let frame = path.frame(distance);
        Frame { position: frame.position - frame.up * (CRAFT_RADIUS + 0.4), ..frame }
    };
    rails::trace(brush, path, [0.0, path.length()], 2.0 * ROAD, &mut |brush, [from, to]| {
        let middle = [from, to].map(|distance| road(distance).position);
        if ROAD < 3.0 * brush.pixel(middle[0]) {
            return brush.bar(middle, ROAD, CYAN, INK);
        }
        let edges = [-ROAD, ROAD]
            .map(|side| [from, to].map(road).map(|frame| frame.position + frame.right() * side));
        let [[a, b], [d, c]] = edges;
        brush.polygon(Layer::Glow, &[a, b, c, d], faded(CYAN, 0.22));
        edges.into_iter().for_each(|edge| brush.bar(edge, 0.35, CYAN, INK));

        let flow = brush.frustum.time.fract();
        let [first, end] = [from, to].map(|at| (at / CHEVRON_SPACING - flow).ceil() as u32);
        for frame in (first..end).map(|step| road((step as f32 + flow) * CHEVRON_SPACING)) {
            let (tip, back) = (frame.position, frame.forward * -ROAD);
            let opacity = (CHEVRON_RANGE - brush.distance(tip)) / 100.0;
            for side in [-0.8, 0.8].into_iter().filter(|_| opacity > 0.0) {
                let wing = tip + back * 1.2 + frame.right() * ROAD * side;
                brush.triangle(Layer::Glow, [tip, wing, tip + back * 0.6], faded(WHITE, opacity));
            }
        }
    });
}

fn paint_arena(brush: &mut Brush, circle: Circle) {
    if !is_seen(brush, circle) {
        return;
    }
    for dash in (0..circle.sides).step_by(2) {
        let ends =
            [dash, dash + 1].map(|end| brush.draped(circle.corner(end, 1.0)) + Vec3::Y * 1.5);
        if brush.sees(ends[0], ends[0].distance(ends[1])) {
            brush.bar(ends, 0.8, WHITE, INK);
        }
    }
}

/// Armour is a steel dome with a red target. A lock is dark, with a red cross.
pub fn paint_seal(brush: &mut Brush, mouth: MouthId, kind: Seal, flash: f32) {
    let mouth = &brush.level[mouth];
    let outwards = if mouth.end == MouthEnd::Entrance { 1.0 } else { -1.0 };
    let at = |flat: Vec2, proud: f32| mouth.pose.point(flat.extend(proud * outwards));
    let base = if kind == Seal::Armour { STEEL } else { DARK.lerp(STEEL, 0.22) };
    for (from, to) in polygon::edges(&mouth.ring) {
        let light = 0.72 + 0.24 * (from + to).normalize_or_zero().dot(Vec2::new(-0.5, 0.86));
        let plate = (base.truncate() * light).extend(1.0).lerp(WHITE, flash);
        brush.triangle(Layer::Solid, [at(from, 0.3), at(to, 0.3), at(from * 0.0, 3.0)], plate);
        if kind == Seal::Armour {
            let outline = brush.hazard_outline();
            brush.bar([at(from * 0.36, 3.2), at(to * 0.36, 3.2)], 1.2, RED, outline);
        }
    }
    if kind == Seal::Lock {
        for lean in [-1.0, 1.0] {
            let arm = Vec2::new(lean, 1.0) * mouth.radius * 0.55;
            brush.bar([at(arm, 3.6), at(-arm, 3.6)], 1.8, RED, WHITE);
        }
    }
}
