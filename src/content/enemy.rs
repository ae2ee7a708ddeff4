//! An entry of `assets/enemies.ron`: how an enemy moves, what it fires and how it looks.

use super::Attack;
use crate::data::ranges::{positive, within};
use crate::data::{Ident, Located};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyType {
    pub movement: Movement,
    /// Whether a level may put it in a tunnel. Only what stands or hovers can be there.
    #[serde(default)]
    pub fits_tunnels: bool,
    /// In bolts.
    #[serde(deserialize_with = "positive")]
    pub health: f32,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(default)]
    pub defence: Defence,
    pub points: u16,
    #[serde(default)]
    pub attack: Option<Attack>,
    pub look: Look,
    /// A factor on its model, and on a tank's tracks and prints.
    #[serde(default = "usual_size", deserialize_with = "size")]
    pub size: f32,
}

fn usual_size() -> f32 {
    1.0
}

fn size<'de, D: Deserializer<'de>>(reader: D) -> Result<f32, D::Error> {
    within(reader, 0.8, 3.0)
}

/// Each has a file in `sim::enemy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Movement {
    Stand,
    /// On tracks, alone or in a convoy.
    Drive,
    Dogfight,
    Hover,
}

impl Movement {
    pub fn flies(self) -> bool {
        !matches!(self, Self::Stand | Self::Drive)
    }
}

/// What it takes to hurt a thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    #[default]
    Unarmoured,
    /// Shells, or a smash at the highest speeds.
    Armour,
    /// Only bolts fired from a rail.
    Field,
    /// Nothing, until it opens by itself or for a fast craft.
    Closed,
    Invulnerable,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub model: Located<Ident>,
    /// The radius and height that cast the shadow of what stands. What flies needs none.
    #[serde(default)]
    pub shadow: Option<(f32, f32)>,
    /// Whether the model takes its `active` pose while it can be hurt, and not as it attacks.
    #[serde(default)]
    pub opens: bool,
}
