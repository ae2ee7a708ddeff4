//! The state at tick 0: everything spawned, and the convoys' head start driven.

use super::context::{RunConfig, TerrainState};
use super::grid::SpatialIndex;
use super::pending::Pending;
use super::prints::Prints;
use super::state::{Entities, PlayState, State};
use super::{Serial, enemy, next_land, spawn, transform};
use crate::task;
use hecs::World;

/// During the head start only tanks move, and slowly, so the grid is rebuilt this seldom.
const TICKS_BETWEEN_GRIDS: i32 = 8;
/// Ticks of the head start in each step of the job.
const TICKS_PER_STEP: i32 = 32;

pub async fn initial_state(config: &RunConfig) -> State {
    let level = &*config.level;
    let (terrain, mut world) = (TerrainState::new(level), World::new());
    let first_tick = spawn::first_tick(level);
    let ctx = &config.context(&terrain, first_tick);
    let mut prints = vec![Prints::default(); level.zones.len()];
    let mut play = PlayState::new(ctx, config.setup);
    let (pending, spatial) = (&mut Pending::new(Serial::CRAFT), &mut SpatialIndex::default());
    spawn::gems_and_barriers(ctx, pending);
    spawn::wave(None, &mut play.goals, &mut play.fights, ctx, pending);
    play.goals.refresh(level);
    pending.commands.run_on(&mut world);
    spatial.fill_scenery(&mut world);

    let PlayState { formations, craft, .. } = &mut play;
    for tick in first_tick..0 {
        let (world, ctx) = (&mut world, &config.context(&terrain, tick));
        if tick % TICKS_PER_STEP == 0 {
            task::yield_now().await;
        }
        if tick % TICKS_BETWEEN_GRIDS == 0 {
            spatial.fill_dynamic(world, tick);
        }
        transform::save_previous(world);
        enemy::move_tanks(world, formations, craft, &mut prints, spatial, ctx, pending);
    }
    play.last_serial = pending.last_serial;
    let mut state = State { world: Entities(world), terrain, prints, play };
    level.hunt.into_iter().for_each(|land| next_land::remove_departed(&mut state, land));
    state
}
