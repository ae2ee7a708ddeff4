//! The craft touching enemies, props and gems.

use super::{Craft, Form, momentum, mouth, volume};
use crate::content::Defence;
use crate::geom::angle;
use crate::level::CRAFT_RADIUS;
use crate::sim::context::TickContext;
use crate::sim::damage::Damageable;
use crate::sim::grid::SpatialIndex;
use crate::sim::pending::{Damage, Pending, Weapon};
use crate::sim::tank::Tank;
use crate::sim::transform::Transform;
use crate::sim::{BodyKind, EventKind, Hazard, Tuning};
use glam::{Vec3, Vec3Swizzles};
use hecs::World;

/// m/s. A gentler touch gives no event.
pub const MIN_IMPACT_SPEED: f32 = 8.0;
/// Metres. The craft breaks through a prop lower than this unharmed.
pub const BREAKABLE_HEIGHT: f32 = 16.0;

/// Emits the event for a touch, which costs a shield if it is a hazard.
pub fn report(craft: &Craft, normal: Vec3, hazard: Option<Hazard>, pending: &mut Pending) {
    if let Some(hazard) = hazard {
        pending.harm = Some((-normal, hazard));
        craft.emit(EventKind::Bounced { normal }, pending);
    } else {
        craft.emit(EventKind::Scraped { normal }, pending);
    }
}

/// The least speed at which the craft destroys a body by touching it, if any does.
pub fn smash_speed(kind: BodyKind, target: &Damageable, tuning: &Tuning) -> Option<f32> {
    match (kind, target.defence) {
        (BodyKind::Prop { .. } | BodyKind::Wreck, _) => None,
        _ if target.flies => None,
        (_, Defence::Unarmoured) => Some(tuning.smash.speed),
        (_, Defence::Armour) => Some(tuning.smash.armour_speed),
        (_, Defence::Field | Defence::Closed | Defence::Invulnerable) => None,
    }
}

pub fn touch(
    craft: &mut Craft,
    world: &mut World,
    spatial: &SpatialIndex,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    if matches!(craft.form, Form::Wrecked(_)) {
        return;
    }
    let (at, smash) = (craft.position(), &ctx.tuning.smash);
    let gem_reach = ctx.tuning.score.gem_reach * momentum::reach_scale(craft, ctx.tuning);
    // A tank is wider than the sphere that flies.
    let radius = CRAFT_RADIUS * if matches!(craft.form, Form::Tread(_)) { 1.8 } else { 1.0 };
    let has_landed = pending.events.iter().any(|it| matches!(it.kind, EventKind::Landed { .. }));
    let seal_reach = mouth::REPEL_DISTANCE + 2.0 * CRAFT_RADIUS;
    let widest = gem_reach.max(smash.reach).max(seal_reach);
    spatial.near(craft.transform.zone, at.xz(), widest, |near| {
        type Query<'a> =
            (&'a Transform, &'a BodyKind, Option<&'a Damageable>, Option<&'a mut Tank>);
        let Ok((transform, &kind, target, tank)) = world.query_one_mut::<Query>(near.entity) else {
            return;
        };
        let Some(target) = target else {
            if transform.position().distance(at) < gem_reach {
                pending.commands.despawn(near.entity);
                pending.emit(EventKind::GemCollected, transform.spot());
            }
            return;
        };
        let offset = at - target.core_nearest(transform, at);
        let gap = offset.length() - target.radius;
        let is_fast = smash_speed(kind, target, ctx.tuning).is_some_and(|it| craft.speed >= it);
        let weapon = match kind {
            // A door is met where the craft crosses its plane.
            BodyKind::Door { .. } => return,
            // A seal must break before its mouth would turn the craft away.
            BodyKind::Seal { .. } if is_fast && gap < seal_reach => Weapon::Smash,
            BodyKind::Seal { .. } => return,
            _ if is_fast && gap < if has_landed { smash.reach } else { 2.0 * CRAFT_RADIUS } => {
                Weapon::Smash
            }
            _ if gap >= radius => return,
            BodyKind::Prop { height, .. } if height < BREAKABLE_HEIGHT => Weapon::Ram,
            BodyKind::Wreck => Weapon::Ram,
            // An enemy on a rail is a barrier, to be hopped or shot.
            BodyKind::Enemy(_) if matches!(craft.form, Form::Rail(..)) => {
                pending.harm = Some((-offset.normalize_or_zero(), Hazard::Collision));
                Weapon::Ram
            }
            _ if collide(craft, offset.normalize_or(Vec3::Y), tank, ctx, pending) => Weapon::Ram,
            _ => return,
        };
        if target.defence == Defence::Invulnerable {
            return;
        }
        pending.damage.push(Damage { victim: near.entity, weapon, at });
    });
}

/// Deflects the craft from something solid, and says whether it was rammed. A tank is pushed
/// aside, so that landing in the middle of a convoy is never a crash.
fn collide(
    craft: &mut Craft,
    normal: Vec3,
    other: Option<&mut Tank>,
    ctx: &TickContext,
    pending: &mut Pending,
) -> bool {
    let closing = -craft.velocity.dot(normal);
    let is_planar = volume::is_planar(craft, ctx);
    let is_head_on = match &mut craft.form {
        Form::Tread(tank) => {
            let wall = tank.deflect(normal.xz().normalize_or_zero());
            tank.shove(wall.normal * 0.5);
            tank.foot += angle::lift(wall.normal * 0.02, 0.0);
            wall.speed > ctx.tuning.tread.crash_speed
        }
        Form::Wing(wing) if closing > 0.0 => {
            wing.deflect(&mut craft.speed, normal, is_planar, &ctx.tuning.wing)
        }
        Form::Tunnel(_) => {
            craft.is_clean = false;
            true
        }
        Form::Wing(_) => false,
        // On a path it cannot turn aside, so it breaks through.
        _ => return true,
    };
    let is_harmful = is_head_on && other.is_none();
    if let Some(other) = other {
        other.shove(-normal.xz() * closing.clamp(0.5, ctx.tuning.tank.shove) * 0.7);
    }
    if closing > MIN_IMPACT_SPEED {
        report(craft, normal, is_harmful.then_some(Hazard::Collision), pending);
    }
    is_harmful
}
