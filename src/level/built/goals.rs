//! A level's goals.

use super::{GateId, GroupId, MouthId, PathId, RailId, Spot, SpringId, ZoneId};

#[derive(Debug)]
pub struct Goal {
    /// The HUD's line.
    pub text: String,
    pub task: Task,
    /// Seconds allowed from when it becomes the current goal.
    pub within: Option<f32>,
    /// Whether rocks fall while that time runs.
    pub collapses: bool,
    pub then: Vec<GoalEffect>,
    /// Waypoints that take pilots through the level's rails, springs and gems.
    pub via: Vec<RouteHint>,
}

/// It can be met at any time, and no other goal waits for it.
#[derive(Debug)]
pub struct OptionalGoal {
    pub goal: Goal,
    pub points: u32,
    /// The goal that follows it in the file. The HUD shows the two together.
    pub shown_with: usize,
}

/// Its gates come first in [`super::Level::gates`], and each pass of one is a goal.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    pub gates: usize,
    /// Whether each lap ends at the first gate, and not at the last.
    pub is_closed: bool,
    /// Metres between gates, along the path.
    pub spacing: f32,
    pub is_treads_only: bool,
}

impl Race {
    /// From 1. The way from the start to the first gate is part of the first lap.
    pub fn lap_of(&self, goal: usize) -> u32 {
        (goal.saturating_sub(1) / self.gates) as u32 + 1
    }

    pub fn ends_lap(&self, goal: usize) -> bool {
        goal > 0 && (goal + usize::from(!self.is_closed)).is_multiple_of(self.gates)
    }
}

/// What makes a level one land of a hunt.
#[derive(Clone, Copy, Debug)]
pub struct HuntLand {
    pub seed: u64,
    /// From 1.
    pub number: u32,
    /// The surface or the cave, whichever is played.
    pub zone: ZoneId,
    /// From the arrival to each of the tunnels that leave.
    pub roads: [PathId; 2],
    /// Tanks that are removed after their head start, so that only their prints are left.
    pub departed: Option<GroupId>,
    /// How far into a tunnel that leaves the next land takes over.
    pub swap_depth: f32,
}

impl HuntLand {
    /// The tunnel that arrives.
    pub const ARRIVAL: ZoneId = ZoneId(2);
    /// The tunnel at the end of each road.
    pub const EXITS: [ZoneId; 2] = [ZoneId(3), ZoneId(4)];

    /// The name of the tunnel that arrives in a land.
    pub fn arrival_name(number: u32) -> String {
        format!("tunnel {number}")
    }
}

/// What medals are measured against: points, or seconds in a race.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medals {
    /// For bronze, silver and gold.
    Scores([u32; 3]),
    Pilots {
        regular: f32,
        ace: f32,
    },
}

#[derive(Debug)]
pub enum Task {
    Destroy(GroupId),
    /// Ends when each of the group is destroyed or behind the craft.
    Chase(GroupId),
    /// Come out of this tunnel.
    Pass(ZoneId),
    Reach(GateId),
    /// Hold this many gems.
    Collect(u32),
    All(Vec<Task>),
    Any(Vec<Task>),
    /// Like `All`, but it asks for one task at a time.
    Sequence(Vec<Task>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GoalEffect {
    Open(MouthId),
    Wave(GroupId),
    /// An index into [`super::Level::prompts`].
    Prompt(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum RouteHint {
    Fly(Spot),
    Drive(Spot),
    /// Fly along a path from its start, as for a line of gems or a volume.
    Follow(PathId),
    Spring(SpringId),
    Rail(RailId),
    Tunnel(ZoneId),
}
