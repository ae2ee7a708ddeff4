//! The craft's movement.

use super::{SoundEffect, global, positional};
use crate::sound::synth::{Tone, Waveform::*};

/// The wings, folding or spreading.
const LATCH: Tone = Tone::new(Bell(3.3), 0.14, 0.07).hertz(620.0);
const THUD: Tone = Tone::new(Sine, 0.42, 0.3).hertz(130.0).bend(-22.0);

const fn whoosh(gain: f32, rise: f32, fall: f32) -> Tone {
    Tone::new(Noise, gain, fall).attack(rise).resonance(1.8)
}

pub static LAND: SoundEffect = global(&[
    THUD,
    Tone::new(Noise, 0.5, 0.55).low(2400.0, 300.0),
    LATCH.delay(0.09),
    LATCH.hertz(470.0).delay(0.18),
]);
/// A landing on a downslope: bright, rising and in key.
pub static KICK: SoundEffect = global(&[
    THUD,
    whoosh(0.5, 0.02, 0.55).band(900.0, 6500.0),
    Tone::new(Saw, 0.14, 0.3).transpose(-12.0).bend(19.0).low(1200.0, 6000.0),
    Tone::new(Bell(2.0), 0.2, 0.5).transpose(12.0).pan(-0.3),
    Tone::new(Bell(2.0), 0.2, 0.6).transpose(19.0).pan(0.3).delay(0.06),
]);
/// A landing on an upslope: dull and falling.
pub static LAND_UPHILL: SoundEffect = global(&[
    THUD.hertz(95.0),
    Tone::new(Noise, 0.7, 0.4).low(900.0, 120.0),
    Tone::new(Square, 0.2, 0.35).hertz(196.0).bend(-14.0).low(900.0, 250.0),
]);
pub static TAKE_OFF: SoundEffect = global(&[
    whoosh(0.5, 0.09, 0.6).band(400.0, 3200.0),
    Tone::new(Saw, 0.1, 0.5).hertz(110.0).bend(17.0).low(700.0, 2200.0).attack(0.04),
    LATCH.hertz(470.0),
    LATCH.delay(0.09),
]);
pub static BOOST: SoundEffect = global(&[
    whoosh(0.5, 0.04, 0.7).band(500.0, 2600.0),
    Tone::new(Saw, 0.14, 0.6).hertz(65.0).bend(14.0).low(400.0, 1400.0).attack(0.02),
]);
pub static SCRAPE: SoundEffect = positional(
    60.0,
    &[
        Tone::new(Noise, 0.2, 0.2).band(3400.0, 2300.0).resonance(4.0).attack(0.01),
        Tone::new(Bell(1.41), 0.04, 0.14).hertz(1300.0).bend(-2.0),
    ],
);
pub static BOUNCE: SoundEffect =
    positional(60.0, &[THUD, Tone::new(Bell(1.41), 0.24, 0.35).hertz(260.0).bend(-5.0)]);
pub static CATCH_RAIL: SoundEffect = global(&[
    Tone::new(Bell(2.76), 0.2, 0.45).transpose(12.0),
    Tone::new(Saw, 0.12, 0.25).transpose(-12.0).bend(12.0).low(1500.0, 5000.0),
    Tone::new(Noise, 0.16, 0.25).high(5000.0),
]);
pub static HOP: SoundEffect = global(&[
    Tone::new(Square, 0.11, 0.14).bend(7.0).low(4000.0, 4000.0),
    Tone::new(Bell(2.76), 0.18, 0.25).transpose(19.0).delay(0.08),
]);
pub static LEAVE_RAIL: SoundEffect = global(&[
    Tone::new(Bell(2.76), 0.16, 0.4).transpose(7.0).bend(12.0),
    whoosh(0.25, 0.03, 0.4).band(1800.0, 5000.0),
]);
pub static SPRING: SoundEffect = global(&[
    Tone::new(Square, 0.2, 0.7)
        .transpose(-24.0)
        .bend(31.0)
        .vibrato(1.5)
        .low(900.0, 4200.0)
        .resonance(3.0),
    Tone::new(Sine, 0.35, 0.16).hertz(90.0).bend(12.0),
    whoosh(0.25, 0.1, 0.6).band(700.0, 4000.0),
]);
pub static AUTORUN: SoundEffect = global(&[
    Tone::new(Saw, 0.15, 0.7).transpose(-12.0).bend(12.0).low(800.0, 5000.0).attack(0.06).pan(-0.4),
    Tone::new(Saw, 0.15, 0.7).transpose(-5.0).bend(12.0).low(800.0, 5000.0).attack(0.06).pan(0.4),
]);
pub static ENTER_TUNNEL: SoundEffect = global(&[
    whoosh(0.55, 0.05, 1.0).band(2600.0, 180.0),
    Tone::new(Sine, 0.35, 0.9).hertz(150.0).bend(-20.0).attack(0.02),
]);
pub static LEAVE_TUNNEL: SoundEffect = global(&[
    whoosh(0.45, 0.07, 1.0).band(400.0, 6000.0),
    Tone::new(Bell(2.0), 0.12, 0.9).transpose(7.0).pan(-0.4),
    Tone::new(Bell(2.0), 0.12, 0.9).transpose(12.0).pan(0.4).delay(0.06),
]);
pub static NEAR_MISS: SoundEffect =
    positional(120.0, &[whoosh(0.4, 0.04, 0.3).band(4500.0, 900.0).resonance(4.0)]);
pub static RESPAWN: SoundEffect = global(&[
    Tone::new(Triangle, 0.25, 0.4).transpose(-12.0).bend(24.0).attack(0.08),
    Tone::new(Bell(2.0), 0.18, 0.6).transpose(12.0).delay(0.22),
]);
