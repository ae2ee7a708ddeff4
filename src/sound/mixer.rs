//! Mixes the effects, the engine and the music, on the audio device's thread.

use super::engine::{EngineParams, EngineSound};
use super::music::{Sequencer, scale_hertz};
use super::synth::{self, BLOCK, Block, Echo, Fader, Limiter, Note, SILENCE, VoicePool};
use super::{MixMode, MixParams, SharedState};
use glam::Vec2;
use std::sync::{Arc, Mutex};

/// Behind a menu, the music plays as it does at this speed.
const MENU_SPEED: f32 = 70.0;
const PAUSED_MUSIC: f32 = 0.35;
/// The largest fraction of the music's gain that a loud effect removes.
const MAX_DUCKING: f32 = 0.5;

#[derive(Default)]
pub struct Mixer {
    pub(super) shared: Arc<Mutex<SharedState>>,
    params: MixParams,
    effects: VoicePool,
    engine: EngineSound,
    sequencer: Sequencer,
    wall_echo: Echo,
    echo_send: Fader,
    effects_fader: Fader,
    music_fader: Fader,
    ducking: f32,
    limiter: Limiter,
    /// The frames of the last block that are still to be played.
    unplayed: std::array::IntoIter<Vec2, BLOCK>,
}

impl Mixer {
    /// Writes the next frames, left then right. It neither waits nor allocates.
    pub fn fill(&mut self, samples: &mut [f32]) {
        self.receive_cues();
        for frame in samples.chunks_exact_mut(2) {
            if self.unplayed.len() == 0 {
                self.unplayed = self.mix().into_iter();
            }
            self.unplayed.next().unwrap_or_default().write_to_slice(frame);
        }
    }

    fn receive_cues(&mut self) {
        let Ok(mut shared) = self.shared.try_lock() else { return };
        self.params = shared.params.clone();
        for cue in shared.cues.drain(..) {
            let hertz = scale_hertz(self.params.tune.as_deref(), cue.degree);
            let note = Note { hertz, length: 0.0 };
            self.effects.play(cue.effect.tones, note, cue.gain_pan);
        }
    }

    fn mix(&mut self) -> Block {
        let MixParams { mode, volumes, ref tune, speed, engine, echo } = self.params;
        // A volume is squared so that the steps of its slider sound even.
        let [music_gain, effects_gain] =
            [volumes.music, volumes.effects].map(|volume| (volume * volume).min(1.0));
        let (engine, speed, echo, music_level) = match mode {
            MixMode::Playing => (engine, speed, echo, 1.0),
            MixMode::Paused => (EngineParams::default(), 0.0, 0.0, PAUSED_MUSIC),
            MixMode::Menu => (EngineParams::default(), MENU_SPEED, 0.0, 1.0),
        };

        let mut effects = SILENCE;
        self.effects.add_to(&mut effects);
        let ducking = (synth::peak(&effects) * effects_gain * 1.5).min(MAX_DUCKING);
        let seconds = if ducking > self.ducking { 0.02 } else { 0.6 };
        synth::ease(&mut self.ducking, ducking, seconds);
        self.engine.add_to(&mut effects, engine, scale_hertz(tune.as_deref(), 0));
        self.wall_echo.apply(&mut effects, self.echo_send.ease(0.08 + 0.55 * echo, 0.2));

        let music = tune.as_ref().map_or(SILENCE, |tune| self.sequencer.play(tune, speed));
        let music_gain = music_gain * music_level * (1.0 - self.ducking);
        let mut mix = SILENCE;
        synth::add(&effects, self.effects_fader.ease(effects_gain, 0.01), &mut mix);
        synth::add(&music, self.music_fader.ease(music_gain, 0.03), &mut mix);
        self.limiter.process(mix)
    }
}
