//! A run's sound, kept for a WAV file instead of being played.

use super::{Mixer, RATE, Sound};
use crate::sim::{Sim, TICKS_PER_SECOND};
use std::io::Cursor;

const SAMPLES_PER_TICK: usize = 2 * (RATE / TICKS_PER_SECOND) as usize;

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
        let mut samples = [0.0; SAMPLES_PER_TICK];
        self.mixer.fill(&mut samples);
        self.samples.extend(samples.map(|sample| (sample * f32::from(i16::MAX)).round() as i16));
    }

    /// 16-bit stereo.
    pub fn wav(&self) -> Vec<u8> {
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
