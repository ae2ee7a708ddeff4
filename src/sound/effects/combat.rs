//! Shots and impacts. The player's shots sound clean and the enemies' rough, to tell them apart.

use super::{SoundEffect, global, positional};
use crate::sound::synth::{Tone, Waveform::*};

const fn boom(gain: f32, seconds: f32) -> Tone {
    Tone::new(Sine, gain, seconds).hertz(120.0).bend(-24.0)
}

const fn roar(gain: f32, seconds: f32) -> Tone {
    Tone::new(Noise, gain, seconds).low(3600.0, 160.0)
}

const fn shard(hertz: f32, after: f32) -> Tone {
    Tone::new(Bell(1.41), 0.1, 0.18).hertz(hertz).delay(after)
}

const BEEP: Tone = Tone::new(Square, 0.14, 0.13).hertz(1480.0).low(5000.0, 5000.0);

pub static BOLT: SoundEffect = global(&[
    Tone::new(Triangle, 0.2, 0.13).hertz(2300.0).bend(-26.0),
    Tone::new(Square, 0.04, 0.09).hertz(1150.0).bend(-20.0).low(6000.0, 1500.0),
]);
pub static HOSTILE_BOLT: SoundEffect = positional(
    190.0,
    &[Tone::new(Saw, 0.3, 0.24).hertz(760.0).bend(-19.0).band(3200.0, 900.0).resonance(2.5)],
);
pub static SHELL: SoundEffect = global(&[
    boom(0.45, 0.3).hertz(190.0),
    Tone::new(Noise, 0.55, 0.25).low(4500.0, 400.0),
    // The breech closes when the next shell is nearly ready.
    shard(700.0, 0.45),
]);
pub static HOSTILE_SHELL: SoundEffect = positional(
    220.0,
    &[
        boom(0.35, 0.25).hertz(240.0),
        Tone::new(Noise, 0.5, 0.2).band(1400.0, 500.0).resonance(2.0),
        Tone::new(Sine, 0.1, 1.1).hertz(2600.0).bend(-9.0).attack(0.15),
    ],
);
pub static SPENT: SoundEffect =
    positional(110.0, &[Tone::new(Noise, 0.3, 0.11).band(3200.0, 1400.0).resonance(2.0)]);
pub static RICOCHET: SoundEffect = positional(
    260.0,
    &[
        Tone::new(Bell(1.41), 0.17, 0.3).hertz(3100.0).bend(-7.0),
        Tone::new(Bell(2.76), 0.12, 0.1).hertz(1250.0),
    ],
);
pub static BLAST: SoundEffect = positional(200.0, &[boom(0.5, 0.6), roar(0.8, 0.9)]);
pub static FALLING_EARTH: SoundEffect = positional(
    170.0,
    &[Tone::new(Noise, 0.35, 0.7).band(2600.0, 1100.0).resonance(1.2).attack(0.1).delay(0.08)],
);
pub static WARNING: SoundEffect = positional(240.0, &[BEEP, BEEP.hertz(1976.0).delay(0.09)]);
pub static SHOCKWAVE: SoundEffect = positional(
    400.0,
    &[
        boom(0.45, 0.9),
        Tone::new(Saw, 0.25, 1.2).hertz(55.0).low(250.0, 2400.0).resonance(5.0).attack(0.06),
    ],
);
pub static HIT: SoundEffect = positional(
    320.0,
    &[
        Tone::new(Bell(1.41), 0.24, 0.11).hertz(1050.0).bend(-3.0),
        Tone::new(Noise, 0.3, 0.06).band(3500.0, 2500.0),
    ],
);
pub static TANK_DOWN: SoundEffect = positional(
    340.0,
    &[
        boom(0.5, 0.7),
        roar(0.85, 1.2),
        Tone::new(Square, 0.14, 0.35).hertz(330.0).bend(-24.0).low(3000.0, 600.0),
        shard(1700.0, 0.13).pan(-0.3),
        shard(2300.0, 0.24).pan(0.3),
    ],
);
pub static SMASH: SoundEffect = global(&[
    boom(0.6, 0.45).hertz(160.0),
    Tone::new(Noise, 0.7, 0.3).band(5000.0, 900.0),
    Tone::new(Bell(1.41), 0.3, 0.5).hertz(390.0).bend(-3.0),
    shard(2600.0, 0.05).pan(-0.6),
    shard(3300.0, 0.11).pan(0.6),
]);
pub static FLYER_DOWN: SoundEffect = positional(
    340.0,
    &[
        boom(0.35, 0.35).hertz(200.0),
        roar(0.55, 0.6).low(7000.0, 500.0),
        Tone::new(Saw, 0.12, 0.8).hertz(1400.0).bend(-26.0).vibrato(1.0).low(5000.0, 1200.0),
    ],
);
pub static SHATTER: SoundEffect = positional(
    220.0,
    &[
        Tone::new(Noise, 0.5, 0.4).band(2800.0, 700.0).resonance(1.2),
        boom(0.25, 0.2).hertz(180.0),
        shard(2900.0, 0.05),
        shard(2100.0, 0.12),
    ],
);
pub static BOSS_DOWN: SoundEffect = global(&[
    boom(0.5, 0.6),
    roar(0.8, 0.8).pan(-0.5),
    roar(0.8, 0.8).pan(0.5).delay(0.25),
    boom(0.6, 2.0).delay(0.55),
    roar(1.0, 3.0).delay(0.55),
    Tone::new(Saw, 0.16, 2.4).hertz(880.0).bend(-48.0).vibrato(1.0).low(4000.0, 400.0),
]);
pub static HURT: SoundEffect = global(&[
    boom(0.45, 0.4),
    roar(0.6, 0.35),
    Tone::new(Saw, 0.2, 0.55).hertz(466.0).bend(-12.0).low(4500.0, 800.0).pan(-0.3),
    Tone::new(Saw, 0.2, 0.55).hertz(659.0).bend(-12.0).low(4500.0, 800.0).pan(0.3),
]);
pub static WRECKED: SoundEffect = global(&[
    boom(0.55, 1.2),
    roar(0.9, 1.7),
    Tone::new(Square, 0.14, 1.1).hertz(620.0).bend(-40.0).low(3500.0, 400.0),
]);
