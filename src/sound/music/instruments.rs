//! The tones of each instrument. Those that play chord tones choose their own octave.

use crate::content::Instrument::{self, *};
use crate::sound::synth::{Tone, Waveform::*};

const STRING: Tone = Tone::new(Saw, 0.014, 0.6).attack(0.25).sustain(0.9).low(900.0, 1300.0);
const BRASS: Tone = Tone::new(Saw, 0.045, 0.25).attack(0.015).sustain(0.6).low(3600.0, 1700.0);

/// The echo would blur the bass and the beat.
pub fn is_dry(instrument: Instrument) -> bool {
    matches!(instrument, Bass | Kick | Snare | Hat | OpenHat)
}

#[rustfmt::skip]
pub fn tones(instrument: Instrument) -> &'static [Tone] {
    match instrument {
        Whistle => const { &[
            Tone::new(Triangle, 0.085, 0.22).attack(0.015).sustain(0.65).vibrato(0.22),
            Tone::new(Square, 0.028, 0.3).low(3200.0, 900.0).transpose(-12.0),
        ] },
        Glass => const { &[
            Tone::new(Bell(4.0), 0.06, 0.7),
            Tone::new(Sine, 0.05, 0.5).attack(0.01).sustain(0.6).vibrato(0.08),
        ] },
        Growl => const { &[
            Tone::new(Square, 0.045, 0.16).sustain(0.65).low(3400.0, 1500.0).resonance(1.6)
                .vibrato(0.3),
            Tone::new(Saw, 0.04, 0.16).sustain(0.65).low(2400.0, 1100.0).transpose(-11.92),
        ] },
        Neon => const { &[
            BRASS.transpose(-0.07).pan(-0.3).vibrato(0.12),
            BRASS.transpose(0.07).pan(0.3),
        ] },
        // Doubles a melody an octave up.
        Descant => const { &[
            Tone::new(Saw, 0.024, 0.25).attack(0.02).sustain(0.7).low(5000.0, 3200.0)
                .transpose(12.05).pan(0.3),
        ] },
        Pad => const { &[STRING.transpose(-0.08).pan(-0.7), STRING.transpose(0.08).pan(0.7)] },
        Stab => const { &[Tone::new(Saw, 0.03, 0.2).low(3800.0, 800.0).resonance(1.4).pan(0.35)] },
        Pluck => const { &[
            Tone::new(Square, 0.03, 0.2).low(3400.0, 700.0).resonance(1.5).pan(-0.45),
        ] },
        Icicle => const { &[Tone::new(Bell(3.0), 0.03, 0.3).transpose(12.0).pan(-0.45)] },
        // The saw's overtones are what a phone's speaker can play.
        Bass => const { &[
            Tone::new(Saw, 0.07, 0.16).sustain(0.5).low(1300.0, 380.0).resonance(1.4)
                .transpose(-24.0),
            Tone::new(Sine, 0.06, 0.1).attack(0.006).sustain(0.8).transpose(-24.0),
        ] },
        Kick => const { &[
            Tone::new(Sine, 0.2, 0.24).hertz(62.0).bend(-5.0),
            Tone::new(Sine, 0.12, 0.045).hertz(320.0).bend(-26.0),
        ] },
        Snare => const { &[
            Tone::new(Noise, 0.15, 0.2).band(2600.0, 1700.0),
            Tone::new(Triangle, 0.08, 0.1).hertz(230.0).bend(-5.0),
        ] },
        Hat => const { &[Tone::new(Noise, 0.04, 0.06).high(7500.0).pan(0.3)] },
        OpenHat => const { &[Tone::new(Noise, 0.035, 0.25).high(6500.0).pan(-0.3)] },
        Tom => const { &[Tone::new(Sine, 0.1, 0.2).hertz(210.0).bend(-8.0).pan(-0.25)] },
    }
}
