//! What the craft does.

use super::{Effect, anywhere, within};
use crate::sound::synth::{Tone, Wave::*};

/// The wings, folding or spreading.
const LATCH: Tone = Tone::new(Bell(3.3), 0.14, 0.07).hertz(620.0);
const THUD: Tone = Tone::new(Sine, 0.42, 0.3).hertz(130.0).bend(-22.0);

const fn whoosh(gain: f32, rise: f32, fall: f32) -> Tone {
    Tone::new(Noise, gain, fall).attack(rise).ring(1.8)
}

pub static LAND: Effect = anywhere(&[
    THUD,
    Tone::new(Noise, 0.5, 0.55).low(2400.0, 300.0),
    LATCH.after(0.09),
    LATCH.hertz(470.0).after(0.18),
]);
pub static TAKE_OFF: Effect = anywhere(&[
    whoosh(0.5, 0.09, 0.6).band(400.0, 3200.0),
    Tone::new(Saw, 0.1, 0.5).hertz(110.0).bend(17.0).low(700.0, 2200.0).attack(0.04),
    LATCH.hertz(470.0),
    LATCH.after(0.09),
]);
pub static BOOST: Effect = anywhere(&[
    whoosh(0.5, 0.04, 0.7).band(500.0, 2600.0),
    Tone::new(Saw, 0.14, 0.6).hertz(65.0).bend(14.0).low(400.0, 1400.0).attack(0.02),
]);
pub static SCRAPE: Effect = within(
    60.0,
    &[
        Tone::new(Noise, 0.2, 0.2).band(3400.0, 2300.0).ring(4.0).attack(0.01),
        Tone::new(Bell(1.41), 0.04, 0.14).hertz(1300.0).bend(-2.0),
    ],
);
pub static BOUNCE: Effect =
    within(60.0, &[THUD, Tone::new(Bell(1.41), 0.24, 0.35).hertz(260.0).bend(-5.0)]);
pub static CATCH_RAIL: Effect = anywhere(&[
    Tone::new(Bell(2.76), 0.2, 0.45).above(12.0),
    Tone::new(Saw, 0.12, 0.25).above(-12.0).bend(12.0).low(1500.0, 5000.0),
    Tone::new(Noise, 0.16, 0.25).high(5000.0),
]);
pub static HOP: Effect = anywhere(&[
    Tone::new(Square, 0.11, 0.14).bend(7.0).low(4000.0, 4000.0),
    Tone::new(Bell(2.76), 0.18, 0.25).above(19.0).after(0.08),
]);
pub static LEAVE_RAIL: Effect = anywhere(&[
    Tone::new(Bell(2.76), 0.16, 0.4).above(7.0).bend(12.0),
    whoosh(0.25, 0.03, 0.4).band(1800.0, 5000.0),
]);
pub static SPRING: Effect = anywhere(&[
    Tone::new(Square, 0.2, 0.7).above(-24.0).bend(31.0).vibrato(1.5).low(900.0, 4200.0).ring(3.0),
    Tone::new(Sine, 0.35, 0.16).hertz(90.0).bend(12.0),
    whoosh(0.25, 0.1, 0.6).band(700.0, 4000.0),
]);
pub static AUTORUN: Effect = anywhere(&[
    Tone::new(Saw, 0.15, 0.7).above(-12.0).bend(12.0).low(800.0, 5000.0).attack(0.06).pan(-0.4),
    Tone::new(Saw, 0.15, 0.7).above(-5.0).bend(12.0).low(800.0, 5000.0).attack(0.06).pan(0.4),
]);
pub static ENTER_TUNNEL: Effect = anywhere(&[
    whoosh(0.55, 0.05, 1.0).band(2600.0, 180.0),
    Tone::new(Sine, 0.35, 0.9).hertz(150.0).bend(-20.0).attack(0.02),
]);
pub static LEAVE_TUNNEL: Effect = anywhere(&[
    whoosh(0.45, 0.07, 1.0).band(400.0, 6000.0),
    Tone::new(Bell(2.0), 0.12, 0.9).above(7.0).pan(-0.4),
    Tone::new(Bell(2.0), 0.12, 0.9).above(12.0).pan(0.4).after(0.06),
]);
pub static NEAR_MISS: Effect =
    within(120.0, &[whoosh(0.4, 0.04, 0.3).band(4500.0, 900.0).ring(4.0)]);
pub static RESPAWN: Effect = anywhere(&[
    Tone::new(Triangle, 0.25, 0.4).above(-12.0).bend(24.0).attack(0.08),
    Tone::new(Bell(2.0), 0.18, 0.6).above(12.0).after(0.22),
]);
