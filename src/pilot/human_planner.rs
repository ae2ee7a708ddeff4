//! The plans of the human-like pilots: what is in view, then what was just seen, then the arrow,
//! and then the prints.

use super::THINK_SECONDS;
use super::perception::Perception;
use super::plan::{GateApproach, Plan};
use crate::content::Defence;
use crate::geom::angle;
use crate::level::{Mouth, ZoneId};
use crate::sim::prints::TrailSegment;
use crate::sim::{ArrowReason, BodyKind, BodySnapshot, FormKind, approach_cost};
use glam::{Vec3, Vec3Swizzles};
use std::cell::{Cell, LazyCell};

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
    /// The zone, and the goal and its count, as the HUD last showed them.
    progress: (ZoneId, Option<usize>, Option<(u32, u32)>),
}

#[derive(Clone, Copy)]
struct Memory {
    sighting: Sighting,
    at: Vec3,
    seconds_left: f32,
}

#[derive(Clone, Copy)]
enum Sighting {
    Enemy {
        velocity: Vec3,
        defence: Defence,
        flies: bool,
    },
    /// A gate, a mouth or a gem.
    Fixed(Plan),
    /// Where the arrow pointed.
    Place,
}

impl HumanPlanner {
    /// `branch` is a point on the way that it has chosen at a fork.
    pub fn plan(&mut self, seen: &Perception, branch: Option<Vec3>) -> Plan {
        let (status, here) = (seen.status(), seen.position());
        let progress = (seen.craft.zone, status.goal, status.progress);
        if std::mem::replace(&mut self.progress, progress) != progress
            || seen.craft.form == FormKind::Wrecked
        {
            self.memory = None;
        }
        if let Some((at, sighting)) = self.visible_objective(seen) {
            self.memory = Some(Memory { sighting, at, seconds_left: TARGET_MEMORY });
        } else if let Some(at) = seen.arrow() {
            let is_moving = status.arrow == Some(ArrowReason::MovingTarget);
            let is_reminder = |old: Memory, way: Vec3| {
                status.arrow == Some(ArrowReason::TurnBack) && (old.at - here).dot(way) > 0.0
            };
            self.memory = Some(match self.memory {
                // The pointer to a fighter or a boss gives only a direction.
                Some(old) if is_moving => {
                    let at =
                        here + (at - here).normalize_or_zero() * old.at.distance(here).max(80.0);
                    Memory { at, seconds_left: TARGET_MEMORY, ..old }
                }
                Some(old) if old.at.distance(at) < 40.0 || is_reminder(old, at - here) => {
                    Memory { seconds_left: ARROW_MEMORY, ..old }
                }
                _ => Memory { sighting: Sighting::Place, at, seconds_left: ARROW_MEMORY },
            });
        } else {
            self.forget(seen);
        }
        let prints = LazyCell::new(|| branch.map(|aim| (aim, aim)).or_else(|| follow_prints(seen)));
        let entrance = match self.memory {
            Some(Memory { sighting: Sighting::Place, at, .. }) => entrance_near(at, 40.0, seen),
            Some(_) => None,
            None => prints.and_then(|(_, beyond)| entrance_near(beyond, 75.0, seen)),
        };
        // Lining up with a mouth can take it out of view.
        self.memory = entrance.or(self.memory);
        let plan = self.memory.map(|Memory { sighting, at, .. }| match sighting {
            Sighting::Enemy { velocity, defence, flies } => {
                Plan::attack(at, velocity, defence, flies, seen)
            }
            Sighting::Fixed(plan) => plan,
            Sighting::Place => Plan::Travel { aim: at, room: at.distance(here) - 250.0 },
        });
        let on_prints = || prints.map(|(aim, _)| Plan::Travel { aim, room: f32::INFINITY });
        plan.filter(|it| !matches!(it, Plan::Cruise)).or_else(on_prints).unwrap_or(Plan::Cruise)
    }

    /// The nearest thing in view that is marked for the current goal.
    fn visible_objective(&mut self, seen: &Perception) -> Option<(Vec3, Sighting)> {
        let mut best: Option<(f32, Vec3, Sighting)> = None;
        let cost = |at: Vec3| approach_cost(seen.craft.pose, at);
        let mut offer = |at: Vec3, extra: f32, sighting: Sighting| {
            if best.is_none_or(|(least, ..)| cost(at) + extra < least) {
                best = Some((cost(at) + extra, at, sighting));
            }
        };
        // In a chase it looks past what it is about to overtake, and so keeps to the convoy's line.
        let passing_range =
            if seen.is_chase() { 45.0_f32.max(0.7 * seen.craft.speed) } else { 0.0 };
        for body in seen.dynamic_bodies(|body| body.is_wanted) {
            let BodySnapshot { centre, defence, flies, .. } = *body;
            let is_passing = !flies && centre.distance(seen.position()) < passing_range;
            if let Some(defence) = defence.filter(|it| *it != Defence::Invulnerable && !is_passing)
            {
                offer(centre, 0.0, Sighting::Enemy { velocity: body.velocity(), defence, flies });
            }
        }
        if seen.wants_gems() {
            seen.bodies_near(seen.position().xz(), DETAIL_RANGE, |body| {
                if body.kind == BodyKind::Gem {
                    offer(body.centre, 0.0, Sighting::Fixed(Plan::Touch(body.centre)));
                }
            });
        }
        let gates = seen.wanted_gates();
        if let Some(gate) =
            gates.min_by(|a, b| cost(a.pose.position).total_cmp(&cost(b.pose.position)))
        {
            offer(gate.pose.position, 0.0, Sighting::Fixed(self.gate.plan(gate, seen)));
        }
        // A tunnel is one-way, so whatever else is in view comes first.
        for (mouth, is_sealed, _) in seen.entrances().filter(|(.., is_wanted)| *is_wanted) {
            offer(mouth.pose.position, 1e4, Sighting::Fixed(Plan::enter(mouth, is_sealed)));
        }
        best.map(|(_, at, sighting)| (at, sighting))
    }

    /// Drops what has been out of view for long, is seen to be gone, or was passed in a chase.
    fn forget(&mut self, seen: &Perception) {
        self.memory.take_if(|memory| {
            memory.seconds_left -= THINK_SECONDS;
            let offset = memory.at - seen.position();
            let is_inspected = offset.xz().length() < INSPECTION_RANGE && seen.sees(memory.at, 1.0);
            let is_gone = match memory.sighting {
                Sighting::Fixed(Plan::Align { .. }) => false,
                Sighting::Enemy { .. } if seen.is_chase() => {
                    offset.dot(seen.craft.velocity) < 45.0 * seen.craft.speed
                }
                _ => is_inspected,
            };
            is_gone || memory.seconds_left <= 0.0
        });
    }
}

fn entrance_near(point: Vec3, reach: f32, seen: &Perception) -> Option<Memory> {
    let is_near = |mouth: &Mouth| mouth.pose.position.xz().distance(point.xz()) < reach;
    let (mouth, is_sealed, _) = seen.entrances().find(|(mouth, ..)| is_near(mouth))?;
    let sighting = Sighting::Fixed(Plan::enter(mouth, is_sealed));
    Some(Memory { sighting, at: mouth.pose.position, seconds_left: TARGET_MEMORY })
}

/// A point on prints a little way ahead that lead away, and where they seem to go next.
fn follow_prints(seen: &Perception) -> Option<(Vec3, Vec3)> {
    let (at, facing) = (seen.position().xz(), seen.facing);
    let lead = 60.0 + 0.6 * seen.craft.speed;
    let cost = |segment: &TrailSegment| {
        let offset = segment.to.position - at;
        let distance = Some(offset.length()).filter(|it| (25.0..DETAIL_RANGE).contains(it))?;
        let leads_away = offset.dot(segment.to.facing) > 0.2 * distance;
        leads_away.then(|| (distance - lead).abs() + 80.0 * (1.0 - offset.dot(facing) / distance))
    };
    let best = Cell::new(None::<(f32, TrailSegment)>);
    let is_better =
        |it: &TrailSegment| cost(it).is_some_and(|cost| best.get().is_none_or(|it| cost < it.0));
    seen.glowing_prints(is_better, |segment, _| best.set(cost(segment).zip(Some(*segment))));
    let (_, best) = best.get()?;
    let aim = angle::lift(best.to.position, seen.height(best.to.position));
    let beyond = aim + angle::lift(best.to.facing * 70.0, 0.0);
    Some((aim, beyond))
}
