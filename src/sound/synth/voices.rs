//! The tones that are playing now.

use super::{BLOCK_SECONDS, Block, Note, Oscillator, Tone};
use crate::sound::spatial::GainPan;
use glam::Vec2;

/// Bounds the processor's work, and means that the device's thread never allocates.
const MAX_VOICES: usize = 64;
/// Voices that only loud sounds may use. Stealing a playing voice would click.
const RESERVED: usize = 24;

struct Voice {
    tone: &'static Tone,
    note: Note,
    channel_gains: Vec2,
    /// Negative until it starts.
    age: f32,
    oscillator: Oscillator,
}

pub struct VoicePool {
    active: Vec<Voice>,
    started: u64,
}

impl Default for VoicePool {
    fn default() -> Self {
        Self { active: Vec::with_capacity(MAX_VOICES), started: 0 }
    }
}

impl VoicePool {
    pub fn play(&mut self, tones: &'static [Tone], note: Note, gain_pan: GainPan) {
        let room = if gain_pan.gain < 0.8 { MAX_VOICES - RESERVED } else { MAX_VOICES };
        for tone in tones.iter().take(room.saturating_sub(self.active.len())) {
            self.started += 1;
            let channel_gains =
                GainPan { pan: (gain_pan.pan + tone.pan).clamp(-1.0, 1.0), ..gain_pan }
                    .channel_gains();
            let oscillator = Oscillator::new(self.started);
            self.active.push(Voice { tone, note, channel_gains, age: -tone.delay, oscillator });
        }
    }

    pub fn clear(&mut self) {
        self.active.clear();
    }

    pub fn add_to(&mut self, out: &mut Block) {
        self.active.retain_mut(|Voice { tone, note, channel_gains, age, oscillator }| {
            *age += BLOCK_SECONDS;
            if *age > 0.0 {
                oscillator.add_to(out, &tone.params(*note, *age), *channel_gains);
            }
            *age < tone.duration(*note)
        });
    }
}
