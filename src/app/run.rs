//! One attempt at a level: the simulation, its source of input, and its recording.

use super::mode::{GameMode, Summary};
use super::replay::{HuntMap, Replay, Staleness};
use super::script::Script;
use crate::geom::Pose;
use crate::level::{HuntLand, Level, ZoneId};
use crate::pilot::{Pilot, PilotKind};
use crate::sim::{FormKind, Input, Outcome, RunSetup, Sim, Tuning};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Driver {
    #[default]
    Player,
    Pilot(PilotKind),
    Script(Rc<Script>),
    Replay(Rc<Replay>),
}

pub struct Run {
    pub sim: Sim,
    driver: Driver,
    pilot: Pilot,
    recording: Replay,
    pub hunt_map: HuntMap,
    /// Unlike the simulation's count, this continues after the end.
    elapsed: u32,
    staleness: Option<Staleness>,
}

impl Run {
    /// A replay brings its own setup.
    pub fn new(level: Arc<Level>, tuning: Arc<Tuning>, setup: RunSetup, driver: Driver) -> Self {
        let setup = if let Driver::Replay(replay) = &driver { replay.setup } else { setup };
        Self::of_sim(Sim::new(level, tuning, setup), driver)
    }

    /// A new run of the level that `sim` started in, under the same rules.
    pub fn like(sim: &Sim, setup: RunSetup, driver: Driver) -> Self {
        Self::new(sim.first_level().clone(), sim.tuning().clone(), setup, driver)
    }

    /// `ace`'s run of the same level, with the default setup.
    pub fn of_ace(&self) -> Self {
        let (sim, driver) = (&self.sim, Driver::Pilot(PilotKind::Ace));
        if sim.setup() != RunSetup::default().in_level(sim.level()) {
            return Self::like(sim, RunSetup::default(), driver);
        }
        // A copy saves simulating the convoys' head start again.
        let mut copy = sim.fork();
        copy.restart();
        Self::of_sim(copy, driver)
    }

    fn of_sim(sim: Sim, driver: Driver) -> Self {
        let (pilot, recording, staleness) = initial_state(&sim, &driver);
        Self { sim, driver, pilot, recording, hunt_map: HuntMap::default(), elapsed: 0, staleness }
    }

    /// Whether `restart` gives the same as a new run with this driver and setup.
    pub fn can_restart_as(&self, driver: &Driver, setup: RunSetup) -> bool {
        self.driver == *driver
            && self.sim.setup() == setup.in_level(self.sim.level())
            && !self.sim.is_tampered()
    }

    pub fn restart(&mut self) {
        self.sim.restart();
        (self.pilot, self.recording, self.staleness) = initial_state(&self.sim, &self.driver);
        (self.elapsed, self.hunt_map) = Default::default();
    }

    /// This run in an edited level. A player or a pilot keeps the craft's pose; a recording or a
    /// hunt starts again.
    pub fn reloaded(&self, level: Arc<Level>, tuning: Arc<Tuning>) -> Self {
        let mut sim = Sim::new(level, tuning, self.sim.setup());
        if matches!(self.driver, Driver::Player | Driver::Pilot(_)) && sim.level().hunt.is_none() {
            sim.take_craft_from(&self.sim);
        }
        Self::of_sim(sim, self.driver.clone())
    }

    /// For callers that draw nothing. It saves simulating the world behind a stale replay.
    pub fn tick_unseen(&mut self) {
        if self.staleness.is_none() {
            return self.tick();
        }
        self.elapsed += 1;
        self.follow_stale_hunt();
    }

    /// The simulation behind a stale replay flies nowhere, so its land is changed for it.
    fn follow_stale_hunt(&mut self) {
        if let (Some(land), Some((replay, _))) = (self.sim.level().hunt, self.stale_replay())
            && replay.track.zone_name(self.elapsed)
                == Some(&HuntLand::arrival_name(land.number + 1))
        {
            self.sim.skip_land();
        }
    }

    /// With no input from the player.
    pub fn tick(&mut self) {
        self.tick_with(Input::default());
    }

    /// `player` counts only if the player is driving.
    pub fn tick_with(&mut self, player: Input) {
        let was_running = self.outcome() == Outcome::Running;
        let input = match &self.driver {
            Driver::Player if was_running => player,
            Driver::Pilot(_) => self.pilot.input(&self.sim),
            Driver::Script(script) => script.input(self.elapsed),
            Driver::Replay(replay) if self.staleness.is_none() => {
                replay.inputs.get(self.elapsed as usize).copied().unwrap_or_default()
            }
            Driver::Player | Driver::Replay(_) => Input::default(),
        };
        self.sim.tick(input);
        self.elapsed = self.elapsed.saturating_add(1);
        if was_running {
            self.recording.push(input, &self.sim);
            self.hunt_map.record(&self.sim);
        }
        self.follow_stale_hunt();
        if let (Driver::Replay(replay), None) = (&self.driver, &self.staleness) {
            self.staleness = replay.divergence(self.elapsed, &self.sim);
        }
    }

    pub fn mode(&self) -> GameMode {
        GameMode::of(self.sim.level())
    }

    fn outcome(&self) -> Outcome {
        self.mode().outcome(&self.sim)
    }

    pub fn driver(&self) -> &Driver {
        &self.driver
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.driver, Driver::Replay(_))
    }

    pub fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// The input of the last tick.
    pub fn input(&self) -> Input {
        self.recording.inputs.last().copied().unwrap_or_default()
    }

    /// A replay whose inputs no longer fit, and why. Its flight is shown from its poses.
    pub fn stale_replay(&self) -> Option<(&Replay, &Staleness)> {
        match &self.driver {
            Driver::Replay(replay) => Some((replay, self.staleness.as_ref()?)),
            _ => None,
        }
    }

    /// The level has ended, or the replay has.
    pub fn is_over(&self) -> bool {
        match &self.driver {
            Driver::Replay(replay) => self.elapsed >= replay.ticks(),
            _ => self.outcome() != Outcome::Running,
        }
    }

    /// Where the craft is shown. A stale replay may be in a zone that the level no longer has.
    pub fn craft_pose(&self) -> Option<(ZoneId, Pose, FormKind)> {
        let Some((Replay { track, .. }, _)) = self.stale_replay() else {
            let craft = self.sim.craft();
            return Some((craft.zone, craft.pose, craft.form));
        };
        let ghost = track.at(self.sim.level(), self.elapsed as f32)?;
        Some((ghost.zone, ghost.pose, track.form(self.elapsed)))
    }

    /// The result so far, or the recorded result of a stale replay.
    pub fn summary(&self) -> Summary {
        self.stale_replay().map_or_else(|| Summary::of(&self.sim), |(replay, _)| replay.summary)
    }

    /// Its summary is empty until the run ends.
    pub fn recording(&self) -> &Replay {
        &self.recording
    }

    /// The run so far.
    pub fn replay(&self) -> Replay {
        if let Some((replay, _)) = self.stale_replay() {
            return replay.clone();
        }
        let mut replay = self.recording.clone();
        if replay.summary == Summary::default() {
            replay.summary = Summary::of(&self.sim);
        }
        replay
    }
}

fn initial_state(sim: &Sim, driver: &Driver) -> (Pilot, Replay, Option<Staleness>) {
    let kind = if let Driver::Pilot(kind) = driver { *kind } else { PilotKind::Idle };
    let staleness = if let Driver::Replay(replay) = driver { replay.staleness(sim) } else { None };
    (Pilot::new(kind, sim.setup().seed), Replay::begin(sim), staleness)
}
