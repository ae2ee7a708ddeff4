//! The rectangles in which craters have changed the ground.

use crate::geom::ground::{Ground, TILE, rectangle};
use glam::IVec2;

/// A rectangle of the map's vertices. It also applies to the map's mirror copies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DirtyRect {
    min: IVec2,
    max: IVec2,
    cells: IVec2,
    /// The highest ground about it, before or after.
    pub top: f32,
}

impl DirtyRect {
    /// One rectangle for each tile in which the two differ.
    pub fn between(old: &Ground, new: &Ground) -> Vec<Self> {
        if old.digest() == new.digest() {
            return Vec::new();
        }
        let cells = new.vertices().as_ivec2() - 1;
        let is_changed =
            |&at: &IVec2| old.vertex(at) != new.vertex(at) || old.scorch(at) != new.scorch(at);
        let within = |tile: IVec2| {
            let vertices = rectangle(tile * TILE, ((tile + 1) * TILE).min(cells));
            let spots = vertices.filter(is_changed).map(|at| (at, at));
            let (min, max) = spots.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
            let heights = rectangle(min - 1, max + 1).map(|at| old.vertex(at).max(new.vertex(at)));
            Some(Self { min, max, cells, top: heights.fold(f32::MIN, f32::max) })
        };
        let tiles = rectangle(IVec2::ZERO, (cells - 1) / TILE);
        tiles.filter(|&tile| old.revision(tile) != new.revision(tile)).filter_map(within).collect()
    }

    /// Whether it, or any mirror of it, has a vertex from `min` to `max`.
    pub fn touches(&self, [min, max]: [IVec2; 2]) -> bool {
        (0..2).all(|axis| {
            let period = 2 * self.cells[axis];
            let repeats_within = |first: i32, last: i32| {
                last + (max[axis] - first).div_euclid(period) * period >= min[axis]
            };
            repeats_within(self.min[axis], self.max[axis])
                || repeats_within(-self.max[axis], -self.min[axis])
        })
    }
}
