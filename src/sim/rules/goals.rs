//! A level's goals, met in order, and the gates and prompts that go with them.

use super::chain::{Feat, Once};
use crate::level::{GateId, GroupId, Level, Spot, Task};
use crate::sim::EventKind;
use crate::sim::craft::Craft;
use crate::sim::pending::Pending;
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct Goals {
    pub current: usize,
    /// Seconds left, if the current goal is timed.
    pub countdown: Option<f32>,
    groups: Vec<Census>,
    /// For each zone: whether the craft has come out of it.
    passed: Vec<bool>,
    gates: Vec<Visits>,
    prompted: Vec<bool>,
    gems: u32,
}

/// How many of a group have appeared, and how many of those are gone.
#[derive(Clone, Copy, Default, Serialize)]
struct Census {
    arrived: u32,
    lost: u32,
}

/// Whether a gate has been passed.
#[derive(Clone, Copy, Default, Serialize)]
struct Visits {
    ever: bool,
    in_this_goal: bool,
}

impl Goals {
    pub fn new(level: &Level) -> Self {
        Self {
            current: 0,
            countdown: level.goals.first().and_then(|goal| goal.within),
            groups: vec![Census::default(); level.groups.len()],
            passed: vec![false; level.zones.len()],
            gates: vec![Visits::default(); level.gates.len()],
            prompted: vec![false; level.prompts.len()],
            gems: 0,
        }
    }

    pub fn count_arrivals(&mut self, group: Option<GroupId>, count: u32) {
        if let Some(group) = group {
            self.groups[group.0].arrived += count;
        }
    }

    pub fn count_loss(&mut self, group: GroupId) {
        self.groups[group.0].lost += 1;
    }

    pub fn has_appeared(&self, group: GroupId) -> bool {
        self.groups[group.0].arrived > 0
    }

    pub fn is_gate_passed(&self, gate: GateId) -> bool {
        self.gates[gate.0].ever
    }

    pub fn task<'a>(&self, level: &'a Level) -> Option<&'a Task> {
        level.goals.get(self.current).map(|goal| &goal.task)
    }

    /// How many of how many.
    pub fn progress(&self, task: &Task) -> (u32, u32) {
        let of_one = |is_done: bool| (u32::from(is_done), 1);
        match task {
            Task::Destroy(group) => {
                (self.groups[group.0].lost, self.groups[group.0].arrived.max(1))
            }
            Task::Pass(tunnel) => of_one(self.passed[tunnel.0]),
            Task::Reach(gate) => of_one(self.gates[gate.0].in_this_goal),
            Task::Collect(count) => (self.gems.min(*count), *count),
            Task::All(tasks) => tasks
                .iter()
                .map(|task| self.progress(task))
                .fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1)),
            Task::Any(tasks) => of_one(tasks.iter().any(|task| self.is_done(task))),
        }
    }

    pub fn is_done(&self, task: &Task) -> bool {
        let (done, wanted) = self.progress(task);
        done >= wanted
    }

    /// Visits each simple task in `task` that is still worth doing.
    pub fn each_open(&self, task: &Task, visit: &mut impl FnMut(&Task)) {
        match task {
            _ if self.is_done(task) => {}
            Task::All(tasks) | Task::Any(tasks) => {
                tasks.iter().for_each(|task| self.each_open(task, visit))
            }
            simple => visit(simple),
        }
    }

    pub fn wants_gate(&self, gate: GateId, level: &Level) -> bool {
        let mut is_wanted = false;
        if let Some(task) = self.task(level) {
            self.each_open(task, &mut |task| {
                is_wanted |= matches!(task, Task::Reach(it) if *it == gate)
            });
        }
        is_wanted
    }

    /// Notes what this tick's events and the craft's move mean for the goals.
    pub fn observe(&mut self, craft: &Craft, level: &Level, pending: &mut Pending) {
        for event in &pending.events {
            match event.kind {
                EventKind::TunnelLeft { tunnel, .. } => self.passed[tunnel.0] = true,
                EventKind::GemCollected => self.gems += 1,
                _ => {}
            }
        }
        self.pass_gates(craft, level, pending);
        self.show_prompts(craft.place.spot(), level, pending);
    }

    fn pass_gates(&mut self, craft: &Craft, level: &Level, pending: &mut Pending) {
        let (spot, last) = (craft.place.spot(), craft.place.last.position);
        for (index, gate) in
            level.gates.iter().enumerate().filter(|(_, gate)| gate.zone == spot.zone)
        {
            let [before, after] =
                [last, spot.position].map(|at| (at - gate.pose.position).dot(gate.pose.forward()));
            // A wing tip through the ring is enough.
            if (before < 0.0) != (after < 0.0)
                && spot.position.distance(gate.pose.position) < gate.radius + 4.0
            {
                self.gates[index] = Visits { ever: true, in_this_goal: true };
                pending.tell(EventKind::GatePassed { gate: index }, spot);
                pending.feats.push(Feat::once(Once::Gate(GateId(index)), spot));
            }
        }
    }

    fn show_prompts(&mut self, spot: Spot, level: &Level, pending: &mut Pending) {
        for (prompt, near) in level.prompts.iter().map(|prompt| prompt.near).enumerate() {
            let is_near = near.is_some_and(|(at, radius)| {
                at.zone == spot.zone && at.position.distance(spot.position) < radius
            });
            if is_near && !std::mem::replace(&mut self.prompted[prompt], true) {
                pending.tell(EventKind::Prompted { prompt }, spot);
            }
        }
    }

    /// Moves on to the next goal. A gate counts only while it is asked for, so those start afresh.
    pub fn advance(&mut self, level: &Level) {
        self.current += 1;
        self.countdown = level.goals.get(self.current).and_then(|goal| goal.within);
        self.gates.iter_mut().for_each(|visits| visits.in_this_goal = false);
    }
}
