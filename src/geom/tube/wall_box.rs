//! The collider of one spinning wall.

use super::cross_section::Quad;
use glam::{Vec2, Vec3};

/// A box centred on a wall, from one end of its segment to the other.
///
/// It has no thickness. A sweep needs none, and the back of a thick box on a sheared wall would
/// stick out into the next segment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallBox {
    pub centre: Vec3,
    /// The wall's normal, into the tube.
    pub up: Vec3,
    pub right: Vec3,
    pub forward: Vec3,
    /// Along `right` and along `forward`.
    pub half: Vec2,
}

impl WallBox {
    pub(super) fn new([a, b, c, d]: Quad) -> Self {
        let centre = (a + c) / 2.0;
        let up = (c - a).cross(d - b).normalize();
        // `right` is perpendicular to the tube, which keeps the box's ends in the segment's end
        // planes.
        let right = up.cross(Vec3::Z).normalize();
        let forward = up.cross(right);
        let across = [a, b, d].map(|corner| (corner - centre).dot(right).abs());
        let half = Vec2::new(across.into_iter().fold(0.0, f32::max), (c - centre).dot(forward));
        Self { centre, up, right, forward, half }
    }

    /// Anticlockwise from inside the tube.
    pub fn corners(&self) -> [Vec3; 4] {
        let (across, along) = (self.right * self.half.x, self.forward * self.half.y);
        [-across - along, across - along, across + along, along - across]
            .map(|corner| self.centre + corner)
    }
}
