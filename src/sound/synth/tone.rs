//! The recipe for one voice. An effect or an instrument is a few of these.

use super::{Filter, Setting, Wave, interval};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug)]
enum Pitch {
    Hertz(f32),
    /// Semitones above the note that is played.
    Above(f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Tone {
    wave: Wave,
    pitch: Pitch,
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
    /// The share of its gain that lasts while a note is held.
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
    pub const fn new(wave: Wave, gain: f32, decay: f32) -> Self {
        Self {
            wave,
            pitch: Pitch::Above(0.0),
            bend: 0.0,
            vibrato: 0.0,
            filter: Filter::Open,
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
        Self { pitch: Pitch::Hertz(hertz), ..self }
    }

    pub const fn above(self, semitones: f32) -> Self {
        Self { pitch: Pitch::Above(semitones), ..self }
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

    pub const fn ring(self, resonance: f32) -> Self {
        Self { resonance, ..self }
    }

    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn sustain(self, sustain: f32) -> Self {
        Self { sustain, ..self }
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Seconds until it is silent.
    pub fn life(&self, note: Note) -> f32 {
        self.decay + if self.sustain > 0.0 { note.length } else { self.attack }
    }

    pub fn setting(&self, note: Note, age: f32) -> Setting {
        let fall = |since: f32| {
            let left = (1.0 - (age - since) / self.decay).clamp(0.0, 1.0);
            left * left * left
        };
        let strike = fall(self.attack);
        let held = if self.sustain > 0.0 { fall(note.length) } else { 1.0 };
        let level =
            (age / self.attack).min(1.0) * (self.sustain + (1.0 - self.sustain) * strike) * held;
        let swept = 1.0 - (1.0 - age / (self.attack + self.decay)).clamp(0.0, 1.0);
        let swept = swept * (2.0 - swept);
        // A singer lets a note settle before it wavers.
        let waver = self.vibrato * (age * 3.0).min(1.0) * libm::sinf(TAU * 5.5 * age);
        let (hertz, above) = match self.pitch {
            Pitch::Hertz(hertz) => (hertz, 0.0),
            Pitch::Above(semitones) => (note.hertz, semitones),
        };
        let (open, shut) = self.cutoff;
        Setting {
            wave: self.wave,
            hertz: hertz * interval(above + self.bend * swept + waver),
            filter: self.filter,
            cutoff: open * libm::powf(shut / open, swept),
            resonance: self.resonance,
            strike,
            gain: self.gain * level,
        }
    }
}
