//! Rewards, setbacks and menus: short phrases, all in the tune's key.

use super::{SoundEffect, global};
use crate::sound::synth::{Tone, Waveform::*};

const fn chime(above: f32, after: f32) -> Tone {
    Tone::new(Bell(2.0), 0.17, 0.6).transpose(above).delay(after)
}

const fn horn(above: f32, after: f32, seconds: f32) -> Tone {
    let tone = Tone::new(Saw, 0.2, seconds).low(4500.0, 1400.0).vibrato(0.15).attack(0.012);
    tone.transpose(above).delay(after)
}

const fn pip(above: f32, after: f32) -> Tone {
    Tone::new(Square, 0.1, 0.12).low(5000.0, 2500.0).transpose(above).delay(after)
}

pub static GEM: SoundEffect = global(&[
    Tone::new(Bell(3.0), 0.22, 0.5).transpose(12.0),
    Tone::new(Sine, 0.08, 0.3).transpose(24.0).delay(0.045),
]);
pub static SCORE: SoundEffect = global(&[Tone::new(Triangle, 0.13, 0.13).transpose(24.0)]);
/// Played at the new multiplier's degree of the scale, so that gaining speed climbs it.
pub static MULTIPLIER_UP: SoundEffect = global(&[pip(12.0, 0.0)]);
pub static MULTIPLIER_DOWN: SoundEffect = global(&[Tone::new(Triangle, 0.1, 0.16).bend(-3.0)]);
pub static GATE: SoundEffect = global(&[
    chime(12.0, 0.0).pan(-0.5),
    chime(19.0, 0.05).pan(0.5),
    Tone::new(Noise, 0.25, 0.5).band(1500.0, 6000.0).resonance(2.0).attack(0.03),
]);
pub static CHECKPOINT: SoundEffect = global(&[chime(7.0, 0.0), chime(12.0, 0.1), chime(19.0, 0.2)]);
pub static FANFARE: SoundEffect = global(&[
    chime(12.0, 0.0).pan(-0.4),
    chime(15.0, 0.05).pan(-0.2),
    chime(19.0, 0.1),
    chime(22.0, 0.15).pan(0.2),
    chime(24.0, 0.2).pan(0.4),
]);
pub static MISSED: SoundEffect =
    global(&[horn(-5.0, 0.0, 0.25).bend(-1.0), horn(-11.0, 0.12, 0.45).bend(-3.0)]);
pub static ESCAPED: SoundEffect =
    global(&[pip(12.0, 0.0), pip(7.0, 0.11), pip(3.0, 0.22).bend(-2.0)]);
pub static OPENED: SoundEffect = global(&[
    Tone::new(Saw, 0.2, 1.0)
        .transpose(-36.0)
        .bend(12.0)
        .low(300.0, 1800.0)
        .resonance(4.0)
        .attack(0.05),
    chime(7.0, 0.1),
    chime(17.0, 0.22),
    chime(19.0, 0.34),
]);
pub static ALARM: SoundEffect = global(&[
    horn(-12.0, 0.0, 0.5),
    horn(-6.0, 0.0, 0.5),
    horn(-12.0, 0.3, 1.0),
    horn(-6.0, 0.3, 1.0),
]);
pub static PROMPT: SoundEffect = global(&[pip(19.0, 0.0), pip(24.0, 0.07)]);
pub static GOAL: SoundEffect = global(&[
    horn(0.0, 0.0, 0.25),
    horn(7.0, 0.11, 0.25),
    horn(12.0, 0.22, 1.0).pan(0.3),
    horn(7.0, 0.22, 1.0).pan(-0.3),
]);
/// A ♭VI–♭VII–I cadence. It ends on a major chord, while every tune is in a minor key.
pub static WON: SoundEffect = global(&[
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
pub static LOST: SoundEffect = global(&[
    horn(7.0, 0.0, 0.6),
    horn(3.0, 0.28, 0.6),
    horn(0.0, 0.56, 0.6),
    horn(-5.0, 0.84, 2.0).bend(-1.0),
    horn(-24.0, 0.84, 2.0),
]);
pub static MOVE: SoundEffect = global(&[pip(12.0, 0.0)]);
pub static CHOOSE: SoundEffect = global(&[pip(12.0, 0.0), chime(19.0, 0.06)]);
pub static BACK: SoundEffect = global(&[pip(7.0, 0.0), pip(0.0, 0.06)]);
