//! What a convoy's tanks know of each other, which keeps them in line.

use super::convoy::{TankAi, TankOrder};
use crate::level::{Convoy, PathId, Spot};
use crate::sim::context::TickContext;
use crate::sim::damage::Damageable;
use crate::sim::transform::Transform;
use hecs::World;
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct Formation {
    /// How far along its path each tank is, leader first, for those still on one.
    progress: Vec<Option<(PathId, f32)>>,
    /// Whether any of them has been hit.
    pub is_alarmed: bool,
    /// Whether the craft has come within its `trigger`.
    is_triggered: bool,
    kills: u16,
}

impl Formation {
    pub fn new(tanks: usize) -> Self {
        Self { progress: vec![None; tanks], is_alarmed: false, is_triggered: false, kills: 0 }
    }

    /// The speed at which its leader drives.
    pub fn speed(&self, convoy: &Convoy, ctx: &TickContext) -> f32 {
        let is_disturbed = self.is_triggered || self.is_alarmed || self.kills > 0;
        let waits = convoy.trigger.is_some() && ctx.tick >= 0 && !is_disturbed;
        if waits { 0.0 } else { convoy.speed.unwrap_or(ctx.tuning.convoy.speed) }
    }

    /// Counts a destroyed tank, and says how many were destroyed before it.
    pub fn count_kill(&mut self) -> u16 {
        self.kills = self.kills.saturating_add(1);
        self.kills - 1
    }

    /// The factor on a tank's speed that keeps its distance from the one in front.
    pub fn pace(&self, rank: usize, path: PathId, distance: f32, ctx: &TickContext) -> f32 {
        let mut ahead = self.progress[..rank].iter().rev().flatten();
        let Some((_, front)) = ahead.find(|(other, _)| *other == path) else { return 1.0 };
        let (track, gap) = (&ctx.level[path].path, front - distance);
        let gap = if track.is_closed() { gap.rem_euclid(track.length()) } else { gap };
        // One that it has overtaken in a fight is no reason to stop.
        if gap < 0.0 {
            return 1.0;
        }
        (2.0 * gap / ctx.tuning.convoy.spacing - 1.0).clamp(0.2, 1.25)
    }
}

pub fn update(world: &mut World, formations: &mut [Formation], craft: Spot, ctx: &TickContext) {
    formations.iter_mut().for_each(|formation| formation.progress.fill(None));
    for (ai, target, transform) in world.query_mut::<(&TankAi, &Damageable, &Transform)>() {
        let Some((convoy, rank)) = ai.formation else { continue };
        formations[convoy].is_alarmed |= target.hit_at.is_finite();
        let trigger = ctx.level.convoys[convoy].trigger.filter(|_| ctx.tick >= 0);
        formations[convoy].is_triggered |=
            trigger.is_some_and(|radius| transform.spot().is_within(radius, craft));
        if let TankOrder::Follow { path, distance, .. } = ai.order {
            formations[convoy].progress[rank] = Some((path, distance));
        }
    }
}
