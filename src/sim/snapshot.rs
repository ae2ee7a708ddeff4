//! Copies of what is in the world, for the view and the pilots. The world itself stays private.

use super::{ArrowReason, Medal, ScoreKind};
use crate::content::Defence;
use crate::geom::Pose;
use crate::level::{BossTypeId, EnemyTypeId, GroupId, MouthId, PropTypeId, Seal, VolumeId, ZoneId};
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// An entity's number in the order of spawning. It breaks ties the same way in every run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Serial(pub u32);

impl Serial {
    pub const CRAFT: Self = Self(0);
}

/// Anything in the world but the craft.
#[derive(Clone, Copy, Debug)]
pub struct BodySnapshot {
    pub serial: Serial,
    pub zone: ZoneId,
    /// Its pose a tick ago, in the same zone's coordinates.
    pub last: Pose,
    /// The foot of what stands or drives, and the centre of anything else.
    pub pose: Pose,
    pub kind: BodyKind,
    /// The sphere that shots hit.
    pub centre: Vec3,
    pub radius: f32,
    pub defence: Option<Defence>,
    /// Shells cannot hurt it.
    pub flies: bool,
    /// The least speed at which the craft destroys it by contact.
    pub smash_speed: Option<f32>,
    pub group: Option<GroupId>,
    /// Whether the current goal asks for it.
    pub is_wanted: bool,
    /// Rises from 0 to 1 as an attack is announced.
    pub warning: f32,
    /// Falls from 1 to 0 after a hit.
    pub flash: f32,
    /// Where its gun points, as a unit vector in the zone.
    pub aim: Vec3,
    /// Metres that the left and right belts have run.
    pub belts: [f32; 2],
}

impl BodySnapshot {
    pub fn velocity(&self) -> Vec3 {
        (self.pose.position - self.last.position) / super::DT
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum BodyKind {
    Enemy(EnemyTypeId),
    /// Its body or a part, by its place in `BossType::looks`.
    Boss {
        kind: BossTypeId,
        look: usize,
    },
    Wreck,
    Prop {
        kind: PropTypeId,
        height: f32,
    },
    Gem,
    Seal {
        mouth: MouthId,
        kind: Seal,
    },
    /// The lock of a shootable door, which stands for as long as this does.
    Door {
        obstacle: usize,
    },
    Bolt {
        hostile: bool,
    },
    /// `progress` runs from 0 to 1, when it bursts within `blast` of `lands`.
    Shell {
        hostile: bool,
        lands: Vec3,
        blast: f32,
        progress: f32,
    },
    /// A wall of this radius and height that spreads over the ground.
    Shockwave {
        radius: f32,
        height: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FormKind {
    Wing,
    Tread,
    Rail,
    /// Thrown by a spring.
    Launched,
    Autorun,
    Tunnel,
    /// Waiting to be put back at a checkpoint.
    Wrecked,
}

#[derive(Clone, Copy, Debug)]
pub struct CraftSnapshot {
    pub zone: ZoneId,
    /// A tick ago, in the same zone's coordinates.
    pub last: Pose,
    /// Its centre: `CRAFT_RADIUS` above the ground on treads, and above a rail.
    pub pose: Pose,
    /// It is kept through a change of form, and sets the multiplier.
    pub speed: f32,
    /// From 0 at the wing's cruising speed to 1 at top speed.
    pub speed_fraction: f32,
    pub velocity: Vec3,
    pub form: FormKind,
    /// From 0 (wings spread) to 1 (a tank).
    pub fold: f32,
    /// Where the turret points, as a unit vector in the zone.
    pub aim: Vec3,
    pub belts: [f32; 2],
    /// The speed at which the tracks slip sideways.
    pub slide: f32,
    pub is_grounded: bool,
    /// On a rail, whether there is a lane to its left, and one to its right.
    pub lanes: [bool; 2],
    pub is_boosting: bool,
    /// From 0 to 1.
    pub boost: f32,
    pub shields: u8,
    pub max_shields: u8,
    pub lives: u8,
    /// Seconds of safety left after a hit.
    pub safe_for: f32,
    /// The volume whose rules hold.
    pub volume: Option<VolumeId>,
    /// Whether it is on treads on enemy prints, and so has no drag.
    pub is_on_trail: bool,
    /// The body that the weapons are locked on to.
    pub target: Option<BodySnapshot>,
    /// Whether the weapon of its present form would hurt that.
    pub would_hurt: bool,
    /// Rises from 0 to 1 as the next shot is readied.
    pub loaded: f32,
}

/// What the HUD says about the run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Status {
    pub score: u32,
    pub multiplier: u8,
    /// From 0 to 1, on the way to the next multiplier.
    pub to_next_multiplier: f32,
    /// The current goal.
    pub goal: Option<usize>,
    /// How many of how many, where the goal counts something.
    pub progress: Option<(u32, u32)>,
    /// Seconds left for a timed goal.
    pub countdown: Option<f32>,
    pub is_collapsing: bool,
    /// The optional goal to show with the current one.
    pub optional_goal: Option<usize>,
    /// Why the HUD points at the objective, if it does.
    pub arrow: Option<ArrowReason>,
    /// What is left of a boss in this zone, from 1 to 0.
    pub boss: Option<f32>,
    pub checkpoint: Option<usize>,
}

/// Where a run's points came from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreSummary {
    /// How many times each kind scored, and its points before the multiplier.
    pub moves: Vec<(ScoreKind, u32, u32)>,
    /// What the multiplier added.
    pub speed_bonus: u32,
    pub time_bonus: u32,
    /// Taken from the total for missed tanks.
    pub penalty: u32,
    pub total: u32,
    pub medal: Medal,
    /// The next medal, and the score that it needs, or in a race the most ticks that it allows.
    pub next: Option<(Medal, u32)>,
}
