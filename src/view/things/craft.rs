//! The player's craft and its ghost.

use super::brush::{Brush, Circle, INK, Layer};
use super::model::{Lighting, Models, Stance};
use super::{shadows, shots};
use crate::geom::smoothstep;
use crate::sim::{CraftSnapshot, FormKind};
use crate::view::canvas::colour::{CYAN, RED, WHITE, faded};
use crate::view::{FrameParams, Ghost};
use glam::Vec3;

/// The radius of a sphere that holds the craft and its flame.
const REACH: f32 = 12.0;
const HALO: f32 = 8.5;
const NOZZLE: Vec3 = Vec3::new(0.0, 0.15, 2.7);

pub fn paint(brush: &mut Brush, models: &Models, params: &FrameParams) {
    let craft = brush.craft;
    if let Some(replay_craft) = params.replay_craft {
        if let Some(stance) = stance(brush, replay_craft) {
            draw(brush, models, &Stance { outline: Some(INK), ..stance });
        }
    } else if craft.form != FormKind::Wrecked {
        paint_player(brush, models, &craft, params.alpha);
    }
    if let Some(stance) = params.ghost.and_then(|ghost| stance(brush, ghost)) {
        // It fades as it nears the camera, where it would hide the way ahead.
        let opacity = 0.55 * ((brush.distance(stance.pose.position) - 10.0) / 18.0).clamp(0.0, 1.0);
        let (wash, outline) = (faded(CYAN, 0.55), Some(faded(INK, 1.3 * opacity)));
        models.craft.draw(brush, &Stance { wash, outline, ghostly: Some(opacity), ..stance });
    }
}

/// In a side view or from a rail camera, the craft is enlarged so that it stays easy to see.
pub fn enlargement(brush: &Brush, at: Vec3) -> f32 {
    (brush.distance(at) / 50.0).clamp(1.0, 2.0)
}

/// `None` when none of it is in this zone.
fn stance(brush: &Brush, Ghost { zone, pose, fold }: Ghost) -> Option<Stance> {
    let pose = brush.transform_from(zone, pose.position, REACH)? * pose;
    let active = smoothstep(0.0, 1.0, fold);
    // On the ground it must match the size of its prints.
    let scale = 1.0 + (enlargement(brush, pose.position) - 1.0) * (1.0 - active);
    Some(Stance { active, scale, ..Stance::new(pose, Lighting::studio(brush)) })
}

fn draw(brush: &mut Brush, models: &Models, stance: &Stance) {
    models.craft.draw(brush, stance);
    shadows::under_craft(brush, stance.pose, stance.active);
}

fn paint_player(brush: &mut Brush, models: &Models, craft: &CraftSnapshot, alpha: f32) {
    let pose = craft.last.lerp(craft.pose, alpha);
    if let Some(lob) = craft.lob.filter(|_| craft.zone == brush.frustum.zone) {
        shots::paint_lob(brush, lob, pose.position - craft.pose.position, craft);
    }
    let Some(stance) = stance(brush, Ghost { zone: craft.zone, pose, fold: craft.fold }) else {
        return;
    };
    let transform = stance.pose * pose.inverse();
    let throb = if brush.flashes { brush.pulse(2.5) } else { 0.5 };
    let stance = Stance {
        aim: stance.pose.forward().lerp(transform.vector(craft.aim), stance.active),
        belts: craft.belts,
        wash: faded(RED, craft.safe_for.min(0.6) * throb),
        outline: Some(INK),
        ..stance
    };
    draw(brush, models, &stance);
    flame(brush, &stance, craft);
    halo(brush, &stance);
}

/// From high above a tank is hard to find, so a ring marks it and shows its heading.
fn halo(brush: &mut Brush, &Stance { pose, active, .. }: &Stance) {
    let opacity = active * smoothstep(60.0, 110.0, brush.frustum.eye.position.y - pose.position.y);
    if opacity > 0.0 {
        let axes = [pose.right(), pose.forward()].map(|axis| axis * HALO);
        let circle = Circle { centre: pose.position, axes, sides: 20, turn: 0.0 };
        brush.ring(Layer::Glow, circle, 0.1, faded(WHITE, opacity));
        let nose = [(19, 0.95), (0, 1.5), (1, 0.95)].map(|(at, reach)| circle.corner(at, reach));
        brush.triangle(Layer::Glow, nose, faded(WHITE, opacity));
    }
}

fn flame(brush: &mut Brush, &Stance { pose, scale, .. }: &Stance, craft: &CraftSnapshot) {
    let (length, width) =
        if craft.is_boosting { (6.5, 1.5) } else { (1.9 * (1.0 - craft.fold), 0.8) };
    let length = length * (0.85 + 0.15 * brush.pulse(17.0) + 0.1 * brush.pulse(7.3));
    for (share, colour) in [(1.0, faded(CYAN, 0.9)), (0.55, WHITE)] {
        let [root, belly, tip] = [0.0, 0.25, 1.0]
            .map(|along| pose.point((NOZZLE + Vec3::Z * along * length * share) * scale));
        let side = brush.across(belly, tip - root) * width * share * scale / 2.0;
        brush.polygon(Layer::Glow, &[root, belly + side, tip, belly - side], colour);
    }
}
