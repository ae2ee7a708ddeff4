//! A look-ahead limiter, which lowers the gain just before a peak so that nothing clips.

use super::{BLOCK_SECONDS, Block, Fader, SILENCE, add, peak};

/// −1.5 dBFS, which leaves room for a device that resamples.
const CEILING: f32 = 0.84;
/// The gain that is restored in a second.
const RELEASE_RATE: f32 = 2.0;

pub struct Limiter {
    /// The output is one block late, which is the look-ahead.
    delayed: Block,
    max_gain: f32,
    gain: f32,
    fader: Fader,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { delayed: SILENCE, max_gain: 1.0, gain: 1.0, fader: Fader::default() }
    }
}

impl Limiter {
    pub fn process(&mut self, next: Block) -> Block {
        let max_gain = CEILING / peak(&next).max(CEILING);
        self.gain = (self.gain + RELEASE_RATE * BLOCK_SECONDS).min(self.max_gain).min(max_gain);
        let mut out = SILENCE;
        add(&self.delayed, self.fader.ramp(self.gain), &mut out);
        (self.delayed, self.max_gain) = (next, max_gain);
        out
    }
}
