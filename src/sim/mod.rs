//! The simulation: a deterministic world that ticks 120 times a second. `tick.rs` is its table of
//! contents.

mod begin;
mod blast;
mod craft;
mod damage;
mod digest;
mod ease;
mod enemy;
mod event;
mod grid;
mod input;
mod look;
mod pending;
mod place;
pub mod prints;
mod rules;
mod seen;
mod shot;
mod spawn;
mod stage;
mod state;
mod tank;
mod tick;
pub mod tuning;

pub use craft::contact::FLIMSY;
pub use craft::wing::next_pitch;
pub use event::{Event, EventKind, Kill};
pub use input::Input;
pub use pending::Weapon;
pub use rules::chain::Move;
pub use rules::guide::{Errand, Objective};
pub use rules::medals::Medal;
pub use rules::outcome::Outcome;
pub use seen::*;
pub use tuning::Tuning;

use crate::geom::Pose;
use crate::level::{Level, Zone, ZoneId};
use grid::Grids;
use pending::Pending;
use serde::{Deserialize, Serialize};
use stage::{Givens, Stage};
use state::State;
use std::sync::Arc;

pub const TICKS_PER_SECOND: u32 = 120;
/// Seconds in a tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// What a run depends on, besides its level, tuning and input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// More shields. The app also slows the clock.
    pub assist: bool,
}

pub struct Sim {
    givens: Givens,
    /// The state after the convoys' head start.
    start: State,
    state: State,
    grids: Grids,
    pending: Pending,
    is_tampered: bool,
}

impl Sim {
    pub fn new(level: Arc<Level>, tuning: Arc<Tuning>, setup: Setup) -> Self {
        let givens = Givens { level, tuning, setup };
        let start = begin::begin(&givens);
        let (state, grids, pending) = Self::fresh(&start);
        Self { givens, start, state, grids, pending, is_tampered: false }
    }

    /// The first run is a copy too, so that its entities are laid out as in every later one.
    fn fresh(start: &State) -> (State, Grids, Pending) {
        let (mut state, mut grids) = (start.clone(), Grids::default());
        grids.fill_scenery(&mut state.world.0);
        grids.fill_lively(&mut state.world.0, 0);
        (state, grids, Pending::new(start.play.last_serial))
    }

    pub fn restart(&mut self) {
        (self.state, self.grids, self.pending) = Self::fresh(&self.start);
        self.is_tampered = false;
    }

    /// After the end the world moves on, but the outcome, the score and `ticks` stay.
    pub fn tick(&mut self, input: Input) {
        self.pending.events.clear();
        tick::tick(&mut self.state, input, &self.givens, &mut self.grids, &mut self.pending);
    }

    /// After a reload: puts the craft where it was in `old`, or somewhere safe.
    pub fn take_craft_from(&mut self, old: &Sim) {
        self.is_tampered = true;
        let was = &old.state.play.craft;
        let was_in = &old.level()[was.place.zone];
        let is_same = |zone: &Zone| {
            zone.name == was_in.name && zone.land().is_some() == was_in.land().is_some()
        };
        let zone = (was.place.zone == ZoneId::SURFACE)
            .then_some(0)
            .or_else(|| self.level().zones.iter().position(is_same));
        if let Some(zone) = zone {
            self.move_craft(|craft, stage| craft.resume(was, ZoneId(zone), stage));
        }
    }

    /// Puts the craft in the air, or in a tunnel, at `pose`.
    pub fn jump_to(&mut self, zone: ZoneId, pose: Pose) {
        self.is_tampered = true;
        self.move_craft(|craft, stage| craft.put(zone, pose, stage));
    }

    fn move_craft(&mut self, change: impl FnOnce(&mut craft::Craft, &Stage)) {
        let State { terrain, play, .. } = &mut self.state;
        change(&mut play.craft, &self.givens.stage(terrain, play.tick));
        self.pending.events.clear();
        self.pending.tell(EventKind::Respawned, play.craft.place.spot());
    }

    fn stage(&self) -> Stage<'_> {
        self.givens.stage(&self.state.terrain, self.state.play.tick)
    }

    /// Whether the craft was moved from outside, so that the run sets no record.
    pub fn is_tampered(&self) -> bool {
        self.is_tampered
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.givens.level
    }

    pub fn tuning(&self) -> &Arc<Tuning> {
        &self.givens.tuning
    }

    pub fn setup(&self) -> Setup {
        self.givens.setup
    }

    /// The length of the run.
    pub fn ticks(&self) -> u32 {
        self.state.play.end.map_or(self.state.play.tick.cast_unsigned(), |(_, tick)| tick)
    }

    /// The seconds that move walls and obstacles; it runs on after the end.
    pub fn time(&self) -> f32 {
        self.stage().time()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.pending.events
    }

    pub fn outcome(&self) -> Outcome {
        self.state.play.end.map_or(Outcome::Running, |(outcome, _)| outcome)
    }

    /// A hash of the whole state.
    pub fn digest(&self) -> u64 {
        self.state.digest()
    }
}
