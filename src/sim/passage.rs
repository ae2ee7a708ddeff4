//! Moves through a mouth, from one zone's coordinates to another's.

use super::stage::Stage;
use crate::geom::Pose;
use crate::level::{End, Level, Mouth, MouthId, ZoneId};
use glam::{Vec3, Vec3Swizzles};

#[derive(Clone, Copy)]
pub struct Passage {
    pub mouth: MouthId,
    pub to: ZoneId,
    pub transform: Pose,
}

impl Passage {
    pub fn to_tunnel(mouth: MouthId, level: &Level) -> Self {
        Self { mouth, to: level[mouth].tunnel, transform: level[mouth].to_land.inverse() }
    }

    pub fn to_land(mouth: MouthId, level: &Level) -> Self {
        Self { mouth, to: level[mouth].land, transform: level[mouth].to_land }
    }

    /// The one that a move makes, if any, whichever way the mouth is meant to be used.
    pub fn of_move(zone: ZoneId, from: Vec3, to: Vec3, stage: &Stage) -> Option<Self> {
        let Some(tunnel) = stage.level[zone].tunnel() else {
            let (mouth, _) = stage.mouths_in(zone).find(|(_, mouth)| goes_into(mouth, from, to))?;
            return Some(Self::to_tunnel(mouth, stage.level));
        };
        let mouth = match -to.z {
            depth if depth > tunnel.tube.length() => tunnel.exit,
            depth if depth < 0.0 && to.z > from.z => tunnel.entrance,
            _ => return None,
        };
        Some(Self::to_land(mouth, stage.level))
    }
}

/// The unit vector from a mouth to the open air.
pub fn outward(mouth: &Mouth) -> Vec3 {
    match mouth.end {
        End::Entrance => -mouth.pose.forward(),
        End::Exit => mouth.pose.forward(),
    }
}

fn goes_into(mouth: &Mouth, from: Vec3, to: Vec3) -> bool {
    let out = outward(mouth);
    let [before, after] = [from, to].map(|point| (point - mouth.pose.position).dot(out));
    if before < 0.0 || after >= 0.0 {
        return false;
    }
    mouth.encloses(mouth.pose.inverse().point(from.lerp(to, before / (before - after))).xy())
}
