//! Places where the camera can arrive all at once, so that their land must be meshed beforehand.

use crate::level::{End, Level, ZoneId};
use crate::view::terrain::Haunt;
use crate::view::{Eye, Quality};
use glam::{Vec3, Vec3Swizzles};

/// Metres about a landmark: enough to leave nothing to mesh in the last moments before a tunnel,
/// and in the first after it or a restart.
const APPROACH: f32 = 110.0;
const ARRIVAL: f32 = 64.0;
/// Another tunnel must be this much nearer, or flying between two would mesh each over and over.
const NEARER: f32 = 0.9;

pub struct Landmark {
    pub zone: ZoneId,
    pub haunt: Haunt,
    /// The quality at which all the land about it is meshed.
    pub ready: Option<Quality>,
}

impl Landmark {
    fn new(zone: ZoneId, place: Vec3, margin: f32) -> Self {
        Self { zone, haunt: Haunt { place: place.xz(), margin }, ready: None }
    }
}

/// Only the nearest tunnel's ends are held, so memory is the same however many a level has.
pub struct Landmarks {
    /// Those ends, and then the start: the most pressing first.
    pub held: Vec<Landmark>,
    tunnel: Option<ZoneId>,
}

impl Landmarks {
    pub fn new(level: &Level) -> Self {
        let start = Landmark::new(ZoneId::SURFACE, level.start.position, ARRIVAL);
        Self { held: vec![start], tunnel: None }
    }

    /// Says whether another tunnel is now the nearest.
    pub fn follow(&mut self, level: &Level, eye: &Eye) -> bool {
        let mouths = level.mouths.iter().filter(|it| [it.land, it.tunnel].contains(&eye.zone));
        let gaps = mouths.map(|mouth| {
            let favour = if self.tunnel == Some(mouth.tunnel) { NEARER } else { 1.0 };
            (favour * mouth.pose.position.distance(eye.pose.position), mouth.tunnel)
        });
        let nearest = gaps.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tunnel)| tunnel);
        let has_changed = std::mem::replace(&mut self.tunnel, nearest) != nearest;
        if has_changed {
            let ends = level.mouths.iter().filter(|mouth| Some(mouth.tunnel) == nearest);
            let ends = ends.map(|mouth| {
                let margin = if mouth.end == End::Entrance { APPROACH } else { ARRIVAL };
                Landmark::new(mouth.land, mouth.pose.position, margin)
            });
            self.held.splice(..self.held.len() - 1, ends);
        }
        has_changed
    }

    pub fn haunts(&self, zone: ZoneId) -> impl Iterator<Item = Haunt> + Clone {
        self.held.iter().filter(move |it| it.zone == zone).map(|landmark| landmark.haunt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::Pose;
    use crate::level::{Bundle, Loader};
    use glam::Vec2;

    #[test]
    fn only_the_nearest_tunnel_is_held_and_a_draw_does_not_flicker() {
        let loaded = Loader::default().load(&Bundle::default(), "levels/10-five-doors.ron");
        let level = loaded.unwrap().level;
        let mut landmarks = Landmarks::new(&level);
        for mouth in &level.mouths {
            landmarks
                .follow(&level, &Eye { zone: mouth.land, pose: mouth.pose, spread: Vec2::ONE });
            let is_this = |haunt: Haunt| haunt.place == mouth.pose.position.xz();
            assert!(landmarks.held.len() == 3 && landmarks.haunts(mouth.land).any(is_this));
        }
        let changes = [1120.0, 1159.0, 1161.0, 1159.0, 1200.0].map(|x| {
            let pose = Pose::at(Vec3::new(x, 20.0, 1260.0));
            landmarks.follow(&level, &Eye { zone: ZoneId::SURFACE, pose, spread: Vec2::ONE })
        });
        assert_eq!(changes, [true, false, false, false, true]);
    }
}
