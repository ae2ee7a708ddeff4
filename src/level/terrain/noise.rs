//! Seeded land in several styles, and the roofs of caves.

use super::smoothstep;
use crate::geom::ground::Ground;
use crate::level::schema::{Given, Roof, Style};
use fastnoise_lite::{FastNoiseLite, NoiseType};
use glam::{FloatExt, UVec2, Vec2};

/// Smooth noise from −1 to 1, with about one hill to a unit.
pub struct Noise(FastNoiseLite);

impl Noise {
    pub fn new(seed: u64) -> Self {
        let mut noise = FastNoiseLite::with_seed((seed ^ (seed >> 32)) as i32);
        noise.set_noise_type(Some(NoiseType::OpenSimplex2));
        noise.set_frequency(Some(0.7));
        Self(noise)
    }

    /// Layers of different `fineness` are read far apart, so that they share no hill.
    pub fn at(&self, place: Vec2, fineness: f32) -> f32 {
        let place = (place + Vec2::new(31.7, 17.3)) * fineness;
        self.0.get_noise_2d(place.x, place.y)
    }

    /// From 0 to 1, with sharp crests.
    fn crest(&self, place: Vec2, fineness: f32) -> f32 {
        1.0 - self.at(place, fineness).abs()
    }

    /// From 0 to 1: crests that carry lesser crests, with calm hollows between.
    pub fn mountains(&self, place: Vec2) -> f32 {
        let main = self.crest(place, 0.8);
        let spurs = self.crest(place, 2.1);
        let crags = self.crest(place, 4.7);
        main * main * (0.5 + spurs * (0.33 + 0.17 * crags)) + 0.03 * main * self.at(place, 11.3)
    }
}

/// Land from 0 to `height`, whose large forms are `scale` metres apart.
#[derive(serde::Serialize)]
pub struct Relief {
    pub seed: u64,
    pub style: Style,
    pub scale: f32,
    pub height: f32,
}

impl Relief {
    pub fn ground(&self, vertices: UVec2, cell: f32) -> Ground {
        let noise = Noise::new(self.seed);
        let style = match self.style {
            Style::Dunes => dunes,
            Style::Hills => hills,
            Style::Peaks => peaks,
            Style::Mesas => mesas,
            Style::Spires => spires,
        };
        let share = |place: Vec2| style(&noise, place / self.scale).clamp(0.0, 1.0);
        Ground::from_fn(vertices, cell, |place| self.height * share(place))
    }
}

/// A sea of crescent dunes, with rocky ranges standing out of it.
fn dunes(noise: &Noise, place: Vec2) -> f32 {
    let swell = noise.at(place, 0.55);
    let downwind = (place.x * 0.8 + place.y * 0.6) * 3.5 + 0.55 * noise.at(place, 1.6);
    let phase = downwind - downwind.floor();
    let dune = (phase / 0.7).min((1.0 - phase) / 0.3);
    let sand = 0.16 + 0.08 * swell + 0.11 * dune * (0.6 + 0.4 * dune);
    let rock = smoothstep(-0.55, 0.35, swell);
    if rock == 0.0 { sand } else { sand.lerp(0.2 + 0.8 * noise.mountains(place), rock) }
}

fn hills(noise: &Noise, place: Vec2) -> f32 {
    0.48 + 0.36 * noise.at(place, 0.9) + 0.13 * noise.at(place, 2.0) + 0.03 * noise.at(place, 4.9)
}

fn peaks(noise: &Noise, place: Vec2) -> f32 {
    0.06 + noise.mountains(place) * (0.72 + 0.22 * noise.at(place, 0.45))
}

/// Flat tops on two levels, behind cliffs.
fn mesas(noise: &Noise, place: Vec2) -> f32 {
    let fine = noise.at(place, 7.1);
    let field = noise.at(place, 1.0) + 0.3 * noise.at(place, 2.7) + 0.07 * fine;
    let scree = 0.2 * smoothstep(-0.55, 0.0, field);
    let cliffs = 0.38 * smoothstep(-0.06, 0.08, field) + 0.32 * smoothstep(0.45, 0.57, field);
    0.07 + 0.012 * fine + scree + cliffs
}

/// Needles of rock on a broken plain.
fn spires(noise: &Noise, place: Vec2) -> f32 {
    let plain = noise.at(place, 0.9);
    let needle = ((noise.at(place, 3.1) + 0.12 * noise.at(place, 9.7) - 0.3) / 0.75).max(0.0);
    0.12 + 0.06 * plain + needle * (0.25 + 0.75 * needle) * (0.68 + 0.2 * plain)
}

/// A vault over `floor`, hung with teeth, that comes down to the floor at the map's edge.
pub fn roof(floor: &Ground, roof: Roof) -> Ground {
    const WALL: f32 = 90.0;
    let (noise, size) = (Noise::new(roof.seed), floor.size());
    let height = roof.height.given_or(140.0);
    let rough = roof.rough.given_or(height * 0.25).min(height);
    Ground::from_fn(floor.vertices(), floor.cell(), |place| {
        let wall = (WALL * (1.0 + 0.3 * noise.at(place, 0.006))).min(size.min_element() / 2.0);
        let inward = (place.min(size - place) / wall).clamp(Vec2::ZERO, Vec2::ONE);
        let arch = inward * (2.0 - inward);
        let vault = height - rough * noise.mountains(place / 170.0);
        floor.height(place).lerp(vault, arch.x * arch.y)
    })
}
