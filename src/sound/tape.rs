//! A run's sound, kept for a WAV file instead of being played.

use super::{Mixer, RATE, Sound, Stage, Volumes};
use crate::sim::{Sim, TICKS_PER_SECOND};
use std::io::Cursor;

const SAMPLES_PER_TICK: usize = 2 * (RATE / TICKS_PER_SECOND) as usize;
/// After the last tick the fanfare plays on, while the music fades.
const TAIL_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Tape {
    sound: Sound,
    mixer: Mixer,
    samples: Vec<i16>,
}

impl Tape {
    pub fn new(sim: &Sim) -> Self {
        let (mut sound, mixer) = super::open();
        sound.show(sim);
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

    /// 16-bit stereo.
    pub fn wav(mut self) -> Vec<u8> {
        self.sound.set_stage(Stage::Paused);
        for left in (0..TAIL_TICKS).rev().map(|ticks| ticks as f32 / TAIL_TICKS as f32) {
            self.sound.set_volumes(Volumes { music: left, effects: (4.0 * left).min(1.0) });
            self.record();
        }
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
            self.samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
            writer.finalize()
        });
        written.expect("writing to memory cannot fail");
        bytes.into_inner()
    }
}
