//! An oscillator through a filter.

use super::{BLOCK, Block, Fader, RATE};
use glam::Vec2;
use rand::RngCore;
use rand_pcg::Pcg32;
use std::f32::consts::PI;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    /// A sine bent by another at this many times its pitch. Whole ratios chime and others clang.
    Bell(f32),
    Noise,
}

#[derive(Clone, Copy, Debug)]
pub enum Filter {
    Open,
    Low,
    Band,
    High,
}

/// How a source sounds for one block.
#[derive(Clone, Copy)]
pub struct Setting {
    pub wave: Wave,
    pub hertz: f32,
    pub filter: Filter,
    pub cutoff: f32,
    /// The filter's Q: 0.7 is flat, and more rings.
    pub resonance: f32,
    /// How hard a bell is struck, from 0 to 1.
    pub strike: f32,
    pub gain: f32,
}

pub struct Source {
    /// In turns.
    phase: f32,
    bell_phase: f32,
    noise: Pcg32,
    band: f32,
    low: f32,
    fader: Fader,
}

impl Source {
    pub fn new(seed: u64) -> Self {
        let noise = Pcg32::new(seed, seed);
        Self { phase: 0.0, bell_phase: 0.0, noise, band: 0.0, low: 0.0, fader: Fader::default() }
    }

    pub fn add_to(&mut self, out: &mut Block, setting: &Setting, sides: Vec2) {
        if setting.gain == 0.0 && self.fader.is_shut() {
            return;
        }
        let mut samples = self.oscillate(setting);
        self.filter(&mut samples, setting);
        for ((out, sample), gain) in out.iter_mut().zip(samples).zip(self.fader.slide(setting.gain))
        {
            *out += sides * (sample * gain);
        }
    }

    fn oscillate(&mut self, setting: &Setting) -> [f32; BLOCK] {
        let step = (setting.hertz / RATE as f32).min(0.45);
        let phases: [f32; BLOCK] = std::array::from_fn(|_| advance(&mut self.phase, step));
        match setting.wave {
            Wave::Sine => phases.map(sine),
            Wave::Triangle => phases.map(|phase| 1.0 - 4.0 * (phase - 0.5).abs()),
            Wave::Saw => phases.map(|phase| saw(phase, step)),
            Wave::Square => phases.map(|phase| saw(wrap(phase + 0.5), step) - saw(phase, step)),
            Wave::Bell(ratio) => phases.map(|phase| {
                let bend = sine(advance(&mut self.bell_phase, step * ratio));
                sine(wrap(1.0 + phase + 0.25 * setting.strike * bend))
            }),
            Wave::Noise => phases.map(|_| self.noise.next_u32() as i32 as f32 / i32::MAX as f32),
        }
    }

    /// A state-variable filter with trapezoidal integrators, which stays stable as it sweeps.
    fn filter(&mut self, samples: &mut [f32; BLOCK], setting: &Setting) {
        let damping = 1.0 / setting.resonance;
        let [of_input, of_band, of_low] = match setting.filter {
            Filter::Open => return,
            Filter::Low => [0.0, 0.0, 1.0],
            Filter::Band => [0.0, 1.0, 0.0],
            Filter::High => [1.0, -damping, -1.0],
        };
        let tuning = libm::tanf(PI * (setting.cutoff / RATE as f32).min(0.45));
        let scale = 1.0 / (1.0 + tuning * (tuning + damping));
        for sample in samples {
            let band = scale * (self.band + tuning * (*sample - self.low));
            let low = self.low + tuning * band;
            self.band = 2.0 * band - self.band;
            self.low = 2.0 * low - self.low;
            *sample = of_input * *sample + of_band * band + of_low * low;
        }
    }
}

/// The fraction of a positive number, without the call that `fract` costs.
fn wrap(turns: f32) -> f32 {
    turns - turns as i32 as f32
}

fn advance(phase: &mut f32, step: f32) -> f32 {
    *phase = wrap(*phase + step);
    *phase
}

/// Two parabolas, corrected to within a thousandth.
fn sine(phase: f32) -> f32 {
    let across = 1.0 - 2.0 * phase;
    let rough = 4.0 * across * (1.0 - across.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// The drop is rounded over a sample on each side, or high notes would alias.
fn saw(phase: f32, step: f32) -> f32 {
    let after = (1.0 - phase / step).max(0.0);
    let before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}
