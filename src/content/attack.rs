//! What an enemy or a boss fires.

use crate::data::ranges::{degrees, positive};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU8;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub projectile: Projectile,
    #[serde(default)]
    pub when: AttackWhen,
    /// Metres.
    #[serde(deserialize_with = "positive")]
    pub range: f32,
    #[serde(deserialize_with = "positive")]
    pub speed: f32,
    /// Seconds for which the attack is telegraphed, and seconds until the next.
    #[serde(deserialize_with = "positive")]
    pub warning: f32,
    #[serde(deserialize_with = "positive")]
    pub reload: f32,
    #[serde(default = "one")]
    pub count: NonZeroU8,
    /// Seconds between the shots of a burst.
    #[serde(default, deserialize_with = "positive")]
    pub interval: f32,
    /// The angle between the bolts of a fan.
    #[serde(default, deserialize_with = "degrees")]
    pub fan: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Projectile {
    Bolt,
    /// Bursts within `blast` metres, after at least `time` seconds in the air.
    Shell {
        #[serde(deserialize_with = "positive")]
        blast: f32,
        #[serde(deserialize_with = "positive")]
        time: f32,
    },
    Shockwave,
}

/// When it is fair to begin an attack on a craft that is in range.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub enum AttackWhen {
    /// The gun is ahead of a flying craft, where the player sees the warning.
    #[default]
    Ahead,
    /// The enemy's nose points at the craft.
    Facing,
    /// For a shell, whose target marker is warning enough, or for a boss.
    Always,
}

fn one() -> NonZeroU8 {
    NonZeroU8::MIN
}
