//! Splines, sampled by true distance.
#![allow(unused_variables)]

use super::Pose;
use glam::{Vec2, Vec3};

/// A node as an author gives it: what is left out is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Knot {
    pub position: Vec3,
    pub forward: Option<Vec3>,
    pub up: Option<Vec3>,
    /// Whether the segment that it starts is straight.
    pub straight: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub position: Vec3,
    pub forward: Vec3,
    pub up: Vec3,
    pub distance: f32,
    pub straight: bool,
}

/// A point of a path with its unit directions.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Closest {
    /// Along the path.
    pub distance: f32,
    pub position: Vec3,
    /// From the point asked about.
    pub gap: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct PathError {
    /// The knot at fault, if one is.
    pub knot: Option<usize>,
    pub cause: &'static str,
}

#[derive(Clone, Debug)]
pub struct Path {}

impl Path {
    pub fn new(knots: &[Knot], closed: bool) -> Result<Self, PathError> {
        todo!()
    }
    pub fn length(&self) -> f32 {
        todo!()
    }
    pub fn is_closed(&self) -> bool {
        todo!()
    }
    pub fn nodes(&self) -> &[Node] {
        todo!()
    }
    /// Distances wrap on a closed path, and stop at the ends of an open one.
    pub fn frame(&self, distance: f32) -> Frame {
        todo!()
    }
    pub fn position(&self, distance: f32) -> Vec3 {
        todo!()
    }
    pub fn closest(&self, point: Vec3) -> Closest {
        todo!()
    }
    /// The closest point if it is within `reach`; a far point costs one box test.
    pub fn closest_within(&self, point: Vec3, reach: f32) -> Option<Closest> {
        todo!()
    }
    /// The closest point within `window` metres of path either side of `distance`.
    pub fn closest_near(&self, point: Vec3, distance: f32, window: f32) -> Closest {
        todo!()
    }
    /// The closest point on the map, ignoring height; `gap` is flat too.
    pub fn closest_flat(&self, point: Vec2) -> Closest {
        todo!()
    }
    /// The left and right side paths.
    pub fn sides(&self) -> Option<&[Path; 2]> {
        todo!()
    }
    pub fn with_sides(self, sides: [Path; 2]) -> Self {
        todo!()
    }
    /// A parallel path, `right` metres to the right.
    pub fn offset(&self, right: f32) -> Result<Self, PathError> {
        todo!()
    }
    /// The same course on the map, at the heights that `height` gives, smoothed.
    pub fn draped(&self, height: impl Fn(Vec2) -> f32) -> Result<Self, PathError> {
        todo!()
    }
}

/// Shapes start at `pose`, heading along its forward, unless they say otherwise.
pub mod shapes {
    use super::*;
    pub fn line(from: Vec3, to: Vec3, twist: f32) -> Result<Path, PathError> {
        todo!()
    }
    /// Flat and closed about `centre`, clockwise from above, starting at its forward.
    pub fn circle(centre: Pose, radius: f32) -> Result<Path, PathError> {
        todo!()
    }
    pub fn polygon(centre: Pose, radius: f32, sides: u32) -> Result<Path, PathError> {
        todo!()
    }
    /// Up and over, ending `shift` metres to the right of its start.
    pub fn vertical_loop(pose: Pose, radius: f32, shift: f32) -> Result<Path, PathError> {
        todo!()
    }
    /// About `centre`'s up axis; negative turns go anticlockwise.
    pub fn spiral(centre: Pose, radii: [f32; 2], rise: f32, turns: f32) -> Result<Path, PathError> {
        todo!()
    }
    /// The paths in turn, with a smooth segment over each gap.
    pub fn connect(paths: &[&Path], closed: bool) -> Result<Path, PathError> {
        todo!()
    }
}

/// The arc of a thing thrown: the path that springs and shells make at run time.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Trajectory {
    pub from: Vec3,
    pub velocity: Vec3,
    /// Downwards, in m/s².
    pub gravity: f32,
    pub duration: f32,
}

impl Trajectory {
    /// The arc that reaches `to` in exactly `duration`.
    pub fn timed(from: Vec3, to: Vec3, duration: f32, gravity: f32) -> Self {
        todo!()
    }
    /// The arc that meets a target moving at `drift`, covering the ground at `speed`, in no less than `shortest` seconds.
    pub fn leading(
        from: Vec3,
        target: Vec3,
        drift: Vec3,
        speed: f32,
        shortest: f32,
        gravity: f32,
    ) -> Self {
        todo!()
    }
    /// The flatter arc to `to` that starts at `speed`, if that is enough.
    pub fn at_speed(from: Vec3, to: Vec3, speed: f32, gravity: f32) -> Option<Self> {
        todo!()
    }
    pub fn position(&self, time: f32) -> Vec3 {
        todo!()
    }
    pub fn velocity_at(&self, time: f32) -> Vec3 {
        todo!()
    }
    pub fn end(&self) -> Vec3 {
        todo!()
    }
}
