//! What the enemies and bosses are made of. Health is counted in bolts.

use super::{degrees, positive};
use crate::level::{BossKind, EnemyKind};
use crate::sim::{BossPiece, Guard};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU8;

section!(Convoy {
    speed: "positive",
    /// Metres from tank to tank.
    spacing: "positive",
    turn_rate: "degrees",
    /// Metres that a tank strays from the path, so that a trail shows how many made it.
    weave: "positive",
    /// Fast, so that they are waiting at the far end.
    tunnel_speed: "positive",
    /// Metres within which a tank turns on the craft.
    fight_range: "positive",
    fight_speed: "positive",
    /// Metres at which it circles.
    standoff: "positive",
    /// Metres beside and above a trail that count as following it.
    trail_width: "positive",
    trail_height: "positive",
});

section!(Fighter {
    /// Faster than the craft, so that it cannot be left behind without boost.
    speed: "positive",
    /// Slower than the craft: breaking off is the player's chance.
    break_speed: "positive",
    /// Less than the craft's, so that a turning fight can be won.
    turn_rate: "degrees",
    /// Metres from its home at which it attacks, and at which it gives up.
    wake_range: "positive",
    leash: "positive",
    /// Metres that it keeps from ground and roof.
    clearance: "positive",
    /// It breaks off after these seconds, or within these metres, for these seconds.
    chase_time: "positive",
    break_range: "positive",
    break_time: "positive",
    /// Seconds in the brackets before it evades, and for how long it does.
    nerve: "positive",
    evade_time: "positive",
});

section!(Attacks {
    /// Seconds between the starts of any two attacks, so that each can be read.
    pause: "positive",
    /// Seconds into a tell at which the aim is fixed. Under a person's reaction time, so that
    /// any answer to the tell is a dodge.
    lock_time: "positive",
    /// Metres.
    bolt_radius: "positive",
    near_miss: "positive",
    /// m/s², on shells.
    gravity: "positive",
    /// Metres that a shockwave stands.
    wave_height: "positive",
});

section!(Collapse {
    /// Seconds between falling rocks, and for one to fall.
    interval: "positive",
    fall_time: "positive",
    /// Metres about the craft's course.
    scatter: "positive",
    blast: "positive",
});

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub shot: Shot,
    #[serde(deserialize_with = "positive")]
    pub range: f32,
    #[serde(deserialize_with = "positive")]
    pub speed: f32,
    /// Seconds of warning.
    #[serde(deserialize_with = "positive")]
    pub tell: f32,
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
pub enum Shot {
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    #[serde(deserialize_with = "positive")]
    pub health: f32,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(default)]
    pub guard: Guard,
    pub points: u16,
    pub attack: Attack,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemies {
    pub light: Enemy,
    pub heavy: Enemy,
    pub turret: Enemy,
    pub mortar: Enemy,
    pub bunker: Enemy,
    pub fighter: Enemy,
    pub drone: Enemy,
}

impl Enemies {
    pub fn of(&self, kind: EnemyKind) -> &Enemy {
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bosses {
    pub crawler: Boss,
    pub serpent: Boss,
    pub citadel: Boss,
}

impl Bosses {
    pub fn of(&self, kind: BossKind) -> &Boss {
        match kind {
            BossKind::Crawler => &self.crawler,
            BossKind::Serpent => &self.serpent,
            BossKind::Citadel => &self.citadel,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// What cannot be hurt, and falls with the last part.
    #[serde(default)]
    pub body: Option<BossBody>,
    pub phases: Vec<Phase>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossBody {
    pub piece: BossPiece,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    pub mount: Mount,
}

/// It lasts until its parts are destroyed. Later phases' parts are shut meanwhile.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// Along the boss's path.
    #[serde(default, deserialize_with = "positive")]
    pub speed: f32,
    /// The body's.
    #[serde(default)]
    pub attack: Option<Attack>,
    pub parts: Vec<Parts>,
}

/// One part on each mount.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parts {
    pub piece: BossPiece,
    #[serde(default)]
    pub guard: Guard,
    #[serde(deserialize_with = "positive")]
    pub health: f32,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(default)]
    pub attack: Option<Attack>,
    pub mounts: Vec<Mount>,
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

fn one() -> NonZeroU8 {
    NonZeroU8::MIN
}
