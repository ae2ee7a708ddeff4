//! Sphere casts against the ground, through a min-max quadtree, nearest node first.

use super::mirror::MirrorCopy;
use super::ray::RayCast;
use super::tile::{BLOCK_LEVEL, HeightRange};
use super::{Ground, rectangle};
use crate::geom::angle::lift;
use crate::geom::sweep::{Hit, SKIN, Sweep, fast_max, fast_min};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// Casts that would cross more mirror images than this are cut short.
const MAX_MIRROR_COPIES: f32 = 4096.0;

#[derive(Clone, Copy, PartialEq)]
pub enum CastSide {
    Above,
    Below,
}

impl CastSide {
    #[inline]
    fn facing(self, [a, b, c]: [Vec3; 3]) -> [Vec3; 3] {
        if self == Self::Above { [a, b, c] } else { [a, c, b] }
    }
}

impl Ground {
    /// The first hit of a sphere that moves above the ground; radius 0 is a ray. It passes through
    /// mouths. A sphere that starts in contact hits only if it moves further in.
    pub fn cast(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        self.cast_from(CastSide::Above, Sweep::new(from, to, radius))
    }

    /// The same from below, for a cave's roof.
    pub fn cast_from_below(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        self.cast_from(CastSide::Below, Sweep::new(from, to, radius))
    }

    #[inline(always)]
    fn cast_from(&self, side: CastSide, mut sweep: Sweep) -> Option<Hit> {
        let on_map = |at: Vec3| {
            let (at, reach) = (at.xz(), Vec2::splat(sweep.radius));
            (at.cmpgt(reach) & (at + reach).cmplt(self.size())).all()
        };
        if !(on_map(sweep.from) && on_map(sweep.at(1.0))) {
            self.cast_across_mirrors(side, &mut sweep);
        } else if sweep.radius == 0.0 {
            RayCast::run(self, side, &mut sweep);
        } else {
            SphereCast::run(self, side, &mut sweep, true);
        }
        if !self.holes.is_empty() {
            self.cast_on_rims(side, &mut sweep);
        }
        sweep.hit()
    }

    fn cast_on_rims(&self, side: CastSide, sweep: &mut Sweep) {
        let (min, max) = sweep.bounds();
        for hole in self.holes.iter().filter(|hole| hole.is_near(min, max)) {
            hole.rim.iter().for_each(|&triangle| sweep.triangle(side.facing(triangle)));
        }
    }

    /// Splits the move into lengths of one map, and tests the mirror copies that each one overlaps.
    fn cast_across_mirrors(&self, side: CastSide, sweep: &mut Sweep) {
        if !(sweep.from + sweep.travel + sweep.radius).is_finite() {
            return;
        }
        let size = self.size();
        let pieces = (sweep.travel.xz().abs() / size).max_element().ceil().max(1.0);
        for piece in 0..pieces.min(MAX_MIRROR_COPIES) as u32 {
            let [start, end] = [piece, piece + 1].map(|piece| piece as f32 / pieces);
            let (min, max) = Sweep::new(sweep.at(start), sweep.at(end), sweep.radius).bounds();
            let [first, last] = [min, max].map(|corner| MirrorCopy::copy_at(corner.xz(), size));
            for copy in rectangle(first, last) {
                let mirror = MirrorCopy::new(copy, size);
                let fold = |point: Vec3| lift(mirror.to_map(point.xz()), point.y);
                let mut folded = Sweep::new(fold(sweep.from), fold(sweep.at(1.0)), sweep.radius);
                SphereCast::run(self, side, &mut folded, copy == IVec2::ZERO);
                if let Some(hit) = folded.hit() {
                    sweep.record_hit(hit.fraction, hit.normal * lift(mirror.flip, 1.0));
                }
            }
            if sweep.max_fraction() <= end {
                break;
            }
        }
    }
}

/// The reciprocal of each component, clamped to stay finite.
#[inline]
pub fn inverse_travel(travel: Vec3) -> Vec3 {
    travel.to_array().map(|run| fast_min(1e20, fast_max(-1e20, run.recip()))).into()
}

/// One sweep through one copy of the map.
struct SphereCast<'a> {
    ground: &'a Ground,
    side: CastSide,
    sweep: &'a mut Sweep,
    /// False in a mirror copy.
    has_holes: bool,
    inverse_travel: Vec3,
    /// The first and last cell that the sphere can reach.
    first: IVec2,
    last: IVec2,
}

impl<'a> SphereCast<'a> {
    fn run(ground: &'a Ground, side: CastSide, sweep: &'a mut Sweep, has_holes: bool) {
        let (min, max) = sweep.bounds();
        let (first, last) = (ground.cell_at(min.xz()), ground.cell_at(max.xz()));
        // The finest level at which two nodes each way cover the move.
        let width = (last - first).max_element();
        let level =
            (i32::BITS - width.leading_zeros()).clamp(BLOCK_LEVEL, ground.tiles.top_level());
        let inverse_travel = inverse_travel(sweep.travel);
        let mut search = Self { ground, side, sweep, has_holes, inverse_travel, first, last };
        search.nodes(level, first >> level, last >> level);
    }

    /// Tries up to two nodes each way, in the order that the sphere meets them.
    fn nodes(&mut self, level: u32, first: IVec2, last: IVec2) {
        let backwards = self.sweep.travel.xz().cmplt(Vec2::ZERO);
        let nearest = IVec2::select(backwards, last, first);
        let step = IVec2::select(backwards, IVec2::NEG_ONE, IVec2::ONE);
        for row in 0..last.y - first.y + 1 {
            for column in 0..last.x - first.x + 1 {
                self.node(level, nearest + IVec2::new(column, row) * step);
            }
        }
    }

    #[inline]
    fn node(&mut self, level: u32, node: IVec2) {
        let (first, end) = (node << level, (node + 1) << level);
        let heights = self.ground.tiles.height_range(level, node);
        let Some((enters, leaves)) = self.box_interval(first, end, heights) else { return };
        let (start, stop) = (self.sweep.at(enters).xz(), self.sweep.at(leaves).xz());
        let reach = self.sweep.radius + SKIN;
        let first = self.ground.cell_at(start.min(stop) - reach).max(first).max(self.first);
        let last = self.ground.cell_at(start.max(stop) + reach).min(end - 1).min(self.last);
        if first.cmpgt(last).any() {
            return;
        }
        if level == BLOCK_LEVEL {
            self.cells(first, last);
        } else {
            self.nodes(level - 1, first >> (level - 1), last >> (level - 1));
        }
    }

    fn cells(&mut self, first: IVec2, last: IVec2) {
        let ground = self.ground;
        for cell in rectangle(first, last) {
            let heights = ground.tiles.corners(cell);
            if self.box_interval(cell, cell + 1, HeightRange::of(heights)).is_some()
                && !(self.has_holes && ground.hole_at(cell).is_some())
            {
                for triangle in ground.triangulate(cell, heights) {
                    self.sweep.triangle(self.side.facing(triangle));
                }
            }
        }
    }

    /// The fractions of the move at which the sphere enters and leaves a box between two vertices.
    #[inline]
    fn box_interval(&self, first: IVec2, end: IVec2, heights: HeightRange) -> Option<(f32, f32)> {
        let reach = self.sweep.radius + SKIN;
        let low = (lift(self.ground.place(first), heights.low) - self.sweep.from - reach)
            * self.inverse_travel;
        let high = (lift(self.ground.place(end), heights.high) - self.sweep.from + reach)
            * self.inverse_travel;
        let (mut enters, mut leaves) = (0.0, self.sweep.max_fraction());
        for axis in 0..3 {
            enters = fast_max(enters, fast_min(low[axis], high[axis]));
            leaves = fast_min(leaves, fast_max(low[axis], high[axis]));
        }
        (enters <= leaves).then_some((enters, leaves))
    }
}
