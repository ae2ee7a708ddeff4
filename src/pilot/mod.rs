//! Programs that play, through the same stick and buttons as a person.
//!
//! A planner chooses a `Plan` from a `Perception`. `land` and `tunnel` turn that into an `Intent`,
//! which becomes input: at once for `ace`, and late, on keys, for the human-like pilots.

mod ace_hunt;
mod ace_planner;
mod avoid;
mod camera;
mod dodge;
mod fork;
mod hints;
mod human_planner;
mod intent;
mod keys;
mod land;
mod navigator;
mod perception;
mod plan;
mod rail;
mod ride;
mod search;
mod smash;
mod tunnel;

pub use fork::ForkChoice;
pub use perception::Vision;
pub use search::Search;

use crate::sim::{DT, FormKind, Input, Sim};
use ace_planner::AcePlanner;
use glam::Vec2;
use human_planner::HumanPlanner;
use intent::Intent;
use keys::Keys;
use land::LandPilot;
use perception::Perception;
use plan::Plan;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use ride::RideController;

/// Ticks between a pilot's decisions.
const THINK_INTERVAL: u32 = 4;
const THINK_SECONDS: f32 = THINK_INTERVAL as f32 * DT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PilotKind {
    /// Knows the whole level, and plays without delay on an analogue stick.
    Ace,
    /// Sees only the screen, 200 ms late. It rides, boosts and dodges, and mistimes each move.
    Regular,
    /// Sees only the screen, 250 ms late. It steers and shoots.
    Novice,
    Random,
    Idle,
}

#[derive(Clone)]
pub struct Pilot {
    kind: PilotKind,
    vision: Vision,
    random: Pcg32,
    ticks: u32,
    input: Input,
    ace_planner: AcePlanner,
    human_planner: HumanPlanner,
    fork: fork::ForkReader,
    land_pilot: LandPilot,
    dodger: dodge::Dodger,
    keys: Keys,
}

impl Pilot {
    pub fn new(kind: PilotKind, seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let screen = Vision::Screen { arrow: true, prints: true };
        let vision = if kind == PilotKind::Ace { Vision::Everything } else { screen };
        let (cruise_height, ride_controller, keys) = match kind {
            PilotKind::Ace => (17.0, Some(RideController::new(0.0, 0.0)), Keys::new(0.0, 0.0)),
            PilotKind::Regular => (20.0, Some(RideController::new(0.2, 0.2)), Keys::new(0.2, 0.07)),
            _ => (random.random_range(20.0..28.0), None, Keys::new(0.25, 0.125)),
        };
        let fork_choice =
            if kind == PilotKind::Regular { ForkChoice::ByPrints } else { ForkChoice::AtRandom };
        Self {
            kind,
            vision,
            random,
            ticks: 0,
            input: Input::default(),
            ace_planner: AcePlanner::default(),
            human_planner: HumanPlanner::default(),
            fork: fork::ForkReader::new(fork_choice),
            land_pilot: LandPilot::new(cruise_height, ride_controller),
            dodger: dodge::Dodger::default(),
            keys,
        }
    }

    pub fn with_vision(self, vision: Vision) -> Self {
        Self { vision, ..self }
    }

    pub fn with_fork_choice(self, choice: ForkChoice) -> Self {
        Self { fork: fork::ForkReader::new(choice), ..self }
    }

    /// Call once before each tick.
    pub fn input(&mut self, sim: &Sim) -> Input {
        let is_thinking = self.ticks.is_multiple_of(THINK_INTERVAL);
        self.ticks += 1;
        let vision = self.vision;
        let perceive = || is_thinking.then(|| Perception::new(sim, vision));
        match self.kind {
            PilotKind::Ace => {
                self.ace_planner.hints.handle_events(sim);
                if let Some(seen) = perceive() {
                    let plan = self.ace_planner.plan(sim, &seen);
                    self.input =
                        self.intent(plan, &seen).to_analogue_input(seen.craft.speed, sim.tuning());
                }
            }
            PilotKind::Regular | PilotKind::Novice => {
                let intent = perceive().map(|seen| {
                    let branch = self.fork.aim(&seen, &mut self.random);
                    let plan = self.human_planner.plan(&seen, branch);
                    (self.intent(plan, &seen), seen.craft.speed)
                });
                self.input = self.keys.press(intent, sim.tuning(), &mut self.random);
            }
            PilotKind::Random if self.random.random_ratio(1, 50) => {
                let stick = Vec2::from([(); 2].map(|()| self.random.random_range(-1.0..=1.0)));
                self.input =
                    Input::new(stick, self.random.random(), self.random.random_ratio(1, 4));
            }
            PilotKind::Random | PilotKind::Idle => {}
        }
        self.input
    }

    fn intent(&mut self, plan: Plan, seen: &Perception) -> Intent {
        let is_skilled = self.kind != PilotKind::Novice;
        let mut intent = if seen.craft.form == FormKind::Tunnel {
            tunnel::fly(seen, is_skilled)
        } else {
            self.land_pilot.pursue(plan, seen, &mut self.random)
        };
        if is_skilled {
            self.dodger.override_intent(&mut intent, seen);
        }
        intent.fire |= seen.craft.would_hurt && !intent.holds_fire;
        intent
    }
}
