//! The models of `assets/models.ron`, whose first lines describe the format.

mod draw;
mod hull;
mod material;

pub use draw::Instance;
pub use material::Lighting;

use crate::data::Ident;
use glam::{Affine3A, EulerRot, Quat, Vec3};
use hull::ConvexHull;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Models {
    /// Where the right wing's trail starts.
    pub wing_tip: Vec3,
    pub craft: Model,
    /// Under every enemy that drives.
    pub tracks: Model,
    pub wreck: Model,
    pub gem: Model,
    pub lock: Model,
    pub spring: Model,
    named: BTreeMap<Ident, Model>,
}

impl Models {
    /// A level that names an unknown model does not load, but this file may be newer than it.
    pub fn named(&self, name: &str) -> &Model {
        self.named.get(name).unwrap_or(&self.wreck)
    }
}

/// Parts by name.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Model(BTreeMap<String, ModelPart>);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ModelPart {
    rest: PartPose,
    /// Where it goes as the model folds, opens or winds up.
    active: Option<PartPose>,
    aims: AimMode,
    /// Degrees per second about each axis.
    spin: Vec3,
    copies: Symmetry,
    solids: Vec<ConvexHull>,
    belt: Option<TrackLinks>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PartPose {
    at: Vec3,
    /// Degrees about X, Y and Z.
    turn: Vec3,
    scale: Vec3,
}

impl Default for PartPose {
    fn default() -> Self {
        Self { at: Vec3::ZERO, turn: Vec3::ZERO, scale: Vec3::ONE }
    }
}

impl PartPose {
    fn lerp(self, to: Self, fraction: f32) -> Self {
        Self {
            at: self.at.lerp(to.at, fraction),
            turn: self.turn.lerp(to.turn, fraction),
            scale: self.scale.lerp(to.scale, fraction),
        }
    }

    /// With `aim` applied about the part's own origin.
    fn transform(self, aim: Quat) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, aim * rotation(self.turn), self.at)
    }
}

fn rotation(degrees: Vec3) -> Quat {
    if degrees == Vec3::ZERO {
        return Quat::IDENTITY;
    }
    let [x, y, z] = degrees.to_array().map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, y, x, z)
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
enum AimMode {
    #[default]
    No,
    Heading,
    Fully,
}

#[derive(Clone, Copy, Default, Deserialize)]
enum Symmetry {
    #[default]
    One,
    Mirror,
    /// About the upright axis.
    Around(u8),
    /// About the forward axis.
    Wheel(u8),
}

/// Track links, which move along a side profile.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackLinks {
    /// Its inner and outer X.
    sides: (f32, f32),
    /// `(z, y)`, from the ground at the back, over the top, to the ground at the front.
    over: Vec<(f32, f32)>,
    /// Links are this many times a tank's.
    size: u8,
}
