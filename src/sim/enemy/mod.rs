//! The enemies: how each moves, and the gun that they all share.

pub mod boss;
pub mod boss_spawn;
pub mod convoy;
pub mod drone;
pub mod fighter;
pub mod formation;
pub mod gun;
pub mod mount;
pub mod road;
pub mod tracks;
mod transit;

use super::context::TickContext;
use super::craft::Craft;
use super::grid::SpatialIndex;
use super::pending::Pending;
use super::prints::{Links, Prints};
use super::tank::Tank;
use super::transform::Grounded;
use crate::content::{EnemyType, Movement};
use crate::geom::Pose;
use glam::Vec3;
use hecs::{EntityBuilder, World};

/// Gives a new enemy the components that move it.
pub fn add_movement(
    enemy: &mut EntityBuilder,
    enemy_type: &EnemyType,
    pose: Pose,
    ai: convoy::TankAi,
    ctx: &TickContext,
) {
    match enemy_type.movement {
        Movement::Stand => enemy.add(Grounded),
        Movement::Drive => {
            let tank = Tank::new(pose.position, pose.heading(), Vec3::ZERO, 0.0);
            enemy.add_bundle((tank, Links::scaled(enemy_type.size), ai))
        }
        Movement::Dogfight => {
            enemy.add(fighter::Fighter::new(pose, ctx.tuning.fighter.break_speed))
        }
        Movement::Hover => enemy.add(drone::Drone { post: pose }),
    };
}

/// The part of a tick that also runs in the convoys' head start.
pub fn move_tanks(
    world: &mut World,
    formations: &mut [formation::Formation],
    craft: &Craft,
    prints: &mut [Prints],
    spatial: &SpatialIndex,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    formation::update(world, formations, craft.transform.spot(), ctx);
    convoy::think(world, formations, craft, spatial, ctx);
    convoy::drive(world, prints, spatial, ctx);
    transit::update(world, ctx, pending);
}
