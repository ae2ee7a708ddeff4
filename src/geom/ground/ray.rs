//! Ray casts: grid traversal through tiles, then blocks, then cells, skipping those below the ray.
//!
//! A ray needs no triangle test. Its height above a cell is a straight line with one bend, at the
//! diagonal, and it hits where that line falls through zero.

use super::Ground;
use super::cast::{CastSide, inverse_travel};
use super::tile::{BLOCK_LEVEL, LEVELS};
use crate::geom::angle::lift;
use crate::geom::sweep::{SKIN, Sweep, fast_max, fast_min};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// A fraction of the move, and the normal there.
type RayHit = Option<(f32, Vec3)>;

pub struct RayCast<'a> {
    ground: &'a Ground,
    from: Vec3,
    travel: Vec3,
    /// 1 above the ground, and −1 below a roof.
    up: f32,
    inverse_travel: Vec2,
}

impl<'a> RayCast<'a> {
    /// The move must stay on the map.
    #[inline(always)]
    pub fn run(ground: &'a Ground, side: CastSide, sweep: &mut Sweep) {
        let Sweep { from, travel, .. } = *sweep;
        let up = if side == CastSide::Above { 1.0 } else { -1.0 };
        let ray = Self { ground, from, travel, up, inverse_travel: inverse_travel(travel).xz() };
        let cells = fast_max(travel.x.abs(), travel.z.abs()) * ground.cells_per_metre;
        let touch = if cells < 1.0 {
            ray.cells([0.0, 1.0], false)
        } else if cells < 6.0 {
            ray.cells([0.0, 1.0], true)
        } else if cells < 48.0 {
            ray.blocks([0.0, 1.0])
        } else {
            ray.traverse(LEVELS, [0.0, 1.0], |interval| ray.blocks(interval))
        };
        if let Some((fraction, normal)) = touch {
            sweep.record_hit(fraction, normal);
        }
    }

    fn blocks(&self, interval: [f32; 2]) -> RayHit {
        self.traverse(BLOCK_LEVEL, interval, |interval| self.cells(interval, false))
    }

    /// Calls `finer` for each interval of the ray that is within a node's height range.
    #[inline(always)]
    fn traverse(
        &self,
        level: u32,
        interval: [f32; 2],
        finer: impl Fn([f32; 2]) -> RayHit,
    ) -> RayHit {
        let climb = inverse_travel(self.travel).y;
        let mut traversal = GridTraversal::new(self, level, interval);
        loop {
            let height_range = self.ground.tiles.height_range(level, traversal.node());
            let low = (height_range.low - SKIN - self.from.y) * climb;
            let high = (height_range.high + SKIN - self.from.y) * climb;
            let [enters, leaves] = traversal.interval();
            let (enters, leaves) =
                (fast_max(enters, fast_min(low, high)), fast_min(leaves, fast_max(low, high)));
            let touch = if enters <= leaves { finer([enters, leaves]) } else { None };
            if touch.is_some() || !traversal.advance() {
                return touch;
            }
        }
    }

    /// `test_corners` rejects cells by their corner heights, which helps only if most are misses.
    #[inline(always)]
    fn cells(&self, interval: [f32; 2], test_corners: bool) -> RayHit {
        let mut traversal = GridTraversal::new(self, 0, interval);
        loop {
            let (cell, interval) = (traversal.node(), traversal.interval());
            let touch = if test_corners && self.clears(cell, interval) {
                None
            } else {
                self.cell(cell, interval)
            };
            if touch.is_some() || !traversal.advance() {
                return touch;
            }
        }
    }

    #[inline(always)]
    fn clears(&self, cell: IVec2, interval: [f32; 2]) -> bool {
        let [a, b, c, d] = self.ground.tiles.corners(cell).map(|height| height * self.up);
        let [start, end] =
            interval.map(|fraction| (self.from.y + self.travel.y * fraction) * self.up);
        fast_min(start, end) > fast_max(fast_max(a, b), fast_max(c, d))
    }

    #[inline(always)]
    fn cell(&self, cell: IVec2, [enters, leaves]: [f32; 2]) -> RayHit {
        let cell_surface = self.ground.cell_surface(cell);
        let start = (self.from.xz() - self.ground.place(cell)) * self.ground.cells_per_metre;
        let heading = self.travel.xz() * self.ground.cells_per_metre;
        let above = |fraction: f32| {
            (self.from.y + self.travel.y * fraction
                - cell_surface.height(start + heading * fraction))
                * self.up
        };
        let bend = fast_min(fast_max(enters, cell_surface.crossing(start, heading)), leaves);
        let (first, middle, last) = (above(enters), above(bend), above(leaves));
        if fast_min(middle, last) >= 0.0 {
            return None;
        }
        let sinks = |before: f32, after: f32| (before >= -SKIN) & (after < fast_min(before, 0.0));
        let early = sinks(first, middle);
        if !(early | sinks(middle, last)) || self.ground.hole_at(cell).is_some() {
            return None;
        }
        let [from, to, before, after] =
            [[bend, leaves, middle, last], [enters, bend, first, middle]][usize::from(early)];
        let rise = cell_surface.rise(start + heading * (from + to) / 2.0);
        let outwards = lift(-rise, self.ground.cell);
        let normal = outwards * (self.up / outwards.length_squared().sqrt());
        Some((fast_min(from + (to - from) * fast_max(before, 0.0) / (before - after), to), normal))
    }
}

/// Steps through the nodes of one level that a part of a ray crosses.
struct GridTraversal {
    east: AxisTraversal,
    south: AxisTraversal,
    enters: f32,
    end: f32,
}

/// A traversal's state along one of the map's axes.
struct AxisTraversal {
    node: i32,
    last: i32,
    step: i32,
    /// The fraction of the move at which it leaves this node, and the fraction that each node
    /// takes.
    exit: f32,
    stride: f32,
}

impl GridTraversal {
    #[inline(always)]
    fn new(ray: &RayCast, level: u32, [enters, end]: [f32; 2]) -> Self {
        let Ground { cells, cell, cells_per_metre, .. } = *ray.ground;
        let axis = |from: f32, travel: f32, inverse_travel: f32, cells: i32| {
            let node =
                (((from + travel * enters) * cells_per_metre) as i32).min(cells - 1) >> level;
            let onwards = i32::from(inverse_travel > 0.0);
            let exit = (((node + onwards) << level) as f32 * cell - from) * inverse_travel;
            let stride = (1 << level) as f32 * cell * inverse_travel.abs();
            AxisTraversal { node, last: (cells - 1) >> level, step: 2 * onwards - 1, exit, stride }
        };
        let east = axis(ray.from.x, ray.travel.x, ray.inverse_travel.x, cells.x);
        let south = axis(ray.from.z, ray.travel.z, ray.inverse_travel.y, cells.y);
        Self { east, south, enters, end }
    }

    #[inline(always)]
    fn node(&self) -> IVec2 {
        IVec2::new(self.east.node, self.south.node)
    }

    /// The fractions of the move at which the ray enters and leaves this node.
    #[inline(always)]
    fn interval(&self) -> [f32; 2] {
        let exit = fast_min(self.east.exit, self.south.exit);
        [self.enters, fast_max(self.enters, fast_min(exit, self.end))]
    }

    /// Moves to the next node, if there is one.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        self.enters = self.interval()[1];
        let eastwards = self.east.exit < self.south.exit;
        self.enters < self.end && self.east.advance(eastwards) & self.south.advance(!eastwards)
    }
}

impl AxisTraversal {
    /// Steps if `moves` is true, without a branch. Returns whether it is still on the map.
    #[inline(always)]
    fn advance(&mut self, moves: bool) -> bool {
        self.node += self.step * i32::from(moves);
        self.exit += self.stride * f32::from(u8::from(moves));
        self.node as u32 <= self.last as u32
    }
}
