//! Drones and mines: they hover, circling a fixed point.

use crate::geom::{Pose, angle};
use crate::sim::Serial;
use crate::sim::context::TickContext;
use crate::sim::transform::Transform;
use glam::Vec3;
use hecs::World;
use serde::Serialize;
use std::f32::consts::TAU;

/// Metres, and radians a second: enough to be seen moving.
const ORBIT: f32 = 2.5;
const RATE: f32 = 2.2;

#[derive(Clone, Copy, Serialize)]
pub struct Drone {
    pub post: Pose,
}

pub fn hover(world: &mut World, ctx: &TickContext) {
    for (&serial, transform, drone) in world.query_mut::<(&Serial, &mut Transform, &Drone)>() {
        let (sin, cos) = angle::sin_cos(RATE * ctx.time() + TAU * ctx.random(serial, 0));
        transform.pose.position = drone.post.point(Vec3::new(cos, sin, 0.0) * ORBIT);
    }
}
