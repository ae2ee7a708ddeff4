//! The craft touching enemies, props and gems.

use super::boost::Boost;
use super::{Craft, Form, volume};
use crate::geom::angle;
use crate::level::CRAFT_RADIUS;
use crate::sim::damage::Target;
use crate::sim::grid::Grids;
use crate::sim::pending::{Pending, Strike, Weapon};
use crate::sim::place::Place;
use crate::sim::stage::Stage;
use crate::sim::tank::{Bump, Tank};
use crate::sim::{EventKind, Shape};
use glam::{Vec3, Vec3Swizzles};
use hecs::World;

/// m/s. Leaning on a wall more gently than this is not worth an event.
pub const NOTICED: f32 = 8.0;
/// Metres. The craft bursts through a prop lower than this unharmed.
pub const FLIMSY: f32 = 16.0;

/// Tells of a touch, which costs a shield if it was head-on.
pub fn report(craft: &Craft, normal: Vec3, is_head_on: bool, pending: &mut Pending) {
    if is_head_on {
        pending.harm = Some(-normal);
        craft.tell(EventKind::Bounced { normal }, pending);
    } else {
        craft.tell(EventKind::Scraped { normal }, pending);
    }
}

/// Only with boost, since the slide after a landing is as fast and must never be a crash.
pub fn is_crash(bump: Bump, boost: Boost, stage: &Stage) -> bool {
    boost.is_on && bump.speed > stage.tuning.tread.crash_speed
}

pub fn touch(
    craft: &mut Craft,
    world: &mut World,
    grids: &Grids,
    stage: &Stage,
    pending: &mut Pending,
) {
    if matches!(craft.form, Form::Wrecked(_)) {
        return;
    }
    let (at, gem_reach) = (craft.position(), stage.tuning.chain.gem_reach);
    // A tank is wider than the sphere that flies.
    let girth =
        if matches!(craft.form, Form::Tread(_)) { 1.8 * CRAFT_RADIUS } else { CRAFT_RADIUS };
    grids.near(craft.place.zone, at.xz(), gem_reach.max(girth), |near| {
        let Ok((place, shape, target, tank)) =
            world
                .query_one_mut::<(&Place, &Shape, Option<&Target>, Option<&mut Tank>)>(near.entity)
        else {
            return;
        };
        let Some(target) = target else {
            if place.position().distance(at) < gem_reach {
                pending.commands.despawn(near.entity);
                pending.tell(EventKind::GemCollected, place.spot());
            }
            return;
        };
        let offset = at - target.core_nearest(place, at);
        let depth = target.radius + girth - offset.length();
        if depth <= 0.0 || matches!(shape, Shape::Seal { .. } | Shape::Door { .. }) {
            return;
        }
        let normal = offset.try_normalize().unwrap_or(Vec3::Y);
        let is_flimsy = match *shape {
            Shape::Prop { height, .. } => height < FLIMSY,
            other => other == Shape::Wreck,
        };
        let is_rammed = is_flimsy || collide(craft, normal, tank, stage, pending);
        if is_rammed {
            pending.strikes.push(Strike { victim: near.entity, weapon: Weapon::Ram, at });
        }
    });
}

/// Deflects the craft from something solid, and says whether it was rammed. A tank gives way,
/// so that landing in the middle of a convoy is never a crash.
fn collide(
    craft: &mut Craft,
    normal: Vec3,
    other: Option<&mut Tank>,
    stage: &Stage,
    pending: &mut Pending,
) -> bool {
    let closing = -craft.velocity.dot(normal);
    let is_planar = volume::is_planar(craft, stage);
    let is_head_on = match &mut craft.form {
        Form::Tread(tank) => {
            let bump = tank.deflect(normal.xz().normalize_or_zero());
            tank.shove(bump.normal * 0.5);
            tank.foot += angle::lift(bump.normal * 0.02, 0.0);
            is_crash(bump, craft.boost, stage)
        }
        Form::Wing(wing) if closing > 0.0 => wing.deflect(normal, is_planar, &stage.tuning.wing),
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
        other.shove(-normal.xz() * closing.clamp(0.5, stage.tuning.tank.shove) * 0.7);
    }
    if closing > NOTICED {
        report(craft, normal, is_harmful, pending);
    }
    is_harmful
}
