//! Rays on the map: a walk through tiles, then blocks, then cells, skipping what they pass over.
//!
//! A ray needs no triangle test. Its height above a cell is a straight line with one bend, at
//! the diagonal, and it hits where that line falls through zero.

use super::Ground;
use super::cast::{Side, pace};
use super::tile::{BLOCK_LEVEL, LEVELS};
use crate::geom::angle::lift;
use crate::geom::sweep::{SKIN, Sweep, greater, lesser};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// A share of the move, and the normal there.
type Touch = Option<(f32, Vec3)>;

pub struct Ray<'a> {
    ground: &'a Ground,
    from: Vec3,
    travel: Vec3,
    /// 1 above the ground, and −1 below a roof.
    up: f32,
    pace: Vec2,
}

impl<'a> Ray<'a> {
    /// The move must stay on the map.
    #[inline(always)]
    pub fn run(ground: &'a Ground, side: Side, sweep: &mut Sweep) {
        let Sweep { from, travel, .. } = *sweep;
        let up = if side == Side::Above { 1.0 } else { -1.0 };
        let ray = Self { ground, from, travel, up, pace: pace(travel).xz() };
        let cells = greater(travel.x.abs(), travel.z.abs()) * ground.density;
        let touch = if cells < 1.0 {
            ray.cells([0.0, 1.0], false)
        } else if cells < 6.0 {
            ray.cells([0.0, 1.0], true)
        } else if cells < 48.0 {
            ray.blocks([0.0, 1.0])
        } else {
            ray.over(LEVELS, [0.0, 1.0], |part| ray.blocks(part))
        };
        if let Some((fraction, normal)) = touch {
            sweep.touch(fraction, normal);
        }
    }

    fn blocks(&self, part: [f32; 2]) -> Touch {
        self.over(BLOCK_LEVEL, part, |part| self.cells(part, false))
    }

    /// Hands on each part of the move that is within a node's span.
    #[inline(always)]
    fn over(&self, level: u32, part: [f32; 2], finer: impl Fn([f32; 2]) -> Touch) -> Touch {
        let climb = pace(self.travel).y;
        let mut walk = Walk::new(self, level, part);
        loop {
            let span = self.ground.tiles.span(level, walk.node());
            let low = (span.low - SKIN - self.from.y) * climb;
            let high = (span.high + SKIN - self.from.y) * climb;
            let [enters, leaves] = walk.part();
            let (enters, leaves) =
                (greater(enters, lesser(low, high)), lesser(leaves, greater(low, high)));
            let touch = if enters <= leaves { finer([enters, leaves]) } else { None };
            if touch.is_some() || !walk.advance() {
                return touch;
            }
        }
    }

    /// A `glance` at each cell's corners pays only where most cells are passed well clear.
    #[inline(always)]
    fn cells(&self, part: [f32; 2], glance: bool) -> Touch {
        let mut walk = Walk::new(self, 0, part);
        loop {
            let (cell, part) = (walk.node(), walk.part());
            let touch =
                if glance && self.clears(cell, part) { None } else { self.cell(cell, part) };
            if touch.is_some() || !walk.advance() {
                return touch;
            }
        }
    }

    #[inline(always)]
    fn clears(&self, cell: IVec2, part: [f32; 2]) -> bool {
        let [a, b, c, d] = self.ground.tiles.corners(cell).map(|height| height * self.up);
        let [start, end] = part.map(|share| (self.from.y + self.travel.y * share) * self.up);
        lesser(start, end) > greater(greater(a, b), greater(c, d))
    }

    #[inline(always)]
    fn cell(&self, cell: IVec2, [enters, leaves]: [f32; 2]) -> Touch {
        let facets = self.ground.facets(cell);
        let start = (self.from.xz() - self.ground.place(cell)) * self.ground.density;
        let heading = self.travel.xz() * self.ground.density;
        let above = |share: f32| {
            (self.from.y + self.travel.y * share - facets.height(start + heading * share)) * self.up
        };
        let bend = lesser(greater(enters, facets.crossing(start, heading)), leaves);
        let (first, middle, last) = (above(enters), above(bend), above(leaves));
        if lesser(middle, last) >= 0.0 {
            return None;
        }
        let sinks = |before: f32, after: f32| (before >= -SKIN) & (after < lesser(before, 0.0));
        let early = sinks(first, middle);
        if !(early | sinks(middle, last)) || self.ground.opening_over(cell).is_some() {
            return None;
        }
        let [from, to, before, after] =
            [[bend, leaves, middle, last], [enters, bend, first, middle]][usize::from(early)];
        let rise = facets.rise(start + heading * (from + to) / 2.0);
        let outwards = lift(-rise, self.ground.cell);
        let normal = outwards * (self.up / outwards.length_squared().sqrt());
        Some((lesser(from + (to - from) * greater(before, 0.0) / (before - after), to), normal))
    }
}

/// Steps through the nodes of one level that a part of a ray crosses.
struct Walk {
    east: Axis,
    south: Axis,
    enters: f32,
    end: f32,
}

/// A walk's progress along one of the map's axes.
struct Axis {
    node: i32,
    last: i32,
    step: i32,
    /// The share of the move at which it leaves this node, and the share that each node takes.
    exit: f32,
    stride: f32,
}

impl Walk {
    #[inline(always)]
    fn new(ray: &Ray, level: u32, [enters, end]: [f32; 2]) -> Self {
        let Ground { cells, cell, density, .. } = *ray.ground;
        let axis = |from: f32, travel: f32, pace: f32, cells: i32| {
            let node = (((from + travel * enters) * density) as i32).min(cells - 1) >> level;
            let onwards = i32::from(pace > 0.0);
            let exit = (((node + onwards) << level) as f32 * cell - from) * pace;
            let stride = (1 << level) as f32 * cell * pace.abs();
            Axis { node, last: (cells - 1) >> level, step: 2 * onwards - 1, exit, stride }
        };
        let east = axis(ray.from.x, ray.travel.x, ray.pace.x, cells.x);
        Self { east, south: axis(ray.from.z, ray.travel.z, ray.pace.y, cells.y), enters, end }
    }

    #[inline(always)]
    fn node(&self) -> IVec2 {
        IVec2::new(self.east.node, self.south.node)
    }

    /// The shares of the move at which the ray enters and leaves this node.
    #[inline(always)]
    fn part(&self) -> [f32; 2] {
        let exit = lesser(self.east.exit, self.south.exit);
        [self.enters, greater(self.enters, lesser(exit, self.end))]
    }

    /// Moves to the next node, if there is one.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        self.enters = self.part()[1];
        let eastwards = self.east.exit < self.south.exit;
        self.enters < self.end && self.east.advance(eastwards) & self.south.advance(!eastwards)
    }
}

impl Axis {
    /// Takes a step or none, with no branch to guess, and says whether it is still on the map.
    #[inline(always)]
    fn advance(&mut self, moves: bool) -> bool {
        self.node += self.step * i32::from(moves);
        self.exit += self.stride * f32::from(u8::from(moves));
        self.node as u32 <= self.last as u32
    }
}
