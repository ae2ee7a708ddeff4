//! A level's goals, met in order, and the gates and prompts that go with them.

use crate::level::{Gate, GateId, GroupId, Level, Spot, Task};
use crate::sim::EventKind;
use crate::sim::craft::Craft;
use crate::sim::damage::GroupMember;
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
    /// For each optional goal.
    pub is_optional_met: Vec<bool>,
    /// Whether the stick has been moved in this lap of a race.
    pub has_steered: bool,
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
    /// The groups that are chased. Their members stop counting once they are overtaken.
    pub chased: Vec<bool>,
    pub tunnels: Vec<bool>,
    pub gates: Vec<bool>,
    pub gems: bool,
}

impl GoalTargets {
    pub fn is_chase(&self) -> bool {
        self.chased.contains(&true)
    }

    pub fn has(&self, member: &GroupMember) -> bool {
        self.groups[member.group.0] || self.chased[member.group.0] && !member.is_overtaken
    }
}

/// How many of a group have appeared, and how many of those are gone.
#[derive(Clone, Copy, Default, Serialize)]
struct GroupCount {
    arrived: u32,
    lost: u32,
    /// Those alive that are behind the craft in a chase.
    overtaken: u32,
    is_chase_over: bool,
    has_appeared: bool,
}

/// Whether a gate has been passed.
#[derive(Clone, Copy, Default, Serialize)]
struct GateState {
    ever: bool,
    /// Whether a pass has yet to meet a goal. Each pass counts once, even an early one.
    is_unspent: bool,
}

impl Goals {
    pub fn new(level: &Level) -> Self {
        let wanted = GoalTargets {
            groups: vec![false; level.groups.len()],
            chased: vec![false; level.groups.len()],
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
            is_optional_met: vec![false; level.optional_goals.len()],
            has_steered: false,
            wanted,
            progress: (0, 1),
            is_stale: true,
        }
    }

    pub fn count_arrivals(&mut self, group: Option<GroupId>, count: u32) {
        if let Some(group) = group {
            self.groups[group.0].arrived += count;
            self.is_stale = true;
        }
    }

    pub fn count_loss(&mut self, member: &GroupMember) {
        let count = &mut self.groups[member.group.0];
        count.lost += 1;
        count.overtaken -= u32::from(member.is_overtaken);
        self.is_stale = true;
    }

    /// Takes back some losses.
    pub fn count_repairs(&mut self, group: Option<GroupId>, count: u32) {
        if let Some(group) = group {
            self.groups[group.0].lost -= count;
            self.is_stale = true;
        }
    }

    pub fn count_overtaken(&mut self, group: GroupId) {
        self.groups[group.0].overtaken += 1;
    }

    /// Ends a chase in which all that are left have been overtaken, and says whether it did. A
    /// wave whose trigger can no longer be reached is over too.
    pub fn end_chase(&mut self, group: GroupId, is_cut_off: bool) -> bool {
        let count = &mut self.groups[group.0];
        let ends = !count.is_chase_over
            && (count.overtaken > 0 || is_cut_off && self.wanted.chased[group.0])
            && count.lost + count.overtaken == count.arrived;
        count.is_chase_over |= ends;
        self.is_stale |= ends;
        ends
    }

    pub fn start_wave(&mut self, wave: GroupId) {
        self.groups[wave.0].has_appeared = true;
    }

    pub fn has_appeared(&self, wave: GroupId) -> bool {
        self.groups[wave.0].has_appeared
    }

    /// Whether something that must be destroyed has appeared.
    pub fn is_fighting(&self) -> bool {
        let mut groups = self.groups.iter().zip(&self.wanted.groups);
        groups.any(|(group, &is_wanted)| is_wanted && group.arrived > 0)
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
            Task::Chase(group) if self.groups[group.0].is_chase_over => of_one(true),
            Task::Destroy(group) | Task::Chase(group) => {
                (self.groups[group.0].lost, self.groups[group.0].arrived.max(1))
            }
            Task::Pass(tunnel) => of_one(self.passed[tunnel.0]),
            Task::Reach(gate) => of_one(self.gates[gate.0].is_unspent),
            Task::Collect(count) => (self.gems.min(*count), *count),
            Task::All(tasks) | Task::Sequence(tasks) => tasks
                .iter()
                .map(|task| self.progress_of(task))
                .fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1)),
            Task::Any(tasks) => of_one(tasks.iter().any(|task| self.is_done(task))),
        }
    }

    /// How many tasks of a sequence are behind the craft.
    fn steps_done(&self, task: &Task) -> usize {
        let Task::Sequence(tasks) = task else { return 0 };
        tasks.iter().take_while(|task| self.is_done(task)).count()
    }

    /// An optional goal counts any pass of a gate, even one that has met another goal.
    pub fn was_ever_done(&self, task: &Task) -> bool {
        match task {
            Task::Reach(gate) => self.is_gate_passed(*gate),
            Task::All(all) | Task::Sequence(all) => all.iter().all(|it| self.was_ever_done(it)),
            Task::Any(any) => any.iter().any(|it| self.was_ever_done(it)),
            _ => self.is_done(task),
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
        let GoalTargets { groups, chased, tunnels, gates, gems } = &mut self.wanted;
        [groups, chased, tunnels, gates].into_iter().for_each(|flags| flags.fill(false));
        *gems = false;
        self.progress = self.task(level).map_or((0, 1), |task| self.progress_of(task));
        self.task(level).into_iter().for_each(|task| self.want(task));
    }

    fn want(&mut self, task: &Task) {
        match task {
            _ if self.is_done(task) => {}
            Task::All(tasks) => tasks.iter().for_each(|task| self.want(task)),
            Task::Sequence(tasks) => self.want(&tasks[self.steps_done(task)]),
            // Once the player has chosen a branch, nothing points back to the others.
            Task::Any(tasks) => {
                let most = tasks.iter().map(|task| self.steps_done(task)).max();
                for task in tasks {
                    if Some(self.steps_done(task)) == most {
                        self.want(task);
                    }
                }
            }
            Task::Destroy(group) => self.wanted.groups[group.0] = true,
            Task::Chase(group) => self.wanted.chased[group.0] = true,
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
        let spot = craft.transform.spot();
        let gates = level.gates.iter().enumerate().skip(level.race.map_or(0, |race| race.gates));
        for (index, gate) in gates {
            if gate_crossing(gate, craft).is_some_and(|crossing| crossing.is_inside) {
                self.pass_gate(index, spot, pending);
            }
        }
    }

    pub fn pass_gate(&mut self, gate: usize, at: Spot, pending: &mut Pending) {
        self.gates[gate] = GateState { ever: true, is_unspent: true };
        self.is_stale = true;
        pending.emit(EventKind::GatePassed { gate }, at);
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

    fn spend_gates(&mut self, task: &Task) {
        match task {
            Task::Reach(gate) => self.gates[gate.0].is_unspent = false,
            Task::All(tasks) | Task::Any(tasks) | Task::Sequence(tasks) => {
                tasks.iter().for_each(|task| self.spend_gates(task))
            }
            _ => {}
        }
    }

    /// Moves on to the next goal.
    pub fn advance(&mut self, level: &Level) {
        self.task(level).into_iter().for_each(|task| self.spend_gates(task));
        self.current += 1;
        self.countdown = level.goals.get(self.current).and_then(|goal| goal.within);
        self.is_stale = true;
        self.refresh(level);
    }
}

pub struct GateCrossing {
    pub is_forward: bool,
    pub is_inside: bool,
}

/// `None` unless the craft crossed the gate's plane in this tick.
pub fn gate_crossing(gate: &Gate, craft: &Craft) -> Option<GateCrossing> {
    let [was_behind, is_behind] = [craft.transform.last.position, craft.position()]
        .map(|at| (at - gate.pose.position).dot(gate.pose.forward()) < 0.0);
    (gate.zone == craft.transform.zone && was_behind != is_behind).then(|| GateCrossing {
        is_forward: was_behind,
        // A wing tip through the ring is enough.
        is_inside: craft.position().distance(gate.pose.position) < gate.radius + 4.0,
    })
}
