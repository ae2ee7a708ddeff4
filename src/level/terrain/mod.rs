//! Heightfields from noise, pictures and features.

mod features;
mod image;
mod noise;
mod voids;

pub use features::{Course, Landform, search_steps, shape, tiles};
pub use image::{ImageError, decode, dimensions};
pub use noise::{Relief, roof};
