//! Moves through a mouth, from one zone's coordinates to another's.

use super::{Level, Mouth, MouthEnd, MouthId, Tunnel, Zone, ZoneId};
use crate::geom::{Pose, polygon};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Metres. A line that starts this far past a mouth's plane still crosses it, since a point that
/// was placed on the plane may have been rounded to either side.
const TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct Crossing {
    pub mouth: MouthId,
    pub to: ZoneId,
    /// From the old zone's coordinates to those of `to`.
    pub transform: Pose,
}

impl Level {
    pub fn crossing_to_tunnel(&self, mouth: MouthId) -> Crossing {
        Crossing { mouth, to: self[mouth].tunnel, transform: self[mouth].to_land.inverse() }
    }

    pub fn crossing_to_land(&self, mouth: MouthId) -> Crossing {
        Crossing { mouth, to: self[mouth].land, transform: self[mouth].to_land }
    }

    /// The mouth by which a line leaves its zone, in either direction, and the fraction of the
    /// line at which it does.
    pub fn crossing(&self, zone: ZoneId, from: Vec3, to: Vec3) -> Option<(Crossing, f32)> {
        let Some(tunnel) = self[zone].tunnel() else {
            return self.mouths_in(zone).find_map(|(id, mouth)| {
                let fraction = mouth.entered_at(from, to)?;
                Some((self.crossing_to_tunnel(id), fraction))
            });
        };
        let (mouth, depth) = match -to.z {
            depth if depth > tunnel.tube.length() => (tunnel.exit, tunnel.tube.length()),
            depth if depth < 0.0 && to.z > from.z => (tunnel.entrance, 0.0),
            _ => return None,
        };
        let fraction = (depth + from.z).abs() / (from.z - to.z).abs().max(f32::EPSILON);
        Some((self.crossing_to_land(mouth), fraction.min(1.0)))
    }

    pub fn tunnels(&self) -> impl Iterator<Item = &Tunnel> {
        self.zones.iter().filter_map(Zone::tunnel)
    }

    pub fn mouths_in(&self, land: ZoneId) -> impl Iterator<Item = (MouthId, &Mouth)> {
        (0..).map(MouthId).zip(&self.mouths).filter(move |(_, mouth)| mouth.land == land)
    }
}

impl Mouth {
    /// The unit vector from the mouth to the open air.
    pub fn outward(&self) -> Vec3 {
        match self.end {
            MouthEnd::Entrance => -self.pose.forward(),
            MouthEnd::Exit => self.pose.forward(),
        }
    }

    /// The fraction at which a line in the land goes in through the ring.
    fn entered_at(&self, from: Vec3, to: Vec3) -> Option<f32> {
        let [before, after] = [from, to].map(|at| (at - self.pose.position).dot(self.outward()));
        if before < -TOLERANCE || after >= before.min(0.0) {
            return None;
        }
        let fraction = (before / (before - after)).max(0.0);
        let point = self.pose.inverse().point(from.lerp(to, fraction)).xy();
        let is_inside = |(start, end): (Vec2, Vec2)| (end - start).perp_dot(point - start) >= 0.0;
        polygon::edges(&self.ring).all(is_inside).then_some(fraction)
    }
}
