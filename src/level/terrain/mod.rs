//! Heightfields from noise, pictures and features.

mod features;
mod image;
mod noise;

pub use features::{Course, Landform, shape};
pub use image::{ImageError, decode, dimensions};
pub use noise::{Relief, roof};

/// Eases from 0 at `from` to 1 at `to`.
pub fn smoothstep(from: f32, to: f32, at: f32) -> f32 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
