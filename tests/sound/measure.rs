//! What ears would notice, as numbers.

use std::f32::consts::{PI, SQRT_2};
use treadwing::sound::SAMPLE_RATE;

/// About how long an ear sums a sound.
const WINDOW: usize = SAMPLE_RATE as usize / 20;
/// The octaves that even a small speaker plays.
const OCTAVES: [f32; 6] = [250.0, 500.0, 1000.0, 2000.0, 4000.0, 8000.0];

/// Left and right samples in turn.
#[derive(Default, PartialEq)]
pub struct Audio(pub Vec<f32>);

pub fn decibels(amplitude: f32) -> f32 {
    20.0 * libm::log10f(amplitude.max(1e-9))
}

pub fn level(samples: &[f32]) -> f32 {
    decibels((samples.iter().map(|x| x * x).sum::<f32>() / samples.len() as f32).sqrt())
}

impl Audio {
    pub fn side(&self, side: usize) -> Vec<f32> {
        self.0.iter().skip(side).step_by(2).copied().collect()
    }

    pub fn mono(&self) -> Vec<f32> {
        self.0.chunks(2).map(|frame| (frame[0] + frame[1]) / 2.0).collect()
    }

    pub fn level(&self) -> f32 {
        level(&self.0)
    }

    pub fn peak(&self) -> f32 {
        assert!(self.0.iter().all(|sample| sample.is_finite()));
        decibels(self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak)))
    }

    /// The level of its quietest twentieth of a second.
    pub fn quietest(&self) -> f32 {
        self.0.chunks_exact(2 * WINDOW).map(level).fold(f32::MAX, f32::min)
    }

    /// The seconds at which the wave breaks. A break is a spike in the third difference, with all
    /// its energy in a few samples; a drum or a saw wave spreads it, or repeats it.
    pub fn clicks(&self) -> Vec<f32> {
        const AROUND: usize = SAMPLE_RATE as usize / 40;
        let mut found = Vec::new();
        for side in [self.side(0), self.side(1)] {
            let third = |x: &[f32]| (x[3] - 3.0 * x[2] + 3.0 * x[1] - x[0]).abs();
            let jolts: Vec<f32> = side.windows(4).map(third).collect();
            for (start, near) in jolts.windows(2 * AROUND).enumerate() {
                let jolt = near[AROUND];
                let mut others = near[..AROUND - 4].iter().chain(near[AROUND + 4..].iter());
                if jolt > 0.01 && others.all(|other| jolt > 3.0 * other) {
                    found.push((start + AROUND) as f32 / SAMPLE_RATE as f32);
                }
            }
        }
        found
    }

    /// The level of each octave in each twentieth of a second.
    pub fn spectrogram(&self) -> Spectrogram {
        let mono = self.mono();
        Spectrogram(
            OCTAVES.map(|hertz| {
                band_pass(&mono, hertz, SQRT_2).chunks_exact(WINDOW).map(level).collect()
            }),
        )
    }

    /// The level within a quarter tone of a MIDI key.
    pub fn level_of_key(&self, key: i32) -> f32 {
        level(&band_pass(&self.mono(), 440.0 * libm::exp2f((key - 69) as f32 / 12.0), 35.0))
    }

    pub fn loudest_key(&self) -> i32 {
        let levels = (60..110).map(|key| (self.level_of_key(key), key));
        levels.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    }
}

pub struct Spectrogram([Vec<f32>; OCTAVES.len()]);

impl Spectrogram {
    /// By how many decibels it stands out, in its best octave and moment, if it starts this many
    /// seconds into `background`. Above 0 it is louder there than all the rest.
    pub fn over(&self, background: &Self, seconds: f32) -> f32 {
        let start = (seconds * SAMPLE_RATE as f32) as usize / WINDOW;
        let pairs = self
            .0
            .iter()
            .zip(&background.0)
            .flat_map(|(own, background)| own.iter().zip(&background[start..]));
        pairs.map(|(own, background)| own - background).fold(f32::MIN, f32::max)
    }
}

/// A biquad with a gain of 1 at its centre.
fn band_pass(samples: &[f32], hertz: f32, sharpness: f32) -> Vec<f32> {
    let (sin, cos) = libm::sincosf(2.0 * PI * hertz / SAMPLE_RATE as f32);
    let alpha = sin / (2.0 * sharpness);
    let (mut inputs, mut outputs) = ([0.0; 2], [0.0; 2]);
    let filter = |&input: &f32| {
        let fed_back = 2.0 * cos * outputs[0] - (1.0 - alpha) * outputs[1];
        let output = (alpha * (input - inputs[1]) + fed_back) / (1.0 + alpha);
        (inputs, outputs) = ([input, inputs[0]], [output, outputs[0]]);
        output
    };
    samples.iter().map(filter).collect()
}
