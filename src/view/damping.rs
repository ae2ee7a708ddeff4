//! Exponential smoothing per tick, so that the result is the same at any frame rate.

use crate::sim::DT;

/// The lerp factor for one tick, given a time constant in seconds.
pub fn damp_factor(seconds: f32) -> f32 {
    DT / (seconds + DT)
}

/// `value` after one tick of moving towards `goal`.
pub fn damp(value: f32, goal: f32, seconds: f32) -> f32 {
    value + (goal - value) * damp_factor(seconds)
}
