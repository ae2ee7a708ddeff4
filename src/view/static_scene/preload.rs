//! Points where the camera can appear suddenly, so that their terrain must be meshed in advance.

use crate::level::{Level, MouthEnd, ZoneId};
use crate::view::terrain::PreloadRegion;
use crate::view::{Eye, Quality};
use glam::{Vec3, Vec3Swizzles};

/// Metres around a point that are preloaded: enough that nothing needs meshing just before a
/// tunnel, just after one, or at a restart.
const ENTRANCE_MARGIN: f32 = 110.0;
const ARRIVAL_MARGIN: f32 = 64.0;
/// Another tunnel must be this much nearer, or flying between two would remesh both repeatedly.
const HYSTERESIS: f32 = 0.9;

pub struct PreloadPoint {
    pub zone: ZoneId,
    pub region: PreloadRegion,
    /// The quality at which all the land about it is meshed.
    pub ready: Option<Quality>,
}

impl PreloadPoint {
    fn new(zone: ZoneId, place: Vec3, margin: f32) -> Self {
        Self { zone, region: PreloadRegion { place: place.xz(), margin }, ready: None }
    }
}

/// Only the nearest tunnel's ends are kept, so memory does not grow with the number of tunnels.
pub struct PreloadPoints {
    /// Those ends and then the start, in order of priority.
    pub held: Vec<PreloadPoint>,
    tunnel: Option<ZoneId>,
}

impl PreloadPoints {
    pub fn new(level: &Level) -> Self {
        let start = PreloadPoint::new(ZoneId::SURFACE, level.start.position, ARRIVAL_MARGIN);
        Self { held: vec![start], tunnel: None }
    }

    /// Returns whether the nearest tunnel has changed.
    pub fn update(&mut self, level: &Level, eye: &Eye) -> bool {
        let mouths = level.mouths.iter().filter(|it| [it.land, it.tunnel].contains(&eye.zone));
        let gaps = mouths.map(|mouth| {
            let favour = if self.tunnel == Some(mouth.tunnel) { HYSTERESIS } else { 1.0 };
            (favour * mouth.pose.position.distance(eye.pose.position), mouth.tunnel)
        });
        let nearest = gaps.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tunnel)| tunnel);
        let has_changed = std::mem::replace(&mut self.tunnel, nearest) != nearest;
        if has_changed {
            let ends = level.mouths.iter().filter(|mouth| Some(mouth.tunnel) == nearest);
            let ends = ends.map(|mouth| {
                let margin =
                    if mouth.end == MouthEnd::Entrance { ENTRANCE_MARGIN } else { ARRIVAL_MARGIN };
                PreloadPoint::new(mouth.land, mouth.pose.position, margin)
            });
            self.held.splice(..self.held.len() - 1, ends);
        }
        has_changed
    }

    pub fn regions(&self, zone: ZoneId) -> impl Iterator<Item = PreloadRegion> {
        self.held.iter().filter(move |it| it.zone == zone).map(|point| point.region)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Bundle;
    use crate::geom::Pose;
    use crate::level::Loader;
    use glam::Vec2;

    #[test]
    fn only_the_nearest_tunnel_is_held_and_a_draw_does_not_flicker() {
        let loaded = Loader::default().load(&Bundle::default(), "levels/10-five-doors.ron");
        let level = loaded.unwrap().level;
        let mut points = PreloadPoints::new(&level);
        for mouth in &level.mouths {
            points.update(
                &level,
                &Eye { zone: mouth.land, pose: mouth.pose, tan_half_fov: Vec2::ONE },
            );
            let is_this = |region: PreloadRegion| region.place == mouth.pose.position.xz();
            assert!(points.held.len() == 3 && points.regions(mouth.land).any(is_this));
        }
        let changes = [1120.0, 1159.0, 1161.0, 1159.0, 1200.0].map(|x| {
            let pose = Pose::at(Vec3::new(x, 20.0, 1260.0));
            points.update(&level, &Eye { zone: ZoneId::SURFACE, pose, tan_half_fov: Vec2::ONE })
        });
        assert_eq!(changes, [true, false, false, false, true]);
    }
}
