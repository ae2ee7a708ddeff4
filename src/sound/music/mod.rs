//! Plays a world's tune, with more of its parts as the chain grows.

mod instruments;
mod notation;
mod tunes;

use super::spatial::GainPan;
use super::synth::{self, BLOCK_SECONDS, Block, Echo, Fader, Note, SILENCE, VoicePool};
use crate::level::Tune;
use notation::{STEPS_IN_BAR, Score};

/// The minor pentatonic scale, which fits every chord of every tune.
const PENTATONIC: [i32; 8] = [0, 3, 5, 7, 10, 12, 15, 17];
/// The share of a note's steps for which it is held, so that a repeated note is heard twice.
const LEGATO: f32 = 0.85;

pub struct Sequencer {
    /// In the order of [`Tune`].
    scores: [Score; 4],
    tune: Tune,
    step: usize,
    /// Seconds until that step.
    wait: f32,
    multiplier: u8,
    /// Bass and drums stay dry, or the echo would muddy them.
    dry: VoicePool,
    wet: VoicePool,
    echo: Echo,
    fader: Fader,
}

impl Default for Sequencer {
    fn default() -> Self {
        let scores = tunes::ALL.map(Score::read);
        let echo = Echo::new(scores[0].echo_seconds(), 0.45);
        Self {
            scores,
            tune: Tune::Dunes,
            step: 0,
            wait: 0.0,
            multiplier: 1,
            dry: VoicePool::default(),
            wet: VoicePool::default(),
            echo,
            fader: Fader::default(),
        }
    }
}

impl Sequencer {
    /// The pitch that many notes up the tune's scale; past the top it comes down again.
    pub fn degree(&self, tune: Tune, degree: u8) -> f32 {
        let top = PENTATONIC.len() - 1;
        let degree = top - top.abs_diff(usize::from(degree) % (2 * top));
        synth::hertz(self.scores[tune as usize].tonic + PENTATONIC[degree])
    }

    /// A new tune starts from its first bar, once the old one has faded.
    pub fn play(&mut self, tune: Tune, multiplier: u8) -> Block {
        if tune != self.tune && self.fader.is_silent() {
            (self.tune, self.step, self.wait) = (tune, 0, 0.0);
            self.dry.clear();
            self.wet.clear();
            self.echo.restart(self.scores[tune as usize].echo_seconds());
        }
        if self.wait <= 0.0 {
            self.strike(multiplier.max(1));
        }
        self.wait -= BLOCK_SECONDS;

        let mut parts = SILENCE;
        self.wet.add_to(&mut parts);
        self.echo.apply(&mut parts, std::iter::repeat(0.4));
        self.dry.add_to(&mut parts);
        let mut out = SILENCE;
        synth::add(&parts, self.fader.ease(f32::from(tune == self.tune), 0.06), &mut out);
        out
    }

    /// Parts join at once, and leave a bar at a time.
    fn strike(&mut self, multiplier: u8) {
        let fallen = self.multiplier - u8::from(self.step.is_multiple_of(STEPS_IN_BAR));
        self.multiplier = multiplier.max(fallen);
        let score = &self.scores[self.tune as usize];
        for written in score.steps[self.step].iter().filter(|note| note.from <= self.multiplier) {
            let length = written.steps as f32 * score.step_seconds * LEGATO;
            let note = Note { hertz: synth::hertz(written.key), length };
            let voices = if written.instrument.echoes { &mut self.wet } else { &mut self.dry };
            voices.play(written.instrument.tones, note, GainPan::CENTRE);
        }
        self.step = (self.step + 1) % score.steps.len();
        self.wait += score.step_seconds;
    }
}
