//! Splines, sampled by arc length.
//!
//! `spline` solves the curve, `piece` subdivides it into cubics parameterised by distance, and
//! `up_vector` orients them. `distance_index` and `closest` find a piece by distance and by
//! position.

mod closest;
mod derived;
mod distance_index;
mod piece;
pub mod shapes;
mod spline;
mod trajectory;
mod up_vector;

pub use closest::ClosestPoint;
pub use derived::DRAPE_STEP;
pub use trajectory::Trajectory;

use super::Pose;
use closest::Bvh;
use distance_index::DistanceIndex;
use glam::Vec3;
use piece::CurvePiece;

/// Metres from the origin. Further out, an `f32` cannot place a node to within a few centimetres.
const MAX_COORDINATE: f32 = 1e6;
/// Metres. Nodes closer than this are at the same place.
const MIN_NODE_GAP: f32 = 1e-3;

/// A point that a path passes through. A direction that is not given is computed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ControlPoint {
    pub position: Vec3,
    pub forward: Option<Vec3>,
    pub up: Option<Vec3>,
    /// Whether the segment that it starts is straight.
    pub straight: bool,
}

impl ControlPoint {
    pub fn at(position: Vec3) -> Self {
        Self { position, ..Self::default() }
    }

    fn touches(&self, other: &Self) -> bool {
        self.position.distance(other.position) < MIN_NODE_GAP
    }

    fn validate(&self, previous: Option<&Self>) -> Option<&'static str> {
        let is_zero = |given: Option<Vec3>| given.is_some_and(|v| v.try_normalize().is_none());
        if !self.position.is_finite() || self.position.abs().max_element() > MAX_COORDINATE {
            Some("a node must be within 1,000 km of the origin")
        } else if is_zero(self.forward) {
            Some("`forward` must be a direction, such as (0, 0, 1)")
        } else if is_zero(self.up) {
            Some("`up` must be a direction, such as (0, 1, 0)")
        } else if previous.is_some_and(|previous| previous.touches(self)) {
            Some("this node is at the same place as the one before it")
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PathNode {
    pub position: Vec3,
    pub forward: Vec3,
    pub up: Vec3,
    pub distance: f32,
    pub straight: bool,
}

/// A position on a path, with its unit tangent and up vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub position: Vec3,
    pub forward: Vec3,
    pub up: Vec3,
}

impl Frame {
    pub fn right(self) -> Vec3 {
        self.forward.cross(self.up)
    }

    pub fn pose(self) -> Pose {
        Pose::looking(self.position, self.forward, self.up)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct PathError {
    /// The index of the invalid control point, if there is one.
    pub control_point: Option<usize>,
    pub cause: &'static str,
    /// How many pieces were made before the error, as a measure of the wasted work.
    pub pieces: usize,
}

/// What to do with an up vector that points along the path.
#[derive(Clone, Copy, PartialEq)]
enum ParallelUp {
    Refuse,
    /// For a generated one, such as where a draped path climbs a cliff: no author can mend it.
    Ignore,
}

#[derive(Clone, Debug)]
pub struct Path {
    nodes: Vec<PathNode>,
    pieces: Vec<CurvePiece>,
    distance_index: DistanceIndex,
    bvh: Bvh,
    closed: bool,
    sides: Option<Box<[Path; 2]>>,
}

impl Path {
    /// A closed path may repeat its first control point at the end, or not.
    pub fn new(points: &[ControlPoint], closed: bool) -> Result<Self, PathError> {
        Self::build(points, closed, ParallelUp::Refuse)
    }

    fn build(
        points: &[ControlPoint],
        closed: bool,
        parallel_up: ParallelUp,
    ) -> Result<Self, PathError> {
        let points = checked(points, closed)?;
        let (mut pieces, firsts) = piece::subdivide(&spline::solve(points, closed))?;
        up_vector::orient(&mut pieces, &firsts, points, closed, parallel_up)?;
        let node = |(&ControlPoint { position, straight, .. }, &first): (&ControlPoint, &usize)| {
            let (piece, along) = piece::joint(&pieces, first);
            let Frame { forward, up, .. } = piece.frame(along);
            PathNode { position, forward, up, distance: piece.distance(along), straight }
        };
        Ok(Self {
            nodes: points.iter().zip(&firsts).map(node).collect(),
            distance_index: DistanceIndex::new(&pieces),
            bvh: Bvh::new(&pieces),
            pieces,
            closed,
            sides: None,
        })
    }

    #[inline]
    pub fn length(&self) -> f32 {
        self.distance_index.length
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn nodes(&self) -> &[PathNode] {
        &self.nodes
    }

    /// The number of cubics in it and its sides, which is what its memory grows with.
    pub fn piece_count(&self) -> usize {
        self.pieces.len() + self.sides().into_iter().flatten().map(Self::piece_count).sum::<usize>()
    }

    /// Distances wrap on a closed path, and stop at the ends of an open one.
    #[inline]
    pub fn wrap_or_clamp(&self, distance: f32) -> f32 {
        if (0.0..self.length()).contains(&distance) {
            distance
        } else if self.closed {
            distance.rem_euclid(self.length())
        } else {
            distance.clamp(0.0, self.length())
        }
    }

    pub fn frame(&self, distance: f32) -> Frame {
        let (piece, along) = self.locate(distance);
        piece.frame(along)
    }

    #[inline]
    pub fn position(&self, distance: f32) -> Vec3 {
        let (piece, along) = self.locate(distance);
        piece.position(along)
    }

    /// Cheaper than a whole frame.
    #[inline]
    pub fn position_and_forward(&self, distance: f32) -> (Vec3, Vec3) {
        let (piece, along) = self.locate(distance);
        (piece.position(along), piece.forward(along))
    }

    /// The left and right side paths.
    pub fn sides(&self) -> Option<&[Path; 2]> {
        self.sides.as_deref()
    }

    pub fn with_sides(self, sides: [Path; 2]) -> Self {
        Self { sides: Some(Box::new(sides)), ..self }
    }

    #[inline]
    fn locate(&self, distance: f32) -> (&CurvePiece, f32) {
        self.distance_index.locate(&self.pieces, self.wrap_or_clamp(distance))
    }
}

/// The points, if they are valid, without any that repeat the start of a closed path.
fn checked(mut points: &[ControlPoint], closed: bool) -> Result<&[ControlPoint], PathError> {
    for (index, point) in points.iter().enumerate() {
        if let Some(cause) = point.validate(points[..index].last()) {
            return Err(PathError { control_point: Some(index), cause, pieces: 0 });
        }
    }
    while closed && points.len() > 1 && points[0].touches(&points[points.len() - 1]) {
        points = &points[..points.len() - 1];
    }
    require(points.len() >= 2, "a path needs at least two nodes")?;
    Ok(points)
}

fn require(holds: bool, cause: &'static str) -> Result<(), PathError> {
    if holds { Ok(()) } else { Err(PathError { control_point: None, cause, pieces: 0 }) }
}
