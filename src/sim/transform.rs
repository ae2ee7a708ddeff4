//! An entity's zone and pose, now and a tick ago.

use super::DT;
use crate::geom::Pose;
use crate::level::{Crossing, Spot, ZoneId};
use glam::Vec3;
use hecs::World;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Transform {
    pub zone: ZoneId,
    pub pose: Pose,
    pub last: Pose,
}

/// Marks an entity that is updated in each tick. Scenery is not, so it costs nothing until touched.
#[derive(Clone, Copy, Serialize)]
pub struct Dynamic;

/// Rests on the ground, and settles when the ground is dug away.
#[derive(Clone, Copy, Serialize)]
pub struct Grounded;

impl Transform {
    pub fn new(zone: ZoneId, pose: Pose) -> Self {
        Self { zone, pose, last: pose }
    }

    pub fn position(&self) -> Vec3 {
        self.pose.position
    }

    pub fn spot(&self) -> Spot {
        self.spot_at(self.position())
    }

    pub fn spot_at(&self, position: Vec3) -> Spot {
        Spot { zone: self.zone, position }
    }

    /// Valid only after the entity has moved in this tick.
    pub fn velocity(&self) -> Vec3 {
        (self.pose.position - self.last.position) / DT
    }

    /// Transforms the last pose too, so that the view has no jump to interpolate across.
    pub fn cross(&mut self, crossing: &Crossing) {
        let Crossing { to, transform, .. } = *crossing;
        *self = Self { zone: to, pose: transform * self.pose, last: transform * self.last };
    }
}

pub fn save_previous(world: &mut World) {
    for transform in world.query_mut::<&mut Transform>().with::<&Dynamic>() {
        transform.last = transform.pose;
    }
}
