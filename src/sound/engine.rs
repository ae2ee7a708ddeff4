//! The craft's continuous sounds, which follow its speed: jet, wind, treads and rail.

use super::spatial::GainPan;
use super::synth::{
    self, BLOCK_SECONDS, Block, Filter, Note, Oscillator, OscillatorParams, Tone, VoicePool,
    Waveform,
};
use crate::sim::{CraftSnapshot, FormKind};
use glam::Vec2;

/// Metres of track from one clank to the next.
const LINK_LENGTH: f32 = 2.2;
const CLANK: [Tone; 2] = [
    Tone::new(Waveform::Noise, 0.13, 0.05).band(1900.0, 1100.0).resonance(3.0),
    Tone::new(Waveform::Bell(2.7), 0.05, 0.06).bend(-4.0),
];

/// `wing`, `tread`, `rail` and `boost` are weights from 0 to 1. With all at 0 it is silent.
#[derive(Clone, Copy, Default)]
pub struct EngineParams {
    speed: f32,
    slide: f32,
    wing: f32,
    tread: f32,
    rail: f32,
    boost: f32,
}

impl EngineParams {
    pub fn of(craft: &CraftSnapshot) -> Self {
        let tread = match craft.form {
            FormKind::Wrecked => return Self::default(),
            FormKind::Tread => 1.0,
            _ => 0.0,
        };
        let rail = f32::from(craft.form == FormKind::Rail);
        Self {
            speed: craft.velocity.length(),
            slide: if craft.is_grounded { craft.slide.abs() } else { 0.0 },
            wing: 1.0 - tread - 0.7 * rail,
            tread,
            // A trail hums as a rail does, since both are roads with no drag.
            rail: rail + 0.7 * f32::from(craft.is_on_trail),
            boost: f32::from(craft.is_boosting),
        }
    }

    fn ease_to(&mut self, target: Self) {
        synth::ease(&mut self.speed, target.speed, 0.15);
        synth::ease(&mut self.slide, target.slide, 0.1);
        synth::ease(&mut self.wing, target.wing, 0.2);
        synth::ease(&mut self.tread, target.tread, 0.15);
        synth::ease(&mut self.rail, target.rail, 0.08);
        synth::ease(&mut self.boost, target.boost, 0.25);
    }
}

pub struct EngineSound {
    params: EngineParams,
    oscillators: [Oscillator; 8],
    clanks: VoicePool,
    /// Metres since the last clank, and the side that it was on.
    distance: f32,
    side: f32,
}

impl Default for EngineSound {
    fn default() -> Self {
        let oscillators = std::array::from_fn(|seed| Oscillator::new(seed as u64));
        Self {
            params: EngineParams::default(),
            oscillators,
            clanks: VoicePool::default(),
            distance: 0.0,
            side: 0.4,
        }
    }
}

impl EngineSound {
    /// The rail hums on `tonic`, so that a grind is part of the music.
    pub fn add_to(&mut self, out: &mut Block, params: EngineParams, tonic: f32) {
        self.params.ease_to(params);
        for (oscillator, (layer, gains)) in
            self.oscillators.iter_mut().zip(oscillator_params(self.params, tonic))
        {
            oscillator.add_to(out, &layer, gains);
        }
        let EngineParams { speed, tread, .. } = self.params;
        self.distance += speed * BLOCK_SECONDS;
        if self.distance > LINK_LENGTH {
            (self.distance, self.side) = (self.distance % LINK_LENGTH, -self.side);
            if tread > 0.1 {
                let note = Note { hertz: 170.0 + 2.0 * speed + 40.0 * self.side, length: 0.0 };
                // At speed the clanks merge into a buzz, which must stay under the wind.
                let gain = tread * (50.0 / speed).min(1.0);
                self.clanks.play(&CLANK, note, GainPan { gain, pan: self.side });
            }
        }
        self.clanks.add_to(out);
    }
}

fn oscillator_params(params: EngineParams, tonic: f32) -> [(OscillatorParams, Vec2); 8] {
    let EngineParams { speed, slide, wing, tread, rail, boost } = params;
    let layer = |wave, hertz, filter, cutoff, resonance, gain| OscillatorParams {
        wave,
        hertz,
        filter,
        cutoff,
        resonance,
        modulation: 0.0,
        gain,
    };
    let jet = |detune: f32| {
        let cutoff = 180.0 + 5.0 * speed + 500.0 * boost;
        let gain = wing * (0.022 + 0.016 * boost);
        layer(Waveform::Saw, (34.0 + speed) * detune, Filter::Low, cutoff, 1.5, gain)
    };
    let pace = (speed / 100.0).min(1.4);
    let rush = pace * (wing + 0.7 * tread) * (0.025 + 0.045 * pace + 0.05 * boost);
    let wind = layer(Waveform::Noise, 0.0, Filter::Band, 300.0 + 11.0 * speed, 0.9, rush);
    let diesel_cutoff = 200.0 + 7.0 * speed;
    let diesel_gain = tread * (0.025 + 0.02 * pace);
    let diesel =
        layer(Waveform::Square, 30.0 + speed, Filter::Low, diesel_cutoff, 2.0, diesel_gain);
    let skid_gain = 0.1 * tread * (slide / 15.0).min(1.0);
    let skid = layer(Waveform::Noise, 0.0, Filter::Band, 900.0 + 40.0 * slide, 1.5, skid_gain);
    let hum =
        layer(Waveform::Saw, tonic / 4.0, Filter::Band, 22.0 * speed + 100.0, 6.0, 0.06 * rail);
    let sparks =
        layer(Waveform::Noise, 0.0, Filter::Band, 2500.0 + 40.0 * speed, 5.0, 0.018 * rail);
    let (left, right) = (Vec2::new(1.2, 0.5), Vec2::new(0.5, 1.2));
    [
        (jet(1.0), left),
        (jet(1.012), right),
        (wind, Vec2::X),
        (wind, Vec2::Y),
        (diesel, Vec2::ONE),
        (skid, Vec2::ONE),
        (hum, Vec2::ONE),
        (sparks, Vec2::ONE),
    ]
}
