//! Height profiles for the earthworks around a mouth.

/// Metres over which an embankment's slope grows by 2, so that it soon meets any ground.
const EMBANKMENT_CURVE: f32 = 220.0;
/// An embankment's slope at its foot, which a tank can climb.
const EMBANKMENT_SLOPE: f32 = 0.42;

/// The height of an embankment at a distance from its foot.
pub fn embankment(distance: f32) -> f32 {
    let distance = distance.max(0.0);
    distance * (EMBANKMENT_SLOPE + distance / EMBANKMENT_CURVE)
}

/// An upper bound on the distance at which an embankment reaches a height.
pub fn embankment_width(height: f32) -> f32 {
    (EMBANKMENT_CURVE * height).sqrt()
}

/// The lesser of two values, blended where they are within `rounding` of each other.
pub fn smooth_min(a: f32, b: f32, rounding: f32) -> f32 {
    let overlap = rounding - (a - b).abs();
    a.min(b) - if overlap > 0.0 { overlap * overlap / (4.0 * rounding) } else { 0.0 }
}

pub fn smooth_max(a: f32, b: f32, rounding: f32) -> f32 {
    -smooth_min(-a, -b, rounding)
}
