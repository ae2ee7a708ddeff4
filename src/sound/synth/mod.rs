//! The synthesiser. It works a block at a time, and ramps every gain across a block to avoid clicks.

mod echo;
mod limiter;
mod oscillator;
mod tone;
mod voices;

pub use echo::Echo;
pub use limiter::Limiter;
pub use oscillator::{Filter, Oscillator, OscillatorParams, Waveform};
pub use tone::{Note, Tone};
pub use voices::VoicePool;

use super::SAMPLE_RATE;
use glam::Vec2;

pub const BLOCK: usize = 80;
pub const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLE_RATE as f32;

/// Left and right samples.
pub type Block = [Vec2; BLOCK];
pub const SILENCE: Block = [Vec2::ZERO; BLOCK];

/// The ratio of frequencies that is this many semitones.
pub fn interval(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

/// Keys are numbered as in MIDI: 69 is the A at 440 Hz.
pub fn hertz(key: i32) -> f32 {
    440.0 * interval((key - 69) as f32)
}

pub fn peak(block: &Block) -> f32 {
    block.iter().fold(Vec2::ZERO, |peak, frame| peak.max(frame.abs())).max_element()
}

/// Exponential smoothing for one block. `value` covers 86% of the gap in `seconds`.
pub fn ease(value: &mut f32, target: f32, seconds: f32) {
    let gap = target - *value;
    *value = if gap.abs() < 1e-4 { target } else { *value + gap * 2.0 * BLOCK_SECONDS / seconds };
}

/// A gain that ramps to each new value.
#[derive(Clone, Copy, Default)]
pub struct Fader(f32);

impl Fader {
    pub fn is_silent(self) -> bool {
        self.0 == 0.0
    }

    /// The gain for each frame of the next block, which ends at `to`.
    pub fn ramp(&mut self, to: f32) -> impl Iterator<Item = f32> + use<> {
        let from = std::mem::replace(&mut self.0, to);
        let step = (to - from) / BLOCK as f32;
        (1..BLOCK + 1).map(move |frame| from + step * frame as f32)
    }

    pub fn ease(&mut self, target: f32, seconds: f32) -> impl Iterator<Item = f32> + use<> {
        let mut to = self.0;
        ease(&mut to, target, seconds);
        self.ramp(to)
    }
}

pub fn add(from: &Block, gains: impl Iterator<Item = f32>, to: &mut Block) {
    for ((to, from), gain) in to.iter_mut().zip(from).zip(gains) {
        *to += *from * gain;
    }
}
