//! Turns frames of any length into whole ticks.

use crate::sim::TICKS_PER_SECOND;

/// Seconds. Five frames a second still run at full speed; a longer frame was a stall, and
/// catching up with it would play the game unseen.
const STALL: f64 = 0.2;
/// What a stall counts as.
const ORDINARY_FRAME: f64 = 1.0 / 30.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct FixedTimestep {
    /// The part of a tick that has passed but not been run.
    accumulator: f64,
}

impl FixedTimestep {
    /// How many ticks to run for a frame, with the game going at `speed` times real time.
    pub fn advance(&mut self, seconds: f64, speed: f32) -> u32 {
        let seconds = if seconds > STALL { ORDINARY_FRAME } else { seconds.max(0.0) };
        self.accumulator += seconds * f64::from(speed) * f64::from(TICKS_PER_SECOND);
        let ticks = self.accumulator.floor();
        self.accumulator -= ticks;
        ticks as u32
    }

    /// How far to interpolate from the previous tick to the latest.
    pub fn alpha(&self) -> f32 {
        self.accumulator as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_1200_ticks_at_any_frame_rate() {
        for rate in [6, 30, 60, 144, 240] {
            let mut timestep = FixedTimestep::default();
            let ticks: u32 =
                (0..rate * 10).map(|_| timestep.advance(1.0 / f64::from(rate), 1.0)).sum();
            assert!((ticks as f32 + timestep.alpha() - 1200.0).abs() < 1e-3, "at {rate}");
        }
    }

    #[test]
    fn a_frame_of_a_minute_runs_only_a_few_ticks() {
        assert_eq!(FixedTimestep::default().advance(60.0, 1.0), 4);
    }
}
