//! A land's light: a time of day for its sky, or a kind of crystal for its cave.

use super::{CYCLE, LandKey};
use crate::content::{Colour, Palette};
use glam::Vec3;
use rand::Rng;

/// The top of the sky, its middle, the haze and the ground's tint: at dawn, noon, sunset and night,
/// in fog, and in a green dusk.
const SKIES: [[u32; 4]; 6] = [
    [0x3a4a9a, 0xe08aa0, 0xffd0a0, 0xd0b0ff],
    [0x2a6fd0, 0x6fb4ea, 0xd8f0f4, 0xa8e060],
    [0x2a1450, 0xb03a6a, 0xff9050, 0xffb050],
    [0x080a24, 0x1e2458, 0x46508c, 0x70a0ff],
    [0x5a6078, 0x8a90a0, 0xbcc0c4, 0xe8e8e8],
    [0x0c3040, 0x2a7a6c, 0xb8d890, 0x50e0c0],
];
/// How far the ground's colour moves to its tint.
const TINT: f32 = 0.52;
/// A cave's two kinds of crystal and its haze: green, amber, blue, violet, rose and white.
const CRYSTALS: [[u32; 3]; 6] = [
    [0x58e070, 0xb8e060, 0x1c5a40],
    [0xffa040, 0xff7030, 0x7a3c20],
    [0x50a0ff, 0x90c8ff, 0x1c4890],
    [0xd070ff, 0x6f6cff, 0x5a2f8a],
    [0xff88b8, 0xffb8a0, 0x84345c],
    [0xe8f0ff, 0xb0c0d8, 0x464e60],
];

/// Each world comes once in a cycle, and so does a cave. Dealing by the cycle thus shows each in
/// every light before any repeats.
pub fn vary(palette: &mut Palette, key: LandKey, world: &str) {
    let cycle = LandKey { number: 1 + (key.number - 1) / CYCLE, ..key };
    let colour = |hex| Colour::hex(hex).0;
    let mix = |from: Vec3, to, amount| Colour(from.lerp(to, amount));
    let [sky, dusk, haze] = if key.is_cave() {
        let [light, glare, haze] = cycle.deal("crystals", &CRYSTALS).map(colour);
        (palette.light, palette.glare) = (Colour(light), Some(Colour(glare)));
        (palette.lit, palette.peak) = (mix(palette.lit.0, haze, 0.6), Colour(light));
        [0.3 * haze, 0.6 * haze, haze]
    } else {
        let [sky, dusk, haze, tint] = cycle.deal(world, &SKIES).map(colour);
        palette.lit = tinted(palette.lit.0, tint);
        palette.peak = tinted(palette.peak.0, tint);
        [sky, dusk, haze]
    };
    let random = &mut key.random("light");
    *palette = Palette {
        sky: mix(palette.sky.0, sky, 0.8),
        dusk: Some(mix(palette.dusk(), dusk, 0.8)),
        haze: mix(palette.haze.0, haze, 0.75),
        shade: mix(palette.shade.0, sky.midpoint(dusk) * 0.7, 0.35),
        cliff: Some(mix(palette.cliff(), dusk, 0.2)),
        lit: mix(palette.lit.0, haze, 0.12),
        mist: palette.mist * random.random_range(0.3..1.8),
        clouds: (f32::from(palette.clouds) * random.random_range(0.0..2.0)) as u8,
        ..palette.clone()
    };
}

/// It keeps its brightness where it can, since that is what the prints stand out against.
fn tinted(colour: Vec3, tint: Vec3) -> Colour {
    let luma = |it: Vec3| it.dot(Vec3::new(0.3, 0.6, 0.1));
    let scale = (luma(colour) / luma(tint)).min(1.0 / tint.max_element());
    Colour(colour.lerp(tint * scale, TINT))
}
