//! The score. Each move unlike the last raises the multiplier, and each thing pays once.

use crate::level::{RailId, Spot, VolumeId, ZoneId};
use crate::sim::craft::{Craft, Form};
use crate::sim::ease::count_down;
use crate::sim::pending::Pending;
use crate::sim::tuning::{PointsTuning, Tuning};
use crate::sim::{Event, EventKind, Kill, Serial, Weapon};
use serde::Serialize;
use std::mem::take;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ScoreKind {
    Bolted,
    Shelled,
    Dogfight,
    Boss,
    Smash,
    Gem,
    Grind,
    Hop,
    Spring,
    Stunt,
    NearMiss,
    Tunnel,
    Trail,
    Gate,
}

impl ScoreKind {
    /// A word or two for the HUD.
    pub fn label(self) -> &'static str {
        match self {
            Self::Bolted => "Strafe",
            Self::Shelled => "Shell",
            Self::Dogfight => "Dogfight",
            Self::Boss => "Boss",
            Self::Smash => "Smash",
            Self::Gem => "Gem",
            Self::Grind => "Grind",
            Self::Hop => "Hop",
            Self::Spring => "Spring",
            Self::Stunt => "Stunt",
            Self::NearMiss => "Near miss",
            Self::Tunnel => "Clean tunnel",
            Self::Trail => "On the trail",
            Self::Gate => "Gate",
        }
    }
}

/// A thing that can be done again, and so must be remembered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
enum OneTimeReward {
    Rail(RailId),
    Lane(RailId, i8),
    Spring(usize),
    Autorun(VolumeId),
    Tunnel(ZoneId),
    Obstacle(ZoneId, usize),
    Shooter(Serial),
    Trail(usize),
    Gate(usize),
}

/// What an event pays before the multiplier, and what to remember if it could happen again.
fn reward(event: Event, points: &PointsTuning) -> Option<(ScoreKind, u16, Option<OneTimeReward>)> {
    use EventKind::*;
    let once = |how, points, once| Some((how, points, Some(once)));
    let killed = |how, kill: Kill| {
        let is_earned = kill.points > 0 && !matches!(kill.by, Weapon::Ram | Weapon::Stray);
        is_earned.then_some((how, kill.points, None))
    };
    match event.kind {
        EnemyDestroyed { flies: true, kill, .. } => killed(ScoreKind::Dogfight, kill),
        EnemyDestroyed { kill, .. } if kill.by == Weapon::Shell => killed(ScoreKind::Shelled, kill),
        EnemyDestroyed { kill, .. } => killed(ScoreKind::Bolted, kill),
        BossPartDestroyed { kill } => killed(ScoreKind::Boss, kill),
        PropDestroyed { kill, .. }
        | DoorBroken { kill, .. }
        | SealOpened { kill: Some(kill), .. } => killed(ScoreKind::Smash, kill),
        BossDestroyed => Some((ScoreKind::Boss, points.boss, None)),
        GemCollected => Some((ScoreKind::Gem, points.gem, None)),
        RailCaught { rail } => once(ScoreKind::Grind, points.grind, OneTimeReward::Rail(rail)),
        RailHopped { rail, lane } => {
            once(ScoreKind::Hop, points.hop, OneTimeReward::Lane(rail, lane))
        }
        SpringHit { spring } => {
            once(ScoreKind::Spring, points.spring, OneTimeReward::Spring(spring))
        }
        AutorunStarted { volume } => {
            once(ScoreKind::Stunt, points.stunt, OneTimeReward::Autorun(volume))
        }
        TunnelLeft { tunnel, clean: true } => {
            once(ScoreKind::Tunnel, points.tunnel, OneTimeReward::Tunnel(tunnel))
        }
        ObstacleGrazed { obstacle } => once(
            ScoreKind::NearMiss,
            points.near_miss,
            OneTimeReward::Obstacle(event.at.zone, obstacle),
        ),
        BoltDodged { shooter } => {
            once(ScoreKind::NearMiss, points.near_miss, OneTimeReward::Shooter(shooter))
        }
        TrailFollowed { convoy } => {
            once(ScoreKind::Trail, points.trail, OneTimeReward::Trail(convoy))
        }
        GatePassed { gate } => once(ScoreKind::Gate, points.gate, OneTimeReward::Gate(gate)),
        _ => None,
    }
}

#[derive(Clone, Default, Serialize)]
pub struct Chain {
    pub banked: u32,
    pub dropped: u32,
    /// What the open chain is worth.
    pub points: u32,
    pub multiplier: u8,
    /// Seconds until it is banked.
    pub clock: f32,
    last: Option<ScoreKind>,
    /// Each move and its plain points. The first `kept` are banked, and the rest are the chain.
    moves: Vec<(ScoreKind, u16)>,
    kept: usize,
    /// Sorted.
    paid: Vec<OneTimeReward>,
}

impl Chain {
    pub fn update(&mut self, craft: &Craft, tuning: &Tuning, pending: &mut Pending) {
        for index in 0..pending.events.len() {
            self.pay(pending.events[index], tuning, pending);
        }
        let happened =
            |wanted: fn(&EventKind) -> bool| pending.events.iter().any(|event| wanted(&event.kind));
        let is_hurt = happened(|kind| {
            matches!(kind, EventKind::ShieldLost { .. } | EventKind::CraftDestroyed)
        });
        let is_at_checkpoint = happened(|kind| matches!(kind, EventKind::CheckpointReached { .. }));
        let is_over =
            matches!(craft.form, Form::Wing(_) | Form::Tread(_)) && count_down(&mut self.clock);
        if is_hurt {
            self.forfeit(craft.transform.spot(), pending);
        } else if is_over || is_at_checkpoint {
            self.bank(craft.transform.spot(), pending);
        }
        if is_hurt || is_over {
            (self.multiplier, self.clock, self.last) = (0, 0.0, None);
        }
    }

    fn forfeit(&mut self, at: Spot, pending: &mut Pending) {
        if self.points > 0 {
            self.moves.truncate(self.kept);
            self.dropped = self.dropped.saturating_add(self.points);
            pending.emit(EventKind::ChainDropped { points: take(&mut self.points) }, at);
        }
    }

    /// Makes the points safe, and keeps the multiplier. Checkpoints and goals do this, or in a
    /// level with no lull one late hit would take the whole score.
    pub fn bank(&mut self, at: Spot, pending: &mut Pending) {
        if self.points > 0 {
            self.kept = self.moves.len();
            self.banked = self.banked.saturating_add(self.points);
            pending.emit(EventKind::ChainBanked { points: take(&mut self.points) }, at);
        }
    }

    pub fn banked_moves(&self) -> &[(ScoreKind, u16)] {
        &self.moves[..self.kept]
    }

    fn pay(&mut self, event: Event, tuning: &Tuning, pending: &mut Pending) {
        let Some((how, plain, once)) = reward(event, &tuning.points) else { return };
        if let Some(once) = once {
            let Err(index) = self.paid.binary_search(&once) else { return };
            self.paid.insert(index, once);
        }
        if self.last.replace(how) != Some(how) {
            self.multiplier = self.multiplier.saturating_add(1).min(tuning.chain.most.get());
        }
        let points = u32::from(plain) * u32::from(self.multiplier);
        self.points = self.points.saturating_add(points);
        self.clock = tuning.chain.idle;
        self.moves.push((how, plain));
        if how == ScoreKind::NearMiss {
            pending.emit(EventKind::NearMiss, event.at);
        }
        pending.emit(EventKind::Scored { how, points, multiplier: self.multiplier }, event.at);
    }
}
