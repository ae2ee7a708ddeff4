//! The hunt's rules: one clock that runs down, and kills that add to it.

use super::objective::{Objective, ObjectiveKind};
use crate::level::{HuntLand, Level};
use crate::sim::context::TickContext;
use crate::sim::craft::{Craft, shields};
use crate::sim::pending::Pending;
use crate::sim::{DT, EventKind};
use glam::{Vec2, Vec3Swizzles};
use serde::Serialize;

/// Seconds at the start. At cruising speed, that is too few to leave the first land with no kill.
const START: f32 = 42.0;
/// The most that the clock holds. With no limit, a good start would pay for many bad lands.
const FULL: f32 = 60.0;
/// Seconds for each of a kill's points in the first land, and the factor on that in each next land.
/// A smash counts double, as it does for the score.
const SECONDS_PER_POINT: f32 = 0.007;
const DECAY: f32 = 0.885;
/// What a boss and each of its parts give. It does not decay, since a boss cannot be passed by.
const BOSS: f32 = 15.0;
const BOSS_PART: f32 = 4.0;
/// Metres along the road at which the next waypoint lies, and within which a tank is marked.
const LOOK_AHEAD: f32 = 300.0;
pub const MARKING_RANGE: f32 = 480.0;

/// What carries on from land to land, besides the craft and the score.
#[derive(Clone, Copy, Serialize)]
pub struct Hunt {
    /// Seconds left.
    pub clock: f32,
    /// The length of the run when this land took over. Each land counts its own ticks.
    pub earlier_ticks: u32,
    /// Metres that the craft has come.
    pub distance: f64,
}

impl Default for Hunt {
    fn default() -> Self {
        Self { clock: START, earlier_ticks: 0, distance: 0.0 }
    }
}

/// There are no lives: a wreck costs only time, until the clock runs out.
pub fn update(hunt: &mut Hunt, craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    let number = ctx.level.hunt.map_or(1, |land| land.number);
    let rate = || (1..number).fold(SECONDS_PER_POINT, |rate, _| rate * DECAY);
    for index in 0..pending.events.len() {
        let event = pending.events[index];
        let seconds = match event.kind {
            EventKind::EnemyDestroyed { kill, .. } if kill.is_earned() => {
                rate() * f32::from(kill.points) * kill.weapon_factor(ctx.tuning)
            }
            EventKind::BossPartDestroyed { kill } if kill.is_earned() => BOSS_PART,
            EventKind::BossDestroyed => BOSS,
            _ => continue,
        };
        let seconds = seconds.min(FULL - hunt.clock);
        hunt.clock += seconds;
        pending.emit(EventKind::TimeGained { seconds }, event.at);
    }
    hunt.clock = (hunt.clock - DT).max(0.0);
    hunt.distance += f64::from(craft.speed * DT);
    if hunt.clock == 0.0 {
        shields::wreck(craft, ctx, pending);
    }
    craft.shields.lives = u8::from(hunt.clock > 0.0);
}

/// Which road is nearest to a place, and the distance along it.
pub fn nearest_road(level: &Level, land: HuntLand, at: Vec2) -> (usize, f32) {
    let [left, right] = land.roads.map(|road| level[road].path.closest_flat(at));
    if left.gap <= right.gap { (0, left.distance) } else { (1, right.distance) }
}

/// Further along the nearest road, or its mouth. It never says which road is the better one.
pub fn next_waypoint(land: HuntLand, craft: &Craft, level: &Level) -> Option<Objective> {
    let (side, distance) = nearest_road(level, land, craft.position().xz());
    let road = &level[land.roads[side]].path;
    if distance + LOOK_AHEAD < road.length() {
        let position = road.position(distance + LOOK_AHEAD);
        return Some(Objective { position, kind: ObjectiveKind::Collect });
    }
    let mouth = level[HuntLand::EXITS[side]].tunnel()?.entrance;
    Some(Objective { position: level[mouth].pose.position, kind: ObjectiveKind::Enter(mouth) })
}
