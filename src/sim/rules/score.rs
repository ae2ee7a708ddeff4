//! The score. Speed is the multiplier, and each thing pays once.

use crate::level::{RailId, VolumeId, ZoneId};
use crate::sim::pending::Pending;
use crate::sim::{Event, EventKind, Kill, Serial, Tuning, Weapon};
use serde::Serialize;

/// Kills in one convoy beyond this many pay no more than the last.
const MAX_STREAK: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ScoreKind {
    Bolted,
    Shelled,
    Dogfight,
    Boss,
    Smash,
    Break,
    Gem,
    Grind,
    Hop,
    Spring,
    Stunt,
    NearMiss,
    Tunnel,
    Gate,
    Bonus,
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
            Self::Break => "Break",
            Self::Gem => "Gem",
            Self::Grind => "Grind",
            Self::Hop => "Hop",
            Self::Spring => "Spring",
            Self::Stunt => "Stunt",
            Self::NearMiss => "Near miss",
            Self::Tunnel => "Clean tunnel",
            Self::Gate => "Gate",
            Self::Bonus => "Bonus goal",
        }
    }
}

/// Something that can be repeated, but pays only the first time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
enum OneTimeReward {
    Rail(RailId),
    Lane(RailId, i8),
    Spring(usize),
    Autorun(VolumeId),
    Tunnel(ZoneId),
    Obstacle(ZoneId, usize),
    Shooter(Serial),
    Gate(usize),
}

/// What an event pays before the multiplier, and what to remember if it could happen again.
fn reward(event: Event, tuning: &Tuning) -> Option<(ScoreKind, u32, Option<OneTimeReward>)> {
    use EventKind::*;
    let points = &tuning.points;
    let once = |how, points: u16, once| Some((how, points.into(), Some(once)));
    let killed = |how, kill: Kill| {
        let streak = 1.0 + tuning.score.streak * f32::from(kill.streak.min(MAX_STREAK));
        let worth = f32::from(kill.points) * streak * kill.weapon_factor(tuning);
        kill.is_earned().then_some((how, worth as u32, None))
    };
    match event.kind {
        EnemyDestroyed { flies: true, kill, .. } => killed(ScoreKind::Dogfight, kill),
        EnemyDestroyed { kill, .. } => match kill.by {
            Weapon::Smash => killed(ScoreKind::Smash, kill),
            Weapon::Shell => killed(ScoreKind::Shelled, kill),
            _ => killed(ScoreKind::Bolted, kill),
        },
        BossPartDestroyed { kill } => killed(ScoreKind::Boss, kill),
        PropDestroyed { kill, .. }
        | DoorBroken { kill, .. }
        | SealOpened { kill: Some(kill), .. } => killed(ScoreKind::Break, kill),
        BossDestroyed => Some((ScoreKind::Boss, points.boss.into(), None)),
        GemCollected => Some((ScoreKind::Gem, points.gem.into(), None)),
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
        ObstacleGrazed { obstacle } => {
            let grazed = OneTimeReward::Obstacle(event.at.zone, obstacle);
            once(ScoreKind::NearMiss, points.near_miss, grazed)
        }
        BoltDodged { shooter } => {
            once(ScoreKind::NearMiss, points.near_miss, OneTimeReward::Shooter(shooter))
        }
        GatePassed { gate } => once(ScoreKind::Gate, points.gate, OneTimeReward::Gate(gate)),
        OptionalGoalMet { points, .. } => Some((ScoreKind::Bonus, points, None)),
        _ => None,
    }
}

/// Its whole part is what counts.
pub fn multiplier(speed: f32, tuning: &Tuning) -> f32 {
    let range = (tuning.score.top_multiplier_speed - tuning.wing.speed).max(1.0);
    let fraction = ((speed - tuning.wing.speed) / range).clamp(0.0, 1.0);
    1.0 + fraction * (tuning.score.top_multiplier - 1.0).max(0.0)
}

#[derive(Clone, Default, Serialize)]
pub struct Score {
    pub total: u32,
    /// How many times each kind has scored, and its points before the multiplier.
    pub by_kind: Vec<(ScoreKind, u32, u32)>,
    /// What the multiplier has added.
    pub speed_bonus: u32,
    /// What missed tanks have taken away.
    pub penalty: u32,
    /// What they could not take yet. It comes out of later points, and the time bonus.
    pub debt: u32,
    /// Sorted.
    paid: Vec<OneTimeReward>,
}

impl Score {
    pub fn update(&mut self, speed: f32, tuning: &Tuning, pending: &mut Pending) {
        for index in 0..pending.events.len() {
            let event = pending.events[index];
            if let EventKind::ChaseEnded { points, .. } = event.kind {
                self.debt = self.debt.saturating_add(points);
            }
            self.pay(event, multiplier(speed, tuning) as u8, tuning, pending);
        }
        let taken = self.debt.min(self.total);
        (self.total, self.debt) = (self.total - taken, self.debt - taken);
        self.penalty = self.penalty.saturating_add(taken);
    }

    /// In a new level, the same ids are other things.
    pub fn forget_rewards(&mut self) {
        self.paid.clear();
    }

    fn pay(&mut self, event: Event, multiplier: u8, tuning: &Tuning, pending: &mut Pending) {
        let Some((how, plain, once)) = reward(event, tuning) else { return };
        if let Some(once) = once {
            let Err(index) = self.paid.binary_search(&once) else { return };
            self.paid.insert(index, once);
        }
        let points = plain.saturating_mul(multiplier.into());
        self.total = self.total.saturating_add(points);
        self.speed_bonus = self.speed_bonus.saturating_add(points - plain);
        match self.by_kind.iter_mut().find(|(kind, ..)| *kind == how) {
            Some((_, count, sum)) => (*count, *sum) = (*count + 1, sum.saturating_add(plain)),
            None => self.by_kind.push((how, 1, plain)),
        }
        if how == ScoreKind::NearMiss {
            pending.emit(EventKind::NearMiss, event.at);
        }
        pending.emit(EventKind::Scored { how, points, multiplier }, event.at);
    }
}
