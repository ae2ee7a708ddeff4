//! The run on the screen, with its timestep, its ghost and its result.

use crate::app::mode::{Loss, Record, Summary};
use crate::app::profile::{Profile, RecordKey};
use crate::app::replay::{HuntMap, Replay};
use crate::app::run::{Driver, Run};
use crate::app::timestep::FixedTimestep;
use crate::geom::Pose;
use crate::level::{HuntLand, ZoneId};
use crate::sim::{DT, EventKind, Input, Outcome, ScoreSummary, TICKS_PER_SECOND};
use crate::sound::UiSound;
use crate::view::Ghost;
use std::rc::Rc;

/// Playback speeds, in quarters of real time.
pub const SPEEDS: [u8; 6] = [1, 2, 4, 8, 16, 32];
const FULL_SPEED: u8 = 4;
/// Ticks between the end of a run and its results.
const RESULTS_DELAY: u32 = TICKS_PER_SECOND * 3 / 2;
/// Ticks for which the gap to the ghost is shown.
const GAP_SHOWN: u32 = TICKS_PER_SECOND * 3;
/// Ticks by which `ace`'s run keeps ahead, so that its ghost always has a pose to move towards.
const ACE_LEAD: u32 = 16;

/// The picture and the sound.
pub trait Presenter {
    /// After a new level, a reload or a restart.
    fn show(&mut self, run: &Run);
    fn tick(&mut self, run: &Run);
    fn play_ui(&mut self, sound: UiSound);
}

#[derive(Clone, Debug)]
pub struct RunResult {
    pub replay: Rc<Replay>,
    pub score: ScoreSummary,
    pub ranking: Ranking,
    pub hunt_map: Rc<HuntMap>,
    /// The ghost's name, and the section in which most was lost against it.
    pub worst_loss: Option<(&'static str, Loss)>,
    /// The best from an earlier version of the rules or the level, and its ghost.
    pub earlier: Option<(Record, Option<Rc<Replay>>)>,
}

/// How a run compares with the player's best before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    NewBest(Option<Record>),
    Behind(Option<Record>),
    /// Reloaded, jumped or stepped.
    Tampered,
    Watched,
}

pub struct ActiveRun {
    pub run: Run,
    pub key: RecordKey,
    pub ghost: Option<Rc<Replay>>,
    pub is_ghost_earlier: bool,
    pub is_ghost_friend: bool,
    /// Raced in place of `ghost`. It is simulated during play, and kept for retries.
    pub(super) ace: Option<Run>,
    /// One of [`SPEEDS`].
    pub speed: u8,
    /// Set when the run ends, and kept while a replay is watched from the results.
    pub result: Option<RunResult>,
    pub was_stepped: bool,
    earlier: Option<(Record, Option<Rc<Replay>>)>,
    is_shown: bool,
    has_reported_stale: bool,
    timestep: FixedTimestep,
    ticks_since_end: u32,
    /// Seconds behind the ghost at the last checkpoint or goal, and the tick.
    gap: Option<(f32, u32)>,
}

impl ActiveRun {
    pub(super) fn new(run: Run, key: RecordKey) -> Self {
        Self {
            run,
            key,
            ghost: None,
            is_ghost_earlier: false,
            is_ghost_friend: false,
            ace: None,
            speed: FULL_SPEED,
            result: None,
            was_stepped: false,
            earlier: None,
            is_shown: false,
            has_reported_stale: false,
            timestep: FixedTimestep::default(),
            ticks_since_end: 0,
            gap: None,
        }
    }

    /// Fills in the ghost and the earlier best, where there is none yet.
    pub(super) fn load_ghosts(
        &mut self,
        key: &RecordKey,
        earlier: Option<RecordKey>,
        profile: &mut Profile,
    ) {
        if let Some(earlier) = earlier.filter(|_| self.earlier.is_none()) {
            let ghost = profile.ghost(&earlier).map(Rc::new);
            self.earlier = profile.save.records.get(&earlier).map(|record| (record, ghost));
        }
        self.ghost = self.ghost.take().or_else(|| profile.ghost(key).map(Rc::new));
        if let (None, Some((_, Some(ghost)))) = (&self.ghost, &self.earlier) {
            (self.ghost, self.is_ghost_earlier) = (Some(ghost.clone()), true);
        }
    }

    /// Plays the ended run's replay, or the earlier best's. The same results follow it.
    pub fn watch(&mut self, is_earlier: bool) {
        let Some(result) = self.result.take() else { return };
        let earlier = result.earlier.clone().filter(|_| is_earlier).and_then(|(_, ghost)| ghost);
        let driver = Driver::Replay(earlier.unwrap_or(result.replay.clone()));
        let run = Run::like(&self.run.sim, self.run.sim.setup(), driver);
        *self = Self { result: Some(result), ..Self::new(run, self.key.clone()) };
    }

    pub fn is_player_driven(&self) -> bool {
        matches!(self.run.driver(), Driver::Player)
    }

    pub fn is_at_full_speed(&self) -> bool {
        self.speed == FULL_SPEED
    }

    /// The result, once the end of the run has been on the screen for long enough.
    pub fn due_result(&self) -> Option<&RunResult> {
        self.result.as_ref().filter(|_| self.ticks_since_end >= RESULTS_DELAY)
    }

    pub fn show(&mut self, presenter: &mut impl Presenter) {
        if !std::mem::replace(&mut self.is_shown, true) {
            presenter.show(&self.run);
        }
    }

    pub fn jump_to(&mut self, zone: ZoneId, pose: Pose) {
        self.run.sim.jump_to(zone, pose);
        // The camera must follow even while the game is frozen.
        self.is_shown = false;
    }

    pub fn ticks_for(&mut self, seconds: f32) -> u32 {
        let sim = &self.run.sim;
        let speed = match self.run.driver() {
            _ if self.run.is_over() => 1.0,
            Driver::Player if sim.setup().assist => sim.tuning().shields.assist_pace,
            _ => f32::from(self.speed) / f32::from(FULL_SPEED),
        };
        self.timestep.advance(seconds.into(), speed)
    }

    pub fn tick(&mut self, input: Input, presenter: &mut impl Presenter) {
        self.ticks_since_end += u32::from(self.run.is_over());
        self.run.tick_with(input);
        presenter.tick(&self.run);
        // At twice the pace, it has usually reached each goal before a faster player does.
        while let Some(ace) = &mut self.ace
            && !ace.is_over()
            && ace.elapsed() < self.run.sim.ticks().saturating_mul(2).saturating_add(ACE_LEAD)
        {
            ace.tick();
        }
        let (sim, Some((_, ghost))) = (&self.run.sim, self.rival()) else { return };
        let ghost_ticks = sim.events().iter().find_map(|event| match event.kind {
            // A hunt's checkpoints and goals are numbered again in each land.
            EventKind::LandEntered { number } => {
                ghost.track.arrival(&HuntLand::arrival_name(number))
            }
            _ if sim.level().hunt.is_some() => None,
            EventKind::CheckpointReached { checkpoint } => ghost.split(checkpoint),
            EventKind::Won if ghost.summary.outcome == Outcome::Won => Some(ghost.summary.ticks),
            EventKind::GoalMet { goal } => ghost.progress.goals.get(goal).copied(),
            _ => None,
        });
        if let Some(ticks) = ghost_ticks {
            self.gap = Some(((sim.ticks() as f32 - ticks as f32) * DT, self.run.elapsed()));
        }
    }

    pub fn alpha(&self) -> f32 {
        self.timestep.alpha()
    }

    pub fn is_racing_ace(&self) -> bool {
        self.ace.is_some()
    }

    /// The run that is raced, and its name.
    pub fn rival(&self) -> Option<(&'static str, &Replay)> {
        let ace = self.ace.as_ref().map(|ace| ("Ace", ace.recording()));
        let name = if self.is_ghost_friend { "Friend" } else { "Ghost" };
        ace.or(self.ghost.as_deref().map(|ghost| (name, ghost)))
    }

    pub fn ghost_now(&self) -> Option<Ghost> {
        let tick = self.run.elapsed() as f32 - 1.0 + self.alpha();
        self.rival()?.1.track.at(self.run.sim.level(), tick)
    }

    /// Seconds behind the ghost, for a while after each checkpoint and goal.
    pub fn gap(&self) -> Option<f32> {
        self.gap.filter(|(_, tick)| self.run.elapsed() - tick < GAP_SHOWN).map(|(gap, _)| gap)
    }

    /// Says once that a replay is shown from its poses, and why.
    pub(super) fn take_stale_message(&mut self) -> Option<String> {
        let (_, why) = self.run.stale_replay()?;
        let is_new = !std::mem::replace(&mut self.has_reported_stale, true);
        is_new.then(|| format!("Showing the recorded flight: {why}."))
    }

    /// Ranks the run, and submits it if the player flew it fairly.
    pub(super) fn finish(&mut self, profile: &mut Profile) {
        let replay = Rc::new(self.run.replay());
        let ranking = if !self.is_player_driven() {
            Ranking::Watched
        } else if self.was_stepped || self.run.sim.is_tampered() {
            Ranking::Tampered
        } else {
            let best = profile.save.records.get(&self.key);
            profile.submit(&self.key, &replay);
            let [new, old] = [replay.summary.record(), best].map(|it| it.map(|it| it.rank()));
            if new > old { Ranking::NewBest(best) } else { Ranking::Behind(best) }
        };
        let Summary { score: total, medal, .. } = replay.summary;
        let (score, hunt_map) = match self.run.stale_replay() {
            Some(_) => (ScoreSummary { total, medal, ..ScoreSummary::default() }, Rc::default()),
            None => {
                (self.run.mode().score_summary(&self.run.sim), self.run.hunt_map.clone().into())
            }
        };
        let (worst_loss, earlier) = (self.worst_loss(), self.earlier.clone());
        self.result = Some(RunResult { replay, score, ranking, hunt_map, worst_loss, earlier });
    }

    fn worst_loss(&self) -> Option<(&'static str, Loss)> {
        let sim = &self.run.sim;
        let (name, ghost) = self.rival().filter(|it| it.1.level_mismatch(sim).is_none())?;
        let cost = |loss: &Loss| self.run.mode().cost(*loss, sim.tuning());
        let losses = self.run.recording().progress.losses(&ghost.progress);
        let worst = losses.max_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        (cost(&worst) > 0.0).then_some((name, worst))
    }
}
