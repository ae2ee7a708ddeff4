//! The numbers in `assets/tuning.ron`. Angles are degrees there and radians here.

/// A group of values, each read by the function named after its colon.
macro_rules! section {
    ($name:ident { $($(#[$doc:meta])* $field:ident: $reader:literal,)* }) => {
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$doc])* #[serde(deserialize_with = $reader)] pub $field: f32,)*
        }
    };
}

mod changes;
mod craft;
mod enemies;

pub use craft::*;
pub use enemies::*;

use crate::data::ranges::{fraction, positive};
use crate::data::{Files, Problems, TUNING_FILE, read_hashed};
use crate::level::fingerprint;
use serde::{Deserialize, Serialize};

/// Raise this with any change to the code, or to a built-in enemy, boss or prop, that makes the
/// same input play out differently. Older records and replays are then marked as such.
const RULES_VERSION: u32 = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub momentum: MomentumTuning,
    pub smash: SmashTuning,
    pub wing: WingTuning,
    pub tread: TreadTuning,
    pub tank: TankTuning,
    pub rail: RailTuning,
    pub spring: SpringTuning,
    pub tunnel: TunnelTuning,
    pub bounds: BoundsTuning,
    pub boost: BoostTuning,
    pub shields: ShieldsTuning,
    pub bolts: BoltsTuning,
    pub shells: ShellsTuning,
    pub convoy: ConvoyTuning,
    pub fighter: FighterTuning,
    pub attacks: AttacksTuning,
    pub collapse: RockfallTuning,
    pub score: ScoreTuning,
    pub arrow: ArrowTuning,
    pub points: PointsTuning,
    /// A hash of what the file says.
    #[serde(skip)]
    pub content_hash: u64,
}

impl Tuning {
    /// From `assets/tuning.ron`.
    pub fn load(files: &dyn Files) -> Result<Self, Problems> {
        let (tuning, content_hash) = read_hashed(files, TUNING_FILE)?;
        Ok(Self { content_hash, ..tuning })
    }

    /// Changes with any value, and with the rules in the code.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(&(RULES_VERSION, self.content_hash))
    }
}

section!(ScoreTuning {
    /// The multiplier rises evenly from 1 at the wing's cruising speed to this, at this speed.
    top_multiplier: "positive",
    top_multiplier_speed: "positive",
    /// The factor on the points of what is smashed.
    smash: "positive",
    /// The fraction of its points that a tank pays extra for each earlier kill in its convoy.
    streak: "positive",
    /// The fraction of its points that a tank keeps once it has reached its tunnel.
    escaped: "fraction",
    /// Metres within which a gem is collected.
    gem_reach: "positive",
});

section!(ArrowTuning {
    /// Seconds lost before the arrow shows. Sooner, and nobody would read the prints.
    lost_after: "positive",
    /// Seconds with the goal behind before it does. A strafing run turns round sooner.
    behind_after: "positive",
});

/// Before the multiplier. An enemy's points are with its other numbers.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointsTuning {
    pub gem: u16,
    pub grind: u16,
    pub hop: u16,
    pub spring: u16,
    pub stunt: u16,
    pub near_miss: u16,
    pub tunnel: u16,
    pub gate: u16,
    /// Also a door or a seal.
    pub prop: u16,
    pub boss_part: u16,
    pub boss: u16,
    /// For each second under par.
    pub second: u16,
}
