//! Carrying points of view, trails and models from one zone into the next.

use crate::geom::Pose;
use crate::level::{End, Level, Mouth, ZoneId};
use glam::{Vec3, Vec3Swizzles};

/// A mouth as seen from one of its two zones.
#[derive(Clone, Copy)]
pub struct Doorway<'a> {
    mouth: &'a Mouth,
    /// The ring, in this zone.
    pub pose: Pose,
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

pub fn doorways(level: &Level, zone: ZoneId) -> impl Iterator<Item = Doorway<'_>> {
    level.mouths.iter().filter_map(move |mouth| {
        if mouth.land == zone {
            let carry = mouth.to_land.inverse();
            Some(Doorway { mouth, pose: mouth.pose, beyond: mouth.tunnel, carry })
        } else if mouth.tunnel == zone {
            let pose = mouth.to_land.inverse() * mouth.pose;
            Some(Doorway { mouth, pose, beyond: mouth.land, carry: mouth.to_land })
        } else {
            None
        }
    })
}

/// What takes `from`'s coordinates to `to`'s, by the mouth that is nearest to `near` in `to`.
pub fn carry(level: &Level, from: ZoneId, to: ZoneId, near: Vec3) -> Option<Pose> {
    if from == to {
        return Some(Pose::IDENTITY);
    }
    let gap = |doorway: &Doorway| doorway.pose.position.distance(near);
    doorways(level, to)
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
    doorways(level, zone).find_map(|Doorway { mouth, pose, beyond, carry }| {
        let [from, to] = [from, to].map(|point| pose.inverse().point(point));
        // A ring faces the way of travel, so +Z is the land at an entrance and the tunnel at an exit.
        let near_side =
            if (mouth.end == End::Entrance) == (mouth.land == zone) { 1.0 } else { -1.0 };
        if from.z * near_side < -0.01 || to.z * near_side >= 0.0 {
            return None;
        }
        let fraction = (from.z / (from.z - to.z)).clamp(0.0, 1.0);
        let at = from.lerp(to, fraction).xy();
        mouth.encloses(at).then_some(Crossing { fraction, zone: beyond, carry })
    })
}
