//! The craft's one speed, which every form keeps.

use super::Craft;
use super::controls::CraftControls;
use crate::geom::angle;
use crate::sim::{DT, Event, EventKind, Tuning, Weapon};
use glam::FloatExt;

/// How a form changes the speed.
pub struct Dynamics {
    pub cruise: f32,
    /// m/s² along the direction of travel, in a vertical dive.
    pub gravity: f32,
    pub has_drag: bool,
}

/// One tick of gravity, boost, drag and brakes. None of them takes the speed below cruise.
pub fn update(craft: &mut Craft, dynamics: Dynamics, controls: CraftControls, tuning: &Tuning) {
    let cruise = dynamics.cruise * controls.pace;
    let gravity = -dynamics.gravity * craft.velocity.normalize_or_zero().y;
    let boost = if craft.boost.is_on { tuning.boost.acceleration } else { 0.0 };
    let excess = if dynamics.has_drag { (craft.speed - cruise).max(0.0) } else { 0.0 };
    let change = if controls.is_braking {
        -tuning.momentum.brake
    } else {
        gravity + boost - tuning.momentum.drag * excess
    };
    let powered = (craft.speed + tuning.wing.acceleration * DT).min(cruise);
    craft.speed = (craft.speed + change * DT).min(tuning.momentum.top_speed).max(powered);
}

/// From 1, for landing on a steep downslope, to −1 on a steep upslope. `slope` is negative
/// downhill.
pub fn kick(slope: f32, tuning: &Tuning) -> f32 {
    (-slope / tuning.momentum.kick_slope).clamp(-1.0, 1.0)
}

/// A landing keeps the part of the velocity that lies along the ground, and adds the kick.
pub fn landing_speed(speed: f32, pitch: f32, slope: f32, tuning: &Tuning) -> f32 {
    let kept = speed * angle::cos(slope - pitch);
    (kept + kick(slope, tuning) * tuning.momentum.kick).clamp(0.0, tuning.momentum.top_speed)
}

/// From 0 at the wing's cruising speed to 1 at top speed.
pub fn speed_fraction(speed: f32, tuning: &Tuning) -> f32 {
    let range = (tuning.momentum.top_speed - tuning.wing.speed).max(1.0);
    ((speed - tuning.wing.speed) / range).clamp(0.0, 1.0)
}

/// Radians a second at full stick.
pub fn turn_rate(is_tread: bool, speed: f32, tuning: &Tuning) -> f32 {
    let at_cruise = if is_tread { tuning.tread.turn_rate } else { tuning.wing.turn_rate };
    at_cruise.lerp(tuning.momentum.top_turn_rate, speed_fraction(speed, tuning))
}

/// A factor on how far a rail, a spring or a gem reaches, since aiming is harder at speed.
pub fn reach_scale(craft: &Craft, tuning: &Tuning) -> f32 {
    1.0 + 0.5 * speed_fraction(craft.speed, tuning)
}

/// Runs after the score, so that a smash pays at the speed that it was made with.
pub fn handle_events(craft: &mut Craft, events: &[Event], tuning: &Tuning) {
    for event in events {
        let speed = match event.kind {
            EventKind::ShieldLost { .. } => tuning.wing.speed,
            EventKind::EnemyDestroyed { kill, .. } if kill.by == Weapon::Smash => {
                (craft.speed - tuning.smash.cost).max(tuning.wing.speed)
            }
            _ => continue,
        };
        craft.slow_to(speed);
    }
}
