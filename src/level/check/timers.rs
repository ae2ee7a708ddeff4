//! Whether a timed goal allows enough time, by a lower bound on the distance to fly.

use super::targets::GoalTarget;
use crate::geom::sort_by_number;
use crate::level::{GoalEffect, Level, Task, Tunnel, ZoneId};
use glam::{Vec3, Vec3Swizzles};
use std::collections::BTreeSet;

/// Distances to measure in one level. Later timers are not checked.
const MAX_STEPS: usize = 20_000_000;

pub struct Timers<'a> {
    level: &'a Level,
    groups: &'a [Vec<GoalTarget>],
    top_speed: f32,
    steps: usize,
    /// Where the goal starts and each exit that leads on from there, with the metres to it.
    waypoints: Vec<(ZoneId, Vec3, f32)>,
    /// The effects of the goal before, unless this is the first.
    effects: Option<&'a [GoalEffect]>,
    /// What triggers and optional goals can bring about at any time.
    early_effects: BTreeSet<GoalEffect>,
}

impl<'a> Timers<'a> {
    pub fn new(level: &'a Level, groups: &'a [Vec<GoalTarget>], top_speed: f32) -> Self {
        let waves = level.triggers.iter().map(|trigger| GoalEffect::Wave(trigger.wave));
        let optional = level.optional_goals.iter().flat_map(|it| it.goal.then.iter().copied());
        let (waypoints, early_effects) = (Vec::new(), waves.chain(optional).collect());
        Self { level, groups, top_speed, steps: 0, waypoints, effects: None, early_effects }
    }

    /// Why the goal at `index` cannot be met in time.
    pub fn too_short(&mut self, index: usize) -> Option<String> {
        let goal = &self.level.goals[index];
        let seconds = goal.within.filter(|_| self.steps < MAX_STEPS)?;
        self.waypoints = vec![self.start_of(index)?];
        self.effects = self.effects_before(index);
        self.find_waypoints();
        let metres = self.task_distance(&goal.task);
        let least = metres / self.top_speed;
        let unless = if index == 0 { "" } else { " (unless a gate is passed out of turn)" };
        (least > seconds).then(|| {
            format!(
                "it is {metres:.0} m away or more, which takes {least:.1} s at the highest \
                 speed, and `within` is {seconds}{unless}"
            )
        })
    }

    fn effects_before(&self, index: usize) -> Option<&'a [GoalEffect]> {
        Some(&self.level.goals[index.checked_sub(1)?].then)
    }

    /// Where the craft is when a goal begins, if the previous goal determines that.
    fn start_of(&self, index: usize) -> Option<(ZoneId, Vec3, f32)> {
        let level = self.level;
        let Some(before) = index.checked_sub(1) else {
            return Some((ZoneId::SURFACE, level.start.position, 0.0));
        };
        match level.goals[before].task {
            Task::Reach(gate) => {
                let GoalTarget { zone, bounds, range } = GoalTarget::gate(level, gate);
                Some((zone, bounds[0], -range))
            }
            Task::Pass(zone) => {
                let tunnel = level[zone].tunnel()?;
                let is_new =
                    self.is_new(self.effects_before(before), GoalEffect::Open(tunnel.entrance));
                let exit = &level[tunnel.exit];
                is_new.then_some((exit.land, exit.pose.position, -exit.radius))
            }
            _ => None,
        }
    }

    /// Dijkstra's algorithm over the tunnels.
    fn find_waypoints(&mut self) {
        let level = self.level;
        let mut unvisited: Vec<_> = level.tunnels().map(|tunnel| (f32::INFINITY, tunnel)).collect();
        self.steps += unvisited.len().pow(2);
        while let Some(&newest) = self.waypoints.last() {
            for (metres, tunnel) in &mut unvisited {
                *metres =
                    metres.min(distance(newest, self.entrance(tunnel)) + tunnel.tube.length());
            }
            let nearest =
                (0..unvisited.len()).min_by(|&a, &b| unvisited[a].0.total_cmp(&unvisited[b].0));
            let Some((metres, tunnel)) = nearest.map(|it| unvisited.swap_remove(it)) else {
                return;
            };
            let exit = &level[tunnel.exit];
            self.waypoints.push((exit.land, exit.pose.position, metres - exit.radius));
        }
    }

    fn entrance(&self, tunnel: &Tunnel) -> GoalTarget {
        let mouth = &self.level[tunnel.entrance];
        GoalTarget { zone: mouth.land, bounds: [mouth.pose.position; 2], range: mouth.radius }
    }

    /// 0 if there is no way there, since the craft is then put back on the surface.
    fn target_distance(&mut self, target: GoalTarget) -> f32 {
        self.steps += self.waypoints.len();
        let by_way_of = |target| self.waypoints.iter().map(move |&from| distance(from, target));
        let mut least = by_way_of(target).fold(f32::INFINITY, f32::min);
        if let Some(tunnel) = self.level[target.zone].tunnel() {
            let inside = -target.bounds[1].z - target.range;
            least =
                by_way_of(self.entrance(tunnel)).fold(least, |least, to| least.min(to + inside));
        }
        if least.is_finite() { least } else { 0.0 }
    }

    /// Gates are taken to be passed in their turn. Other tasks can be done early, unless the previous
    /// goal has just made them possible.
    fn task_distance(&mut self, task: &Task) -> f32 {
        let (level, effects) = (self.level, self.effects);
        match *task {
            _ if self.steps > MAX_STEPS => 0.0,
            Task::Reach(gate) => self.target_distance(GoalTarget::gate(level, gate)),
            Task::Pass(zone) => match level[zone].tunnel() {
                Some(tunnel) if self.is_new(effects, GoalEffect::Open(tunnel.entrance)) => {
                    self.target_distance(self.entrance(tunnel)) + tunnel.tube.length()
                }
                _ => 0.0,
            },
            Task::Destroy(group) if self.is_new(effects, GoalEffect::Wave(group)) => {
                let members = self.groups[group.0].iter();
                members.map(|&member| self.target_distance(member)).fold(0.0, f32::max)
            }
            Task::Collect(count) if effects.is_none() => {
                let gems = level.gems.iter().map(|gem| self.target_distance(GoalTarget::gem(gem)));
                let mut distances: Vec<_> = gems.collect();
                sort_by_number(&mut distances, |&it| it);
                distances.get(count as usize - 1).copied().unwrap_or(0.0)
            }
            Task::Destroy(_) | Task::Chase(_) | Task::Collect(_) => 0.0,
            Task::All(ref tasks) | Task::Sequence(ref tasks) => {
                tasks.iter().map(|task| self.task_distance(task)).fold(0.0, f32::max)
            }
            Task::Any(ref tasks) => {
                tasks.iter().map(|task| self.task_distance(task)).fold(f32::INFINITY, f32::min)
            }
        }
    }

    /// Whether `effect` happened just as the goal began, so that its task could not be done earlier.
    fn is_new(&self, effects_before: Option<&[GoalEffect]>, effect: GoalEffect) -> bool {
        effects_before.is_none_or(|effects| {
            !self.early_effects.contains(&effect)
                && effects.iter().take(100).any(|&it| it == effect)
        })
    }
}

/// Height is ignored, since a fall has no top speed.
fn distance((zone, position, so_far): (ZoneId, Vec3, f32), target: GoalTarget) -> f32 {
    let straight = (target.offset_from([position; 2]).xz().length() - target.range).max(0.0);
    if zone == target.zone { so_far + straight } else { f32::INFINITY }
}
