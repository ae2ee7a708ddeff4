//! What is fired, by either side.

pub mod bolt;
pub mod shell;
pub mod shockwave;

use super::BodyKind;
use super::damage::Damageable;
use super::grid::SpatialIndex;
use super::transform::Transform;
use crate::geom::sweep;
use crate::level::ZoneId;
use glam::{Vec3, Vec3Swizzles};
use hecs::{Entity, World};

/// Shots pass over a wreck, or each kill would shield the next tank in the convoy.
fn target_of(entity: Entity, world: &World) -> Option<(Transform, Damageable)> {
    let mut query = world.query_one::<(&Transform, &Damageable, &BodyKind)>(entity);
    let (transform, target, body_kind) = query.get().ok()?;
    (*body_kind != BodyKind::Wreck).then_some((*transform, *target))
}

/// The first target that a shot meets, and how far along its move it does.
fn first_target(
    zone: ZoneId,
    from: Vec3,
    to: Vec3,
    world: &World,
    spatial: &SpatialIndex,
) -> Option<(f32, Entity)> {
    let mut first = None;
    spatial.near(zone, from.xz(), from.distance(to), |near| {
        let Some((transform, target)) = target_of(near.entity, world) else { return };
        if let Some(fraction) =
            sweep::hits_sphere(from, to, target.core_nearest(&transform, from), target.radius)
            && first.is_none_or(|(least, serial, _)| (fraction, near.serial) < (least, serial))
        {
            first = Some((fraction, near.serial, near.entity));
        }
    });
    first.map(|(fraction, _, entity)| (fraction, entity))
}
