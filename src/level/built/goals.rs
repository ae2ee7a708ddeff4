//! A level's goals.

use super::{GateId, GroupId, MouthId, PathId, RailId, Spot, SpringId, ZoneId};

#[derive(Debug)]
pub struct Goal {
    /// The HUD's line.
    pub text: String,
    pub task: Task,
    /// Seconds allowed from when it becomes the current goal; the zone collapses meanwhile.
    pub within: Option<f32>,
    pub then: Vec<GoalEffect>,
    /// Waypoints that take pilots through the level's rails, springs and gems.
    pub via: Vec<RouteHint>,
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
