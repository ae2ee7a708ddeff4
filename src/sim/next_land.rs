//! Builds a hunt's next land during play, and swaps it in while the craft is in the tunnel.

use super::context::RunConfig;
use super::damage::GroupMember;
use super::grid::SpatialIndex;
use super::pending::Pending;
use super::prints::Prints;
use super::rules::hunt::Hunt;
use super::state::State;
use super::{EventKind, Serial, Sim, start};
use crate::geom::{Pose, ground::Ground, sort_by_number};
use crate::level::{self, HuntLand, Level};
use crate::task::{self, Task};
use hecs::Entity;
use std::sync::Arc;

/// Ticks between steps of the build: one step a frame, at 60 frames a second.
const TICKS_PER_STEP: i32 = 2;

/// A land as it is when the craft arrives.
pub struct NextLand {
    config: RunConfig,
    state: State,
    spatial: SpatialIndex,
}

impl NextLand {
    fn task(config: &RunConfig, land: HuntLand) -> Task<Self> {
        let (tuning, setup) = (config.tuning.clone(), config.setup);
        Task::new(async move {
            let level = Arc::new(level::hunt_land(land.seed, land.number + 1).await);
            task::yield_now().await;
            let config = RunConfig { level, tuning, setup };
            let mut state = start::initial_state(&config).await;
            let spatial = SpatialIndex::of(&mut state.world.0);
            Self { config, state, spatial }
        })
    }
}

/// Leaves only their prints, which no longer glow.
pub fn remove_departed(state: &mut State, land: HuntLand) {
    let members = state.world.0.query_mut::<(Entity, &Serial, &GroupMember)>().into_iter();
    let departed = members.filter(|(.., member)| Some(member.group) == land.departed);
    let mut departed: Vec<_> = departed.map(|(entity, &serial, _)| (serial, entity)).collect();
    sort_by_number(&mut departed, |(serial, _)| serial.0);
    for (serial, entity) in departed {
        // Long enough ago for the glow to have faded.
        state.prints[land.zone.0].retire(serial, -60.0);
        _ = state.world.0.despawn(entity);
    }
}

impl Sim {
    /// Call this before a tick. The result does not depend on how far the build has got.
    pub(super) fn update_next_land(&mut self) {
        let Some(land) = self.config.level.hunt else { return };
        let craft = &self.state.play.craft;
        let is_leaving = HuntLand::EXITS.contains(&craft.transform.zone);
        if is_leaving && -craft.position().z > land.swap_depth {
            self.swap_land(land);
        } else if self.state.play.tick % TICKS_PER_STEP == 0 {
            self.next_land.get_or_insert_with(|| NextLand::task(&self.config, land)).step();
        }
    }

    fn swap_land(&mut self, land: HuntLand) {
        let task = self.next_land.take().unwrap_or_else(|| NextLand::task(&self.config, land));
        let NextLand { config, state, spatial } = task.finish();
        let old = std::mem::replace(&mut self.state, state).play;
        (self.config, self.spatial) = (config, spatial);
        let play = &mut self.state.play;
        (play.craft, play.score, play.end, play.hunt) = (old.craft, old.score, old.end, old.hunt);
        play.hunt.iter_mut().for_each(|hunt| hunt.earlier_ticks += old.tick.cast_unsigned());
        play.score.forget_rewards();
        play.craft.enter_land(&self.config.level);
        self.pending = Pending::new(play.last_serial);
        let entered = EventKind::LandEntered { number: land.number + 1 };
        self.pending.emit(entered, play.craft.transform.spot());
    }

    /// For a recording that is shown from its poses: moves on to a hunt's next land.
    pub fn skip_land(&mut self) {
        self.is_tampered = true;
        let Some(land) = self.config.level.hunt else { return };
        self.swap_land(land);
        let State { terrain, play, .. } = &mut self.state;
        play.craft.put(HuntLand::ARRIVAL, Pose::IDENTITY, &self.config.context(terrain, play.tick));
    }

    /// Lets a measurement go on for any number of lands. The run then sets no record.
    pub fn refill_clock(&mut self) {
        self.is_tampered = true;
        self.state.play.hunt.iter_mut().for_each(|hunt| hunt.clock = Hunt::default().clock);
    }

    /// Whether a hunt's next land took over in the last tick.
    pub fn has_entered_land(&self) -> bool {
        self.events().iter().any(|event| matches!(event.kind, EventKind::LandEntered { .. }))
    }

    /// A hunt's next land, with its prints and its ground, once it has been built.
    pub fn next_land(&self) -> Option<(&Arc<Level>, &Prints, &Ground)> {
        let NextLand { config, state, .. } = self.next_land.as_ref()?.result()?;
        let zone = config.level.hunt?.zone.0;
        Some((&config.level, &state.prints[zone], state.terrain.grounds[zone].as_ref()?))
    }
}
