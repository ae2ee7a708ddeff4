//! The enemies: how each moves, and the gun that they all share.

pub mod boss;
pub mod convoy;
pub mod drone;
pub mod fighter;
pub mod file;
pub mod gun;
pub mod mount;
pub mod road;
pub mod tracks;
mod transit;

use super::craft::Craft;
use super::grid::Grids;
use super::pending::Pending;
use super::prints::Prints;
use super::stage::Stage;
use hecs::World;

/// The part of a tick that also runs in the convoys' head start.
pub fn move_tanks(
    world: &mut World,
    files: &mut [file::File],
    craft: &Craft,
    prints: &mut [Prints],
    grids: &Grids,
    stage: &Stage,
    pending: &mut Pending,
) {
    file::muster(world, files);
    convoy::think(world, files, craft, grids, stage);
    convoy::drive(world, prints, grids, stage);
    transit::carry(world, stage, pending);
}
