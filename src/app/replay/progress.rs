//! When a run scored and met its goals, so that two runs can be compared section by section.

use crate::app::mode::Loss;
use crate::sim::{DT, EventKind, Sim};
use serde::{Deserialize, Serialize};

/// Empty in a replay from before format 3.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The tick at which each goal was met.
    pub goals: Vec<u32>,
    /// Each tick at which the points changed, and their sum without the time bonus.
    pub(super) points: Vec<(u32, u32)>,
}

impl Progress {
    pub(super) fn begin() -> Self {
        Self { goals: Vec::new(), points: vec![(0, 0)] }
    }

    pub(super) fn push(&mut self, sim: &Sim) {
        for event in sim.events() {
            match event.kind {
                EventKind::GoalMet { .. } => self.goals.push(sim.ticks()),
                EventKind::Scored { .. } | EventKind::ChaseEnded { .. } => {
                    let score = sim.score_summary();
                    self.points.push((sim.ticks(), score.total - score.time_bonus));
                }
                _ => {}
            }
        }
    }

    pub(super) fn points_at(&self, tick: u32) -> Option<u32> {
        let count = self.points.partition_point(|&(at, _)| at <= tick);
        Some(self.points[..count].last()?.1)
    }

    /// The seconds that each goal took, and the points that were gained meanwhile.
    fn sections(&self) -> impl Iterator<Item = (f32, i64)> {
        let points = |tick| i64::from(self.points_at(tick).unwrap_or(0));
        let starts = [0].into_iter().chain(self.goals.iter().copied());
        let section = move |(start, &end): (u32, &u32)| {
            (end.saturating_sub(start) as f32 * DT, points(end) - points(start))
        };
        starts.zip(&self.goals).map(section)
    }

    /// One for each goal that both runs met.
    pub fn losses(&self, ghost: &Self) -> impl Iterator<Item = Loss> {
        let pairs = self.sections().zip(ghost.sections()).enumerate();
        pairs.map(|(goal, (own, its))| Loss { goal, seconds: own.0 - its.0, points: its.1 - own.1 })
    }
}
