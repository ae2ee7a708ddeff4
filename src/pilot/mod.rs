//! Programs that play, through the same stick and buttons as a person.
//!
//! `ace` and `novice` share one way of flying. `plan` says what to go for, `course` where to steer,
//! `land` and `tunnel` turn that into a `Intent`, and the pilot's hands turn the wish into input.

mod course;
mod dodge;
mod hints;
mod intent;
mod keys;
mod land;
mod plan;
mod tunnel;

use crate::sim::{FormKind, Input, Sim};
use glam::Vec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// A pilot looks this seldom, which is still quicker than anyone.
const THINK_INTERVAL: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PilotKind {
    /// Plays well, and takes the level's scenic route.
    Ace,
    /// Sees late, goes only for what is in view, never boosts or dodges, and taps keys.
    Novice,
    Random,
    Idle,
}

pub struct Pilot {
    kind: PilotKind,
    random: Pcg32,
    ticks: u32,
    input: Input,
    planner: plan::Planner,
    land_pilot: land::LandPilot,
    dodger: dodge::Dodger,
    keys: keys::Keys,
}

impl Pilot {
    pub fn new(kind: PilotKind, seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let is_ace = kind == PilotKind::Ace;
        Self {
            kind,
            ticks: 0,
            input: Input::default(),
            planner: plan::Planner::default(),
            land_pilot: land::LandPilot::new(if is_ace {
                17.0
            } else {
                random.random_range(22.0..32.0)
            }),
            dodger: dodge::Dodger::default(),
            keys: keys::Keys::default(),
            random,
        }
    }

    /// Call once before each tick.
    pub fn input(&mut self, sim: &Sim) -> Input {
        let is_looking = self.ticks.is_multiple_of(THINK_INTERVAL);
        self.ticks += 1;
        match self.kind {
            PilotKind::Ace => {
                self.planner.hints.note(sim);
                if is_looking {
                    self.input = self.intent(sim).to_analogue_input(sim.tuning());
                }
            }
            PilotKind::Novice => {
                let intent = is_looking.then(|| self.intent(sim));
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

    fn intent(&mut self, sim: &Sim) -> intent::Intent {
        let (craft, is_ace) = (sim.craft(), self.kind == PilotKind::Ace);
        let mut intent = if craft.form == FormKind::Tunnel {
            tunnel::thread(sim, &craft, is_ace)
        } else {
            let plan = if is_ace {
                self.planner.scenic(sim, &craft)
            } else {
                self.planner.in_view(sim, &craft)
            };
            self.land_pilot.pursue(plan, sim, &craft)
        };
        if is_ace {
            self.dodger.override_intent(&mut intent, sim, &craft);
        }
        intent.fire |= craft.would_hurt;
        intent
    }
}
