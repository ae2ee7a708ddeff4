//! The state at tick 0: everything spawned, and the convoys' head start driven.

use super::grid::Grids;
use super::pending::Pending;
use super::prints::Prints;
use super::stage::{Givens, Terrain};
use super::state::{Entities, Play, State};
use super::{Serial, enemy, place, spawn};
use hecs::World;

/// At a convoy's pace nothing moves far in this many, and nothing else moves yet.
const TICKS_BETWEEN_GRIDS: i32 = 8;

pub fn begin(givens: &Givens) -> State {
    let level = &*givens.level;
    let (terrain, mut world) = (Terrain::new(level), World::new());
    let first_tick = spawn::first_tick(level);
    let stage = &givens.stage(&terrain, first_tick);
    let mut prints = vec![Prints::default(); level.zones.len()];
    let mut play = Play::new(stage, givens.setup);
    let (pending, grids) = (&mut Pending::new(Serial::CRAFT), &mut Grids::default());
    spawn::fittings(stage, pending);
    spawn::cast(None, &mut play.goals, &mut play.fights, stage, pending);
    play.goals.refresh(level);
    pending.commands.run_on(&mut world);
    grids.fill_scenery(&mut world);

    for tick in first_tick..0 {
        let (world, stage) = (&mut world, &givens.stage(&terrain, tick));
        if tick % TICKS_BETWEEN_GRIDS == 0 {
            grids.fill_lively(world, tick);
        }
        place::remember(world);
        enemy::move_tanks(world, &mut play.files, &play.craft, &mut prints, grids, stage, pending);
    }
    play.last_serial = pending.last_serial;
    State { world: Entities(world), terrain, prints, play }
}
