//! Game modes. A mode decides when a run ends, which runs set a record, and how records rank.
//! The window and `treadwing run` both ask here, and nothing else compares two runs.

use super::format;
use crate::level::Level;
use crate::sim::{DT, Medal, Outcome, ScoreSummary, Sim, Tuning};
use crate::view::hud::with_commas;
use serde::{Deserialize, Serialize};

/// Saves store a mode by name and replays by index, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameMode {
    /// Meet the level's goals. The higher score ranks first, and then the shorter time.
    #[default]
    Mission,
    /// Pass the gates in turn. The shorter time ranks first.
    Race,
    /// Go from land to land until the clock runs out. Runs rank as in a mission.
    Hunt,
}

impl GameMode {
    pub fn of(level: &Level) -> Self {
        match (level.race, level.hunt) {
            (Some(_), _) => Self::Race,
            (_, Some(_)) => Self::Hunt,
            _ => Self::Mission,
        }
    }

    /// The run ends when this is no longer `Running`.
    pub fn outcome(self, sim: &Sim) -> Outcome {
        match self {
            Self::Mission | Self::Race | Self::Hunt => sim.outcome(),
        }
    }

    /// The score and the medal.
    pub fn score_summary(self, sim: &Sim) -> ScoreSummary {
        match self {
            Self::Mission | Self::Race | Self::Hunt => sim.score_summary(),
        }
    }

    /// What runs are ranked by: points, or ticks in a race.
    pub fn figure(self, score: u32, ticks: u32) -> u32 {
        match self {
            Self::Mission | Self::Hunt => score,
            Self::Race => ticks,
        }
    }

    /// What it took from the result. Outside a race, time counts for its bonus.
    pub fn cost(self, loss: Loss, tuning: &Tuning) -> f32 {
        match self {
            Self::Mission | Self::Hunt => {
                loss.points as f32 + loss.seconds * f32::from(tuning.points.second)
            }
            Self::Race => loss.seconds,
        }
    }

    /// A figure, as the menus show it.
    pub fn label(self, figure: u32) -> String {
        match self {
            Self::Mission | Self::Hunt => with_commas(figure),
            Self::Race => format::time(figure),
        }
    }

    /// The difference between two figures.
    pub fn label_gap(self, one: u32, other: u32) -> String {
        match self {
            Self::Mission | Self::Hunt => with_commas(one.abs_diff(other)),
            Self::Race => format!("{:.2} s", one.abs_diff(other) as f32 * DT),
        }
    }
}

/// By how much a run was behind another on the way to one goal. Either figure can be negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    pub goal: usize,
    pub seconds: f32,
    pub points: i64,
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
            GameMode::Mission | GameMode::Race => outcome == Outcome::Won,
            GameMode::Hunt => outcome != Outcome::Running,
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
            GameMode::Mission | GameMode::Hunt => (self.score.into(), -i64::from(self.ticks)),
            GameMode::Race => (-i64::from(self.ticks), self.score.into()),
        }
    }

    fn figure(&self) -> u32 {
        self.mode.figure(self.score, self.ticks)
    }

    pub fn label(&self) -> String {
        self.mode.label(self.figure())
    }

    /// By how much it beats `old`, as the results show it.
    pub fn label_gain(&self, old: &Self) -> String {
        let sign = if self.figure() < old.figure() { '−' } else { '+' };
        format!("{sign}{}", self.mode.label_gap(self.figure(), old.figure()))
    }
}
