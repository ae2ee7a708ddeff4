//! A friend's run, and how far its result can be trusted.

use crate::app::platform;
use crate::app::replay::Replay;
use crate::app::run::{Driver, Run};
use crate::sim::Sim;
use std::cmp::Ordering;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    /// It came in a link, which has no inputs to play.
    Claimed,
    Checking,
    Verified,
    /// Its inputs give another result.
    Refuted,
    OtherRules,
    OtherLevel,
}

impl Proof {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Claimed => "A claim: a link's result cannot be checked.",
            Self::Checking => "Checking it by playing it again…",
            Self::Verified => "Checked by playing it again.",
            Self::Refuted => "Not true: its replay gives another result.",
            Self::OtherRules => "A claim, made under other rules.",
            Self::OtherLevel => "A claim, made on another version of this level.",
        }
    }
}

pub struct Challenge {
    pub run: Rc<Replay>,
    pub proof: Proof,
    /// The run being played again, until the proof is known.
    playback: Option<Run>,
}

impl Challenge {
    /// `sim` is of the level that it was sent for.
    pub fn new(run: Rc<Replay>, sim: &Sim) -> Self {
        let (own_level, own_rules) = (sim.level().fingerprint, sim.tuning().fingerprint());
        let proof = match run.fingerprints {
            None => Proof::OtherRules,
            Some((level, _)) if level != own_level => Proof::OtherLevel,
            Some((_, rules)) if rules != own_rules => Proof::OtherRules,
            Some(_) if run.inputs.is_empty() => Proof::Claimed,
            Some(_) => Proof::Checking,
        };
        let play_again = || Run::like(sim, run.setup, Driver::Replay(run.clone()));
        let playback = (proof == Proof::Checking).then(play_again);
        Self { run, proof, playback }
    }

    /// Plays the run again for about `seconds` of the clock, so that a long one never stalls a frame.
    pub fn verify(&mut self, seconds: f64) {
        let deadline = platform::seconds() + seconds;
        while let Some(playback) = self.playback.as_mut().filter(|_| platform::seconds() < deadline)
        {
            playback.tick();
            let differs = playback.stale_replay().is_some();
            if differs || playback.is_over() {
                self.proof = if differs { Proof::Refuted } else { Proof::Verified };
                self.playback = None;
            }
        }
    }

    /// `Greater` if `own` beats it. A run that sets a record beats one that does not.
    pub fn compare(&self, own: &Replay) -> Ordering {
        let rank = |run: &Replay| (run.summary.record().map(|it| it.rank()), run.summary.score);
        rank(own).cmp(&rank(&self.run))
    }
}
