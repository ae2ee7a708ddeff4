//! The plans of the human-like pilots: what is in view, then what was just seen, then the arrow,
//! and then the prints.

use super::THINK_SECONDS;
use super::perception::Perception;
use super::plan::{GateApproach, Plan};
use crate::content::Defence;
use crate::geom::angle;
use crate::sim::BodyKind;
use glam::{Vec3, Vec3Swizzles};

/// Seconds for which it keeps going for something that has left the view, and for an arrow's point.
const TARGET_MEMORY: f32 = 9.0;
const ARROW_MEMORY: f32 = 20.0;
/// Metres within which it can tell that a remembered place is empty.
const INSPECTION_RANGE: f32 = 110.0;
/// Metres within which it notices prints and gems.
const DETAIL_RANGE: f32 = 330.0;

#[derive(Clone, Default)]
pub struct HumanPlanner {
    gate: GateApproach,
    memory: Option<Memory>,
    /// The goal and its count, as the HUD last showed them.
    progress: (Option<usize>, Option<(u32, u32)>),
}

#[derive(Clone, Copy)]
struct Memory {
    plan: Plan,
    at: Vec3,
    seconds_left: f32,
}

impl HumanPlanner {
    pub fn plan(&mut self, seen: &Perception) -> Plan {
        let status = seen.status();
        let progress = (status.goal, status.progress);
        if std::mem::replace(&mut self.progress, progress) != progress {
            self.memory = None;
        }
        if let Some((at, plan)) = self.visible_objective(seen) {
            let is_passing = seen.is_chase() && matches!(plan, Plan::Travel { .. } | Plan::Cruise);
            self.memory = (!is_passing).then_some(Memory { plan, at, seconds_left: TARGET_MEMORY });
            if !matches!(plan, Plan::Cruise) {
                return plan;
            }
        }
        if let Some(at) = seen.arrow() {
            let plan = entrance_near(at, 40.0, seen).unwrap_or(Plan::Travel { aim: at, room: 0.0 });
            let is_known = self.memory.is_some_and(|it| {
                it.at.distance(at) < 40.0 && !matches!(it.plan, Plan::Travel { .. })
            });
            if !is_known {
                self.memory = Some(Memory { plan, at, seconds_left: ARROW_MEMORY });
            }
        }
        self.recall(seen).or_else(|| follow_prints(seen)).unwrap_or(Plan::Cruise)
    }

    /// The nearest thing in view that is marked for the current goal.
    fn visible_objective(&mut self, seen: &Perception) -> Option<(Vec3, Plan)> {
        let mut best: Option<(f32, Vec3, Plan)> = None;
        let cost = |at: Vec3| {
            let offset = at - seen.position();
            offset.length()
                + 70.0 * (1.0 - offset.normalize_or_zero().dot(seen.craft.pose.forward()))
        };
        let mut offer = |at: Vec3, extra: f32, plan: Plan| {
            if best.is_none_or(|(least, ..)| cost(at) + extra < least) {
                best = Some((cost(at) + extra, at, plan));
            }
        };
        seen.dynamic_bodies(
            |body| body.is_wanted,
            |body| {
                if let Some(defence) = body.defence.filter(|it| *it != Defence::Invulnerable) {
                    offer(
                        body.centre,
                        0.0,
                        Plan::attack(body.centre, body.velocity(), defence, body.flies, seen),
                    );
                }
            },
        );
        if seen.wants_gems() {
            seen.bodies_near(seen.position().xz(), DETAIL_RANGE, |body| {
                if body.kind == BodyKind::Gem {
                    offer(body.centre, 0.0, Plan::Touch(body.centre));
                }
            });
        }
        let gates = seen.wanted_gates().map(|(_, gate)| gate);
        if let Some(gate) =
            gates.min_by(|a, b| cost(a.pose.position).total_cmp(&cost(b.pose.position)))
        {
            offer(gate.pose.position, 0.0, self.gate.plan(gate, seen));
        }
        // A tunnel is one-way, so whatever else is in view comes first.
        for (_, mouth, is_sealed, _) in seen.entrances().filter(|(.., is_wanted)| *is_wanted) {
            offer(mouth.pose.position, 1e4, Plan::enter(mouth, is_sealed));
        }
        best.map(|(_, at, plan)| (at, plan))
    }

    fn recall(&mut self, seen: &Perception) -> Option<Plan> {
        let memory = self.memory.as_mut()?;
        memory.seconds_left -= THINK_SECONDS;
        let distance = memory.at.xz().distance(seen.position().xz());
        let is_empty = distance < INSPECTION_RANGE && seen.sees(memory.at, 1.0);
        if let Plan::Travel { aim, .. } = memory.plan {
            let onward = Plan::Travel { aim, room: distance - 250.0 };
            memory.plan = entrance_near(aim, 40.0, seen).unwrap_or(onward);
        }
        // A gate or a mouth stays where it is.
        let is_gone = is_empty && !matches!(memory.plan, Plan::Align { .. }) || distance > 2000.0;
        self.memory.take_if(|it| it.seconds_left <= 0.0 || is_gone);
        self.memory.map(|it| it.plan)
    }
}

fn entrance_near(point: Vec3, reach: f32, seen: &Perception) -> Option<Plan> {
    let mut near = seen
        .entrances()
        .filter(|(_, mouth, ..)| mouth.pose.position.xz().distance(point.xz()) < reach);
    near.next().map(|(_, mouth, is_sealed, _)| Plan::enter(mouth, is_sealed))
}

/// Steers for prints a little way ahead that lead away, or into the mouth that they end at.
fn follow_prints(seen: &Perception) -> Option<Plan> {
    let (at, heading) = (seen.position().xz(), angle::flat(seen.craft.pose.heading()));
    let lead = 60.0 + 0.6 * seen.craft.speed;
    let best = seen.best_print(|segment| {
        let offset = segment.to.position - at;
        let distance = Some(offset.length()).filter(|it| (25.0..DETAIL_RANGE).contains(it))?;
        let leads_away = offset.dot(segment.to.facing) > 0.2 * distance;
        leads_away.then(|| (distance - lead).abs() + 80.0 * (1.0 - offset.dot(heading) / distance))
    })?;
    let aim = angle::lift(best.to.position, seen.height(best.to.position));
    let beyond = aim + angle::lift(best.to.facing * 70.0, 0.0);
    Some(entrance_near(beyond, 75.0, seen).unwrap_or(Plan::Travel { aim, room: f32::INFINITY }))
}
