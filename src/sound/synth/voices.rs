//! The tones that are sounding now.

use super::{BLOCK_SECONDS, Block, Note, Source, Tone};
use crate::sound::placing::Placing;
use glam::Vec2;

/// Bounds the processor's work, and means that the device's thread never allocates.
const MOST: usize = 64;
/// Voices that faint sounds leave free for near ones. Cutting a voice short would click.
const RESERVED: usize = 24;

struct Voice {
    tone: &'static Tone,
    note: Note,
    sides: Vec2,
    /// Negative until it starts.
    age: f32,
    source: Source,
}

pub struct Voices {
    sounding: Vec<Voice>,
    started: u64,
}

impl Default for Voices {
    fn default() -> Self {
        Self { sounding: Vec::with_capacity(MOST), started: 0 }
    }
}

impl Voices {
    pub fn play(&mut self, tones: &'static [Tone], note: Note, placing: Placing) {
        let room = if placing.gain < 0.8 { MOST - RESERVED } else { MOST };
        for tone in tones.iter().take(room.saturating_sub(self.sounding.len())) {
            self.started += 1;
            let sides =
                Placing { pan: (placing.pan + tone.pan).clamp(-1.0, 1.0), ..placing }.sides();
            let source = Source::new(self.started);
            self.sounding.push(Voice { tone, note, sides, age: -tone.delay, source });
        }
    }

    pub fn clear(&mut self) {
        self.sounding.clear();
    }

    pub fn add_to(&mut self, out: &mut Block) {
        self.sounding.retain_mut(|Voice { tone, note, sides, age, source }| {
            *age += BLOCK_SECONDS;
            if *age > 0.0 {
                source.add_to(out, &tone.setting(*note, *age), *sides);
            }
            *age < tone.life(*note)
        });
    }
}
