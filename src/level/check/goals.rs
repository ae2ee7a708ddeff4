//! Whether the goals can be met in their order.

use super::Checker;
use crate::level::{Effect, Level, MouthId, Seal, Task, ZoneId};

impl Checker<'_> {
    pub(super) fn goals(&mut self) {
        let level = self.level;
        let mut done = Vec::new();
        for (goal, &span) in level.goals.iter().zip(&self.origins.goals) {
            if let Some(reason) = hindrance(level, &goal.task, &done) {
                self.report.warning(span, format!("this goal cannot be met: {reason}"));
            }
            done.extend(&goal.then);
        }
        for (index, zone) in level.zones.iter().enumerate().skip(1) {
            let mut mouths = level.mouths.iter();
            if zone.land().is_some() && !mouths.any(|mouth| mouth.land == ZoneId(index)) {
                let help = format!("add `cave: {:?}` to a tunnel's exit", zone.name);
                self.report
                    .warning(self.origins.zones[index], "no tunnel leads to this cave")
                    .help(help);
            }
        }
    }
}

/// Why a task cannot be done after only these effects.
fn hindrance(level: &Level, task: &Task, done: &[Effect]) -> Option<String> {
    let is_locked = |mouth: MouthId| {
        level[mouth].seal == Some(Seal::Lock) && !done.contains(&Effect::Open(mouth))
    };
    match *task {
        Task::Destroy(group) if level[group].is_wave && !done.contains(&Effect::Wave(group)) => {
            Some(format!("no earlier goal starts the wave `{}`", level[group].name))
        }
        Task::Pass(zone) if is_locked(level[zone].tunnel()?.entrance) => {
            Some(format!("no earlier goal opens `{}`", level[zone].name))
        }
        Task::Collect(count) if count as usize > level.gems.len() => {
            Some(format!("the level has {} gems", level.gems.len()))
        }
        Task::All(ref tasks) => tasks.iter().find_map(|task| hindrance(level, task, done)),
        Task::Any(ref tasks) => {
            let reasons = tasks.iter().map(|task| hindrance(level, task, done));
            reasons.collect::<Option<Vec<_>>>()?.into_iter().next()
        }
        _ => None,
    }
}
