//! The models of `assets/models.ron`, whose first lines describe the format.

mod draw;
mod paint;
mod solid;

pub use draw::Stance;
pub use paint::Lighting;

use crate::level::{EnemyKind, PropKind};
use crate::sim::BossPiece;
use glam::{Affine3A, EulerRot, Quat, Vec3};
use serde::Deserialize;
use solid::Solid;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Models {
    /// Where the right wing's trail starts.
    pub wing_tip: Vec3,
    pub craft: Model,
    /// Under both kinds of tank.
    pub tracks: Model,
    light: Model,
    heavy: Model,
    turret: Model,
    mortar: Model,
    bunker: Model,
    fighter: Model,
    drone: Model,
    pub wreck: Model,
    crawler_hull: Model,
    crawler_pod: Model,
    serpent_head: Model,
    serpent_link: Model,
    citadel_tower: Model,
    citadel_pylon: Model,
    citadel_eye: Model,
    core: Model,
    pub gem: Model,
    pub lock: Model,
    pub spring: Model,
    rock: Model,
    cactus: Model,
    pine: Model,
    crystal: Model,
    spire: Model,
    obelisk: Model,
    mast: Model,
    hut: Model,
    silo: Model,
}

impl Models {
    pub fn enemy(&self, kind: EnemyKind) -> &Model {
        match kind {
            EnemyKind::Light => &self.light,
            EnemyKind::Heavy => &self.heavy,
            EnemyKind::Turret => &self.turret,
            EnemyKind::Mortar => &self.mortar,
            EnemyKind::Bunker => &self.bunker,
            EnemyKind::Fighter => &self.fighter,
            EnemyKind::Drone => &self.drone,
        }
    }

    pub fn boss(&self, piece: BossPiece) -> &Model {
        match piece {
            BossPiece::CrawlerHull => &self.crawler_hull,
            BossPiece::CrawlerPod => &self.crawler_pod,
            BossPiece::SerpentHead => &self.serpent_head,
            BossPiece::SerpentLink => &self.serpent_link,
            BossPiece::CitadelTower => &self.citadel_tower,
            BossPiece::CitadelPylon => &self.citadel_pylon,
            BossPiece::CitadelEye => &self.citadel_eye,
            BossPiece::Core => &self.core,
        }
    }

    pub fn prop(&self, kind: PropKind) -> &Model {
        match kind {
            PropKind::Rock => &self.rock,
            PropKind::Cactus => &self.cactus,
            PropKind::Pine => &self.pine,
            PropKind::Crystal => &self.crystal,
            PropKind::Spire => &self.spire,
            PropKind::Obelisk => &self.obelisk,
            PropKind::Mast => &self.mast,
            PropKind::Hut => &self.hut,
            PropKind::Silo => &self.silo,
        }
    }
}

/// Parts by name.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Model(BTreeMap<String, Part>);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Part {
    rest: Placement,
    /// Where it goes as the model folds, opens or winds up.
    active: Option<Placement>,
    aims: Aim,
    /// Degrees a second about each axis.
    spin: Vec3,
    copies: Copies,
    solids: Vec<Solid>,
    belt: Option<Belt>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Placement {
    at: Vec3,
    /// Degrees about X, Y and Z.
    turn: Vec3,
    scale: Vec3,
}

impl Default for Placement {
    fn default() -> Self {
        Self { at: Vec3::ZERO, turn: Vec3::ZERO, scale: Vec3::ONE }
    }
}

impl Placement {
    fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            at: self.at.lerp(to.at, share),
            turn: self.turn.lerp(to.turn, share),
            scale: self.scale.lerp(to.scale, share),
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
enum Aim {
    #[default]
    No,
    Heading,
    Fully,
}

#[derive(Clone, Copy, Default, Deserialize)]
enum Copies {
    #[default]
    One,
    Mirror,
    /// About the upright axis.
    Around(u8),
    /// About the forward axis.
    Wheel(u8),
}

/// Links that run over a track's side profile.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Belt {
    /// Its inner and outer X.
    sides: (f32, f32),
    /// `(z, y)`, from the ground at the back, over the top, to the ground at the front.
    over: Vec<(f32, f32)>,
    /// Links are this many times a tank's.
    size: u8,
}
