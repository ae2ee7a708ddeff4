//! Closest points on a path, found through a bounding volume hierarchy (BVH) over its pieces.

use super::Path;
use super::piece::CurvePiece;
use crate::geom::angle;
use glam::{Vec2, Vec3};
use std::ops::Range;

const FLAT: Vec3 = Vec3::new(1.0, 0.0, 1.0);
/// Newton's method starts from the best of this many samples. A piece turns little, so few do.
const SEED_SPANS: u32 = 4;
const NEWTON_STEPS: u32 = 4;
/// Trying a piece takes about as long as this many steps down the tree.
const STEPS_PER_PIECE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClosestPoint {
    /// Along the path.
    pub distance: f32,
    pub position: Vec3,
    /// The distance from the query point.
    pub gap: f32,
}

impl Path {
    pub fn closest(&self, point: Vec3) -> ClosestPoint {
        self.closest_within(point, f32::INFINITY).unwrap_or_else(|| self.fallback_closest())
    }

    /// The closest point if it is within `reach`; a far point costs one box test.
    pub fn closest_within(&self, point: Vec3, reach: f32) -> Option<ClosestPoint> {
        ClosestSearch::new(self, point, Vec3::ONE, reach).over(&[WHOLE_PATH])
    }

    /// The closest point within `window` metres of path either side of `distance`.
    pub fn closest_near(&self, point: Vec3, distance: f32, window: f32) -> ClosestPoint {
        let middle = f64::from(self.wrap_or_clamp(distance));
        let bounds_of = |middle: f64| [middle - f64::from(window), middle + f64::from(window)];
        let lap = f64::from(self.length());
        let ranges = [middle, middle - lap, middle + lap].map(bounds_of);
        let ranges = &ranges[..if self.closed { 3 } else { 1 }];
        let found = ClosestSearch::new(self, point, Vec3::ONE, f32::INFINITY).over(ranges);
        found.unwrap_or_else(|| {
            let position = self.position(distance);
            ClosestPoint { distance: middle as f32, position, gap: position.distance(point) }
        })
    }

    /// The closest point on the map, ignoring height; `gap` is flat too.
    pub fn closest_flat(&self, point: Vec2) -> ClosestPoint {
        self.closest_flat_within(point, f32::INFINITY).unwrap_or_else(|| self.fallback_closest())
    }

    /// The closest point on the map if it is within `reach`; a far point costs one box test.
    pub fn closest_flat_within(&self, point: Vec2, reach: f32) -> Option<ClosestPoint> {
        ClosestSearch::new(self, angle::lift(point, 0.0), FLAT, reach).over(&[WHOLE_PATH])
    }

    /// The work that `closest_flat_within` does at a point, counted in box tests.
    pub fn search_steps(&self, point: Vec3, reach: f32) -> u32 {
        let mut search = ClosestSearch::new(self, point, FLAT, reach);
        search.over(&[WHOLE_PATH]);
        search.steps
    }

    /// The least and greatest corners of a box that holds the path, without its sides.
    pub fn bounds(&self) -> [Vec3; 2] {
        self.bvh.bounds_of(&(0..self.pieces.len()))
    }

    /// The answer for a point that is not finite.
    fn fallback_closest(&self) -> ClosestPoint {
        ClosestPoint { distance: 0.0, position: self.position(0.0), gap: f32::INFINITY }
    }
}

/// Each node is a range of pieces. Their bounding boxes are stored in the tree's in-order.
#[derive(Clone, Debug)]
pub struct Bvh(Vec<[Vec3; 2]>);

impl Bvh {
    pub fn new(pieces: &[CurvePiece]) -> Self {
        let mut bvh = Self(vec![[Vec3::ZERO; 2]; 2 * pieces.len()]);
        bvh.fill(pieces, 0..pieces.len());
        bvh
    }

    fn fill(&mut self, pieces: &[CurvePiece], node: Range<usize>) -> [Vec3; 2] {
        let bounds = if node.len() > 1 {
            let [early, late] = halves(&node).map(|half| self.fill(pieces, half));
            [early[0].min(late[0]), early[1].max(late[1])]
        } else {
            let [a, b, c, d] = pieces[node.start].hull();
            [a.min(b).min(c).min(d), a.max(b).max(c).max(d)]
        };
        self.0[in_order(&node)] = bounds;
        bounds
    }

    fn bounds_of(&self, node: &Range<usize>) -> [Vec3; 2] {
        self.0[in_order(node)]
    }
}

/// A leaf's index is odd, and another node's is that of the even slot between its halves.
fn in_order(node: &Range<usize>) -> usize {
    ((node.start + node.end) & !1) + usize::from(node.end - node.start == 1)
}

fn halves(node: &Range<usize>) -> [Range<usize>; 2] {
    let middle = node.start.midpoint(node.end);
    [node.start..middle, middle..node.end]
}

/// Two distances along the path.
type DistanceRange = [f64; 2];
const WHOLE_PATH: DistanceRange = [f64::NEG_INFINITY, f64::INFINITY];

struct ClosestSearch<'a> {
    path: &'a Path,
    point: Vec3,
    /// 1 for each axis that counts, and 0 for the others.
    axes: Vec3,
    gap_squared: f32,
    best: Option<(&'a CurvePiece, f32)>,
    steps: u32,
}

impl<'a> ClosestSearch<'a> {
    fn new(path: &'a Path, point: Vec3, axes: Vec3, reach: f32) -> Self {
        Self { path, point, axes, gap_squared: reach * reach, best: None, steps: 1 }
    }

    fn over(&mut self, ranges: &[DistanceRange]) -> Option<ClosestPoint> {
        let all = 0..self.path.pieces.len();
        if self.least_gap_squared(&all) <= self.gap_squared {
            ranges.iter().for_each(|&range| self.descend(all.clone(), range));
        }
        let (piece, along) = self.best?;
        let (distance, position) = (piece.distance(along), piece.position(along));
        Some(ClosestPoint { distance, position, gap: self.gap_squared.sqrt() })
    }

    #[inline(always)]
    fn least_gap_squared(&self, node: &Range<usize>) -> f32 {
        let [least, greatest] = self.path.bvh.bounds_of(node);
        // `max` and `min` would be function calls in wasm.
        let raised = Vec3::select(self.point.cmplt(least), least, self.point);
        let inside = Vec3::select(raised.cmpgt(greatest), greatest, raised);
        ((inside - self.point) * self.axes).length_squared()
    }

    fn descend(&mut self, node: Range<usize>, range: DistanceRange) {
        let (first, last) = (&self.path.pieces[node.start], &self.path.pieces[node.end - 1]);
        if first.start > range[1] || last.start + f64::from(last.length) < range[0] {
            return;
        }
        if node.len() == 1 {
            let span = range.map(|end| ((end - first.start) as f32).max(0.0).min(first.length));
            self.steps += STEPS_PER_PIECE;
            return self.try_piece(first, span);
        }
        self.steps += 1;
        let [early, late] = halves(&node);
        let measured = |half: Range<usize>| (self.least_gap_squared(&half), half);
        let mut halves = [measured(early), measured(late)];
        if halves[1].0 < halves[0].0 {
            halves.swap(0, 1);
        }
        for (least, half) in halves {
            if least < self.gap_squared {
                self.descend(half, range);
            }
        }
    }

    /// Inlined, its registers would be saved and restored at every level of the descent.
    #[inline(never)]
    fn try_piece(&mut self, piece: &'a CurvePiece, [from, to]: [f32; 2]) {
        let offset = |along: f32| (piece.position(along) - self.point) * self.axes;
        let step = (to - from) / SEED_SPANS as f32;
        let seeds = (0..=SEED_SPANS).map(|seed| from + step * seed as f32);
        let nearer = |a: (f32, f32), b: (f32, f32)| if b.1 < a.1 { b } else { a };
        let measured = |along: f32| (along, offset(along).length_squared());
        let seed = seeds.map(measured).fold((from, f32::INFINITY), nearer);
        let mut along = seed.0;
        for _ in 0..NEWTON_STEPS {
            let (offset, velocity) = (offset(along), piece.velocity(along) * self.axes);
            let bend = velocity.length_squared() + offset.dot(piece.acceleration(along));
            let newton_step = (offset.dot(velocity) / bend.max(1e-6)).max(-step).min(step);
            let before = along;
            along = (along - newton_step).max(from).min(to);
            if (along - before).abs() < step * 1e-3 {
                break;
            }
        }
        let (along, gap_squared) = nearer(measured(along), seed);
        if gap_squared < self.gap_squared {
            (self.gap_squared, self.best) = (gap_squared, Some((piece, along)));
        }
    }
}
