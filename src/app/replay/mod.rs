//! A recorded run: its inputs, its result, and a track of poses that outlives any change of rules.

mod file;
mod track;

pub use file::ReplayError;
pub use track::Track;

use crate::sim::{EventKind, Input, Medal, Outcome, Setup, Sim};

/// How a run stood when its recording stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
    pub medal: Medal,
    pub digest: u64,
}

impl Summary {
    pub fn of(sim: &Sim) -> Self {
        let tally = sim.score_summary();
        Self {
            outcome: sim.outcome(),
            ticks: sim.ticks(),
            score: tally.total,
            medal: tally.medal,
            digest: sim.digest(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub level_name: String,
    pub level_fingerprint: u64,
    pub rules_fingerprint: u64,
    pub setup: Setup,
    /// One for each tick.
    pub inputs: Vec<Input>,
    pub track: Track,
    /// Each checkpoint reached, and the tick.
    pub splits: Vec<(usize, u32)>,
    pub summary: Summary,
}

impl Replay {
    /// Four hours. A recording stops there, and a file that claims more is refused.
    pub const MOST_TICKS: usize = 4 * 3600 * crate::sim::TICKS_PER_SECOND as usize;

    /// Before the first tick.
    pub fn begin(sim: &Sim) -> Self {
        Self {
            level_name: sim.level().name.clone(),
            level_fingerprint: sim.level().fingerprint,
            rules_fingerprint: sim.tuning().fingerprint(),
            setup: sim.setup(),
            inputs: Vec::new(),
            track: Track::begin(sim),
            splits: Vec::new(),
            summary: Summary::default(),
        }
    }

    /// After each tick of the run.
    pub fn note(&mut self, input: Input, sim: &Sim) {
        if self.inputs.len() == Self::MOST_TICKS {
            return;
        }
        self.inputs.push(input);
        self.track.note(self.ticks(), &sim.craft());
        for event in sim.events() {
            if let EventKind::CheckpointReached { checkpoint } = event.kind {
                self.splits.push((checkpoint, sim.ticks()));
            }
        }
        if sim.outcome() != Outcome::Running || self.inputs.len() == Self::MOST_TICKS {
            self.summary = Summary::of(sim);
        }
    }

    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    pub fn split(&self, checkpoint: usize) -> Option<u32> {
        self.splits.iter().find(|split| split.0 == checkpoint).map(|split| split.1)
    }

    /// Why its inputs would not give the same run in `sim`, if they would not.
    pub fn staleness(&self, sim: &Sim) -> Option<Staleness> {
        if self.level_fingerprint != sim.level().fingerprint {
            let is_renamed = self.level_name != sim.level().name;
            Some(if is_renamed {
                Staleness::OtherLevel(self.level_name.clone())
            } else {
                Staleness::Level
            })
        } else {
            (self.rules_fingerprint != sim.tuning().fingerprint()).then_some(Staleness::Rules)
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Staleness {
    #[error("the level has changed: this was recorded on {0:?}")]
    OtherLevel(String),
    #[error("the level has changed since this was recorded")]
    Level,
    #[error("the rules have changed since this was recorded")]
    Rules,
    #[error("the run has strayed from this recording, so something has changed")]
    Strayed,
}
