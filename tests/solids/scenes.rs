//! Seeded ground and tubes, shared with the benchmarks.
#![allow(dead_code, reason = "each benchmark uses a part")]

use fastnoise_lite::{FastNoiseLite, FractalType};
use glam::{UVec2, Vec2, Vec3};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use treadwing::geom::ground::Ground;
use treadwing::geom::tube::{Tube, TubeSegment, triangulate};

pub const TICK: f32 = 1.0 / 120.0;
pub const CRAFT: f32 = 2.0;
pub const PLAIN: TubeSegment = TubeSegment {
    length: 20.0,
    sides: 8,
    size: Vec2::splat(24.0),
    offset: Vec2::ZERO,
    twist: 0.0,
    spin: 0.0,
};

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0.random_range(low..=high)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }

    pub fn within(&mut self, min: Vec2, max: Vec2) -> Vec2 {
        Vec2::new(self.between(min.x, max.x), self.between(min.y, max.y))
    }

    pub fn flat(&mut self, reach: f32) -> Vec2 {
        self.within(Vec2::splat(-reach), Vec2::splat(reach))
    }

    pub fn direction(&mut self) -> Vec3 {
        self.flat(1.0).extend(self.between(-1.0, 1.0)).normalize()
    }
}

/// Rolling land from 0 to `height` metres, packed as a picture would be.
pub fn hills(seed: u64, vertices: UVec2, cell: f32, height: f32) -> Ground {
    let mut noise = FastNoiseLite::with_seed(seed as i32);
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_frequency(Some(cell / 400.0));
    let sample = |index: u32| {
        let value = noise.get_noise_2d((index % vertices.x) as f32, (index / vertices.x) as f32);
        ((value + 1.0) * 32_767.0) as u16
    };
    let samples = (0..vertices.element_product()).map(sample).collect();
    Ground::from_samples(vertices, cell, samples, 0.0, height / 65_535.0)
}

/// A square kilometre of land.
pub fn land(cell: f32, height: impl FnMut(Vec2) -> f32) -> Ground {
    Ground::from_fn(UVec2::splat((1024.0 / cell) as u32 + 1), cell, height)
}

/// A tube that changes in every way that it can. `spins` are the rates to choose from.
pub fn winding(dice: &mut Dice, count: usize, spins: &[f32]) -> Tube {
    let segment = |index: usize| TubeSegment {
        length: dice.between(10.0, 30.0),
        sides: dice.pick(&[4, 5, 6, 8, 8, 8, 12]),
        size: if index.is_multiple_of(4) { dice.flat(5.0) + 25.0 } else { PLAIN.size },
        offset: dice.flat(5.0),
        twist: dice.pick(&[0.0, 0.0, 0.0, 0.2, -0.1]),
        spin: if index == 0 || index == count - 1 { 0.0 } else { dice.pick(spins) },
    };
    Tube::new(&(0..count).map(segment).collect::<Vec<_>>())
}

/// A place in a tube where the craft touches nothing.
pub fn inside(dice: &mut Dice, tube: &Tube, time: f32) -> Vec3 {
    let place = tube.centre(dice.between(0.0, tube.length())) + dice.flat(11.0).extend(0.0);
    tube.push_inside(place, CRAFT + 0.05, time).map_or(place, |confined| confined.centre)
}

pub fn triangles(tube: &Tube, time: f32) -> Vec<[Vec3; 3]> {
    let mut triangles = Vec::new();
    for segment in 0..tube.segments().len() {
        triangles.extend(tube.quads(segment, time).flat_map(|(_, quad)| triangulate(quad)));
    }
    triangles
}
