//! A recorded run: its inputs, its result, and a track of poses that is valid under any rules.

mod file;
mod hunt_map;
mod lossy;
mod progress;
mod track;

pub use file::ReplayError;
pub use hunt_map::{HuntMap, LandMap};
pub use progress::Progress;
pub use track::PoseTrack;

use super::format::display_name;
use super::mode::{GameMode, Summary};
use crate::sim::{EventKind, Input, Outcome, RunSetup, Sim};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub level_name: String,
    /// Of the level and of the rules. Format 1 has none that can be compared with today's.
    pub fingerprints: Option<(u64, u64)>,
    pub setup: RunSetup,
    /// One for each tick.
    pub inputs: Vec<Input>,
    pub track: PoseTrack,
    /// Each checkpoint reached, and the tick.
    pub splits: Vec<(usize, u32)>,
    pub progress: Progress,
    pub summary: Summary,
    /// What it was decoded from, if it came in a link.
    pub lossy_bytes: Option<Vec<u8>>,
}

impl Replay {
    /// Four hours. A recording stops there, and a file that claims more is refused.
    pub const MAX_TICKS: usize = 4 * 3600 * crate::sim::TICKS_PER_SECOND as usize;

    /// Before the first tick.
    pub fn begin(sim: &Sim) -> Self {
        Self {
            level_name: display_name(&sim.level().name),
            fingerprints: Some((sim.level().fingerprint, sim.tuning().fingerprint())),
            setup: sim.setup(),
            inputs: Vec::new(),
            track: PoseTrack::begin(sim),
            splits: Vec::new(),
            progress: Progress::begin(),
            summary: Summary::default(),
            lossy_bytes: None,
        }
    }

    /// After each tick of the run.
    pub fn push(&mut self, input: Input, sim: &Sim) {
        if self.inputs.len() == Self::MAX_TICKS {
            return;
        }
        self.inputs.push(input);
        self.track.push(self.ticks(), sim);
        for event in sim.events() {
            if let EventKind::CheckpointReached { checkpoint } = event.kind {
                self.splits.push((checkpoint, sim.ticks()));
            }
        }
        self.progress.push(sim);
        let has_ended = GameMode::of(sim.level()).outcome(sim) != Outcome::Running;
        if has_ended || self.inputs.len() == Self::MAX_TICKS {
            self.summary = Summary::of(sim);
        }
    }

    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    pub fn split(&self, checkpoint: usize) -> Option<u32> {
        self.splits.iter().find(|split| split.0 == checkpoint).map(|split| split.1)
    }

    /// Its score at `tick`, or its final score if it is too old to have kept any other.
    pub fn score_at(&self, tick: u32) -> u32 {
        let has_ended = self.summary.outcome != Outcome::Running && tick >= self.summary.ticks;
        self.progress.points_at(tick).filter(|_| !has_ended).unwrap_or(self.summary.score)
    }

    /// Why its inputs would not give the same run in `sim`, as far as is known before playing them.
    pub fn staleness(&self, sim: &Sim) -> Option<Staleness> {
        let (level, rules) = self.fingerprints?;
        if level != sim.level().fingerprint {
            return Some(self.other_level(sim).unwrap_or(Staleness::Level));
        }
        (rules != sim.tuning().fingerprint()).then_some(Staleness::Rules)
    }

    /// Whether `sim` differs from the recording after `ticks` of its inputs, and the likely reason.
    pub fn divergence(&self, ticks: u32, sim: &Sim) -> Option<Staleness> {
        // The digest is left out, since it also changes with the layout of the simulation's state.
        let ends_differently =
            || Summary { digest: self.summary.digest, ..Summary::of(sim) } != self.summary;
        let differs =
            self.track.contradicts(ticks, sim) || ticks == self.ticks() && ends_differently();
        differs.then(|| match self.fingerprints {
            Some(_) => Staleness::Diverged,
            None => self.other_level(sim).unwrap_or(Staleness::EarlierVersion),
        })
    }

    /// Why it is no fair ghost for `sim`'s level, if it is not.
    pub fn level_mismatch(&self, sim: &Sim) -> Option<Staleness> {
        match self.fingerprints {
            Some(_) => self.staleness(sim).filter(|why| *why != Staleness::Rules),
            None => self.other_level(sim),
        }
    }

    fn other_level(&self, sim: &Sim) -> Option<Staleness> {
        // A link does not hold the level's name.
        let is_other =
            self.lossy_bytes.is_none() && self.level_name != display_name(&sim.level().name);
        is_other.then(|| Staleness::OtherLevel(self.level_name.clone()))
    }
}

/// Why a replay's inputs no longer give the run that was recorded.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Staleness {
    #[error("this was recorded on another level, \"{0}\"")]
    OtherLevel(String),
    #[error("the level has changed since this was recorded")]
    Level,
    #[error("the rules have changed since this was recorded")]
    Rules,
    #[error("this was recorded by an earlier version of the game, and plays differently now")]
    EarlierVersion,
    #[error("the run has strayed from this recording, so something has changed")]
    Diverged,
}
