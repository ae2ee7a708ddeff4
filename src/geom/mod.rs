//! Pure maths, in metres, seconds and radians. X is east, Y up and Z south.

pub mod angle;
pub mod ground;
pub mod path;
pub mod polygon;
mod pose;
pub mod sweep;
pub mod tube;

pub use pose::Pose;

/// Eases from 0 at `from` to 1 at `to`.
pub fn smoothstep(from: f32, to: f32, at: f32) -> f32 {
    let fraction = ((at - from) / (to - from)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}
