//! Places where the camera can arrive all at once, so that their land must be meshed beforehand.

use crate::level::{Level, ZoneId};
use crate::view::terrain::Haunt;
use crate::view::{Eye, Quality};
use glam::{Vec3, Vec3Swizzles};

/// Metres about a landmark. It is wide enough to leave nothing to mesh on the way into a tunnel.
const MARGIN: f32 = 110.0;
/// With one, flying between two mouths would mesh and drop the same land over and over.
const TUNNELS_HELD: usize = 2;

pub struct Landmark {
    pub zone: ZoneId,
    pub haunt: Haunt,
    /// The quality at which all the land about it is meshed.
    pub ready: Option<Quality>,
    /// The one whose mouth it is.
    tunnel: Option<ZoneId>,
}

impl Landmark {
    fn new(zone: ZoneId, place: Vec3, tunnel: Option<ZoneId>) -> Self {
        Self { zone, haunt: Haunt { place: place.xz(), margin: MARGIN }, ready: None, tunnel }
    }
}

/// Both ends of the tunnels that were last nearest, and then the start: the most pressing first.
/// Holding only these keeps memory the same however many tunnels a level has.
pub struct Landmarks(pub Vec<Landmark>);

impl Landmarks {
    pub fn new(level: &Level) -> Self {
        Self(vec![Landmark::new(ZoneId::SURFACE, level.start.position, None)])
    }

    /// Puts the tunnel nearest the eye first, and says whether that let go of another.
    pub fn follow(&mut self, level: &Level, eye: &Eye) -> bool {
        let Some(tunnel) = nearest_tunnel(level, eye) else { return false };
        if self.0.iter().any(|landmark| landmark.tunnel == Some(tunnel)) {
            self.0.sort_by_key(|it| (it.tunnel.is_none(), it.tunnel != Some(tunnel)));
            return false;
        }
        let ends = level.mouths.iter().filter(|mouth| mouth.tunnel == tunnel);
        self.0
            .splice(..0, ends.map(|end| Landmark::new(end.land, end.pose.position, Some(tunnel))));
        let mouths = self.0.len() - 1;
        self.0.drain(mouths.min(2 * TUNNELS_HELD)..mouths).count() > 0
    }

    pub fn haunts(&self, zone: ZoneId) -> impl Iterator<Item = Haunt> + Clone {
        self.0.iter().filter(move |landmark| landmark.zone == zone).map(|landmark| landmark.haunt)
    }
}

fn nearest_tunnel(level: &Level, eye: &Eye) -> Option<ZoneId> {
    let mouths = level.mouths.iter().filter(|mouth| [mouth.land, mouth.tunnel].contains(&eye.zone));
    let gaps = mouths.map(|mouth| (mouth.pose.position.distance(eye.pose.position), mouth.tunnel));
    gaps.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tunnel)| tunnel)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Bundle, Loader};
    use glam::Vec2;

    #[test]
    fn of_many_tunnels_only_the_last_two_nearest_are_held() {
        let loaded = Loader::default().load(&Bundle::default(), "levels/10-five-doors.ron");
        let level = loaded.unwrap().level;
        let (mut landmarks, mut let_go) = (Landmarks::new(&level), 0);
        for mouth in &level.mouths {
            let eye = Eye { zone: mouth.land, pose: mouth.pose, spread: Vec2::ONE };
            let_go += usize::from(landmarks.follow(&level, &eye));
            assert!(landmarks.0[..2].iter().all(|end| end.tunnel == Some(mouth.tunnel)));
            assert!(landmarks.0.len() <= 5 && landmarks.0.last().unwrap().tunnel.is_none());
        }
        assert_eq!(let_go, level.mouths.len() / 2 - TUNNELS_HELD);
    }
}
