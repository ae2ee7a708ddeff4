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
use hecs::{Entity, ViewBorrow};

type Targets<'a> = ViewBorrow<'a, (&'static Place, &'static Target, &'static Shape)>;

/// The first target that a shot meets, and how far along its move it does.
fn first_target(
    zone: ZoneId,
    from: Vec3,
    to: Vec3,
    targets: &Targets,
    grids: &Grids,
) -> Option<(f32, Entity)> {
    let mut first = None;
    grids.near(zone, from.xz(), from.distance(to), |near| {
        // A wreck lies low, or each kill would shield the next tank in the file.
        let Some((place, target, _)) = targets.get(near.entity).filter(|it| *it.2 != Shape::Wreck)
        else {
            return;
        };
        if let Some(fraction) =
            sweep::reaches(from, to, target.core_nearest(place, from), target.radius)
            && first.is_none_or(|(least, serial, _)| (fraction, near.serial) < (least, serial))
        {
            first = Some((fraction, near.serial, near.entity));
        }
    });
    first.map(|(fraction, _, entity)| (fraction, entity))
}
