//! Keeps the mix under a ceiling by turning it down just before a peak, so nothing is clipped.

use super::{BLOCK_SECONDS, Block, Fader, SILENCE, add, peak};

/// −1.5 dBFS, which leaves room for a device that resamples.
const CEILING: f32 = 0.84;
/// The gain won back in a second.
const RECOVERY: f32 = 2.0;

pub struct Limiter {
    /// The output runs this one block late, which is how it sees a peak coming.
    waiting: Block,
    allowed: f32,
    gain: f32,
    fader: Fader,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { waiting: SILENCE, allowed: 1.0, gain: 1.0, fader: Fader::default() }
    }
}

impl Limiter {
    pub fn pass(&mut self, next: Block) -> Block {
        let allowed = CEILING / peak(&next).max(CEILING);
        self.gain = (self.gain + RECOVERY * BLOCK_SECONDS).min(self.allowed).min(allowed);
        let mut out = SILENCE;
        add(&self.waiting, self.fader.slide(self.gain), &mut out);
        (self.waiting, self.allowed) = (next, allowed);
        out
    }
}
