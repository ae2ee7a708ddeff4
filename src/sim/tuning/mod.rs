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

mod craft;
mod enemies;

pub use craft::*;
pub use enemies::*;

use crate::data::ranges::{fraction, positive};
use crate::data::{Files, Problems, TUNING_FILE, read_hashed};
use crate::level::fingerprint;
use serde::{Deserialize, Serialize};
use std::num::NonZeroU8;

/// Raise this with any change to the code, or to a built-in enemy, boss or prop, that makes the same
/// input play out differently. Records and replays from before are then marked as earlier.
const RULES_VERSION: u32 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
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
    pub collapse: CollapseTuning,
    pub chain: ChainTuning,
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChainTuning {
    /// Seconds without a move before the chain is banked.
    #[serde(deserialize_with = "positive")]
    pub idle: f32,
    /// The highest multiplier.
    pub most: NonZeroU8,
    /// Metres within which a gem is collected.
    #[serde(deserialize_with = "positive")]
    pub gem_reach: f32,
    /// Seconds astray before the arrow shows. Sooner, and nobody would read the prints.
    #[serde(deserialize_with = "positive")]
    pub lost_after: f32,
    /// Seconds on a live trail before it pays, so that crossing one does not.
    #[serde(deserialize_with = "positive")]
    pub trail_time: f32,
    /// What is left of a tank's points once it has got away.
    #[serde(deserialize_with = "fraction")]
    pub escaped_share: f32,
}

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
    pub trail: u16,
    pub gate: u16,
    pub smash: u16,
    pub boss_part: u16,
    pub boss: u16,
    /// For each second under par.
    pub second: u16,
}
