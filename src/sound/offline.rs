//! Renders a run's sound to memory, for a WAV file.

use super::{MixMode, Mixer, SAMPLE_RATE, Sound, Volumes};
use crate::sim::{Sim, TICKS_PER_SECOND};

const SAMPLES_PER_TICK: usize = 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
/// After the last tick the fanfare plays on, while the music fades.
const TAIL_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct OfflineMix {
    sound: Sound,
    mixer: Mixer,
    samples: Vec<i16>,
}

impl OfflineMix {
    pub fn new(sim: &Sim) -> Self {
        let (mut sound, mixer) = super::open();
        sound.set_level(sim);
        Self { sound, mixer, samples: Vec::new() }
    }

    /// After every tick. With no camera, left and right are the craft's.
    pub fn tick(&mut self, sim: &Sim) {
        let craft = sim.craft();
        self.sound.tick(sim, craft.zone, craft.pose);
        self.record();
    }

    fn record(&mut self) {
        let mut samples = [0.0; SAMPLES_PER_TICK];
        self.mixer.fill(&mut samples);
        self.samples.extend(samples.map(|sample| (sample * f32::from(i16::MAX)).round() as i16));
    }

    /// Every sample, left then right.
    pub fn finish(mut self) -> Vec<i16> {
        self.sound.set_mode(MixMode::Paused);
        for left in (0..TAIL_TICKS).rev().map(|ticks| ticks as f32 / TAIL_TICKS as f32) {
            self.sound.set_volumes(Volumes { music: left, effects: (4.0 * left).min(1.0) });
            self.record();
        }
        self.samples
    }
}
