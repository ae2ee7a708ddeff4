//! A model, as `assets/models.ron` and mods write it. That file's first lines describe the format.

mod hull;

pub use hull::{ConvexHull, HullSpec, MAX_FACES, MAX_POINTS};

use crate::data::{Located, Report};
use glam::Vec3;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::num::NonZeroU8;

/// Parts by name. A mod's solids are first read as a [`HullSpec`], and only built once they have
/// been counted, since that is slow.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Model<Solid = ConvexHull>(pub BTreeMap<String, ModelPart<Solid>>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelPart<Solid = ConvexHull> {
    #[serde(default)]
    pub rest: PartPose,
    /// Where it goes as the model folds, opens or winds up.
    pub active: Option<PartPose>,
    #[serde(default)]
    pub aims: AimMode,
    /// Degrees per second about each axis.
    #[serde(default)]
    pub spin: Vec3,
    #[serde(default)]
    pub copies: Symmetry,
    #[serde(default = "Vec::new")]
    pub solids: Vec<Solid>,
    pub belt: Option<TrackLinks>,
}

impl Model<Located<HullSpec>> {
    /// How many solids and belts it has, counting copies, and the points of its longest belt.
    pub fn size(&self) -> (usize, usize) {
        let pieces = |part: &ModelPart<_>| {
            let pieces = part.solids.len() + usize::from(part.belt.is_some());
            pieces.max(1) * usize::from(part.copies.count().max(1))
        };
        let belts = self.0.values().filter_map(|part| Some(part.belt.as_ref()?.over.len()));
        (self.0.values().map(pieces).sum(), belts.max().unwrap_or(0))
    }

    pub fn built(self, report: &mut Report) -> Model {
        let mut build = |Located { value, span }: Located<HullSpec>| {
            ConvexHull::try_from(value).map_err(|why| _ = report.error(span, why)).ok()
        };
        let parts = self.0.into_iter().map(|(name, part)| {
            let ModelPart { rest, active, aims, spin, copies, solids, belt } = part;
            let solids = solids.into_iter().filter_map(&mut build).collect();
            (name, ModelPart { rest, active, aims, spin, copies, solids, belt })
        });
        Model(parts.collect())
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PartPose {
    pub at: Vec3,
    /// Degrees about X, Y and Z.
    pub turn: Vec3,
    pub scale: Vec3,
}

impl Default for PartPose {
    fn default() -> Self {
        Self { at: Vec3::ZERO, turn: Vec3::ZERO, scale: Vec3::ONE }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum AimMode {
    #[default]
    No,
    Heading,
    Fully,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub enum Symmetry {
    #[default]
    One,
    Mirror,
    /// About the upright axis.
    Around(u8),
    /// About the forward axis.
    Wheel(u8),
}

impl Symmetry {
    pub fn count(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Mirror => 2,
            Self::Around(count) | Self::Wheel(count) => count,
        }
    }
}

/// Track links, which move along a side profile.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrackLinks {
    /// Its inner and outer X.
    pub sides: (f32, f32),
    /// `(z, y)`, from the ground at the back, over the top, to the ground at the front.
    pub over: Vec<(f32, f32)>,
    /// Links are this many times a tank's.
    pub size: NonZeroU8,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Material {
    White,
    Dark,
    Steel,
    Cyan,
    Red,
    Gold,
    /// Unshaded red, which turns white before an attack.
    Hot,
    /// Red where bolts hurt, steel where shells are needed, and dark where nothing works.
    Guarded,
    /// These take their colours from the palette.
    Stone,
    Pale,
    Plant,
    Lamp,
}
