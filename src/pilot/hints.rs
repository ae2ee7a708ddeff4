//! Following the route that a goal gives in `via`.

use super::THINK_SECONDS;
use super::perception::Perception;
use super::plan::Plan;
use crate::level::RouteHint;
use crate::sim::{EventKind, FormKind, Sim};
use glam::Vec3Swizzles;

/// Seconds. A hint that takes longer is dropped, so that a bad one cannot lose the level.
const TIMEOUT: f32 = 30.0;

#[derive(Clone, Default)]
pub struct Hints {
    goal: usize,
    next: usize,
    /// Seconds spent on the next hint without progress.
    spent: f32,
    /// How far along a path that is being followed it has come.
    along: Option<f32>,
}

impl Hints {
    fn current(&mut self, sim: &Sim) -> Option<RouteHint> {
        let goal = sim.status().goal?;
        if goal != self.goal {
            *self = Self { goal, ..Self::default() };
        }
        sim.level().goals[goal].via.get(self.next).copied()
    }

    fn finish(&mut self) {
        *self = Self { goal: self.goal, next: self.next + 1, ..Self::default() };
    }

    /// Call in every tick, since events last for only one.
    pub fn handle_events(&mut self, sim: &Sim) {
        for event in sim.events() {
            let is_done = match (event.kind, self.current(sim)) {
                (EventKind::SpringHit { spring }, Some(RouteHint::Spring(wanted))) => {
                    spring == wanted.0
                }
                (EventKind::TunnelLeft { tunnel, .. }, Some(RouteHint::Tunnel(wanted))) => {
                    tunnel == wanted
                }
                (EventKind::RailLeft, Some(RouteHint::Rail(rail))) => {
                    let path = &sim.level()[sim.level()[rail].path].path;
                    path.closest_within(event.at.position, 25.0).is_some()
                }
                _ => false,
            };
            if is_done {
                self.finish();
            }
        }
    }

    pub fn plan(&mut self, sim: &Sim, seen: &Perception) -> Option<Plan> {
        while let Some(hint) = self.current(sim) {
            self.spent += THINK_SECONDS;
            match self.plan_for(hint, sim, seen).filter(|_| self.spent < TIMEOUT) {
                None => self.finish(),
                plan => return plan,
            }
        }
        None
    }

    /// None once the hint is done with.
    fn plan_for(&mut self, hint: RouteHint, sim: &Sim, seen: &Perception) -> Option<Plan> {
        let (level, craft, at) = (sim.level(), &seen.craft, seen.position());
        let zone = match hint {
            RouteHint::Fly(spot) | RouteHint::Drive(spot) => spot.zone,
            RouteHint::Follow(path) => level[path].zone,
            RouteHint::Spring(spring) => level[spring].zone,
            RouteHint::Rail(rail) => level[level[rail].path].zone,
            RouteHint::Tunnel(tunnel) => level[level[tunnel].tunnel()?.entrance].land,
        };
        if zone != craft.zone {
            return None;
        }
        match hint {
            RouteHint::Fly(spot) | RouteHint::Drive(spot) => {
                let offset = (spot.position - at).xz();
                let reach = if offset.dot(craft.velocity.xz()) < 0.0 { 60.0 } else { 10.0 };
                let plan =
                    if matches!(hint, RouteHint::Fly(_)) { Plan::Touch } else { Plan::Drive };
                (offset.length() > reach).then(|| plan(spot.position))
            }
            RouteHint::Spring(spring) => {
                let pad = level[spring].flight.from;
                let is_low =
                    sim.ground(zone).is_some_and(|ground| pad.y - ground.height(pad.xz()) < 5.0);
                let is_driving = craft.form == FormKind::Tread && pad.distance(at) < 160.0;
                Some(if is_low && (is_driving || pad.distance(at) < 70.0) {
                    Plan::Drive(pad)
                } else {
                    Plan::Touch(pad)
                })
            }
            RouteHint::Rail(rail) => {
                // A closed rail is left when the hint times out, or the goal is met.
                if craft.form == FormKind::Rail && !level[level[rail].path].path.is_closed() {
                    self.spent = 0.0;
                }
                Some(Plan::board(&level[level[rail].path].path, seen))
            }
            RouteHint::Tunnel(tunnel) => {
                let mouth = level[tunnel].tunnel()?.entrance;
                Some(Plan::enter(&level[mouth], sim.is_sealed(mouth)))
            }
            RouteHint::Follow(id) => {
                let path = &level[id].path;
                // It joins anywhere in the first half, and from then on keeps its place.
                let quarter = path.length() / 4.0;
                let (middle, window) = self.along.map_or((quarter, quarter), |along| (along, 70.0));
                let closest = path.closest_near(at, middle, window);
                let is_along = path.frame(closest.distance).forward.dot(craft.velocity) > 0.0;
                let is_joined = closest.gap < if is_along { 45.0 } else { 15.0 };
                if self.along.is_none() && !is_joined {
                    return Some(Plan::align(path.frame(0.0).pose(), 70.0));
                }
                let before = self.along.replace(closest.distance).unwrap_or(0.0);
                if closest.distance > before {
                    self.spent = 0.0;
                }
                let is_over = closest.distance.max(before) > path.length() - 8.0
                    && before > 0.5 * path.length();
                (!is_over).then(|| Plan::follow(path, closest.distance, craft.speed))
            }
        }
    }
}
