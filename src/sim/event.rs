//! Facts about the last tick, for the view, the sound and the score.

use super::{ScoreKind, Serial, Tuning, Weapon};
use crate::content::TypeName;
use crate::level::{MouthId, RailId, Spot, VolumeId, ZoneId};
use glam::Vec3;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    pub at: Spot,
}

/// How something was destroyed, and what it was worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Kill {
    pub by: Weapon,
    pub points: u16,
    /// How many of its convoy were destroyed before it.
    pub streak: u16,
}

impl Kill {
    /// Whether it pays anything.
    pub fn is_earned(self) -> bool {
        self.points > 0 && !matches!(self.by, Weapon::Ram | Weapon::Stray)
    }

    /// The factor on its points for how it was made.
    pub(super) fn weapon_factor(self, tuning: &Tuning) -> f32 {
        if self.by == Weapon::Smash { tuning.score.smash } else { 1.0 }
    }
}

/// What cost a shield.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hazard {
    Wall,
    /// With an enemy or a prop.
    Collision,
    /// In a tunnel.
    Obstacle,
    Bolt,
    Shell,
    Shockwave,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind")]
pub enum EventKind {
    /// `speed` is that just after it. `kick` runs from 1 on a steep downslope to −1 on an upslope.
    Landed {
        speed: f32,
        kick: f32,
    },
    TookOff,
    BoostStarted,
    /// A glancing touch, which does no harm.
    Scraped {
        normal: Vec3,
    },
    /// Thrown clear of a wall, a seal or an exit.
    Bounced {
        normal: Vec3,
    },
    RailCaught {
        rail: RailId,
    },
    RailHopped {
        rail: RailId,
        lane: i8,
    },
    RailLeft,
    SpringHit {
        spring: usize,
    },
    AutorunStarted {
        volume: VolumeId,
    },
    TunnelEntered {
        tunnel: ZoneId,
    },
    TunnelLeft {
        tunnel: ZoneId,
        clean: bool,
    },
    BoltFired {
        hostile: bool,
        direction: Vec3,
    },
    ShellFired {
        hostile: bool,
        direction: Vec3,
    },
    /// A bolt met the ground or a wall.
    BoltSpent {
        hostile: bool,
    },
    /// A bolt glanced off armour or a field.
    BoltDeflected {
        normal: Vec3,
    },
    Exploded {
        radius: f32,
    },
    CraterDug {
        radius: f32,
    },
    /// An attack is coming from here.
    AttackAnnounced,
    ShockwaveSent,
    EnemyHit,
    EnemyDestroyed {
        enemy: TypeName,
        flies: bool,
        kill: Kill,
    },
    EnemyEscaped,
    PropDestroyed {
        /// `Wreck` for what is left of a tank.
        prop: TypeName,
        height: f32,
        kill: Kill,
    },
    /// A shootable door, by its place among its tunnel's obstacles.
    DoorBroken {
        obstacle: usize,
        kill: Kill,
    },
    SealOpened {
        mouth: MouthId,
        /// None if a goal opened it.
        kill: Option<Kill>,
    },
    BossPartDestroyed {
        kill: Kill,
    },
    BossPhaseBegan {
        phase: u8,
    },
    BossDestroyed,
    WaveStarted,
    GemCollected,
    BoltDodged {
        shooter: Serial,
    },
    ObstacleGrazed {
        obstacle: usize,
    },
    /// The first of those for each gun or obstacle.
    NearMiss,
    /// The rest of a chased convoy is behind the craft, which costs `points`.
    ChaseEnded {
        missed: u32,
        points: u32,
    },
    GatePassed {
        gate: usize,
    },
    /// In a race. The craft is put back at the gate before.
    GateMissed,
    CheckpointReached {
        checkpoint: usize,
    },
    /// `from` points from the craft to what hurt it.
    ShieldLost {
        from: Vec3,
        cause: Hazard,
        left: u8,
    },
    CraftDestroyed,
    /// Put back at a checkpoint, or moved by an author: the camera cuts.
    Respawned,
    Scored {
        how: ScoreKind,
        points: u32,
        multiplier: u8,
    },
    GoalMet {
        goal: usize,
    },
    OptionalGoalMet {
        goal: usize,
        points: u32,
    },
    Prompted {
        prompt: usize,
    },
    /// A kill has put this on a hunt's clock.
    TimeGained {
        seconds: f32,
    },
    /// A hunt's next level has taken over. The craft has the same pose, in that level's tunnel.
    LandEntered {
        number: u32,
    },
    Won,
    Lost,
}
