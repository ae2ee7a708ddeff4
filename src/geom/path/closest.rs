//! Closest points, through a tree of boxes over the pieces.

use super::Path;
use super::piece::Piece;
use crate::geom::angle;
use glam::{Vec2, Vec3};
use std::ops::Range;

const FLAT: Vec3 = Vec3::new(1.0, 0.0, 1.0);
/// A piece turns so little that the best of this many spans starts Newton's method well.
const SEED_SPANS: u32 = 4;
const NEWTON_STEPS: u32 = 4;
/// Trying a piece takes about as long as this many steps down the tree.
const STEPS_A_PIECE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Closest {
    /// Along the path.
    pub distance: f32,
    pub position: Vec3,
    /// From the point asked about.
    pub gap: f32,
}

impl Path {
    pub fn closest(&self, point: Vec3) -> Closest {
        self.closest_within(point, f32::INFINITY).unwrap_or_else(|| self.unreachable())
    }

    /// The closest point if it is within `reach`; a far point costs one box test.
    pub fn closest_within(&self, point: Vec3, reach: f32) -> Option<Closest> {
        Search::new(self, point, Vec3::ONE, reach).over(&[EVERYWHERE])
    }

    /// The closest point within `window` metres of path either side of `distance`.
    pub fn closest_near(&self, point: Vec3, distance: f32, window: f32) -> Closest {
        let middle = f64::from(self.confine(distance));
        let around = |middle: f64| [middle - f64::from(window), middle + f64::from(window)];
        let lap = f64::from(self.length());
        let stretches = [middle, middle - lap, middle + lap].map(around);
        let stretches = &stretches[..if self.closed { 3 } else { 1 }];
        Search::new(self, point, Vec3::ONE, f32::INFINITY).over(stretches).unwrap_or_else(|| {
            let position = self.position(distance);
            Closest { distance: middle as f32, position, gap: position.distance(point) }
        })
    }

    /// The closest point on the map, ignoring height; `gap` is flat too.
    pub fn closest_flat(&self, point: Vec2) -> Closest {
        self.closest_flat_within(point, f32::INFINITY).unwrap_or_else(|| self.unreachable())
    }

    /// The closest point on the map if it is within `reach`; a far point costs one box test.
    pub fn closest_flat_within(&self, point: Vec2, reach: f32) -> Option<Closest> {
        Search::new(self, angle::lift(point, 0.0), FLAT, reach).over(&[EVERYWHERE])
    }

    /// How much work `closest_flat_within` is at a point: boxes tested, or the same in time.
    pub fn search_steps(&self, point: Vec3, reach: f32) -> u32 {
        let mut search = Search::new(self, point, FLAT, reach);
        search.over(&[EVERYWHERE]);
        search.steps
    }

    /// The least and greatest corners of a box that holds the path, without its sides.
    pub fn bounds(&self) -> [Vec3; 2] {
        self.boxes.around(&self.pieces, 0..self.pieces.len())
    }

    /// The answer for a point that is not finite.
    fn unreachable(&self) -> Closest {
        Closest { distance: 0.0, position: self.position(0.0), gap: f32::INFINITY }
    }
}

/// A box for each run of pieces that halving makes, stored at the place where the run is split.
#[derive(Clone, Debug)]
pub struct Boxes(Vec<[Vec3; 2]>);

impl Boxes {
    pub fn new(pieces: &[Piece]) -> Self {
        let mut boxes = Self(vec![[Vec3::ZERO; 2]; pieces.len()]);
        boxes.fill(pieces, 0..pieces.len());
        boxes
    }

    fn fill(&mut self, pieces: &[Piece], run: Range<usize>) -> [Vec3; 2] {
        if run.len() > 1 {
            let [early, late] = halves(&run).map(|half| self.fill(pieces, half));
            self.0[run.start.midpoint(run.end)] = [early[0].min(late[0]), early[1].max(late[1])];
        }
        self.around(pieces, run)
    }

    fn around(&self, pieces: &[Piece], run: Range<usize>) -> [Vec3; 2] {
        if run.len() > 1 {
            return self.0[run.start.midpoint(run.end)];
        }
        let hull = pieces[run.start].hull();
        [hull.into_iter().fold(hull[0], Vec3::min), hull.into_iter().fold(hull[0], Vec3::max)]
    }
}

fn halves(run: &Range<usize>) -> [Range<usize>; 2] {
    let middle = run.start.midpoint(run.end);
    [run.start..middle, middle..run.end]
}

/// Two distances along the path.
type Stretch = [f64; 2];
const EVERYWHERE: Stretch = [f64::NEG_INFINITY, f64::INFINITY];

struct Search<'a> {
    path: &'a Path,
    point: Vec3,
    /// 1 for each axis that counts, and 0 for the others.
    axes: Vec3,
    gap_squared: f32,
    best: Option<(&'a Piece, f32)>,
    steps: u32,
}

impl<'a> Search<'a> {
    fn new(path: &'a Path, point: Vec3, axes: Vec3, reach: f32) -> Self {
        Self { path, point, axes, gap_squared: reach * reach, best: None, steps: 1 }
    }

    fn over(&mut self, stretches: &[Stretch]) -> Option<Closest> {
        let all = 0..self.path.pieces.len();
        if self.least_gap_squared(all.clone()) <= self.gap_squared {
            stretches.iter().for_each(|&stretch| self.descend(all.clone(), stretch));
        }
        let (piece, along) = self.best?;
        let (distance, position) = (piece.distance(along), piece.position(along));
        Some(Closest { distance, position, gap: self.gap_squared.sqrt() })
    }

    fn least_gap_squared(&self, run: Range<usize>) -> f32 {
        let [least, greatest] = self.path.boxes.around(&self.path.pieces, run);
        ((self.point.max(least).min(greatest) - self.point) * self.axes).length_squared()
    }

    fn descend(&mut self, run: Range<usize>, stretch: Stretch) {
        let (first, last) = (&self.path.pieces[run.start], &self.path.pieces[run.end - 1]);
        if first.start > stretch[1] || last.start + f64::from(last.length) < stretch[0] {
            return;
        }
        if run.len() == 1 {
            let span = stretch.map(|end| ((end - first.start) as f32).max(0.0).min(first.length));
            self.steps += STEPS_A_PIECE;
            return self.try_piece(first, span);
        }
        self.steps += 1;
        let mut halves = halves(&run).map(|half| (self.least_gap_squared(half.clone()), half));
        if halves[1].0 < halves[0].0 {
            halves.swap(0, 1);
        }
        for (least, half) in halves {
            if least < self.gap_squared {
                self.descend(half, stretch);
            }
        }
    }

    fn try_piece(&mut self, piece: &'a Piece, [from, to]: [f32; 2]) {
        let miss = |along: f32| (piece.position(along) - self.point) * self.axes;
        let step = (to - from) / SEED_SPANS as f32;
        let seeds = (0..=SEED_SPANS).map(|seed| from + step * seed as f32);
        let nearer = |a: (f32, f32), b: (f32, f32)| if b.1 < a.1 { b } else { a };
        let measured = |along: f32| (along, miss(along).length_squared());
        let seed = seeds.map(measured).fold((from, f32::INFINITY), nearer);
        let mut along = seed.0;
        for _ in 0..NEWTON_STEPS {
            let (miss, velocity) = (miss(along), piece.velocity(along) * self.axes);
            let bend = velocity.length_squared() + miss.dot(piece.acceleration(along));
            let leap = (miss.dot(velocity) / bend.max(1e-6)).max(-step).min(step);
            let before = along;
            along = (along - leap).max(from).min(to);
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
