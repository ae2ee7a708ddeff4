//! The transforms between neighbouring zones, for cameras, trails and models.

use crate::geom::Pose;
use crate::level::{Level, Mouth, MouthEnd, MouthId, ZoneId};
use glam::{Vec3, Vec3Swizzles};

/// A mouth as seen from one of its two zones.
#[derive(Clone, Copy)]
pub struct ZoneLink<'a> {
    pub id: MouthId,
    pub mouth: &'a Mouth,
    /// The ring, in this zone.
    pub pose: Pose,
    /// Whether going through from this zone is against the direction that the ring faces.
    pub is_backwards: bool,
    pub destination: ZoneId,
    /// From this zone's coordinates to the destination's.
    pub transform: Pose,
}

impl ZoneLink<'_> {
    /// Whether a sphere in this zone may reach through.
    pub fn is_touched_by(&self, centre: Vec3, radius: f32) -> bool {
        let local = self.pose.inverse().point(centre);
        local.z.abs() < radius && local.xy().length() < 2.0 * self.mouth.radius + radius
    }
}

pub fn from_zone(level: &Level, zone: ZoneId) -> impl Iterator<Item = ZoneLink<'_>> {
    let mouths = (0..).map(MouthId).zip(&level.mouths);
    mouths.filter_map(move |(id, mouth)| {
        let (destination, transform, pose) = if mouth.land == zone {
            (mouth.tunnel, mouth.to_land.inverse(), mouth.pose)
        } else if mouth.tunnel == zone {
            (mouth.land, mouth.to_land, mouth.to_land.inverse() * mouth.pose)
        } else {
            return None;
        };
        // A mouth faces the direction of travel, which leaves the land only at an entrance.
        let is_backwards = (mouth.land == zone) != (mouth.end == MouthEnd::Entrance);
        Some(ZoneLink { id, mouth, pose, is_backwards, destination, transform })
    })
}

/// The transform from zone `from` to zone `to`, through the mouth nearest to `near` in `to`.
pub fn transform_between(level: &Level, from: ZoneId, to: ZoneId, near: Vec3) -> Option<Pose> {
    if from == to {
        return Some(Pose::IDENTITY);
    }
    let gap = |link: &ZoneLink| link.pose.position.distance(near);
    from_zone(level, to)
        .filter(|link| link.destination == from)
        .min_by(|a, b| gap(a).total_cmp(&gap(b)))
        .map(|link| link.transform.inverse())
}
