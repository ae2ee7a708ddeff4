//! Seeded land in several styles, and the roofs of caves.

use crate::content::NoiseStyle;
use crate::geom::ground::Ground;
use crate::geom::smoothstep;
use crate::level::schema::{Given, RoofSpec};
use fastnoise_lite::{CellularDistanceFunction, FastNoiseLite, NoiseType};
use glam::{FloatExt, UVec2, Vec2};

/// Noise with about one peak for each unit. Octaves of different frequency are sampled far apart,
/// so that they are not correlated.
pub struct Noise {
    smooth: FastNoiseLite,
    cells: FastNoiseLite,
}

impl Noise {
    pub fn new(seed: u64) -> Self {
        let make = |kind, frequency| {
            let mut noise = FastNoiseLite::with_seed((seed ^ (seed >> 32)) as i32);
            noise.set_noise_type(Some(kind));
            noise.set_frequency(Some(frequency));
            noise.set_cellular_distance_function(Some(CellularDistanceFunction::Manhattan));
            noise
        };
        Self { smooth: make(NoiseType::OpenSimplex2, 0.7), cells: make(NoiseType::Cellular, 1.0) }
    }

    /// From −1 to 1.
    pub fn at(&self, place: Vec2, frequency: f32) -> f32 {
        read(&self.smooth, place, frequency)
    }

    /// Scattered pyramids, from 1 at their tips to about 0 between them, turned by `turn`.
    /// Their flat faces and straight ridges give the land its angular look.
    pub fn pyramids(&self, place: Vec2, frequency: f32, turn: Vec2) -> f32 {
        -read(&self.cells, turn.rotate(place), frequency)
    }

    /// The weight of the original height, a `fraction` of the way up a bank. It leaves the floor
    /// smoothly, and breaks into spurs higher up.
    pub fn bank(&self, place: Vec2, fraction: f32) -> f32 {
        if fraction <= 0.0 {
            return 0.0;
        }
        let spurs = self.pyramids(place, 1.0 / 110.0, Vec2::new(0.6, 0.8)) - 0.5;
        let rise = smoothstep(0.0, 1.0, fraction);
        rise + 1.5 * rise * (1.0 - rise) * spurs.max(-0.6) * fraction.min(0.6) / 0.6
    }

    /// From 0 to 1: large pyramids of uneven height, with smaller ones on top.
    pub fn mountains(&self, place: Vec2) -> f32 {
        let (size, rough) = (self.at(place, 0.9), self.at(place, 7.3));
        let place = place + 0.1 * size;
        let main = self.pyramids(place, 1.5, Vec2::new(0.8, 0.6)).max(0.0);
        let spurs = self.pyramids(place, 4.3, Vec2::new(0.96, -0.28));
        let shape = main * (0.45 + 0.4 * main) + spurs * (0.1 + 0.14 * main) + 0.015 * rough;
        ((0.06 + shape) * (0.77 + 0.17 * size)).max(0.0)
    }
}

fn read(noise: &FastNoiseLite, place: Vec2, frequency: f32) -> f32 {
    let place = (place + Vec2::new(31.7, 17.3)) * frequency;
    noise.get_noise_2d(place.x, place.y)
}

/// Land from 0 to `height`, whose large forms are `scale` metres apart.
#[derive(serde::Serialize)]
pub struct NoiseTerrain {
    pub seed: u64,
    pub style: NoiseStyle,
    pub scale: f32,
    pub height: f32,
}

impl NoiseTerrain {
    pub async fn ground(&self, vertices: UVec2, cell: f32) -> Ground {
        let noise = Noise::new(self.seed);
        let style = match self.style {
            NoiseStyle::Dunes => dunes,
            NoiseStyle::Hills => hills,
            NoiseStyle::Peaks => peaks,
            NoiseStyle::Mesas => mesas,
            NoiseStyle::Spires => spires,
        };
        let fraction = |place: Vec2| style(&noise, place / self.scale).clamp(0.0, 1.0);
        Ground::generate(vertices, cell, |place| self.height * fraction(place)).await
    }
}

/// A sea of crescent dunes, with rocky ranges standing out of it.
fn dunes(noise: &Noise, place: Vec2) -> f32 {
    let swell = noise.at(place, 0.55);
    let downwind = (place.x * 0.8 + place.y * 0.6) * 3.5 + 0.55 * noise.at(place, 1.6);
    let phase = downwind - downwind.floor();
    let dune = (phase / 0.7).min((1.0 - phase) / 0.3);
    let sand = 0.17 + 0.05 * swell + 0.09 * dune * (0.6 + 0.4 * dune);
    let rock = smoothstep(-0.85, -0.25, swell);
    if rock == 0.0 { sand } else { sand.max(rock * (0.06 + 0.94 * noise.mountains(place))) }
}

fn hills(noise: &Noise, place: Vec2) -> f32 {
    0.48 + 0.36 * noise.at(place, 0.9) + 0.13 * noise.at(place, 2.0) + 0.03 * noise.at(place, 4.9)
}

fn peaks(noise: &Noise, place: Vec2) -> f32 {
    0.05 + 0.95 * noise.mountains(place * 1.15)
}

/// Flat tops on two levels, behind cliffs.
fn mesas(noise: &Noise, place: Vec2) -> f32 {
    let fine = noise.at(place, 7.1);
    let field = noise.at(place, 1.0) + 0.3 * noise.at(place, 2.7) + 0.07 * fine;
    let scree = 0.2 * smoothstep(-0.55, 0.0, field);
    let cliffs = 0.38 * smoothstep(-0.12, 0.12, field) + 0.32 * smoothstep(0.42, 0.62, field);
    0.07 + 0.012 * fine + scree + cliffs
}

/// Needles of rock on a broken plain.
fn spires(noise: &Noise, place: Vec2) -> f32 {
    let plain = noise.at(place, 0.9);
    let crags = noise.at(place, 12.7);
    let needle = (1.0
        - (1.0 - noise.pyramids(place, 3.0, Vec2::new(0.8, 0.6))) * (2.1 + 0.25 * crags))
        .max(0.0);
    let size = 0.55 + 0.26 * noise.at(place, 2.3);
    0.13 + 0.06 * plain + 0.008 * crags + needle * (0.35 + 0.65 * needle) * size
}

/// A roof with stalactites, which comes down to the floor at the map's edge.
pub async fn roof(floor: &Ground, roof: RoofSpec) -> Ground {
    const WALL: f32 = 90.0;
    let (noise, size) = (Noise::new(roof.seed), floor.size());
    let height = roof.height.given_or(140.0);
    let rough = roof.rough.given_or(height * 0.25).min(height);
    let height = |place: Vec2| {
        let wall = (WALL * (1.0 + 0.3 * noise.at(place, 0.006))).min(size.min_element() / 2.0);
        let inward = (place.min(size - place) / wall).clamp(Vec2::ZERO, Vec2::ONE);
        let arch = inward * (2.0 - inward);
        let vault = height - rough * noise.mountains(place / 170.0);
        floor.height(place).lerp(vault, arch.x * arch.y)
    };
    Ground::generate(floor.vertices(), floor.cell(), height).await
}
