//! The simulation: a deterministic world that ticks 120 times a second. `tick.rs` is its table of
//! contents.

mod context;
mod craft;
mod damage;
mod digest;
mod ease;
mod enemy;
mod event;
mod explosion;
mod grid;
mod input;
mod next_land;
mod pending;
pub mod prints;
mod projectile;
mod queries;
mod rules;
mod snapshot;
mod spawn;
mod start;
mod state;
mod tank;
mod tick;
mod transform;
pub mod tuning;

pub use craft::contact::BREAKABLE_HEIGHT;
pub use craft::landing::{CLEAR_KICK, Touchdown, predict_touchdown, slope_at};
pub use craft::momentum::{kick, turn_rate};
pub use craft::tunnel::sideways_speed;
pub use craft::wing::{next_pitch, steepest_climb};
pub use event::{Event, EventKind, Hazard, Kill};
pub use input::Input;
pub use pending::Weapon;
pub use rules::hunt::nearest_road;
pub use rules::medals::{Medal, time_bonus};
pub use rules::objective::{ArrowReason, Objective, ObjectiveKind, approach_cost};
pub use rules::outcome::Outcome;
pub use rules::score::{ScoreKind, multiplier};
pub use snapshot::*;
pub use tuning::Tuning;

use crate::geom::Pose;
use crate::level::{Level, Zone, ZoneId};
use crate::task::{self, Task};
use context::{RunConfig, TickContext};
use grid::SpatialIndex;
use next_land::NextLand;
use pending::Pending;
use serde::{Deserialize, Serialize};
use state::State;
use std::sync::Arc;

pub const TICKS_PER_SECOND: u32 = 120;
/// Seconds in a tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// What a run depends on, besides its level, tuning and input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunSetup {
    pub seed: u64,
    /// More shields. The app also slows the clock.
    pub assist: bool,
}

impl RunSetup {
    /// A hunt's own seed takes the place of any other, so that it is the same for everyone.
    pub fn in_level(self, level: &Level) -> Self {
        Self { seed: level.hunt.map_or(self.seed, |land| land.seed), ..self }
    }
}

pub struct Sim {
    config: RunConfig,
    /// The state after the convoys' head start.
    start: Arc<State>,
    /// The same as the config's, until a hunt moves on.
    first_level: Arc<Level>,
    next_land: Option<Task<NextLand>>,
    state: State,
    spatial: SpatialIndex,
    pending: Pending,
    is_tampered: bool,
}

impl Sim {
    pub fn new(level: Arc<Level>, tuning: Arc<Tuning>, setup: RunSetup) -> Self {
        let (setup, tuning) = (setup.in_level(&level), Arc::new(tuning.with(&level.mods.tuning)));
        let (first_level, config) = (level.clone(), RunConfig { level, tuning, setup });
        let start = Arc::new(task::finish(start::initial_state(&config)));
        let (state, spatial, pending) = Self::fresh(&start);
        let (next_land, is_tampered) = (None, false);
        Self { config, start, first_level, next_land, state, spatial, pending, is_tampered }
    }

    /// The first run is a copy too, so that its entities are laid out as in every later one.
    fn fresh(start: &State) -> (State, SpatialIndex, Pending) {
        let mut state = start.clone();
        let spatial = SpatialIndex::of(&mut state.world.0);
        (state, spatial, Pending::new(start.play.last_serial))
    }

    /// A copy that plays on in the same way, for trying out inputs. It keeps no prints to draw.
    pub fn fork(&self) -> Self {
        let State { world, terrain, prints, play } = &self.state;
        let prints = prints.iter().map(prints::Prints::trail_grid_only).collect();
        let state =
            State { world: world.clone(), terrain: terrain.clone(), prints, play: play.clone() };
        let (config, start, spatial) =
            (self.config.clone(), self.start.clone(), self.spatial.clone());
        let (events, damage) = (self.pending.events.clone(), self.pending.damage.clone());
        let pending = Pending { events, damage, ..Pending::new(play.last_serial) };
        let first_level = self.first_level.clone();
        Self { config, start, first_level, next_land: None, state, spatial, pending, ..*self }
    }

    pub fn restart(&mut self) {
        if !Arc::ptr_eq(&self.config.level, &self.first_level) {
            (self.config.level, self.next_land) = (self.first_level.clone(), None);
        }
        (self.state, self.spatial, self.pending) = Self::fresh(&self.start);
        self.is_tampered = false;
    }

    /// After the end the world moves on, but the outcome, the score and `ticks` stay.
    pub fn tick(&mut self, input: Input) {
        self.pending.events.clear();
        self.update_next_land();
        tick::tick(&mut self.state, input, &self.config, &mut self.spatial, &mut self.pending);
    }

    /// After a reload: puts the craft where it was in `old`, or somewhere safe.
    pub fn take_craft_from(&mut self, old: &Sim) {
        self.is_tampered = true;
        let was = &old.state.play.craft;
        let was_in = &old.level()[was.transform.zone];
        let is_same = |zone: &Zone| {
            zone.name == was_in.name && zone.land().is_some() == was_in.land().is_some()
        };
        let zone = (was.transform.zone == ZoneId::SURFACE)
            .then_some(0)
            .or_else(|| self.level().zones.iter().position(is_same));
        if let Some(zone) = zone {
            self.move_craft(|craft, ctx| craft.resume(was, ZoneId(zone), ctx));
        }
    }

    /// Puts the craft in the air, or in a tunnel, at `pose`.
    pub fn jump_to(&mut self, zone: ZoneId, pose: Pose) {
        self.is_tampered = true;
        self.move_craft(|craft, ctx| craft.put(zone, pose, ctx));
    }

    fn move_craft(&mut self, change: impl FnOnce(&mut craft::Craft, &TickContext)) {
        let State { terrain, play, .. } = &mut self.state;
        change(&mut play.craft, &self.config.context(terrain, play.tick));
        self.pending.events.clear();
        self.pending.emit(EventKind::Respawned, play.craft.transform.spot());
    }

    fn context(&self) -> TickContext<'_> {
        self.config.context(&self.state.terrain, self.state.play.tick)
    }

    /// Whether the craft was moved from outside, so that the run sets no record.
    pub fn is_tampered(&self) -> bool {
        self.is_tampered
    }

    /// In a hunt, the land that the craft is in.
    pub fn level(&self) -> &Arc<Level> {
        &self.config.level
    }

    /// The level that the run began in.
    pub fn first_level(&self) -> &Arc<Level> {
        &self.first_level
    }

    pub fn tuning(&self) -> &Arc<Tuning> {
        &self.config.tuning
    }

    pub fn setup(&self) -> RunSetup {
        self.config.setup
    }

    /// The length of the run.
    pub fn ticks(&self) -> u32 {
        self.state.play.end.map_or(self.state.play.run_ticks(), |(_, tick)| tick)
    }

    /// Seconds since the start, or since a hunt's last swap. Unlike `ticks`, it goes on after the
    /// run ends.
    pub fn time(&self) -> f32 {
        self.context().time()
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
