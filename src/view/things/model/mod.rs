//! The models of `assets/models.ron`, whose first lines describe the format.

mod draw;
mod material;

pub use draw::Instance;
pub use material::Lighting;

use crate::content::model::{Model, PartPose};
use crate::data::Ident;
use crate::level::Level;
use glam::{Affine3A, EulerRot, Quat, Vec3};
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
    pub fn named<'a>(&'a self, level: &'a Level, name: &str) -> &'a Model {
        level.mods.models.get(name).or(self.named.get(name)).unwrap_or(&self.wreck)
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
