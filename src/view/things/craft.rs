//! The player's craft and its ghost.

use super::context::{BLACK, DrawContext, Layer, Polygon};
use super::model::{Instance, Lighting, Models};
use super::{markers, projectiles, shadows};
use crate::geom::{Pose, smoothstep};
use crate::level::CRAFT_RADIUS;
use crate::sim::{CraftSnapshot, FormKind};
use crate::view::canvas::colour::{CYAN, RED, WHITE, faded};
use crate::view::{FrameParams, Ghost};
use glam::Vec3;

/// The radius of a sphere that holds the craft and its flame.
const REACH: f32 = 12.0;
const HALO: f32 = 8.5;
const NOZZLE: Vec3 = Vec3::new(0.0, 0.15, 2.7);

pub fn paint(ctx: &mut DrawContext, models: &Models, params: &FrameParams) {
    let craft = ctx.craft;
    if let Some(replay_craft) = params.replay_craft {
        if let Some(instance) = instance(ctx, replay_craft) {
            draw(ctx, models, &instance);
        }
    } else if craft.form != FormKind::Wrecked {
        paint_player(ctx, models, &craft, params.alpha);
    }
    if let Some(instance) = params.ghost.and_then(|ghost| instance(ctx, ghost)) {
        // It fades as it nears the camera, where it would hide the way ahead.
        let opacity = 0.55 * ((ctx.distance(instance.pose.position) - 10.0) / 18.0).clamp(0.0, 1.0);
        let (tint, outline) = (faded(CYAN, 0.55), Some(faded(BLACK, 1.3 * opacity)));
        models.craft.draw(ctx, &Instance { tint, outline, opacity: Some(opacity), ..instance });
    }
}

/// In a side view or from a rail camera, the craft is enlarged so that it stays easy to see.
pub fn enlargement(ctx: &DrawContext, at: Vec3) -> f32 {
    (ctx.distance(at) / 50.0).clamp(1.0, 2.0)
}

/// `None` when none of it is in this zone.
fn instance(ctx: &DrawContext, Ghost { zone, pose, fold }: Ghost) -> Option<Instance> {
    let pose = ctx.transform_from(zone, pose.position, REACH)? * pose;
    let active = smoothstep(0.0, 1.0, fold);
    // On the ground it must match the size of its prints, unless they are seen edge-on.
    let side_on = smoothstep(0.7, 0.95, ctx.frustum.eye.forward().dot(pose.right()).abs());
    let growth = (enlargement(ctx, pose.position) - 1.0) * (1.0 - active * (1.0 - side_on));
    let pose = Pose { position: pose.point(Vec3::Y * CRAFT_RADIUS * growth * active), ..pose };
    // Its side is mostly dark treads, which need a bright outline.
    let outline = Some(BLACK.lerp(CYAN, growth * side_on * active));
    let instance = Instance::new(pose, Lighting::camera_lit(ctx));
    Some(Instance { active, scale: 1.0 + growth, outline, ..instance })
}

fn draw(ctx: &mut DrawContext, models: &Models, instance: &Instance) {
    models.craft.draw(ctx, instance);
    shadows::under_craft(ctx, instance.pose, instance.active);
}

fn paint_player(ctx: &mut DrawContext, models: &Models, craft: &CraftSnapshot, alpha: f32) {
    let pose = craft.last.lerp(craft.pose, alpha);
    if let Some(lob) = ctx.sim.lob().filter(|_| craft.zone == ctx.frustum.zone) {
        projectiles::paint_lob(ctx, lob, pose.position - craft.pose.position, craft);
    }
    let Some(instance) = instance(ctx, Ghost { zone: craft.zone, pose, fold: craft.fold }) else {
        return;
    };
    let transform = instance.pose * pose.inverse();
    let throb = if ctx.flashes { ctx.pulse(2.5) } else { 0.5 };
    let instance = Instance {
        aim: instance.pose.forward().lerp(transform.vector(craft.aim), instance.active),
        belts: craft.belts,
        tint: faded(RED, craft.safe_for.min(0.6) * throb),
        ..instance
    };
    draw(ctx, models, &instance);
    flame(ctx, &instance, craft);
    halo(ctx, &instance);
}

/// The ring has a point, which shows the heading.
fn halo(ctx: &mut DrawContext, &Instance { pose, active, .. }: &Instance) {
    let axes = [pose.right(), pose.forward()].map(|axis| axis * HALO);
    // Towards the eye, so that the sides of a crater do not hide it.
    let circle = Polygon { centre: ctx.behind(pose.position, -12.0), axes, sides: 20, turn: 0.0 };
    let opacity = markers::paint_halo(ctx, circle, faded(CYAN, active));
    if opacity > 0.0 {
        let nose = [(18, 0.95), (0, 1.7), (2, 0.95)].map(|(at, reach)| circle.corner(at, reach));
        ctx.triangle(Layer::Glow, nose, faded(CYAN, opacity));
    }
}

fn flame(ctx: &mut DrawContext, &Instance { pose, scale, .. }: &Instance, craft: &CraftSnapshot) {
    let (length, width) =
        if craft.is_boosting { (6.5, 1.5) } else { (1.9 * (1.0 - craft.fold), 0.8) };
    let length = length * (0.85 + 0.15 * ctx.pulse(17.0) + 0.1 * ctx.pulse(7.3));
    for (fraction, colour) in [(1.0, faded(CYAN, 0.9)), (0.55, WHITE)] {
        let [root, belly, tip] = [0.0, 0.25, 1.0]
            .map(|along| pose.point((NOZZLE + Vec3::Z * along * length * fraction) * scale));
        let side = ctx.across(belly, tip - root) * width * fraction * scale / 2.0;
        ctx.polygon(Layer::Glow, &[root, belly + side, tip, belly - side], colour);
    }
}
