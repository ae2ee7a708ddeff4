//! Moving spheres against simple shapes.

use glam::Vec3;

/// The first touch of a sphere that moves along a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// How much of the move was made, from 0 to 1.
    pub fraction: f32,
    /// The sphere's centre at the touch.
    pub centre: Vec3,
    /// The unit vector from the surface towards the sphere.
    pub normal: Vec3,
}

/// How far from `from` to `to` a point gets before it is within `radius` of `centre`.
pub fn reaches(from: Vec3, to: Vec3, centre: Vec3, radius: f32) -> Option<f32> {
    let (offset, travel) = (from - centre, to - from);
    let outside = offset.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(travel);
    let discriminant = closing * closing - travel.length_squared() * outside;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    Some(outside / (closing + discriminant.sqrt())).filter(|&fraction| fraction <= 1.0)
}
