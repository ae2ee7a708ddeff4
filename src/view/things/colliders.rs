//! A debug overlay of every path and collider.

use super::context::{DrawContext, Layer, Polygon};
use super::rails;
use crate::level::CRAFT_RADIUS;
use crate::sim::BodyKind;
use crate::view::canvas::colour::{CYAN, GOLD, WHITE};
use glam::{Vec3, Vec4};

const RANGE: f32 = 400.0;
const PATH: Vec4 = Vec4::new(1.0, 0.2, 1.0, 1.0);
const COLLIDER: Vec4 = Vec4::new(0.2, 1.0, 0.3, 1.0);

pub fn paint(ctx: &mut DrawContext) {
    let (sim, zone) = (ctx.sim, ctx.frustum.zone);
    for named in ctx.level.paths.iter().filter(|named| named.zone == zone) {
        rails::subdivide(ctx, &named.path, [0.0, named.path.length()], 1.0, &mut |ctx, ends| {
            wire(ctx, ends.map(|end| named.path.position(end) + Vec3::Y * 0.6), PATH);
        });
        for node in named.path.nodes() {
            if is_near(ctx, node.position, 5.0) {
                wire(ctx, [node.position, node.position + node.up * 5.0], WHITE);
                wire(ctx, [node.position, node.position + node.forward * 5.0], GOLD);
            }
        }
    }
    sim.bodies(zone, |body| match body.kind {
        BodyKind::Prop { height, .. } if is_near(ctx, body.centre, height) => {
            for rise in [0.1, 1.0] {
                let centre = body.pose.position + Vec3::Y * height * rise;
                ring_outline(ctx, Polygon::about(centre, Vec3::Y, body.radius, 8), COLLIDER);
            }
        }
        _ => sphere(ctx, body.centre, body.radius, COLLIDER),
    });
    let craft = ctx.craft;
    if craft.zone == zone {
        sphere(ctx, craft.pose.position, CRAFT_RADIUS, CYAN);
    }
}

fn is_near(ctx: &DrawContext, centre: Vec3, radius: f32) -> bool {
    ctx.distance(centre) < RANGE && ctx.sees(centre, radius)
}

fn sphere(ctx: &mut DrawContext, centre: Vec3, radius: f32, colour: Vec4) {
    if is_near(ctx, centre, radius) {
        ring_outline(ctx, ctx.facing(centre, radius, 12), colour);
        ring_outline(ctx, Polygon::about(centre, Vec3::Y, radius, 12), colour);
    }
}

fn ring_outline(ctx: &mut DrawContext, circle: Polygon, colour: Vec4) {
    for side in 0..circle.sides {
        wire(ctx, [side, side + 1].map(|corner| circle.corner(corner, 1.0)), colour);
    }
}

fn wire(ctx: &mut DrawContext, ends: [Vec3; 2], colour: Vec4) {
    let [from, to] = ends.map(|at| ctx.line_end(at, 0.0, 1.5));
    ctx.line(Layer::Glow, from, to, colour);
}
