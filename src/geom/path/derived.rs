//! Paths made from another: beside it, or on the ground.

use super::piece::CurvePiece;
use super::{ControlPoint, ParallelUp, Path, PathError};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The cosine of the least turn that makes a corner.
const CORNER_COSINE: f32 = 0.9999;
/// Radians of roll between two control points of a parallel path.
const ROLL_STEP: f32 = 0.3;
/// Metres between the heights that a draped path takes.
pub const DRAPE_STEP: f32 = 5.0;
/// The cosine of the steepest bank that a path keeps on the ground: 45°.
const MAX_BANK_COSINE: f32 = 0.7;
/// A very long path is sampled more sparsely, so that its size stays bounded.
const MAX_DRAPE_STEPS: f32 = 100_000.0;

impl Path {
    /// A parallel path, `right` metres to the right.
    pub fn offset(&self, right: f32) -> Result<Self, PathError> {
        Self::derived(self.control_points_beside(right), self.closed)
    }

    /// The same path seen from above, at the heights that `height` gives, smoothed.
    pub fn draped(&self, height: impl Fn(Vec2) -> f32) -> Result<Self, PathError> {
        let draped = self.draped_alone(&height)?;
        let Some([left, right]) = self.sides() else { return Ok(draped) };
        Ok(draped.with_sides([left.draped_alone(&height)?, right.draped_alone(&height)?]))
    }

    /// For generated control points: an error names none, and of two at one position the later
    /// is kept.
    pub(super) fn derived(mut points: Vec<ControlPoint>, closed: bool) -> Result<Self, PathError> {
        points.reverse();
        points.dedup_by(|point, kept| point.touches(kept));
        points.reverse();
        let pieces = |error: PathError| error.pieces.max(points.len());
        Self::build(&points, closed, ParallelUp::Ignore).map_err(|error| PathError {
            control_point: None,
            pieces: pieces(error),
            ..error
        })
    }

    /// Control points that retrace the path from end to end, `right` metres to its right.
    pub(super) fn control_points_beside(&self, right: f32) -> Vec<ControlPoint> {
        let mut points = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            let steps = (piece.roll.abs() / ROLL_STEP).ceil().max(1.0);
            let straight = is_straight(piece) && (piece.roll * right).abs() < 1e-3;
            for step in 0..steps as u32 {
                let Some(mut point) = beside(piece, piece.length * step as f32 / steps, right)
                else {
                    continue;
                };
                if let (0, Some(before)) = (step, self.corner_before(index)) {
                    let sides = [before.frame(before.length).right(), piece.frame(0.0).right()];
                    let mitre = (sides[0] + sides[1]) / (1.0 + sides[0].dot(sides[1])).max(0.1);
                    point.position = piece.position(0.0) + mitre * right;
                }
                points.push(ControlPoint { straight, ..point });
            }
        }
        let last = &self.pieces[self.pieces.len() - 1];
        points.extend(if self.closed {
            points.first().copied()
        } else {
            beside(last, last.length, right)
        });
        points
    }

    /// The piece before the one at `index`, if they meet at a corner.
    fn corner_before(&self, index: usize) -> Option<&CurvePiece> {
        let before = self.pieces[..index].last().or(self.pieces.last().filter(|_| self.closed))?;
        let turn = before.forward(before.length).dot(self.pieces[index].forward(0.0));
        (turn < CORNER_COSINE).then_some(before)
    }

    fn draped_alone(&self, height: &impl Fn(Vec2) -> f32) -> Result<Self, PathError> {
        let step = DRAPE_STEP.max(self.length() / MAX_DRAPE_STEPS);
        let mut points: Vec<ControlPoint> = Vec::new();
        let mut place = |piece: &CurvePiece, along: f32, straight: bool| {
            let frame = piece.frame(along);
            let position = frame.position.with_y(height(frame.position.xz()));
            let up = if frame.up.y > MAX_BANK_COSINE { frame.up } else { Vec3::Y };
            points.push(ControlPoint { position, forward: None, up: Some(up), straight });
        };
        for (index, piece) in self.pieces.iter().enumerate() {
            let steps = (piece.length / step).ceil() as u32;
            let next = (index + 1) % self.pieces.len();
            let [starts_sharp, ends_sharp] =
                [index, next].map(|at| self.corner_before(at).is_some());
            for step in 0..steps {
                // A straight step either side keeps a corner sharp.
                let straight = starts_sharp && step == 0 || ends_sharp && step + 1 == steps;
                place(piece, piece.length * step as f32 / steps as f32, straight);
            }
            if next == 0 && !self.closed {
                place(piece, piece.length, false);
            }
        }
        smooth_heights(&mut points, self.closed);
        Self::derived(points, self.closed)
    }
}

fn is_straight(piece: &CurvePiece) -> bool {
    let bend = piece.acceleration(0.0).length() + piece.acceleration(piece.length).length();
    bend * piece.length < 1e-4
}

/// `None` inside a bend that is tighter than the offset, where a parallel would run backwards.
fn beside(piece: &CurvePiece, along: f32, right: f32) -> Option<ControlPoint> {
    let (frame, epsilon) = (piece.frame(along), piece.length / 100.0);
    let swing = piece.frame(along + epsilon).right() - piece.frame(along - epsilon).right();
    let forward: Vec3 = frame.forward + swing * (right / (2.0 * epsilon));
    let position = frame.position + frame.right() * right;
    let point =
        ControlPoint { position, forward: Some(forward), up: Some(frame.up), straight: false };
    (forward.dot(frame.forward) > 0.0).then_some(point)
}

/// Moves each point halfway to the line between its neighbours, which smooths the ground's edges.
fn smooth_heights(points: &mut [ControlPoint], closed: bool) {
    let rough: Vec<Vec3> = points.iter().map(|point| point.position).collect();
    let (count, ends) = (rough.len(), usize::from(!closed));
    for index in ends..count - ends {
        let [before, here, after] = [count - 1, 0, 1].map(|shift| rough[(index + shift) % count]);
        let [behind, ahead] = [before, after].map(|other| other.xz().distance(here.xz()));
        let between = before.lerp(after, behind / (behind + ahead).max(f32::MIN_POSITIVE));
        points[index].position.y = here.y.midpoint(between.y);
    }
}
