//! Diving on to the ground: the flare, and the prediction of where a dive will touch down.

use super::{momentum, wing};
use crate::geom::angle;
use crate::level::CRAFT_RADIUS;
use crate::sim::ease::approach;
use crate::sim::tuning::WingTuning;
use crate::sim::{DT, Tuning};

/// Metres each way over which a slope is measured, so that one facet does not decide a landing.
const SLOPE_SPAN: f32 = 5.0;
/// A dive that takes more ticks than this is not predicted.
const MAX_DIVE_TICKS: u32 = 200;

/// A `kick` above this is shown and sounded as a good landing, and below its negative as a bad one.
pub const CLEAR_KICK: f32 = 0.3;

/// Where a dive meets the ground.
#[derive(Clone, Copy, Debug)]
pub struct Touchdown {
    /// Metres ahead, on the map.
    pub distance: f32,
    /// From 1 on a steep downslope to −1 on a steep upslope.
    pub kick: f32,
    /// Just after the landing.
    pub speed: f32,
}

/// The ground's angle at `distance`, negative downhill. `profile` gives its height along a line.
pub fn slope_at(profile: impl Fn(f32) -> f32, distance: f32) -> f32 {
    angle::atan2(profile(distance + SLOPE_SPAN) - profile(distance - SLOPE_SPAN), 2.0 * SLOPE_SPAN)
}

/// Flattens a dive as the ground comes up, leaving enough of it to land on a downslope.
pub fn flare(
    pitch: f32,
    speed: f32,
    clearance: f32,
    slope: impl FnOnce() -> f32,
    tuning: &WingTuning,
) -> f32 {
    if pitch >= -tuning.touchdown || clearance >= tuning.flare_height {
        return pitch;
    }
    let allowed = (tuning.steepest - tuning.touchdown) * clearance / tuning.flare_height;
    let steepest = tuning.touchdown + allowed - slope().min(0.0);
    // The rate grows with speed, so that the curve has the same shape at any speed.
    approach(pitch, pitch.max(-steepest), 3.0 * tuning.pitch_rate * speed / tuning.speed)
}

/// Where a wing at height `y` would touch `profile`, if the stick were held down from now on.
pub fn predict_touchdown(
    (mut y, mut pitch): (f32, f32),
    speed: f32,
    profile: impl Fn(f32) -> f32,
    tuning: &Tuning,
) -> Option<Touchdown> {
    let mut distance = 0.0;
    for _ in 0..MAX_DIVE_TICKS {
        let (clearance, slope) =
            (y - CRAFT_RADIUS - profile(distance), || slope_at(&profile, distance));
        if clearance <= 0.0 {
            let speed = momentum::landing_speed(speed, pitch, slope(), tuning);
            return Some(Touchdown { distance, kick: momentum::kick(slope(), tuning), speed });
        }
        pitch = wing::next_pitch(pitch, -1.0, speed, &tuning.wing);
        pitch = flare(pitch, speed, clearance, slope, &tuning.wing);
        let (sin, cos) = angle::sin_cos(pitch);
        (distance, y) = (distance + cos * speed * DT, y + sin * speed * DT);
    }
    None
}
