//! Draws enemies, bosses and the simulation's other bodies.

use super::brush::{Brush, Circle, INK, Layer};
use super::model::{Lighting, Models, Stance};
use super::{markers, props, shadows, shots};
use crate::content::Defence;
use crate::content::{EnemyType, Look, Movement};
use crate::geom::{Pose, angle};
use crate::level::Level;
use crate::sim::{BodyKind, BodySnapshot};
use crate::view::canvas::colour::{CYAN, GOLD, RED, WHITE, faded};
use glam::{Quat, Vec3};

const GEM_SIZE: f32 = 2.0;

pub fn can_cross(body: &BodySnapshot) -> bool {
    matches!(body.kind, BodyKind::Enemy(_) | BodyKind::Bolt { .. } | BodyKind::Shell { .. })
}

/// As it is in the coordinates that `transform` leads to.
pub fn carried(body: BodySnapshot, transform: Pose) -> BodySnapshot {
    BodySnapshot {
        last: transform * body.last,
        pose: transform * body.pose,
        centre: transform.point(body.centre),
        aim: transform.vector(body.aim),
        ..body
    }
}

pub fn paint(brush: &mut Brush, models: &Models, body: &BodySnapshot, alpha: f32) {
    if let BodyKind::Prop { kind, height } = body.kind {
        return props::paint(brush, models, body.pose, &brush.level[kind], height);
    }
    let pose = body.last.lerp(body.pose, alpha);
    let body =
        &BodySnapshot { pose, centre: body.centre + pose.position - body.pose.position, ..*body };
    match body.kind {
        BodyKind::Shell { hostile, lands, blast, progress } => {
            if hostile && body.zone == brush.frustum.zone {
                shots::paint_warning(brush, lands, blast, progress);
            }
            shots::paint_shell(brush, body, hostile);
        }
        BodyKind::Shockwave { radius, height } => {
            shots::paint_shockwave(brush, pose, radius, height)
        }
        BodyKind::Bolt { hostile } => shots::paint_bolt(brush, body, hostile),
        _ if !brush.frustum.sees(body.centre, reach(body, brush.level)) => {}
        BodyKind::Seal { mouth, kind } => markers::paint_seal(brush, mouth, kind, body.flash),
        BodyKind::Gem => paint_gem(brush, models, body),
        BodyKind::Wreck => paint_wreck(brush, models, pose),
        BodyKind::Door { .. } => {
            models.lock.draw(brush, &Stance { scale: body.radius, ..hostile(brush, body) });
        }
        BodyKind::Enemy(kind) => paint_enemy(brush, models, body, &brush.level[kind]),
        BodyKind::Boss { kind, look } => {
            let boss = &brush.level[kind];
            let is_body = look == 0 && boss.body.is_some();
            if let Some(look) = boss.looks().nth(look) {
                paint_boss(brush, models, body, look, if is_body { 1.0 } else { body.radius });
            }
        }
        BodyKind::Prop { .. } => {}
    }
}

/// The radius of a sphere that holds the model and its shadow, for culling.
fn reach(body: &BodySnapshot, level: &Level) -> f32 {
    match body.kind {
        BodyKind::Boss { .. } => 90.0,
        BodyKind::Enemy(kind) if level[kind].movement.flies() => 70.0,
        _ => 3.0 * body.radius + 6.0,
    }
}

fn hostile(brush: &Brush, body: &BodySnapshot) -> Stance {
    Stance {
        aim: body.aim,
        belts: body.belts,
        tell: body.warning,
        active: body.warning,
        guard: body.defence,
        wash: faded(WHITE, body.flash * if brush.flashes { 0.75 } else { 0.3 }),
        outline: Some(brush.hazard_outline()),
        ..Stance::new(body.pose, Lighting::readable(brush))
    }
}

fn paint_enemy(brush: &mut Brush, models: &Models, body: &BodySnapshot, enemy: &EnemyType) {
    let stance = Stance { scale: brush.magnified(body.centre, 4.0, 7.0), ..hostile(brush, body) };
    models.named(&enemy.look.model).draw(brush, &stance);
    if enemy.movement == Movement::Drive {
        // Tracks are dark already, so only a pale outline adds anything.
        let outline = stance.outline.filter(|_| brush.is_dark());
        models.tracks.draw(brush, &Stance { outline, ..stance });
    }
    paint_shadow(brush, body, &enemy.look);
    paint_signs(brush, body);
}

fn paint_boss(brush: &mut Brush, models: &Models, body: &BodySnapshot, look: &Look, scale: f32) {
    let is_open = body.defence != Some(Defence::Invulnerable);
    let active = if look.opens { f32::from(is_open) } else { body.warning };
    paint_shadow(brush, body, look);
    models.named(&look.model).draw(brush, &Stance { scale, active, ..hostile(brush, body) });
    paint_signs(brush, body);
}

fn paint_shadow(brush: &mut Brush, body: &BodySnapshot, look: &Look) {
    match look.shadow {
        Some((radius, height)) => shadows::beside(brush, body.pose.position, radius, height),
        None => shadows::under_flyer(brush, body.pose, body.radius),
    }
}

/// A force field, in the colour of the rail that disables it, and the warning of an attack.
fn paint_signs(brush: &mut Brush, body: &BodySnapshot) {
    let (time, pixel) = (brush.frustum.time, brush.pixel(body.centre));
    if body.defence == Some(Defence::Field) {
        let bubble = brush.facing(body.centre, body.radius * 1.5, 6).turned(time * 0.6);
        let front = Circle { centre: brush.behind(body.centre, -body.radius * 1.2), ..bubble };
        brush.disc(Layer::Glow, front, faded(CYAN, 0.16 + 0.12 * brush.pulse(1.0)));
        for side in 0..6 {
            let ends = [side, side + 1].map(|corner| front.corner(corner, 1.0));
            brush.bar(ends, body.radius * 0.07, CYAN, INK);
        }
    }
    if body.warning > 0.0 {
        let muzzle = brush.behind(body.centre + body.aim * body.radius.min(8.0), -2.0);
        let size = (0.5 * body.radius.min(10.0)).max(8.0 * pixel);
        let closing = size * (3.2 - 2.4 * body.warning);
        let ring = brush.facing(muzzle, closing, 6).turned(body.warning * 2.0);
        let share = (0.16 * size).max(2.0 * pixel) / closing;
        brush.ring(Layer::Glow, ring, share, faded(RED, body.warning * 4.0));
        for (share, colour) in [(1.5, RED), (0.95, WHITE)] {
            let star =
                brush.facing(muzzle, size * share * body.warning, 4).turned(body.warning * 3.0);
            brush.star(Layer::Glow, star, colour);
        }
    }
}

fn paint_gem(brush: &mut Brush, models: &Models, body: &BodySnapshot) {
    let phase = brush.frustum.time * 2.2 + body.serial.0 as f32 * 0.7;
    let position = body.centre + Vec3::Y * 0.35 * angle::sin(phase);
    let pose = Pose { position, rotation: Quat::from_rotation_y(phase) };
    let range = (900.0 - brush.distance(position)) / 150.0;
    let scale = GEM_SIZE * brush.magnified(position, GEM_SIZE, 5.0) * range.min(1.0);
    if scale > 0.0 {
        let stance = Stance::new(pose, Lighting::studio(brush));
        let outline = if brush.is_dark() { WHITE.lerp(GOLD, 0.3) } else { INK };
        models.gem.draw(brush, &Stance { scale, outline: Some(outline), ..stance });
        shadows::under_flyer(brush, pose, GEM_SIZE * 0.7);
    }
}

fn paint_wreck(brush: &mut Brush, models: &Models, pose: Pose) {
    models.wreck.draw(brush, &Stance::new(pose, Lighting::sunlit(brush)));
    shadows::beside(brush, pose.position, 5.0, 2.0);
    if brush.distance(pose.position) < 400.0 * brush.detail() {
        for puff in 0..3 {
            let age =
                (brush.frustum.time * 0.4 + pose.position.x + puff as f32 / 3.0).rem_euclid(1.0);
            let at = pose.position + Vec3::new(4.0 * age * age, 2.0 + 11.0 * age, 0.0);
            let smoke = brush.facing(at, 0.8 + 1.8 * age, 5).turned(age * 2.0);
            brush.disc(Layer::Glow, smoke, faded(INK, 0.45 * (1.0 - age)));
        }
    }
}
