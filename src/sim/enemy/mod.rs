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
use super::place::Standing;
use super::prints::{Links, Prints};
use super::stage::Stage;
use super::tank::Tank;
use crate::content::Movement;
use crate::geom::Pose;
use glam::Vec3;
use hecs::{EntityBuilder, World};

/// Gives a new enemy the components that move it.
pub fn add_movement(
    enemy: &mut EntityBuilder,
    movement: Movement,
    pose: Pose,
    driver: convoy::Driver,
    stage: &Stage,
) {
    match movement {
        Movement::Stand => enemy.add(Standing),
        Movement::Drive => {
            let tank = Tank::new(pose.position, pose.heading(), Vec3::ZERO, 0.0);
            enemy.add_bundle((tank, Links::default(), driver))
        }
        Movement::Dogfight => {
            enemy.add(fighter::Fighter::new(pose, stage.tuning.fighter.break_speed))
        }
        Movement::Hover => enemy.add(drone::Drone { post: pose }),
    };
}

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
