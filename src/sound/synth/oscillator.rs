//! An oscillator through a filter.

use super::{BLOCK, Block, Fader, SAMPLE_RATE};
use glam::Vec2;
use rand::RngCore;
use rand_pcg::Pcg32;
use std::array::from_fn;
use std::f32::consts::PI;

#[derive(Clone, Copy, Debug)]
pub enum Waveform {
    Sine,
    Triangle,
    Saw,
    Square,
    /// FM, with a modulator at this ratio to the pitch. Whole ratios are harmonic, others metallic.
    Bell(f32),
    Noise,
}

#[derive(Clone, Copy, Debug)]
pub enum Filter {
    Bypass,
    Low,
    Band,
    High,
}

/// These are constant for one block.
#[derive(Clone, Copy)]
pub struct OscillatorParams {
    pub wave: Waveform,
    pub hertz: f32,
    pub filter: Filter,
    pub cutoff: f32,
    /// The filter's Q: 0.7 is flat, and more rings.
    pub resonance: f32,
    /// The depth of a `Bell`'s modulation, from 0 to 1.
    pub modulation: f32,
    pub gain: f32,
}

pub struct Oscillator {
    /// In turns.
    phase: f32,
    bell_phase: f32,
    noise: Pcg32,
    band: f32,
    low: f32,
    fader: Fader,
}

impl Oscillator {
    pub fn new(seed: u64) -> Self {
        let noise = Pcg32::new(seed, seed);
        Self { phase: 0.0, bell_phase: 0.0, noise, band: 0.0, low: 0.0, fader: Fader::default() }
    }

    pub fn add_to(&mut self, out: &mut Block, params: &OscillatorParams, channel_gains: Vec2) {
        if params.gain == 0.0 && self.fader.is_silent() {
            return;
        }
        let mut samples = self.oscillate(params);
        self.filter(&mut samples, params);
        for ((out, sample), gain) in out.iter_mut().zip(samples).zip(self.fader.ramp(params.gain)) {
            *out += channel_gains * (sample * gain);
        }
    }

    fn oscillate(&mut self, params: &OscillatorParams) -> [f32; BLOCK] {
        let step = (params.hertz / SAMPLE_RATE as f32).min(0.45);
        let (phases, period) = (advance(&mut self.phase, step), step.max(1e-9).recip());
        let saw = |phase| saw(phase, period);
        match params.wave {
            Waveform::Sine => phases.map(sine),
            Waveform::Triangle => phases.map(|phase| 1.0 - 4.0 * (phase - 0.5).abs()),
            Waveform::Saw => phases.map(saw),
            Waveform::Square => phases.map(|phase| saw(wrap(phase + 0.5)) - saw(phase)),
            Waveform::Bell(ratio) => {
                let bends = advance(&mut self.bell_phase, step * ratio).map(sine);
                from_fn(|at| sine(wrap(phases[at] + 0.25 * params.modulation * bends[at])))
            }
            Waveform::Noise => {
                phases.map(|_| self.noise.next_u32() as i32 as f32 / i32::MAX as f32)
            }
        }
    }

    /// A state-variable filter with trapezoidal integrators, which stays stable as it sweeps.
    fn filter(&mut self, samples: &mut [f32; BLOCK], params: &OscillatorParams) {
        let damping = 1.0 / params.resonance;
        let [of_input, of_band, of_low] = match params.filter {
            Filter::Bypass => return,
            Filter::Low => [0.0, 0.0, 1.0],
            Filter::Band => [0.0, 1.0, 0.0],
            Filter::High => [1.0, -damping, -1.0],
        };
        let tuning = libm::tanf(PI * (params.cutoff / SAMPLE_RATE as f32).min(0.45));
        let scale = 1.0 / (1.0 + tuning * (tuning + damping));
        // The equations are multiplied out, so that each sample waits little for the one before.
        let (keep, cross) = (2.0 * scale - 1.0, 2.0 * scale * tuning);
        let feed = cross * tuning;
        let (mut band, mut low) = (self.band, self.low);
        for sample in samples {
            let next_band = (cross * *sample + keep * band) - cross * low;
            let next_low = (feed * *sample + cross * band) + (1.0 - feed) * low;
            let filtered = of_band * (band + next_band) + of_low * (low + next_low);
            *sample = of_input * *sample + 0.5 * filtered;
            (band, low) = (next_band, next_low);
        }
        (self.band, self.low) = (band, low);
    }
}

/// The fraction of a turn, from 0 to 1. Unlike `fract`, it compiles to vector instructions.
fn wrap(turns: f32) -> f32 {
    // A sum this large has no bits for a fraction, so adding it rounds to a whole number.
    const ROUNDER: f32 = 1.5 / f32::EPSILON;
    turns - (turns - 0.5 + ROUNDER - ROUNDER)
}

/// The phase at each sample of the next block.
fn advance(phase: &mut f32, step: f32) -> [f32; BLOCK] {
    let phases = from_fn(|at| wrap(*phase + step * (at as i32 + 1) as f32));
    *phase = phases[BLOCK - 1];
    phases
}

/// A parabolic approximation, with an error of 0.001.
fn sine(phase: f32) -> f32 {
    let across = 1.0 - 2.0 * phase;
    let rough = 4.0 * across * (1.0 - across.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// PolyBLEP smooths the jump, or high notes would alias. `period` is in samples.
fn saw(phase: f32, period: f32) -> f32 {
    let after = (1.0 - phase * period).max(0.0);
    let before = (1.0 - (1.0 - phase) * period).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}
