//! What is fired, by either side.

pub mod bolt;
pub mod shell;
pub mod shockwave;

use super::Shape;
use super::damage::Target;
use super::grid::Grids;
use super::place::Place;
use crate::geom::sweep;
use crate::level::ZoneId;
use glam::{Vec3, Vec3Swizzles};
use hecs::{Entity, World};

/// A wreck is no target: it lies low, or each kill would shield the next tank in the file.
fn target_of(entity: Entity, world: &World) -> Option<(Place, Target)> {
    let mut query = world.query_one::<(&Place, &Target, &Shape)>(entity);
    let (place, target, shape) = query.get().ok()?;
    (*shape != Shape::Wreck).then_some((*place, *target))
}

/// The first target that a shot meets, and how far along its move it does.
fn first_target(
    zone: ZoneId,
    from: Vec3,
    to: Vec3,
    world: &World,
    grids: &Grids,
) -> Option<(f32, Entity)> {
    let mut first = None;
    grids.near(zone, from.xz(), from.distance(to), |near| {
        let Some((place, target)) = target_of(near.entity, world) else { return };
        if let Some(fraction) =
            sweep::hits_sphere(from, to, target.core_nearest(&place, from), target.radius)
            && first.is_none_or(|(least, serial, _)| (fraction, near.serial) < (least, serial))
        {
            first = Some((fraction, near.serial, near.entity));
        }
    });
    first.map(|(fraction, _, entity)| (fraction, entity))
}
