//! Smoothing by the tick, so that the picture is the same at any frame rate.

use crate::sim::DT;

/// The share of a gap that one tick closes, if most of it closes in `seconds`.
pub fn damp_factor(seconds: f32) -> f32 {
    DT / (seconds + DT)
}

/// `value` after one tick of closing on `goal`.
pub fn damp(value: f32, goal: f32, seconds: f32) -> f32 {
    value + (goal - value) * damp_factor(seconds)
}
