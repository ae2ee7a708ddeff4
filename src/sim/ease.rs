//! Easing and timers, one tick at a time.

use super::DT;
use glam::Vec3;

/// `from` moved towards `to` at `rate` a second, without passing it.
pub fn approach(from: f32, to: f32, rate: f32) -> f32 {
    from + (to - from).clamp(-rate * DT, rate * DT)
}

/// The fraction of a gap that closes in a tick, if it closes `rate` times a second.
pub fn smoothing(rate: f32) -> f32 {
    (rate * DT).min(1.0)
}

/// The unit vector `aim`, closing on the direction of `wanted` at `rate` times a second.
pub fn rotate_towards(aim: Vec3, wanted: Vec3, rate: f32) -> Vec3 {
    aim.lerp(wanted.normalize_or_zero(), smoothing(rate)).try_normalize().unwrap_or(Vec3::Y)
}

/// Runs a timer down, and says whether it has run out.
pub fn count_down(timer: &mut f32) -> bool {
    *timer = (*timer - DT).max(0.0);
    *timer == 0.0
}
