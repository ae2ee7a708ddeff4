//! The craft touching enemies, props and gems.

use super::boost::Boost;
use super::{Craft, Form, volume};
use crate::geom::angle;
use crate::level::CRAFT_RADIUS;
use crate::sim::context::TickContext;
use crate::sim::damage::Damageable;
use crate::sim::grid::SpatialIndex;
use crate::sim::pending::{Damage, Pending, Weapon};
use crate::sim::tank::{Tank, WallContact};
use crate::sim::transform::Transform;
use crate::sim::{BodyKind, EventKind};
use glam::{Vec3, Vec3Swizzles};
use hecs::World;

/// m/s. Leaning on a wall more gently than this is not worth an event.
pub const MIN_IMPACT_SPEED: f32 = 8.0;
/// Metres. The craft bursts through a prop lower than this unharmed.
pub const BREAKABLE_HEIGHT: f32 = 16.0;

/// Tells of a touch, which costs a shield if it was head-on.
pub fn report(craft: &Craft, normal: Vec3, is_head_on: bool, pending: &mut Pending) {
    if is_head_on {
        pending.harm = Some(-normal);
        craft.emit(EventKind::Bounced { normal }, pending);
    } else {
        craft.emit(EventKind::Scraped { normal }, pending);
    }
}

/// Only with boost, since the slide after a landing is as fast and must never be a crash.
pub fn is_crash(bump: WallContact, boost: Boost, ctx: &TickContext) -> bool {
    boost.is_on && bump.speed > ctx.tuning.tread.crash_speed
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
    let (at, gem_reach) = (craft.position(), ctx.tuning.chain.gem_reach);
    // A tank is wider than the sphere that flies.
    let reach =
        if matches!(craft.form, Form::Tread(_)) { 1.8 * CRAFT_RADIUS } else { CRAFT_RADIUS };
    spatial.near(craft.transform.zone, at.xz(), gem_reach.max(reach), |near| {
        let Ok((transform, body_kind, target, tank)) =
            world.query_one_mut::<(&Transform, &BodyKind, Option<&Damageable>, Option<&mut Tank>)>(
                near.entity,
            )
        else {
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
        let depth = target.radius + reach - offset.length();
        if depth <= 0.0 || matches!(body_kind, BodyKind::Seal { .. } | BodyKind::Door { .. }) {
            return;
        }
        let normal = offset.try_normalize().unwrap_or(Vec3::Y);
        let is_breakable = match *body_kind {
            BodyKind::Prop { height, .. } => height < BREAKABLE_HEIGHT,
            other => other == BodyKind::Wreck,
        };
        let is_rammed = is_breakable || collide(craft, normal, tank, ctx, pending);
        if is_rammed {
            pending.damage.push(Damage { victim: near.entity, weapon: Weapon::Ram, at });
        }
    });
}

/// Deflects the craft from something solid, and says whether it was rammed. A tank gives way,
/// so that landing in the middle of a convoy is never a crash.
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
            let bump = tank.deflect(normal.xz().normalize_or_zero());
            tank.shove(bump.normal * 0.5);
            tank.foot += angle::lift(bump.normal * 0.02, 0.0);
            is_crash(bump, craft.boost, ctx)
        }
        Form::Wing(wing) if closing > 0.0 => wing.deflect(normal, is_planar, &ctx.tuning.wing),
        Form::Tunnel(_) => {
            craft.is_clean = false;
            true
        }
        Form::Wing(_) => false,
        // On a path there is no turning aside, so it smashes through.
        _ => return true,
    };
    let is_harmful = is_head_on && other.is_none();
    if let Some(other) = other {
        other.shove(-normal.xz() * closing.clamp(0.5, ctx.tuning.tank.shove) * 0.7);
    }
    if closing > MIN_IMPACT_SPEED {
        report(craft, normal, is_harmful, pending);
    }
    is_harmful
}
