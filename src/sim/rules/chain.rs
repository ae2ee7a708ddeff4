//! The score. Each move unlike the last raises the multiplier, and each thing pays once.

use crate::level::{GateId, RailId, Spot, SpringId, VolumeId, ZoneId};
use crate::sim::craft::{Craft, Form};
use crate::sim::ease::count_down;
use crate::sim::pending::Pending;
use crate::sim::tuning::{Points, Tuning};
use crate::sim::{EventKind, Serial};
use serde::Serialize;
use std::mem::take;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Move {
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

impl Move {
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

/// Something done that may pay.
#[derive(Clone, Copy)]
pub struct Feat {
    at: Spot,
    deed: Deed,
}

#[derive(Clone, Copy)]
enum Deed {
    /// It used the thing up.
    Spent(Move, u16),
    Repeatable(Once),
}

/// A thing that can be done again, and so must be remembered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Once {
    Rail(RailId),
    Lane(RailId, i8),
    Spring(SpringId),
    Autorun(VolumeId),
    Tunnel(ZoneId),
    Obstacle(ZoneId, usize),
    Shooter(Serial),
    Trail(usize),
    Gate(GateId),
}

impl Once {
    fn worth(self, points: &Points) -> (Move, u16) {
        match self {
            Self::Rail(_) => (Move::Grind, points.grind),
            Self::Lane(..) => (Move::Hop, points.hop),
            Self::Spring(_) => (Move::Spring, points.spring),
            Self::Autorun(_) => (Move::Stunt, points.stunt),
            Self::Tunnel(_) => (Move::Tunnel, points.tunnel),
            Self::Obstacle(..) | Self::Shooter(_) => (Move::NearMiss, points.near_miss),
            Self::Trail(_) => (Move::Trail, points.trail),
            Self::Gate(_) => (Move::Gate, points.gate),
        }
    }
}

impl Feat {
    pub fn new(how: Move, points: u16, at: Spot) -> Self {
        Self { at, deed: Deed::Spent(how, points) }
    }

    pub fn once(once: Once, at: Spot) -> Self {
        Self { at, deed: Deed::Repeatable(once) }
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
    last: Option<Move>,
    /// Each move and its plain points. The first `kept` are banked, and the rest are the chain.
    moves: Vec<(Move, u16)>,
    kept: usize,
    /// Sorted.
    paid: Vec<Once>,
}

impl Chain {
    pub fn update(&mut self, craft: &Craft, tuning: &Tuning, pending: &mut Pending) {
        for index in 0..pending.feats.len() {
            self.pay(pending.feats[index], tuning, pending);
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
            self.forfeit(craft.place.spot(), pending);
        } else if is_over || is_at_checkpoint {
            self.bank(craft.place.spot(), pending);
        }
        if is_hurt || is_over {
            (self.multiplier, self.clock, self.last) = (0, 0.0, None);
        }
    }

    fn forfeit(&mut self, at: Spot, pending: &mut Pending) {
        if self.points > 0 {
            self.moves.truncate(self.kept);
            self.dropped = self.dropped.saturating_add(self.points);
            pending.tell(EventKind::ChainDropped { points: take(&mut self.points) }, at);
        }
    }

    /// Makes the points safe, and keeps the multiplier. Checkpoints and goals do this, or in a
    /// level with no lull one late hit would take the whole score.
    pub fn bank(&mut self, at: Spot, pending: &mut Pending) {
        if self.points > 0 {
            self.kept = self.moves.len();
            self.banked = self.banked.saturating_add(self.points);
            pending.tell(EventKind::ChainBanked { points: take(&mut self.points) }, at);
        }
    }

    pub fn banked_moves(&self) -> &[(Move, u16)] {
        &self.moves[..self.kept]
    }

    fn pay(&mut self, feat: Feat, tuning: &Tuning, pending: &mut Pending) {
        let (how, plain) = match feat.deed {
            Deed::Spent(how, plain) => (how, plain),
            Deed::Repeatable(once) => {
                let Err(place) = self.paid.binary_search(&once) else { return };
                self.paid.insert(place, once);
                once.worth(&tuning.points)
            }
        };
        if self.last.replace(how) != Some(how) {
            self.multiplier = self.multiplier.saturating_add(1).min(tuning.chain.most.get());
        }
        let points = u32::from(plain) * u32::from(self.multiplier);
        self.points = self.points.saturating_add(points);
        self.clock = tuning.chain.idle;
        self.moves.push((how, plain));
        if how == Move::NearMiss {
            pending.tell(EventKind::NearMiss, feat.at);
        }
        pending.tell(EventKind::Scored { how, points, multiplier: self.multiplier }, feat.at);
    }
}
