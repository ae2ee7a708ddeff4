//! The run that is on the screen, with its clock and its ghost.

use super::Audience;
use crate::app::clock::Clock;
use crate::app::replay::{Replay, Summary};
use crate::app::saves::Record;
use crate::app::{Driver, Run};
use crate::geom::Pose;
use crate::level::ZoneId;
use crate::sim::{DT, EventKind, Input, Outcome, ScoreSummary, TICKS_PER_SECOND};
use crate::view::Ghost;
use std::rc::Rc;

/// How fast a run can be watched, in quarters of its speed.
pub const SPEEDS: [u8; 6] = [1, 2, 4, 8, 16, 32];
const FULL_SPEED: u8 = 4;
/// Ticks for which the end of a run is left on the screen.
const LINGER: u32 = TICKS_PER_SECOND * 3 / 2;
/// Ticks for which the gap to the ghost is shown.
const GAP_SHOWN: u32 = TICKS_PER_SECOND * 3;

/// What the results say of a run.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub replay: Rc<Replay>,
    pub tally: ScoreSummary,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// With the record that it took the place of.
    NewBest(Option<Record>),
    Behind(Option<Record>),
    /// Reloaded, jumped or stepped.
    Tampered,
    Watched,
}

pub struct Play {
    pub run: Run,
    pub ghost: Option<Rc<Replay>>,
    /// One of [`SPEEDS`].
    pub speed: u8,
    /// Once the run has ended; or from the start, while the run that earned it is watched again.
    pub verdict: Option<Verdict>,
    pub was_stepped: bool,
    /// Whether the audience has been shown this run.
    is_shown: bool,
    clock: Clock,
    ticks_since_end: u32,
    /// Seconds behind the ghost at the last checkpoint, and the tick.
    gap: Option<(f32, u32)>,
}

impl Play {
    pub fn new(run: Run, ghost: Option<Rc<Replay>>) -> Self {
        Self {
            run,
            ghost,
            speed: FULL_SPEED,
            verdict: None,
            was_stepped: false,
            is_shown: false,
            clock: Clock::default(),
            ticks_since_end: 0,
            gap: None,
        }
    }

    pub fn is_players(&self) -> bool {
        matches!(self.run.driver(), Driver::Player)
    }

    pub fn is_at_full_speed(&self) -> bool {
        self.speed == FULL_SPEED
    }

    pub fn has_lingered(&self) -> bool {
        self.ticks_since_end >= LINGER
    }

    pub fn show(&mut self, audience: &mut impl Audience) {
        if !std::mem::replace(&mut self.is_shown, true) {
            audience.show(&self.run);
        }
    }

    pub fn jump_to(&mut self, zone: ZoneId, pose: Pose) {
        self.run.sim.jump_to(zone, pose);
        // The camera must follow even while the game is frozen.
        self.is_shown = false;
    }

    pub fn ticks_for(&mut self, seconds: f32) -> u32 {
        let sim = &self.run.sim;
        let pace = match self.run.driver() {
            _ if self.run.is_over() => 1.0,
            Driver::Player if sim.setup().assist => sim.tuning().shields.assist_pace,
            _ => f32::from(self.speed) / f32::from(FULL_SPEED),
        };
        self.clock.advance(seconds.into(), pace)
    }

    pub fn tick(&mut self, input: Input, audience: &mut impl Audience) {
        self.ticks_since_end += u32::from(self.run.is_over());
        self.run.tick_with(input);
        audience.tick(&self.run);
        let (sim, Some(ghost)) = (&self.run.sim, &self.ghost) else { return };
        let ghosts_ticks = sim.events().iter().find_map(|event| match event.kind {
            EventKind::CheckpointReached { checkpoint } => ghost.split(checkpoint),
            EventKind::Won if ghost.summary.outcome == Outcome::Won => Some(ghost.summary.ticks),
            _ => None,
        });
        if let Some(ticks) = ghosts_ticks {
            self.gap = Some(((sim.ticks() as f32 - ticks as f32) * DT, self.run.elapsed()));
        }
    }

    pub fn alpha(&self) -> f32 {
        self.clock.alpha()
    }

    pub fn ghost_now(&self) -> Option<Ghost> {
        let tick = self.run.elapsed() as f32 - 1.0 + self.alpha();
        self.ghost.as_ref()?.track.at(self.run.sim.level(), tick)
    }

    /// Seconds behind the ghost, for a while after each checkpoint.
    pub fn gap(&self) -> Option<f32> {
        self.gap.filter(|(_, tick)| self.run.elapsed() - tick < GAP_SHOWN).map(|(gap, _)| gap)
    }

    pub fn judge(&self, best: Option<Record>) -> Verdict {
        let replay = Rc::new(self.run.replay());
        let Summary { outcome, score: total, medal, .. } = replay.summary;
        let standing = if !self.is_players() {
            Standing::Watched
        } else if self.was_stepped || self.run.sim.is_tampered() {
            Standing::Tampered
        } else if outcome == Outcome::Won
            && best.is_none_or(|best| Record::from(replay.summary).beats(&best))
        {
            Standing::NewBest(best)
        } else {
            Standing::Behind(best)
        };
        let tally = match self.run.stale_replay() {
            Some(_) => ScoreSummary { total, medal, ..ScoreSummary::default() },
            None => self.run.sim.score_summary(),
        };
        Verdict { replay, tally, standing }
    }
}
