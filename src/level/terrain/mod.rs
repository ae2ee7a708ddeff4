//! Heightfields from noise, pictures and features.

mod features;
mod image;
mod noise;
mod profile;
mod voids;

pub use features::{FeatureAnchor, Landform, apply_feature, search_steps, tiles};
pub use image::{ImageError, decode, dimensions};
pub use noise::{NoiseTerrain, roof};
pub use profile::{Swells, extrema};
