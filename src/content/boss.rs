//! An entry of `assets/bosses.ron`.

use super::{Attack, Defence, Look};
use crate::data::ranges::positive;
use crate::data::{Report, Span};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossType {
    #[serde(default)]
    pub body: Option<BossBody>,
    pub phases: Vec<Phase>,
}

/// It cannot be hurt, and falls with the last part. Its model stands, and is in metres.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossBody {
    pub look: Look,
    /// The collider is a capsule of this radius, from `lift` above the foot to `lift + height`.
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(default, deserialize_with = "positive")]
    pub lift: f32,
    #[serde(default, deserialize_with = "positive")]
    pub height: f32,
    /// Metres between its tracks, if it leaves prints.
    #[serde(default, deserialize_with = "positive")]
    pub track_gauge: f32,
    pub mount: Mount,
}

/// It lasts until its parts are destroyed. Later phases' parts are invulnerable meanwhile.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// Along the boss's path.
    #[serde(default, deserialize_with = "positive")]
    pub speed: f32,
    /// What the body fires.
    #[serde(default)]
    pub attack: Option<Attack>,
    pub parts: Vec<PartType>,
}

/// There is one of it on each mount. Its model has a radius of 1.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartType {
    pub look: Look,
    #[serde(default)]
    pub defence: Defence,
    #[serde(deserialize_with = "positive")]
    pub health: f32,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(default)]
    pub attack: Option<Attack>,
    pub mounts: Vec<Mount>,
    /// With none, it is open throughout its phase.
    #[serde(default)]
    pub shutter: Option<Shutter>,
}

/// Opens a part for `open` seconds in each `period`, and at any time for a craft at `speed`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shutter {
    #[serde(deserialize_with = "positive")]
    pub period: f32,
    #[serde(deserialize_with = "positive")]
    pub open: f32,
    #[serde(deserialize_with = "positive")]
    pub speed: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Mount {
    /// On a hull that drives along the path.
    Hull(Vec3),
    /// In the air, this many metres back along the path.
    Trailing(u16),
    /// On the ground, about the path's middle.
    Ground(Vec2),
    /// At the path's height, about its middle.
    Aloft(Vec2),
    /// Over the path's middle until its phase, and then flying round above the path.
    Fleeing(Vec3),
}

impl BossType {
    /// The body's first, and then those of the parts in order.
    pub fn looks(&self) -> impl Iterator<Item = &Look> {
        let parts = self.phases.iter().flat_map(|phase| &phase.parts).map(|part| &part.look);
        self.body.iter().map(|body| &body.look).chain(parts)
    }

    /// Counting each mount.
    pub fn part_count(&self) -> usize {
        let parts = self.phases.iter().flat_map(|phase| &phase.parts);
        parts.map(|part| part.mounts.len().max(1)).sum()
    }

    pub fn check(&self, span: Span, report: &mut Report) {
        let is_empty = |phase: &Phase| phase.parts.iter().all(|part| part.mounts.is_empty());
        if self.phases.is_empty() || self.phases.iter().any(is_empty) {
            report.error(span, "a boss needs a phase, and each phase a part on a mount");
        }
    }
}
