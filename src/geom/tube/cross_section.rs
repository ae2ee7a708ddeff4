//! The polygon at one end of a segment.

use crate::geom::angle;
use glam::{Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI};

/// Four corners, anticlockwise from inside the tube.
pub type Quad = [Vec3; 4];

#[inline]
pub fn triangulate([a, b, c, d]: Quad) -> [[Vec3; 3]; 2] {
    [[a, b, c], [a, c, d]]
}

#[derive(Clone, Debug)]
pub struct CrossSection {
    pub centre: Vec3,
    /// About the centre, anticlockwise from the left of the floor.
    pub corners: Vec<Vec2>,
    /// If the neighbour's cross-section differs, how much to enlarge this one to close the gap.
    pub flange: Option<f32>,
}

impl CrossSection {
    pub fn new(centre: Vec3, sides: u32, size: Vec2, twist: f32) -> Self {
        let half_side = PI / sides as f32;
        let (radii, twist) = (size / 2.0 / angle::cos(half_side), angle::unit(twist));
        let corner = |index: u32| {
            let bearing = (2.0 * index as f32 - 1.0) * half_side - FRAC_PI_2;
            twist.rotate(angle::unit(bearing) * radii)
        };
        Self { centre, corners: (0..sides).map(corner).collect(), flange: None }
    }

    /// The two ends of a side, about the centre.
    #[inline]
    pub fn side(&self, side: usize) -> [Vec2; 2] {
        [self.corners[side], *self.corners.get(side + 1).unwrap_or(&self.corners[0])]
    }

    /// The two ends of a side in tube coordinates, multiplied by `turn` as a complex number.
    #[inline]
    pub fn placed_side(&self, side: usize, turn: Vec2) -> [Vec3; 2] {
        self.side(side).map(|corner| self.centre + turn.rotate(corner).extend(0.0))
    }

    /// Adds a flat collar that hides all of `other`, however either of them rotates.
    pub fn add_flange(&mut self, other: &Self) {
        let inner = (0..self.corners.len()).map(|side| distance_to(self.side(side)));
        let outer = other.corners.iter().map(|corner| corner.length());
        self.flange = Some(1.02 * outer.fold(0.0, f32::max) / inner.fold(f32::MAX, f32::min));
    }
}

/// The distance from the origin to a line segment.
pub fn distance_to([start, end]: [Vec2; 2]) -> f32 {
    let along = end - start;
    let fraction = -start.dot(along) / along.length_squared().max(1e-12);
    (start + along * fraction.clamp(0.0, 1.0)).length()
}
