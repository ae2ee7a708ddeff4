//! Carrying points of view, trails and models from one zone into the next.

use crate::geom::Pose;
use crate::level::{End, Level, Mouth, MouthId, ZoneId};
use glam::{Vec3, Vec3Swizzles};

/// A mouth as seen from one of its two zones.
#[derive(Clone, Copy)]
pub struct Doorway<'a> {
    pub id: MouthId,
    pub mouth: &'a Mouth,
    /// The ring, in this zone.
    pub pose: Pose,
    /// Whether to go through is to go against the way that the ring faces.
    pub is_backwards: bool,
    pub beyond: ZoneId,
    /// Takes this zone's coordinates to those beyond.
    pub carry: Pose,
}

impl Doorway<'_> {
    /// Whether a sphere in this zone may reach through.
    pub fn is_touched_by(&self, centre: Vec3, radius: f32) -> bool {
        let local = self.pose.inverse().point(centre);
        local.z.abs() < radius && local.xy().length() < 2.0 * self.mouth.radius + radius
    }
}

pub fn out_of(level: &Level, zone: ZoneId) -> impl Iterator<Item = Doorway<'_>> {
    let mouths = (0..).map(MouthId).zip(&level.mouths);
    mouths.filter_map(move |(id, mouth)| {
        let (beyond, carry, pose) = if mouth.land == zone {
            (mouth.tunnel, mouth.to_land.inverse(), mouth.pose)
        } else if mouth.tunnel == zone {
            (mouth.land, mouth.to_land, mouth.to_land.inverse() * mouth.pose)
        } else {
            return None;
        };
        // A mouth faces the way of travel, which is out of the land only at an entrance.
        let is_backwards = (mouth.land == zone) != (mouth.end == End::Entrance);
        Some(Doorway { id, mouth, pose, is_backwards, beyond, carry })
    })
}

/// What takes `from`'s coordinates to `to`'s, by the mouth that is nearest to `near` in `to`.
pub fn carry(level: &Level, from: ZoneId, to: ZoneId, near: Vec3) -> Option<Pose> {
    if from == to {
        return Some(Pose::IDENTITY);
    }
    let gap = |doorway: &Doorway| doorway.pose.position.distance(near);
    out_of(level, to)
        .filter(|doorway| doorway.beyond == from)
        .min_by(|a, b| gap(a).total_cmp(&gap(b)))
        .map(|doorway| doorway.carry.inverse())
}

/// Where a line leaves its zone.
pub struct Crossing {
    pub fraction: f32,
    pub zone: ZoneId,
    pub carry: Pose,
}

pub fn crossing(level: &Level, zone: ZoneId, from: Vec3, to: Vec3) -> Option<Crossing> {
    out_of(level, zone).find_map(|Doorway { mouth, pose, is_backwards, beyond, carry, .. }| {
        let [from, to] = [from, to].map(|point| pose.inverse().point(point));
        let near_side = if is_backwards { -1.0 } else { 1.0 };
        if from.z * near_side < -0.01 || to.z * near_side >= 0.0 {
            return None;
        }
        let fraction = (from.z / (from.z - to.z)).clamp(0.0, 1.0);
        let at = from.lerp(to, fraction).xy();
        mouth.encloses(at).then_some(Crossing { fraction, zone: beyond, carry })
    })
}
