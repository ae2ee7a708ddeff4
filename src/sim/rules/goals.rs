//! A level's goals, met in order, and the gates and prompts that go with them.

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
    groups: Vec<GroupCount>,
    /// For each zone: whether the craft has come out of it.
    passed: Vec<bool>,
    gates: Vec<GateState>,
    prompted: Vec<bool>,
    gems: u32,
    /// What the current goal still asks for, and how much of it is done. A goal can be large, so
    /// these are worked out only after a change.
    pub wanted: GoalTargets,
    pub progress: (u32, u32),
    is_stale: bool,
}

/// For each group, zone and gate, whether to destroy it, come out of it or pass it would help.
#[derive(Clone, Serialize)]
pub struct GoalTargets {
    pub groups: Vec<bool>,
    pub tunnels: Vec<bool>,
    pub gates: Vec<bool>,
    pub gems: bool,
}

/// How many of a group have appeared, and how many of those are gone.
#[derive(Clone, Copy, Default, Serialize)]
struct GroupCount {
    arrived: u32,
    lost: u32,
}

/// Whether a gate has been passed.
#[derive(Clone, Copy, Default, Serialize)]
struct GateState {
    ever: bool,
    in_this_goal: bool,
}

impl Goals {
    pub fn new(level: &Level) -> Self {
        let wanted = GoalTargets {
            groups: vec![false; level.groups.len()],
            tunnels: vec![false; level.zones.len()],
            gates: vec![false; level.gates.len()],
            gems: false,
        };
        Self {
            current: 0,
            countdown: level.goals.first().and_then(|goal| goal.within),
            groups: vec![GroupCount::default(); level.groups.len()],
            passed: vec![false; level.zones.len()],
            gates: vec![GateState::default(); level.gates.len()],
            prompted: vec![false; level.prompts.len()],
            gems: 0,
            wanted,
            progress: (0, 1),
            is_stale: true,
        }
    }

    pub fn count_arrivals(&mut self, group: Option<GroupId>, count: u32) {
        if let Some(group) = group {
            self.groups[group.0].arrived += count;
        }
    }

    pub fn count_loss(&mut self, group: GroupId) {
        self.groups[group.0].lost += 1;
        self.is_stale = true;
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
    fn progress_of(&self, task: &Task) -> (u32, u32) {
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
                .map(|task| self.progress_of(task))
                .fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1)),
            Task::Any(tasks) => of_one(tasks.iter().any(|task| self.is_done(task))),
        }
    }

    fn is_done(&self, task: &Task) -> bool {
        let (done, wanted) = self.progress_of(task);
        done >= wanted
    }

    /// Brings `wanted` and `progress` up to date.
    pub fn refresh(&mut self, level: &Level) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let GoalTargets { groups, tunnels, gates, gems } = &mut self.wanted;
        [groups, tunnels, gates].into_iter().for_each(|flags| flags.fill(false));
        *gems = false;
        self.progress = self.task(level).map_or((0, 1), |task| self.progress_of(task));
        self.task(level).into_iter().for_each(|task| self.want(task));
    }

    fn want(&mut self, task: &Task) {
        match task {
            _ if self.is_done(task) => {}
            Task::All(tasks) | Task::Any(tasks) => tasks.iter().for_each(|task| self.want(task)),
            Task::Destroy(group) => self.wanted.groups[group.0] = true,
            Task::Pass(tunnel) => self.wanted.tunnels[tunnel.0] = true,
            Task::Reach(gate) => self.wanted.gates[gate.0] = true,
            Task::Collect(_) => self.wanted.gems = true,
        }
    }

    /// Notes what this tick's events and the craft's move mean for the goals.
    pub fn observe(&mut self, craft: &Craft, level: &Level, pending: &mut Pending) {
        for event in &pending.events {
            match event.kind {
                EventKind::TunnelLeft { tunnel, .. } => self.passed[tunnel.0] = true,
                EventKind::GemCollected => self.gems += 1,
                _ => continue,
            }
            self.is_stale = true;
        }
        self.pass_gates(craft, level, pending);
        self.refresh(level);
        self.show_prompts(craft.transform.spot(), level, pending);
    }

    fn pass_gates(&mut self, craft: &Craft, level: &Level, pending: &mut Pending) {
        let (spot, last) = (craft.transform.spot(), craft.transform.last.position);
        for (index, gate) in
            level.gates.iter().enumerate().filter(|(_, gate)| gate.zone == spot.zone)
        {
            let [before, after] =
                [last, spot.position].map(|at| (at - gate.pose.position).dot(gate.pose.forward()));
            // A wing tip through the ring is enough.
            if (before < 0.0) != (after < 0.0)
                && spot.position.distance(gate.pose.position) < gate.radius + 4.0
            {
                self.gates[index] = GateState { ever: true, in_this_goal: true };
                self.is_stale = true;
                pending.emit(EventKind::GatePassed { gate: index }, spot);
            }
        }
    }

    fn show_prompts(&mut self, spot: Spot, level: &Level, pending: &mut Pending) {
        for (prompt, near) in level.prompts.iter().map(|prompt| prompt.near).enumerate() {
            let is_near = near.is_some_and(|(at, radius)| {
                at.zone == spot.zone && at.position.distance(spot.position) < radius
            });
            if is_near && !std::mem::replace(&mut self.prompted[prompt], true) {
                pending.emit(EventKind::Prompted { prompt }, spot);
            }
        }
    }

    /// Moves on to the next goal. A gate counts only while it is asked for, so those start afresh.
    pub fn advance(&mut self, level: &Level) {
        self.current += 1;
        self.countdown = level.goals.get(self.current).and_then(|goal| goal.within);
        self.gates.iter_mut().for_each(|gate| gate.in_this_goal = false);
        self.is_stale = true;
        self.refresh(level);
    }
}
