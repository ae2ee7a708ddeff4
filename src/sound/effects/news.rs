//! Rewards, setbacks and menus: short phrases, all in the tune's key.

use super::{Effect, anywhere};
use crate::sound::synth::{Tone, Wave::*};

const fn chime(above: f32, after: f32) -> Tone {
    Tone::new(Bell(2.0), 0.17, 0.6).above(above).after(after)
}

const fn horn(above: f32, after: f32, seconds: f32) -> Tone {
    let tone = Tone::new(Saw, 0.2, seconds).low(4500.0, 1400.0).vibrato(0.15).attack(0.012);
    tone.above(above).after(after)
}

const fn pip(above: f32, after: f32) -> Tone {
    Tone::new(Square, 0.1, 0.12).low(5000.0, 2500.0).above(above).after(after)
}

pub static GEM: Effect = anywhere(&[
    Tone::new(Bell(3.0), 0.22, 0.5).above(12.0),
    Tone::new(Sine, 0.08, 0.3).above(24.0).after(0.045),
]);
pub static SCORE: Effect = anywhere(&[Tone::new(Triangle, 0.13, 0.13).above(24.0)]);
pub static GATE: Effect = anywhere(&[
    chime(12.0, 0.0).pan(-0.5),
    chime(19.0, 0.05).pan(0.5),
    Tone::new(Noise, 0.25, 0.5).band(1500.0, 6000.0).ring(2.0).attack(0.03),
]);
pub static CHECKPOINT: Effect = anywhere(&[chime(7.0, 0.0), chime(12.0, 0.1), chime(19.0, 0.2)]);
pub static BANKED: Effect = anywhere(&[
    chime(12.0, 0.0).pan(-0.4),
    chime(15.0, 0.05).pan(-0.2),
    chime(19.0, 0.1),
    chime(22.0, 0.15).pan(0.2),
    chime(24.0, 0.2).pan(0.4),
]);
pub static DROPPED: Effect =
    anywhere(&[horn(-5.0, 0.0, 0.25).bend(-1.0), horn(-11.0, 0.12, 0.45).bend(-3.0)]);
pub static ESCAPED: Effect = anywhere(&[pip(12.0, 0.0), pip(7.0, 0.11), pip(3.0, 0.22).bend(-2.0)]);
pub static OPENED: Effect = anywhere(&[
    Tone::new(Saw, 0.2, 1.0).above(-36.0).bend(12.0).low(300.0, 1800.0).ring(4.0).attack(0.05),
    chime(7.0, 0.1),
    chime(17.0, 0.22),
    chime(19.0, 0.34),
]);
pub static ALARM: Effect = anywhere(&[
    horn(-12.0, 0.0, 0.5),
    horn(-6.0, 0.0, 0.5),
    horn(-12.0, 0.3, 1.0),
    horn(-6.0, 0.3, 1.0),
]);
pub static PROMPT: Effect = anywhere(&[pip(19.0, 0.0), pip(24.0, 0.07)]);
pub static GOAL: Effect = anywhere(&[
    horn(0.0, 0.0, 0.25),
    horn(7.0, 0.11, 0.25),
    horn(12.0, 0.22, 1.0).pan(0.3),
    horn(7.0, 0.22, 1.0).pan(-0.3),
]);
/// It climbs by the flat sixth and seventh to the major chord, which no tune otherwise reaches.
pub static WON: Effect = anywhere(&[
    horn(3.0, 0.0, 0.5),
    horn(-4.0, 0.0, 0.5),
    horn(8.0, 0.15, 0.4),
    horn(5.0, 0.3, 0.5),
    horn(-2.0, 0.3, 0.5),
    horn(10.0, 0.45, 0.4),
    horn(12.0, 0.6, 2.6),
    horn(7.0, 0.6, 2.6).pan(0.5),
    horn(4.0, 0.6, 2.6).pan(-0.5),
    horn(-12.0, 0.6, 2.6),
    chime(24.0, 0.6),
    chime(28.0, 0.7),
    chime(31.0, 0.8),
]);
pub static LOST: Effect = anywhere(&[
    horn(7.0, 0.0, 0.6),
    horn(3.0, 0.28, 0.6),
    horn(0.0, 0.56, 0.6),
    horn(-5.0, 0.84, 2.0).bend(-1.0),
    horn(-24.0, 0.84, 2.0),
]);
pub static MOVE: Effect = anywhere(&[pip(12.0, 0.0)]);
pub static CHOOSE: Effect = anywhere(&[pip(12.0, 0.0), chime(19.0, 0.06)]);
pub static BACK: Effect = anywhere(&[pip(7.0, 0.0), pip(0.0, 0.06)]);
