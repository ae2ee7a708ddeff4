//! The part of the screen through which a zone is seen.

use crate::geom::polygon;
use glam::{Vec2, Vec3};

/// A convex polygon on a screen that runs from (−1, −1) to (1, 1).
#[derive(Clone, Debug, PartialEq)]
pub struct ClipRegion(Vec<Vec2>);

impl ClipRegion {
    pub fn whole_screen() -> Self {
        Self(vec![Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)])
    }

    /// The part where `line · (x, y, 1)` is not negative.
    pub fn clip(&self, line: Vec3) -> Self {
        Self(polygon::clip(&self.0, |corner| line.dot(corner.extend(1.0))))
    }

    pub fn bounds(&self) -> [Vec2; 2] {
        let widen = |[min, max]: [Vec2; 2], &corner: &Vec2| [min.min(corner), max.max(corner)];
        self.0.iter().fold([Vec2::ONE, Vec2::NEG_ONE], widen)
    }

    /// From 0 to 1.
    pub fn screen_fraction(&self) -> f32 {
        let area = |[a, b, c]: [Vec2; 3]| (b - a).perp_dot(c - a) / 2.0;
        polygon::fan(&self.0).map(area).sum::<f32>() / 4.0
    }

    /// Its triangles in clip space, at a depth that is a linear function of `(x, y, 1)`. Parts in
    /// front of the near plane are moved onto it, so that GL does not clip them.
    pub fn triangles(&self, depth: Vec3) -> impl Iterator<Item = [Vec3; 3]> + use<> {
        let past_near_plane = depth + Vec3::Z;
        let lift = |at: Vec2| at.extend(depth.dot(at.extend(1.0)).clamp(-0.99999, 1.0));
        let mut triangles = Vec::new();
        for part in [self.clip(past_near_plane), self.clip(-past_near_plane)] {
            triangles.extend(polygon::fan(&part.0).map(|corners| corners.map(lift)));
        }
        triangles.into_iter()
    }
}
