//! The settings of one voice: waveform, pitch, filter and envelope.
//! An effect or an instrument is a few of these.

use super::{Filter, OscillatorParams, Waveform, interval};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug)]
pub struct Tone {
    wave: Waveform,
    /// A fixed pitch, in place of the note that is played.
    hertz: Option<f32>,
    /// In semitones.
    transpose: f32,
    /// Semitones that it slides as it decays.
    bend: f32,
    /// Semitones either way.
    vibrato: f32,
    filter: Filter,
    /// Hertz at the start, and once it has decayed.
    cutoff: (f32, f32),
    resonance: f32,
    gain: f32,
    attack: f32,
    decay: f32,
    /// The fraction of its gain that lasts while a note is held.
    sustain: f32,
    /// Seconds before it starts.
    pub delay: f32,
    pub pan: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub hertz: f32,
    /// Seconds that it is held.
    pub length: f32,
}

impl Tone {
    /// At the note that is played, dying away in `decay` seconds.
    pub const fn new(wave: Waveform, gain: f32, decay: f32) -> Self {
        Self {
            wave,
            hertz: None,
            transpose: 0.0,
            bend: 0.0,
            vibrato: 0.0,
            filter: Filter::Bypass,
            cutoff: (1000.0, 1000.0),
            resonance: 0.8,
            gain,
            attack: 0.003,
            decay,
            sustain: 0.0,
            delay: 0.0,
            pan: 0.0,
        }
    }

    pub const fn hertz(self, hertz: f32) -> Self {
        Self { hertz: Some(hertz), ..self }
    }

    pub const fn transpose(self, transpose: f32) -> Self {
        Self { transpose, ..self }
    }

    pub const fn bend(self, bend: f32) -> Self {
        Self { bend, ..self }
    }

    pub const fn vibrato(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }

    pub const fn low(self, from: f32, to: f32) -> Self {
        Self { filter: Filter::Low, cutoff: (from, to), ..self }
    }

    pub const fn band(self, from: f32, to: f32) -> Self {
        Self { filter: Filter::Band, cutoff: (from, to), ..self }
    }

    pub const fn high(self, cutoff: f32) -> Self {
        Self { filter: Filter::High, cutoff: (cutoff, cutoff), ..self }
    }

    pub const fn resonance(self, resonance: f32) -> Self {
        Self { resonance, ..self }
    }

    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn sustain(self, sustain: f32) -> Self {
        Self { sustain, ..self }
    }

    pub const fn delay(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Seconds until it is silent.
    pub fn duration(&self, note: Note) -> f32 {
        self.decay + if self.sustain > 0.0 { note.length } else { self.attack }
    }

    pub fn params(&self, note: Note, age: f32) -> OscillatorParams {
        let fall = |since: f32| {
            let left = (1.0 - (age - since) / self.decay).clamp(0.0, 1.0);
            left * left * left
        };
        let modulation = fall(self.attack);
        let held = if self.sustain > 0.0 { fall(note.length) } else { 1.0 };
        let level = (age / self.attack).min(1.0)
            * (self.sustain + (1.0 - self.sustain) * modulation)
            * held;
        let swept = 1.0 - (1.0 - age / (self.attack + self.decay)).clamp(0.0, 1.0);
        let swept = swept * (2.0 - swept);
        // Vibrato fades in over a third of a second.
        let vibrato = self.vibrato * (age * 3.0).min(1.0) * libm::sinf(TAU * 5.5 * age);
        let semitones = self.transpose + self.bend * swept + vibrato;
        let (start, end) = self.cutoff;
        OscillatorParams {
            wave: self.wave,
            hertz: self.hertz.unwrap_or(note.hertz) * interval(semitones),
            filter: self.filter,
            cutoff: start * libm::powf(end / start, swept),
            resonance: self.resonance,
            modulation,
            gain: self.gain * level,
        }
    }
}
