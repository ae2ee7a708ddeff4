//! Heights along a path: a road's, those of swells, and the crests of the finished ground.

use crate::geom::angle;
use crate::geom::ground::Ground;
use crate::geom::path::Path;
use glam::{FloatExt, Vec3, Vec3Swizzles};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::f32::consts::TAU;

/// Heights for each swell, or for each `smooth` metres of road.
const SAMPLES_PER_WAVE: f32 = 32.0;
/// Enough to leave under a tenth of a bump that is `smooth` metres long.
const SMOOTHING_PASSES: usize = 256;
/// Metres that the ground must fall after a crest, or rise after a trough.
const LEAST_RELIEF: f32 = 5.0;

/// How many equal steps a profile of `path` has.
pub fn profile_steps(path: &Path, wavelength: f32) -> usize {
    (path.length() / wavelength * SAMPLES_PER_WAVE).ceil().max(2.0) as usize
}

/// Evenly spaced heights, from a path's start to its end.
#[derive(Default)]
pub struct PathHeights(Vec<f32>);

impl PathHeights {
    fn sampled(path: &Path, wavelength: f32, height: impl Fn(f32) -> f32) -> Self {
        let steps = profile_steps(path, wavelength);
        Self((0..=steps).map(|step| height(path.length() * step as f32 / steps as f32)).collect())
    }

    pub fn at(&self, fraction: f32) -> f32 {
        let at = fraction * (self.0.len() - 1) as f32;
        let index = (at as usize).min(self.0.len() - 2);
        self.0[index].lerp(self.0[index + 1], at - index as f32)
    }

    /// The ground's heights, no steeper than `slope` radians, and smoothed.
    pub fn road(path: &Path, ground: &Ground, smooth: f32, slope: f32) -> Self {
        let Self(land) = Self::sampled(path, smooth, |at| ground.height(path.position(at).xz()));
        let (steps, (sin, cos)) = (land.len() - 1, angle::sin_cos(slope));
        let rise = sin / cos * path.length() / steps as f32;
        // A closed path is worked on as three laps, so that the middle one's ends agree.
        let first = if path.is_closed() { steps } else { 0 };
        let laps = || [&land[..first], &land[..first], &land].concat().into_iter();
        let cut = cut_to_slope(laps().collect(), rise);
        let filled = cut_to_slope(laps().map(|height| -height).collect(), rise);
        let mut heights: Vec<_> = cut.iter().zip(filled).map(|(a, b)| (a - b) / 2.0).collect();
        heights = heights[first..=first + steps].to_vec();
        for _ in 0..SMOOTHING_PASSES {
            let old = heights.clone();
            for index in usize::from(!path.is_closed())..steps {
                let before = old[(index + steps - 1) % steps];
                heights[index] = old[index].midpoint(before.midpoint(old[index + 1]));
            }
            heights[steps] = if path.is_closed() { heights[0] } else { old[steps] };
        }
        Self(heights)
    }
}

/// Lowers heights until no two neighbours differ by more than `rise`.
fn cut_to_slope(mut heights: Vec<f32>, rise: f32) -> Vec<f32> {
    for _ in 0..2 {
        (1..heights.len()).for_each(|at| heights[at] = heights[at].min(heights[at - 1] + rise));
        heights.reverse();
    }
    heights
}

/// A whole number of swells, each from trough to trough, that fill `stretch` metres after `from`.
#[derive(serde::Serialize)]
pub struct Swells {
    pub height: f32,
    pub length: f32,
    pub from: f32,
    pub stretch: f32,
    pub vary: f32,
    pub seed: u64,
}

impl Swells {
    pub fn profile(&self, path: &Path) -> PathHeights {
        let (mut random, mut total) = (Pcg32::seed_from_u64(self.seed), 0.0);
        let swell = |_| {
            let [longer, taller] = [(); 2].map(|()| self.vary * random.random_range(-1.0..1.0));
            total += 1.0 + longer;
            // Longer swells tend to be taller, so that all have much the same slope.
            (total, 1.0 + longer, self.height * (1.0 + 0.5 * longer + 0.2 * taller))
        };
        let count = (self.stretch / self.length).round() as usize;
        let swells: Vec<(f32, f32, f32)> = (0..count).map(swell).collect();
        PathHeights::sampled(path, self.length, |distance| {
            let at = (distance - self.from).rem_euclid(path.length()) / self.stretch * total;
            let swell = swells.get(swells.partition_point(|swell| swell.0 < at));
            swell.map_or(0.0, |(end, length, height)| {
                height * (1.0 - angle::cos(TAU * (end - at) / length)) / 2.0
            })
        })
    }
}

/// A crest or a trough of the ground under a path.
#[derive(Clone, Copy, Default)]
pub struct Extremum {
    pub is_crest: bool,
    pub distance: f32,
    /// Along the path as it is seen from above, which is how features measure it.
    pub map_distance: f32,
    pub position: Vec3,
}

pub fn extrema(path: &Path, ground: &Ground) -> Vec<Extremum> {
    let steps = (path.length() / 2.0).clamp(1.0, 20_000.0) as usize;
    let on_ground = |at: Vec3| at.with_y(ground.height(at.xz()));
    let mut here = Extremum { position: on_ground(path.position(0.0)), ..Extremum::default() };
    // The lowest and the highest point since the last one that was found.
    let (mut found, mut candidates) = (Vec::<Extremum>::new(), [here; 2]);
    for step in 1..=steps {
        here.distance = path.length() * step as f32 / steps as f32;
        let before = std::mem::replace(&mut here.position, on_ground(path.position(here.distance)));
        here.map_distance += before.xz().distance(here.position.xz());
        for (index, (is_crest, sign)) in [(false, -1.0), (true, 1.0)].into_iter().enumerate() {
            let gain = sign * (here.position.y - candidates[index].position.y);
            if gain > 0.0 {
                candidates[index] = here;
            } else if gain < -LEAST_RELIEF && found.last().is_none_or(|it| it.is_crest != is_crest)
            {
                found.push(Extremum { is_crest, ..candidates[index] });
                candidates = [here; 2];
            }
        }
    }
    // The path's start may be on a slope.
    found.retain(|it| it.distance > 0.0);
    found
}
