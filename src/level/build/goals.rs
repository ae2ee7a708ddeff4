//! Goals, their effects and their hints.

use super::LevelBuilder;
use super::spawn_context::SpawnContext;
use crate::data::suggest;
use crate::level::budget::costs;
use crate::level::schema::{Count, GoalEffectSpec, Located, Name, Points, RouteHintSpec, TaskSpec};
use crate::level::{
    Goal, GoalEffect, GroupId, OptionalGoal, Prompt, RouteHint, Spot, Task, ZoneId,
};

/// What `{…}` may hold in a prompt.
const CONTROLS: [&str; 5] = ["fire", "boost", "steer", "up", "down"];

impl LevelBuilder<'_> {
    pub(super) fn goals(&mut self) {
        for given in &self.def.level.goals {
            let then = given.then.iter().filter_map(|effect| self.effect(effect)).collect();
            let via = given.via.iter().filter_map(|hint| self.hint(hint)).collect();
            let task = self.task(&given.task, 1).unwrap_or(Task::All(Vec::new()));
            let text = given.text.clone().unwrap_or_else(|| default_text(&given.task));
            let within = given.within.map(|seconds| seconds.0);
            let collapses = within.is_some() && given.collapse.unwrap_or(true);
            let (goal, span) = (Goal { text, task, within, collapses, then, via }, given.task.span);
            if given.collapse.is_some() && within.is_none() {
                self.report.error(span, "`collapse` needs a timer").help("add `within`");
            }
            let Some(Points(points)) = given.bonus else {
                self.level.goals.push(goal);
                self.source_map.goals.push(span);
                continue;
            };
            if within.is_some() || !given.via.is_empty() {
                self.report.error(span, "a goal with a `bonus` cannot have `within` or `via`");
            }
            let shown_with = self.level.goals.len();
            self.level.optional_goals.push(OptionalGoal { goal, points, shown_with });
            self.source_map.optional_goals.push(span);
        }
    }

    /// `depth` is the number of lists around the task. Each list evaluates it once per tick.
    fn task(&mut self, given: &Located<TaskSpec>, depth: usize) -> Option<Task> {
        use TaskSpec::*;
        self.charge(&costs::TASK, depth as f64, given.span)?;
        Some(match &given.value {
            Destroy(name) => Task::Destroy(self.names.groups.find(name, self.report)?),
            Chase(name) => {
                let group = self.names.groups.find(name, self.report)?;
                if self.level.bosses.iter().any(|boss| boss.group == Some(group)) {
                    let help = format!("write `Destroy({:?})`", name.value);
                    let message = "a chase of a boss would be met by flying past it";
                    self.report.error(name.span, message).help(help);
                }
                Task::Chase(group)
            }
            Pass(name) => Task::Pass(self.names.tunnels.find(name, self.report)?),
            Reach(name) => {
                let gates = self.names.gates.find_all(name, self.report);
                let count = (gates.len() * depth) as f64;
                self.tracker.charge(&costs::TASK, count, given.span, self.report)?;
                match gates {
                    &[gate] => Task::Reach(gate),
                    gates => Task::All(gates.iter().copied().map(Task::Reach).collect()),
                }
            }
            Collect(count) => Task::Collect(count.0),
            All(tasks) | Any(tasks) | Sequence(tasks) if tasks.is_empty() => {
                self.report.error(given.span, "this goal names nothing").help("list its tasks");
                return None;
            }
            All(tasks) => Task::All(self.tasks(tasks, depth)),
            Any(tasks) => Task::Any(self.tasks(tasks, depth)),
            Sequence(tasks) => Task::Sequence(self.tasks(tasks, depth)),
        })
    }

    fn tasks(&mut self, given: &[Located<TaskSpec>], depth: usize) -> Vec<Task> {
        given.iter().filter_map(|task| self.task(task, depth + 1)).collect()
    }

    /// Makes the group of that name absent until something starts it.
    pub(super) fn wave(&mut self, name: &Name) -> Option<GroupId> {
        let group = self.names.groups.find(name, self.report)?;
        self.level.groups[group.0].is_wave = true;
        Some(group)
    }

    fn effect(&mut self, given: &GoalEffectSpec) -> Option<GoalEffect> {
        Some(match given {
            GoalEffectSpec::Open(name) => {
                let (entrance, _) = self.ends_of(name)?;
                if self.level[entrance].seal.is_none() {
                    let help = "add `seal: Lock` to its entrance";
                    self.report.warning(name.span, "this tunnel is open already").help(help);
                }
                GoalEffect::Open(entrance)
            }
            GoalEffectSpec::Wave(name) => GoalEffect::Wave(self.wave(name)?),
            GoalEffectSpec::Prompt(text) => GoalEffect::Prompt(self.prompt(text, None)),
        })
    }

    fn hint(&mut self, given: &RouteHintSpec) -> Option<RouteHint> {
        let mut spot = |at: &Located<_>, above, default, cave| {
            let spawn = SpawnContext { zone: self.land_named(cave)?, span: at.span, along: None };
            self.spot("this hint", Some(*at), above, default, spawn)
        };
        Some(match given {
            RouteHintSpec::Fly { at, above, cave } => RouteHint::Fly(spot(at, *above, 25.0, cave)?),
            RouteHintSpec::Drive { at, cave } => RouteHint::Drive(spot(at, None, 0.0, cave)?),
            RouteHintSpec::Follow(name) => {
                RouteHint::Follow(self.searched_path(ZoneId::SURFACE, name)?)
            }
            RouteHintSpec::Spring(name) => {
                RouteHint::Spring(self.names.springs.find(name, self.report)?)
            }
            RouteHintSpec::Rail(name) => RouteHint::Rail(self.names.rails.find(name, self.report)?),
            RouteHintSpec::Tunnel(name) => {
                RouteHint::Tunnel(self.names.tunnels.find(name, self.report)?)
            }
        })
    }

    /// Adds a prompt, and returns its index.
    pub(super) fn prompt(&mut self, text: &Name, near: Option<(Spot, f32)>) -> usize {
        let mut braced = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        if let Some(control) = braced.find(|control| !CONTROLS.contains(control)) {
            let help = suggest(control, CONTROLS);
            self.report.warning(text.span, format!("no control named `{control}`")).help(help);
        }
        self.level.prompts.push(Prompt { text: text.value.clone(), near });
        self.level.prompts.len() - 1
    }
}

/// The HUD's line for a goal that has none of its own.
fn default_text(task: &TaskSpec) -> String {
    use TaskSpec::*;
    let list = |tasks: &[Located<TaskSpec>], joint| {
        tasks.iter().map(|task| default_text(task)).collect::<Vec<_>>().join(joint)
    };
    match task {
        Destroy(name) => format!("Destroy the {}", name.value),
        Chase(name) => format!("Chase the {}", name.value),
        Pass(_) => "Go through the tunnel".to_owned(),
        Reach(_) => "Reach the gate".to_owned(),
        Collect(Count(1)) => "Collect a gem".to_owned(),
        Collect(count) => format!("Collect {} gems", count.0),
        All(tasks) => list(tasks, " · "),
        Any(tasks) => list(tasks, " / "),
        Sequence(tasks) => list(tasks, ", then "),
    }
}
