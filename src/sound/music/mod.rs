//! Plays a tune, with more of its parts as the craft goes faster.

mod instruments;

use super::spatial::GainPan;
use super::synth::{self, BLOCK_SECONDS, Block, Echo, Fader, Note, SILENCE, VoicePool};
use crate::content::{STEPS_IN_BAR, Tune};
use std::sync::Arc;

/// The minor pentatonic scale, which fits every chord of every tune.
const PENTATONIC: [i32; 8] = [0, 3, 5, 7, 10, 12, 15, 17];
/// The fraction of its steps for which a note is held, so that a repeated note is heard twice.
const GATE: f32 = 0.85;
/// The fraction of the held speed that is left after a bar, so that about one part leaves in each.
const SPEED_DECAY: f32 = 0.85;

#[derive(Default)]
pub struct Sequencer {
    tune: Option<Arc<Tune>>,
    step: usize,
    /// Seconds until that step.
    wait: f32,
    /// Follows the craft's speed up at once, and down slowly.
    held_speed: f32,
    dry: VoicePool,
    wet: VoicePool,
    echo: Echo,
    fader: Fader,
}

/// The pitch at a degree of the tune's scale. Past the top it comes down again.
pub fn scale_hertz(tune: Option<&Tune>, degree: u8) -> f32 {
    let top = PENTATONIC.len() - 1;
    let degree = top - top.abs_diff(usize::from(degree) % (2 * top));
    synth::hertz(tune.map_or(69, |tune| tune.tonic.0) + PENTATONIC[degree])
}

impl Sequencer {
    /// A new tune starts from its first bar, once the old one has faded.
    pub fn play(&mut self, tune: &Arc<Tune>, speed: f32) -> Block {
        let mut is_playing = self.tune.as_ref().is_some_and(|old| Arc::ptr_eq(old, tune));
        if !is_playing && self.fader.is_silent() {
            (self.tune, self.step, self.wait, is_playing) = (Some(tune.clone()), 0, 0.0, true);
            self.dry.clear();
            self.wet.clear();
            // A dotted eighth note, which falls between the tune's own notes.
            self.echo.restart(3.0 * tune.step_seconds(), 0.45);
        }
        if is_playing {
            self.advance(tune, speed);
        }

        let mut parts = SILENCE;
        self.wet.add_to(&mut parts);
        self.echo.apply(&mut parts, std::iter::repeat(0.4));
        self.dry.add_to(&mut parts);
        let mut out = SILENCE;
        synth::add(&parts, self.fader.ease(f32::from(is_playing), 0.06), &mut out);
        out
    }

    /// Starts the notes that are due. Parts join at once, and leave a bar at a time.
    fn advance(&mut self, tune: &Tune, speed: f32) {
        self.wait -= BLOCK_SECONDS;
        if self.wait > 0.0 {
            return;
        }
        let decay = if self.step.is_multiple_of(STEPS_IN_BAR) { SPEED_DECAY } else { 1.0 };
        self.held_speed = speed.max(self.held_speed * decay);
        for (part, key, steps) in tune.notes_at(self.step) {
            if f32::from(part.speed) <= self.held_speed {
                let length = f32::from(steps) * tune.step_seconds() * GATE;
                let is_dry = instruments::is_dry(part.instrument);
                let voices = if is_dry { &mut self.dry } else { &mut self.wet };
                let note = Note { hertz: synth::hertz(key), length };
                voices.play(instruments::tones(part.instrument), note, GainPan::CENTRE);
            }
        }
        self.step = (self.step + 1) % tune.steps();
        self.wait += tune.step_seconds();
    }
}
