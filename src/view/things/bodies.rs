//! Draws enemies, bosses and the simulation's other bodies.

use super::context::{BLACK, DrawContext, Layer, Polygon};
use super::markers::Pointer;
use super::model::{Instance, Lighting, Models};
use super::{markers, projectiles, props, shadows};
use crate::content::Defence;
use crate::content::{EnemyType, Look, Movement};
use crate::geom::{Pose, angle};
use crate::level::Level;
use crate::sim::{BodyKind, BodySnapshot};
use crate::view::canvas::colour::{CYAN, GOLD, RED, WHITE, faded};
use glam::{Quat, Vec3};

const GEM_SIZE: f32 = 2.0;
/// In metres: about three seconds at top speed.
const SMASH_MARK_RANGE: f32 = 450.0;

pub fn can_cross(body: &BodySnapshot) -> bool {
    matches!(body.kind, BodyKind::Enemy(_) | BodyKind::Bolt { .. } | BodyKind::Shell { .. })
}

/// As it is in the coordinates that `transform` leads to.
pub fn transformed(body: BodySnapshot, transform: Pose) -> BodySnapshot {
    BodySnapshot {
        last: transform * body.last,
        pose: transform * body.pose,
        centre: transform.point(body.centre),
        aim: transform.vector(body.aim),
        ..body
    }
}

pub fn paint(ctx: &mut DrawContext, models: &Models, body: &BodySnapshot, alpha: f32) {
    if let BodyKind::Prop { kind, height } = body.kind {
        paint_mark(ctx, body);
        return props::paint(ctx, models, body.pose, &ctx.level[kind], height);
    }
    let pose = body.last.lerp(body.pose, alpha);
    let body =
        &BodySnapshot { pose, centre: body.centre + pose.position - body.pose.position, ..*body };
    paint_mark(ctx, body);
    match body.kind {
        BodyKind::Shell { hostile, lands, blast, progress } => {
            if hostile && body.zone == ctx.frustum.zone {
                projectiles::paint_warning(ctx, lands, blast, progress);
            }
            projectiles::paint_shell(ctx, body, hostile);
        }
        BodyKind::Shockwave { radius, height } => {
            projectiles::paint_shockwave(ctx, pose, radius, height)
        }
        BodyKind::Bolt { hostile } => projectiles::paint_bolt(ctx, body, hostile),
        _ if !ctx.frustum.sees(body.centre, reach(body, ctx.level)) => {}
        BodyKind::Seal { mouth, kind } => markers::paint_seal(ctx, mouth, kind, body.flash),
        BodyKind::Gem => paint_gem(ctx, models, body),
        BodyKind::Wreck => paint_wreck(ctx, models, pose),
        BodyKind::Door { .. } => {
            models.lock.draw(ctx, &Instance { scale: body.radius, ..hostile(ctx, body) });
        }
        BodyKind::Enemy(kind) => paint_enemy(ctx, models, body, &ctx.level[kind]),
        BodyKind::Boss { kind, look } => {
            let boss = &ctx.level[kind];
            let is_body = look == 0 && boss.body.is_some();
            if let Some(look) = boss.looks().nth(look) {
                paint_boss(ctx, models, body, look, if is_body { 1.0 } else { body.radius });
            }
        }
        BodyKind::Prop { .. } => {}
    }
}

/// Marks what the craft is fast enough to smash, or else what the goal asks for.
fn paint_mark(ctx: &mut DrawContext, body: &BodySnapshot) {
    let can_be_smashed = body.smash_speed.is_some_and(|least| ctx.craft.speed >= least);
    if can_be_smashed && ctx.distance(body.centre) < SMASH_MARK_RANGE {
        markers::paint_pointer(ctx, body.centre, body.radius, Pointer::Smash);
    } else if body.is_wanted && body.defence != Some(Defence::Invulnerable) {
        markers::paint_pointer(ctx, body.centre, body.radius, Pointer::Goal);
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

fn hostile(ctx: &DrawContext, body: &BodySnapshot) -> Instance {
    Instance {
        aim: body.aim,
        belts: body.belts,
        warning: body.warning,
        active: body.warning,
        defence: body.defence,
        tint: faded(WHITE, body.flash * if ctx.flashes { 0.75 } else { 0.3 }),
        outline: Some(ctx.hazard_outline()),
        ..Instance::new(body.pose, Lighting::sun_and_camera_lit(ctx))
    }
}

fn paint_enemy(ctx: &mut DrawContext, models: &Models, body: &BodySnapshot, enemy: &EnemyType) {
    let scale = enemy.size * ctx.magnified(body.centre, 4.0 * enemy.size, 7.0);
    let instance = Instance { scale, ..hostile(ctx, body) };
    models.named(ctx.sim.level(), &enemy.look.model).draw(ctx, &instance);
    if enemy.movement == Movement::Drive {
        // Tracks are dark already, so only a pale outline adds anything.
        let outline = instance.outline.filter(|_| ctx.is_dark());
        models.tracks.draw(ctx, &Instance { outline, ..instance });
    }
    let halo = ctx.facing(ctx.behind(body.centre, -body.radius), body.radius + 4.0, 4);
    markers::paint_halo(ctx, halo.scaled(1.2), RED);
    paint_shadow(ctx, body, &enemy.look);
    paint_status(ctx, body);
}

fn paint_boss(
    ctx: &mut DrawContext,
    models: &Models,
    body: &BodySnapshot,
    look: &Look,
    scale: f32,
) {
    let is_open = !matches!(body.defence, Some(Defence::Closed | Defence::Invulnerable));
    let active = if look.opens { f32::from(is_open) } else { body.warning };
    paint_shadow(ctx, body, look);
    models
        .named(ctx.sim.level(), &look.model)
        .draw(ctx, &Instance { scale, active, ..hostile(ctx, body) });
    paint_status(ctx, body);
}

fn paint_shadow(ctx: &mut DrawContext, body: &BodySnapshot, look: &Look) {
    match look.shadow {
        Some((radius, height)) => shadows::of_standing(ctx, body.pose.position, radius, height),
        None => shadows::under_flyer(ctx, body.pose, body.radius),
    }
}

/// A force field, in the colour of the rail that disables it, and the warning of an attack.
fn paint_status(ctx: &mut DrawContext, body: &BodySnapshot) {
    let (time, pixel) = (ctx.frustum.time, ctx.pixel(body.centre));
    if body.defence == Some(Defence::Field) {
        let bubble = ctx.facing(body.centre, body.radius * 1.5, 6).turned(time * 0.6);
        let front = Polygon { centre: ctx.behind(body.centre, -body.radius * 1.2), ..bubble };
        ctx.disc(Layer::Glow, front, faded(CYAN, 0.16 + 0.12 * ctx.pulse(1.0)));
        for side in 0..6 {
            let ends = [side, side + 1].map(|corner| front.corner(corner, 1.0));
            ctx.bar(ends, body.radius * 0.07, CYAN, BLACK);
        }
    }
    if body.warning > 0.0 {
        let muzzle = ctx.behind(body.centre + body.aim * body.radius.min(8.0), -2.0);
        let size = (0.5 * body.radius.min(10.0)).max(8.0 * pixel);
        let closing = size * (3.2 - 2.4 * body.warning);
        let ring = ctx.facing(muzzle, closing, 6).turned(body.warning * 2.0);
        let fraction = (0.16 * size).max(2.0 * pixel) / closing;
        ctx.ring(Layer::Glow, ring, fraction, faded(RED, body.warning * 4.0));
        for (fraction, colour) in [(1.5, RED), (0.95, WHITE)] {
            let star =
                ctx.facing(muzzle, size * fraction * body.warning, 4).turned(body.warning * 3.0);
            ctx.star(Layer::Glow, star, colour);
        }
    }
}

fn paint_gem(ctx: &mut DrawContext, models: &Models, body: &BodySnapshot) {
    let phase = ctx.frustum.time * 2.2 + body.serial.0 as f32 * 0.7;
    let position = body.centre + Vec3::Y * 0.35 * angle::sin(phase);
    let pose = Pose { position, rotation: Quat::from_rotation_y(phase) };
    let range = (900.0 - ctx.distance(position)) / 150.0;
    let scale = GEM_SIZE * ctx.magnified(position, GEM_SIZE, 5.0) * range.min(1.0);
    if scale > 0.0 {
        let instance = Instance::new(pose, Lighting::camera_lit(ctx));
        let outline = if ctx.is_dark() { WHITE.lerp(GOLD, 0.3) } else { BLACK };
        models.gem.draw(ctx, &Instance { scale, outline: Some(outline), ..instance });
        shadows::under_flyer(ctx, pose, GEM_SIZE * 0.7);
    }
}

fn paint_wreck(ctx: &mut DrawContext, models: &Models, pose: Pose) {
    models.wreck.draw(ctx, &Instance::new(pose, Lighting::sunlit(ctx)));
    shadows::of_standing(ctx, pose.position, 5.0, 2.0);
    if ctx.distance(pose.position) < 400.0 * ctx.detail() {
        for puff in 0..3 {
            let age =
                (ctx.frustum.time * 0.4 + pose.position.x + puff as f32 / 3.0).rem_euclid(1.0);
            let at = pose.position + Vec3::new(4.0 * age * age, 2.0 + 11.0 * age, 0.0);
            let smoke = ctx.facing(at, 0.8 + 1.8 * age, 5).turned(age * 2.0);
            ctx.disc(Layer::Glow, smoke, faded(BLACK, 0.45 * (1.0 - age)));
        }
    }
}
