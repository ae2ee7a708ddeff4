//! Movement along a path, which a rail and an autorun share.

use super::Craft;
use crate::geom::{Pose, path::Path};
use crate::level::{CRAFT_RADIUS, PathId};
use crate::sim::DT;
use crate::sim::context::TickContext;
use crate::sim::ease::smoothing;
use glam::Vec3;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct PathFollower {
    pub path: PathId,
    /// −1 and 1 are the path's left and right sides.
    pub lane: i8,
    pub distance: f32,
    /// 1 along the path, or −1 against it.
    pub direction: f32,
    /// From the path to the craft. It shrinks to nothing, so that joining is smooth.
    pub offset: Vec3,
}

pub fn lane_of(path: &Path, lane: i8) -> Option<&Path> {
    match lane {
        0 => Some(path),
        -1 | 1 => path.sides().map(|sides| &sides[usize::from(lane > 0)]),
        _ => None,
    }
}

impl PathFollower {
    pub fn track<'a>(&self, ctx: &TickContext<'a>) -> &'a Path {
        let path = &ctx.level[self.path].path;
        lane_of(path, self.lane).unwrap_or(path)
    }

    /// The lane to the craft's left (−1) or right (1).
    pub fn beside<'a>(&self, side: i8, ctx: &TickContext<'a>) -> Option<(i8, &'a Path)> {
        let lane = self.lane + side * self.direction as i8;
        Some((lane, lane_of(&ctx.level[self.path].path, lane)?))
    }

    fn pose_at(&self, distance: f32, ctx: &TickContext) -> Pose {
        let frame = self.track(ctx).frame(distance);
        let position = frame.position + frame.up * CRAFT_RADIUS;
        Pose::looking(position, frame.forward * self.direction, frame.up)
    }

    pub fn forecast(&self, metres: f32, ctx: &TickContext) -> Vec3 {
        self.pose_at(self.distance + self.direction * metres, ctx).position
    }

    pub fn joined_from(self, position: Vec3, ctx: &TickContext) -> Self {
        Self { offset: position - self.pose_at(self.distance, ctx).position, ..self }
    }

    /// Moves the craft on, `lift` above the path, and says whether there is more path.
    pub fn advance(&mut self, craft: &mut Craft, lift: f32, ctx: &TickContext) -> bool {
        let track = self.track(ctx);
        self.distance += self.direction * craft.speed * DT;
        if track.is_closed() {
            self.distance = self.distance.rem_euclid(track.length());
        }
        self.offset *= 1.0 - smoothing(ctx.tuning.rail.settle);
        let pose = self.pose_at(self.distance, ctx);
        let overrun = (self.distance - self.distance.clamp(0.0, track.length())).abs();
        craft.velocity = pose.forward() * craft.speed;
        craft.move_to(pose.point(Vec3::new(0.0, lift, -overrun)) + self.offset, pose.rotation);
        overrun == 0.0
    }
}
