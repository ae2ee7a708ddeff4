//! The spline subdivided into cubics parameterised by distance, so a sample is one polynomial.

use super::spline::{HermiteSegment, hermite};
use super::{Frame, PathError};
use crate::geom::angle;
use glam::{DVec3, Vec3};

/// Metres that a piece may stray from the true curve.
const TOLERANCE: f64 = 1e-3;
/// A fraction of a piece's length, which keeps the directions of a tiny path accurate too.
const RELATIVE_TOLERANCE: f64 = 5e-4;
/// A fraction of the path's length. On a very long path it is still finer than an `f32` distance.
const LENGTH_TOLERANCE: f64 = 2e-9;
/// The cosine of the most that a piece may turn: 20°. Up vectors and closest points rely on it.
const MAX_TURN_COSINE: f64 = 0.94;
/// A cusp never meets the turn limit, so after this many halvings it becomes a straight line.
const MAX_HALVINGS: u32 = 14;
/// The number of pieces is known only after subdividing, so this bounds the work on one path.
const MAX_PIECES: usize = 2_000_000;

#[derive(Clone, Debug)]
pub struct CurvePiece {
    /// Along the path. An `f32` would round the starts on a long one.
    pub start: f64,
    pub length: f32,
    coefficients: [Vec3; 4],
    /// Before banking, the up vector is this, made perpendicular to the path.
    pub reference_up: Vec3,
    /// Radians at the start; positive dips the right side.
    pub bank: f32,
    /// Radians of bank gained over its length.
    pub roll: f32,
}

impl CurvePiece {
    fn new(start: f64, length: f64, coefficients: [DVec3; 4]) -> Self {
        let coefficients = coefficients.map(|power| power.as_vec3());
        let length = length as f32;
        Self { start, length, coefficients, reference_up: Vec3::Y, bank: 0.0, roll: 0.0 }
    }

    pub fn distance(&self, along: f32) -> f32 {
        (self.start + f64::from(along)) as f32
    }

    #[inline]
    pub fn position(&self, along: f32) -> Vec3 {
        let [constant, linear, square, cube] = self.coefficients;
        constant + (linear + (square + cube * along) * along) * along
    }

    /// Very nearly a unit vector.
    #[inline]
    pub fn velocity(&self, along: f32) -> Vec3 {
        let [_, linear, square, cube] = self.coefficients;
        linear + (square + cube * (1.5 * along)) * (2.0 * along)
    }

    pub fn acceleration(&self, along: f32) -> Vec3 {
        self.coefficients[2] * 2.0 + self.coefficients[3] * (6.0 * along)
    }

    #[inline]
    pub fn forward(&self, along: f32) -> Vec3 {
        // The length is close to 1, so one Newton step normalises it without a square root.
        let velocity = self.velocity(along);
        velocity * (1.5 - 0.5 * velocity.length_squared())
    }

    pub fn frame(&self, along: f32) -> Frame {
        let forward = self.velocity(along).normalize();
        let unbanked = self.reference_up.reject_from_normalized(forward).normalize();
        let up = banked(unbanked, forward, self.bank + self.roll * along / self.length);
        Frame { position: self.position(along), forward, up }
    }

    /// Its Bézier control points, which enclose it.
    pub fn hull(&self) -> [Vec3; 4] {
        let (from, to, third) =
            (self.coefficients[0], self.position(self.length), self.length / 3.0);
        [from, from + self.coefficients[1] * third, to - self.velocity(self.length) * third, to]
    }
}

pub fn banked(up: Vec3, forward: Vec3, bank: f32) -> Vec3 {
    if bank == 0.0 {
        return up;
    }
    let (sin, cos) = angle::sin_cos(bank);
    up * cos + forward.cross(up) * sin
}

/// The start of the piece at `index`, or the end of the last piece if `index` is past it.
pub fn joint(pieces: &[CurvePiece], index: usize) -> (&CurvePiece, f32) {
    let last = &pieces[pieces.len() - 1];
    pieces.get(index).map_or((last, last.length), |piece| (piece, 0.0))
}

/// Returns the pieces, and the index of each segment's first piece followed by the total.
pub fn subdivide(segments: &[HermiteSegment]) -> Result<(Vec<CurvePiece>, Vec<usize>), PathError> {
    let span: f64 = segments.iter().map(|segment| segment.chord).sum();
    let tolerance = TOLERANCE.max(span * LENGTH_TOLERANCE);
    let mut subdivider = Subdivider { pieces: Vec::new(), distance: 0.0, tolerance };
    let mut firsts = vec![0];
    for segment in segments {
        subdivider.subdivide(segment, [0.0, 1.0], MAX_HALVINGS);
        firsts.push(subdivider.pieces.len());
        if subdivider.pieces.len() > MAX_PIECES {
            let cause = "this path has too many bends: split it, or use fewer nodes";
            return Err(PathError { control_point: None, cause, pieces: subdivider.pieces.len() });
        }
    }
    subdivider.pieces.shrink_to_fit();
    Ok((subdivider.pieces, firsts))
}

struct Subdivider {
    pieces: Vec<CurvePiece>,
    distance: f64,
    tolerance: f64,
}

impl Subdivider {
    fn subdivide(&mut self, segment: &HermiteSegment, [from, to]: [f64; 2], halvings: u32) {
        if let Some((length, coefficients)) = self.fit(segment, [from, to]) {
            self.push(length, coefficients);
        } else if halvings > 0 {
            let middle = (from + to) / 2.0;
            self.subdivide(segment, [from, middle], halvings - 1);
            self.subdivide(segment, [middle, to], halvings - 1);
        } else {
            let (start, end) = (segment.position(from), segment.position(to));
            if let Some(forward) = (end - start).try_normalize() {
                self.push(start.distance(end), [start, forward, DVec3::ZERO, DVec3::ZERO]);
            }
        }
    }

    fn push(&mut self, length: f64, coefficients: [DVec3; 4]) {
        self.pieces.push(CurvePiece::new(self.distance, length, coefficients));
        self.distance += length;
    }

    /// The arc length of an interval, and a cubic in distance that fits it within the tolerance.
    fn fit(&self, segment: &HermiteSegment, [from, to]: [f64; 2]) -> Option<(f64, [DVec3; 4])> {
        let time = |quarter: usize| from + (to - from) * quarter as f64 / 4.0;
        let [leaving, midway, arriving] = [0, 2, 4].map(|quarter| segment.velocity(time(quarter)));
        // The velocity's Bézier control points, which bound every velocity in the interval.
        let blended = [leaving, midway * 2.0 - (leaving + arriving) / 2.0, arriving];
        let [first, middle, last] = blended.map(DVec3::normalize_or_zero);
        if first.dot(middle).min(middle.dot(last)).min(first.dot(last)) < MAX_TURN_COSINE {
            return None;
        }
        let mut length = 0.0;
        let distances = [1, 2, 3, 4].map(|quarter| {
            length += segment.length(time(quarter - 1), time(quarter));
            length
        });
        let coefficients =
            hermite([from, to].map(|end| segment.position(end)), [first, last], length);
        let tolerance = self.tolerance.min(length * RELATIVE_TOLERANCE);
        let follows = |quarter: usize| {
            let along = distances[quarter - 1];
            let fitted =
                coefficients.iter().rev().fold(DVec3::ZERO, |sum, &power| sum * along + power);
            fitted.distance(segment.position(time(quarter))) <= tolerance
        };
        (1..4).all(follows).then_some((length, coefficients))
    }
}
