//! Drones: they hang in a tunnel, circling their post.

use crate::geom::{Pose, angle};
use crate::sim::Serial;
use crate::sim::place::Place;
use crate::sim::stage::Stage;
use glam::Vec3;
use hecs::World;
use serde::Serialize;
use std::f32::consts::TAU;

/// Metres, and radians a second: enough to be seen as alive, and to need the brackets.
const ORBIT: f32 = 2.5;
const RATE: f32 = 2.2;

#[derive(Clone, Copy, Serialize)]
pub struct Drone {
    pub post: Pose,
}

pub fn hover(world: &mut World, stage: &Stage) {
    for (&serial, place, drone) in world.query_mut::<(&Serial, &mut Place, &Drone)>() {
        let (sin, cos) = angle::sin_cos(RATE * stage.time() + TAU * stage.chance(serial, 0));
        place.pose.position = drone.post.point(Vec3::new(cos, sin, 0.0) * ORBIT);
    }
}
