//! Programs that play, through the same stick and buttons as a person.
//!
//! `ace` and `novice` share one way of flying. `plan` says what to go for, `course` where to steer,
//! `land` and `tunnel` turn that into a `Wish`, and the pilot's hands turn the wish into input.

mod course;
mod dodge;
mod hints;
mod keys;
mod land;
mod plan;
mod tunnel;
mod wish;

use crate::sim::{FormKind, Input, Sim};
use glam::Vec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// A pilot looks this seldom, which is still quicker than anyone.
const TICKS_BETWEEN_LOOKS: u32 = 4;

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
    flyer: land::Flyer,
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
            flyer: land::Flyer::new(if is_ace { 17.0 } else { random.random_range(22.0..32.0) }),
            dodger: dodge::Dodger::default(),
            keys: keys::Keys::default(),
            random,
        }
    }

    /// Call once before each tick.
    pub fn input(&mut self, sim: &Sim) -> Input {
        let is_looking = self.ticks.is_multiple_of(TICKS_BETWEEN_LOOKS);
        self.ticks += 1;
        match self.kind {
            PilotKind::Ace => {
                self.planner.hints.note(sim);
                if is_looking {
                    self.input = self.wish(sim).with_a_steady_hand(sim.tuning());
                }
            }
            PilotKind::Novice => {
                let wish = is_looking.then(|| self.wish(sim));
                self.input = self.keys.press(wish, sim.tuning(), &mut self.random);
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

    fn wish(&mut self, sim: &Sim) -> wish::Wish {
        let (craft, is_ace) = (sim.craft(), self.kind == PilotKind::Ace);
        let mut wish = if craft.form == FormKind::Tunnel {
            tunnel::thread(sim, &craft, is_ace)
        } else {
            let plan = if is_ace {
                self.planner.scenic(sim, &craft)
            } else {
                self.planner.in_view(sim, &craft)
            };
            self.flyer.pursue(plan, sim, &craft)
        };
        if is_ace {
            self.dodger.overrule(&mut wish, sim, &craft);
        }
        wish.fire |= craft.would_hurt;
        wish
    }
}
