//! A debug overlay of every path and collider.

use super::brush::{Brush, Circle, Layer};
use super::rails;
use crate::level::CRAFT_RADIUS;
use crate::sim::BodyKind;
use crate::view::canvas::colour::{CYAN, GOLD, WHITE};
use glam::{Vec3, Vec4};

const RANGE: f32 = 400.0;
const PATH: Vec4 = Vec4::new(1.0, 0.2, 1.0, 1.0);
const COLLIDER: Vec4 = Vec4::new(0.2, 1.0, 0.3, 1.0);

pub fn paint(brush: &mut Brush) {
    let (sim, zone) = (brush.sim, brush.frustum.zone);
    for named in brush.level.paths.iter().filter(|named| named.zone == zone) {
        rails::trace(brush, &named.path, [0.0, named.path.length()], 1.0, &mut |brush, ends| {
            wire(brush, ends.map(|end| named.path.position(end) + Vec3::Y * 0.6), PATH);
        });
        for node in named.path.nodes() {
            if is_near(brush, node.position, 5.0) {
                wire(brush, [node.position, node.position + node.up * 5.0], WHITE);
                wire(brush, [node.position, node.position + node.forward * 5.0], GOLD);
            }
        }
    }
    sim.bodies(zone, |body| match body.kind {
        BodyKind::Prop { height, .. } if is_near(brush, body.centre, height) => {
            for rise in [0.1, 1.0] {
                let centre = body.pose.position + Vec3::Y * height * rise;
                hoop(brush, Circle::about(centre, Vec3::Y, body.radius, 8), COLLIDER);
            }
        }
        _ => sphere(brush, body.centre, body.radius, COLLIDER),
    });
    let craft = brush.craft;
    if craft.zone == zone {
        sphere(brush, craft.pose.position, CRAFT_RADIUS, CYAN);
    }
}

fn is_near(brush: &Brush, centre: Vec3, radius: f32) -> bool {
    brush.distance(centre) < RANGE && brush.sees(centre, radius)
}

fn sphere(brush: &mut Brush, centre: Vec3, radius: f32, colour: Vec4) {
    if is_near(brush, centre, radius) {
        hoop(brush, brush.facing(centre, radius, 12), colour);
        hoop(brush, Circle::about(centre, Vec3::Y, radius, 12), colour);
    }
}

fn hoop(brush: &mut Brush, circle: Circle, colour: Vec4) {
    for side in 0..circle.sides {
        wire(brush, [side, side + 1].map(|corner| circle.corner(corner, 1.0)), colour);
    }
}

fn wire(brush: &mut Brush, ends: [Vec3; 2], colour: Vec4) {
    let [from, to] = ends.map(|at| brush.nib(at, 0.0, 1.5));
    brush.line(Layer::Glow, from, to, colour);
}
