//! Whether the goals can be met in their order.

use super::Checker;
use crate::level::{Effect, Gate, Level, MouthId, Seal, Task, ZoneId};
use glam::Vec3Swizzles;
use std::collections::BTreeSet;

impl Checker<'_> {
    pub(super) fn goals(&mut self) {
        let level = self.level;
        let mut done = BTreeSet::new();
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

fn is_at_edge(level: &Level, gate: &Gate) -> bool {
    /// Metres from the edge that a craft can still reach, as it is being turned back.
    const OUT_OF_REACH: f32 = 40.0;
    level[gate.zone].land().is_some_and(|land| {
        let (at, size) = (gate.pose.position.xz(), land.floor.size());
        (0.0..OUT_OF_REACH.min(size.min_element() / 16.0))
            .contains(&at.min(size - at).min_element())
    })
}

/// Why a task cannot be done after only these effects.
fn hindrance(level: &Level, task: &Task, done: &BTreeSet<Effect>) -> Option<String> {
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
        Task::Reach(gate) if is_at_edge(level, &level[gate]) => {
            Some(format!("the craft turns back from the map's edge before `{}`", level[gate].name))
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
