//! Valleys, roads, swells, ridges, plateaus and peaks, which modify an existing heightfield.

use super::noise::Noise;
use super::profile::{PathHeights, Swells, profile_steps};
use crate::geom::angle::lift;
use crate::geom::ground::{Ground, TILE, rectangle};
use crate::geom::path::Path;
use crate::geom::smoothstep;
use crate::task;
use glam::{FloatExt, IVec2, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::FRAC_1_SQRT_2;

/// What a feature is measured from.
pub enum FeatureAnchor {
    Point(Vec2),
    Path(Path),
}

#[derive(serde::Serialize)]
pub enum Landform {
    /// A floor that goes from one height to another along the path, and rolls by `roll`.
    Valley {
        width: f32,
        bank: f32,
        floor: [f32; 2],
        roll: f32,
    },
    Ridge {
        width: f32,
        height: f32,
    },
    Plateau {
        radius: f32,
        bank: f32,
        height: f32,
    },
    Peak {
        radius: f32,
        height: f32,
    },
    /// `slope` is in radians.
    Road {
        width: f32,
        bank: f32,
        smooth: f32,
        slope: f32,
    },
    Swells {
        width: f32,
        bank: f32,
        swells: Swells,
    },
}

impl FeatureAnchor {
    /// The distance from `place` and the fraction of the path's length, if that is within `reach`.
    fn within(&self, place: Vec2, reach: f32) -> Option<(f32, f32)> {
        match self {
            Self::Point(point) => Some((point.distance(place), 0.0)).filter(|near| near.0 < reach),
            Self::Path(path) => {
                let closest = path.closest_flat_within(place, reach)?;
                Some((closest.gap, closest.distance / path.length().max(f32::EPSILON)))
            }
        }
    }

    fn bounds(&self) -> (Vec2, Vec2) {
        match self {
            Self::Point(point) => (*point, *point),
            Self::Path(path) => path.bounds().map(|corner| corner.xz()).into(),
        }
    }

    /// Data that identifies it, for hashing.
    pub fn cache_key(&self) -> (Vec<(Vec3, Vec3, bool)>, f32) {
        match self {
            Self::Point(point) => (vec![(point.extend(0.0), Vec3::ZERO, false)], 0.0),
            Self::Path(path) => {
                let nodes = path.nodes().iter();
                (
                    nodes.map(|node| (node.position, node.forward, node.straight)).collect(),
                    path.length(),
                )
            }
        }
    }

    pub fn lowest(&self, ground: &Ground) -> f32 {
        match self {
            Self::Point(point) => ground.height(*point),
            Self::Path(path) => (0..=200)
                .map(|step| ground.height(path.position(path.length() * step as f32 / 200.0).xz()))
                .fold(f32::MAX, f32::min),
        }
    }
}

impl Landform {
    /// How many heights it works out along its path.
    pub fn profile_size(&self, anchor: &FeatureAnchor) -> usize {
        match (self, anchor) {
            (Self::Road { smooth, .. }, FeatureAnchor::Path(path)) => profile_steps(path, *smooth),
            (Self::Swells { swells, .. }, FeatureAnchor::Path(path)) => {
                profile_steps(path, swells.length)
            }
            _ => 0,
        }
    }

    fn profile(&self, anchor: &FeatureAnchor, ground: &Ground) -> PathHeights {
        match (self, anchor) {
            (&Self::Road { smooth, slope, .. }, FeatureAnchor::Path(path)) => {
                PathHeights::road(path, ground, smooth, slope)
            }
            (Self::Swells { swells, .. }, FeatureAnchor::Path(path)) => swells.profile(path),
            _ => PathHeights::default(),
        }
    }

    fn reach(&self) -> f32 {
        match *self {
            Self::Valley { width, bank, .. }
            | Self::Road { width, bank, .. }
            | Self::Swells { width, bank, .. } => width / 2.0 + bank,
            Self::Ridge { width, .. } => width / 2.0,
            Self::Plateau { radius, bank, .. } => radius + bank,
            Self::Peak { radius, .. } => radius,
        }
    }

    fn height(
        &self,
        noise: &Noise,
        profile: &PathHeights,
        place: Vec2,
        old: f32,
        (gap, along): (f32, f32),
    ) -> f32 {
        match *self {
            Self::Valley { width, bank, floor, roll } => {
                // The noise depends on position, not on distance along the path, so that valleys agree where they cross.
                let floor = floor[0].lerp(floor[1], along) + roll * noise.at(place, 0.0045);
                floor.lerp(old, noise.bank(place, (gap - width / 2.0) / bank))
            }
            Self::Road { width, bank, .. } => {
                profile.at(along).lerp(old, noise.bank(place, (gap - width / 2.0) / bank))
            }
            Self::Swells { width, bank, .. } => {
                old + profile.at(along) * smoothstep(bank, 0.0, gap - width / 2.0)
            }
            Self::Ridge { width, height } => {
                let section = ((1.0 - gap / (width / 2.0)) * 1.3).min(1.0);
                old + height * section * (0.92 + 0.08 * noise.at(place, 0.04))
            }
            Self::Plateau { radius, bank, height } => {
                height.lerp(old, noise.bank(place, (gap - radius) / bank))
            }
            Self::Peak { radius, height } => {
                let cone = 1.0 - gap / radius;
                let spurs = noise.pyramids(place, 2.2 / radius, Vec2::new(0.8, 0.6));
                let gullies = (1.0 - spurs) * (1.0 - cone) * 0.8;
                old + height * cone * (0.45 + 0.55 * cone) * (1.0 - gullies)
            }
        }
    }
}

/// The corner of each tile that a feature may reach.
pub fn tiles(
    ground: &Ground,
    anchor: &FeatureAnchor,
    form: &Landform,
) -> impl Iterator<Item = Vec2> {
    let (reach, side) = (form.reach(), TILE as f32 * ground.cell());
    let (min, max) = anchor.bounds();
    let tile = |place: Vec2| (place.clamp(Vec2::ZERO, ground.size()) / side).as_ivec2();
    rectangle(tile(min - reach), tile(max + reach))
        .map(move |tile| tile.as_vec2() * side - ground.cell() / 2.0)
        .filter(move |&corner| {
            anchor.within(corner + side / 2.0, reach + side * FRAC_1_SQRT_2).is_some()
        })
}

/// An estimate of the search steps that shaping one tile takes, from a sample of its vertices.
pub fn search_steps(corner: Vec2, cell: f32, anchor: &FeatureAnchor, form: &Landform) -> f64 {
    /// Shares no factor with a tile's side, so that every row and column is sampled.
    const STRIDE: usize = 17;
    let FeatureAnchor::Path(path) = anchor else { return 0.0 };
    let sample = rectangle(IVec2::ZERO, IVec2::splat(TILE - 1)).step_by(STRIDE);
    let points = sample.map(|vertex| lift(corner + (vertex.as_vec2() + 0.5) * cell, 0.0));
    points.map(|point| f64::from(path.search_steps(point, form.reach()))).sum::<f64>()
        * STRIDE as f64
}

pub async fn apply_feature(ground: &mut Ground, anchor: &FeatureAnchor, form: &Landform) {
    let (noise, reach, side) = (Noise::new(1), form.reach(), TILE as f32 * ground.cell());
    let profile = form.profile(anchor, ground);
    for corner in tiles(ground, anchor, form).collect::<Vec<_>>() {
        ground.reshape(corner, corner + side, |place, old| {
            let nearest = anchor.within(place, reach);
            nearest.map_or(old, |nearest| form.height(&noise, &profile, place, old, nearest))
        });
        task::yield_now().await;
    }
}
