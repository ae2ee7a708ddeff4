//! Game modes. A mode decides when a run ends, which runs set a record, and how records rank.
//! The window and `treadwing run` both ask here, and nothing else compares two runs.

use crate::level::Level;
use crate::sim::{Medal, Outcome, ScoreSummary, Sim};
use crate::view::hud::with_commas;
use serde::{Deserialize, Serialize};

/// Saves store a mode by name and replays by index, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameMode {
    /// Meet the level's goals. The higher score ranks first, and then the shorter time.
    #[default]
    Mission,
}

impl GameMode {
    pub fn of(_level: &Level) -> Self {
        Self::Mission
    }

    /// The run ends when this is no longer `Running`.
    pub fn outcome(self, sim: &Sim) -> Outcome {
        match self {
            Self::Mission => sim.outcome(),
        }
    }

    /// The score and the medal.
    pub fn score_summary(self, sim: &Sim) -> ScoreSummary {
        match self {
            Self::Mission => sim.score_summary(),
        }
    }
}

/// The state of a run at its end, or when its recording stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub mode: GameMode,
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
    pub medal: Medal,
    pub digest: u64,
}

impl Summary {
    pub fn of(sim: &Sim) -> Self {
        let mode = GameMode::of(sim.level());
        let ScoreSummary { total: score, medal, .. } = mode.score_summary(sim);
        let (outcome, ticks, digest) = (mode.outcome(sim), sim.ticks(), sim.digest());
        Self { mode, outcome, ticks, score, medal, digest }
    }

    /// `None` if a run that ends like this sets no record.
    pub fn record(self) -> Option<Record> {
        let Self { mode, outcome, ticks, score, medal, .. } = self;
        let counts = match mode {
            GameMode::Mission => outcome == Outcome::Won,
        };
        counts.then_some(Record { mode, score, ticks, medal })
    }
}

/// The result of a run that counts. It names its mode, so that saves merge without their levels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    #[serde(default)]
    pub mode: GameMode,
    pub score: u32,
    pub ticks: u32,
    pub medal: Medal,
}

impl Record {
    /// Greater is better.
    pub fn rank(&self) -> (i64, i64) {
        match self.mode {
            GameMode::Mission => (self.score.into(), -i64::from(self.ticks)),
        }
    }

    /// The figure that the record is ranked by, as the menus show it.
    pub fn label(&self) -> String {
        match self.mode {
            GameMode::Mission => with_commas(self.score),
        }
    }

    /// By how much it beats `old`, as the results show it.
    pub fn label_gain(&self, old: &Self) -> String {
        match self.mode {
            GameMode::Mission => format!("+{}", with_commas(self.score.saturating_sub(old.score))),
        }
    }
}
