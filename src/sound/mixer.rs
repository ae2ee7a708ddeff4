//! The device's end of the sound: effects, the engine and music, summed.

use super::engine::{Engine, Motion};
use super::music::Band;
use super::synth::{self, BLOCK, Block, Echo, Fader, Limiter, Note, SILENCE, Voices};
use super::{Mode, Mood, Shared};
use std::sync::{Arc, Mutex};

/// The parts that play behind a menu, as a chain's multiplier.
const MENU_MULTIPLIER: u8 = 4;
const PAUSED_MUSIC: f32 = 0.35;
/// How far the music steps back for a loud effect.
const DEEPEST_DUCK: f32 = 0.5;

pub struct Mixer {
    shared: Arc<Mutex<Shared>>,
    mood: Mood,
    effects: Voices,
    engine: Engine,
    band: Band,
    walls: Echo,
    to_walls: Fader,
    effects_fader: Fader,
    music_fader: Fader,
    duck: f32,
    limiter: Limiter,
    block: Block,
    /// How many of the block's frames have been handed out.
    used: usize,
}

impl Mixer {
    pub(super) fn new(shared: Arc<Mutex<Shared>>) -> Self {
        Self {
            shared,
            mood: Mood::default(),
            effects: Voices::default(),
            engine: Engine::default(),
            band: Band::default(),
            walls: Echo::new(0.13, 0.55),
            to_walls: Fader::default(),
            effects_fader: Fader::default(),
            music_fader: Fader::default(),
            duck: 0.0,
            limiter: Limiter::default(),
            block: SILENCE,
            used: BLOCK,
        }
    }

    /// Writes the next frames, left then right. It neither waits nor allocates.
    pub fn fill(&mut self, samples: &mut [f32]) {
        self.take_cues();
        for frame in samples.chunks_exact_mut(2) {
            if self.used == BLOCK {
                (self.block, self.used) = (self.mix(), 0);
            }
            self.block[self.used].write_to_slice(frame);
            self.used += 1;
        }
    }

    fn take_cues(&mut self) {
        let Ok(mut shared) = self.shared.try_lock() else { return };
        self.mood = shared.mood;
        for cue in shared.cues.drain(..) {
            let note = Note { hertz: self.band.rung(self.mood.tune, cue.rung), length: 0.0 };
            self.effects.play(cue.effect.tones, note, cue.placing);
        }
    }

    fn mix(&mut self) -> Block {
        let Mood { mode, volumes, tune, multiplier, motion, echo } = self.mood;
        // A volume is squared so that the steps of its slider sound even.
        let [music_gain, effects_gain] =
            [volumes.music, volumes.effects].map(|volume| (volume * volume).min(1.0));
        let (motion, multiplier, echo, presence) = match mode {
            Mode::Playing => (motion, multiplier, echo, 1.0),
            Mode::Paused => (Motion::default(), 1, 0.0, PAUSED_MUSIC),
            Mode::Menu => (Motion::default(), MENU_MULTIPLIER, 0.0, 1.0),
        };

        let mut effects = SILENCE;
        self.effects.add_to(&mut effects);
        let duck = (synth::peak(&effects) * effects_gain * 1.5).min(DEEPEST_DUCK);
        let seconds = if duck > self.duck { 0.02 } else { 0.6 };
        synth::ease(&mut self.duck, duck, seconds);
        self.engine.add_to(&mut effects, motion, self.band.rung(tune, 0));
        self.walls.apply(&mut effects, self.to_walls.ease(0.08 + 0.55 * echo, 0.2));

        let music = self.band.play(tune, multiplier);
        let music_gain = music_gain * presence * (1.0 - self.duck);
        let mut mix = SILENCE;
        synth::add(&effects, self.effects_fader.ease(effects_gain, 0.01), &mut mix);
        synth::add(&music, self.music_fader.ease(music_gain, 0.03), &mut mix);
        self.limiter.pass(mix)
    }
}
