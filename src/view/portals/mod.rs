//! Which zones are in view through which mouths. No GL.

mod aperture;
mod bore;
mod doorway;
mod ownership;

pub use aperture::Aperture;
pub use bore::{Bore, Stretch};
pub use doorway::Doorway;

use super::sight::{Sight, reaches_past};
use crate::level::{End, Level, MouthId, ZoneId};
use glam::{Vec3, Vec4};
use ownership::{Claim, Owners};
use std::sync::Arc;

/// Mouths that face each other could be looked through for ever.
const MOST_MOUTHS_DEEP: usize = 4;

/// A zone in view, and those seen through its mouths.
#[derive(Debug)]
pub struct Vista {
    pub sight: Sight,
    pub aperture: Aperture,
    /// What is in view, if the zone is a tunnel.
    pub stretch: Stretch,
    /// Furthest first.
    pub openings: Vec<(Doorway, Vista)>,
    /// Mouths in view that show only a dark throat.
    pub throats: Vec<Doorway>,
    /// For each opening, the planes about what it hides.
    shadows: Vec<Vec<Vec4>>,
}

impl Vista {
    /// Whether any of a box is in view, and not behind an opening.
    pub fn shows(&self, min: Vec3, max: Vec3) -> bool {
        let is_within = |planes: &Vec<Vec4>| planes.iter().all(|&it| !reaches_past(-it, min, max));
        self.sight.sees_box(min, max) && !self.shadows.iter().any(is_within)
    }

    /// Whether one opening fills all of the aperture.
    pub fn is_all_openings(&self) -> bool {
        let whole = self.aperture.share_of_screen();
        self.openings.iter().any(|(_, beyond)| beyond.aperture.share_of_screen() >= whole)
    }
}

pub struct Portals {
    level: Arc<Level>,
    /// For each zone, the ways out of it.
    doorways: Vec<Vec<(MouthId, Doorway)>>,
    bores: Vec<Option<Bore>>,
    owners: Owners,
}

impl Portals {
    pub fn new(level: Arc<Level>) -> Self {
        let mut doorways = vec![Vec::new(); level.zones.len()];
        for (index, mouth) in level.mouths.iter().enumerate() {
            for zone in [mouth.land, mouth.tunnel] {
                doorways[zone.0].push((MouthId(index), Doorway::new(mouth, zone)));
            }
        }
        let tunnels = level.zones.iter().map(|zone| zone.tunnel());
        let bores = tunnels.map(|tunnel| Some(Bore::new(&tunnel?.tube))).collect();
        Self { level, doorways, bores, owners: Owners::default() }
    }

    pub fn doorways(&self, zone: ZoneId) -> &[(MouthId, Doorway)] {
        &self.doorways[zone.0]
    }

    pub fn bore(&self, zone: ZoneId) -> Option<&Bore> {
        self.bores[zone.0].as_ref()
    }

    /// All that is in view from the camera's own zone.
    pub fn survey(&mut self, sight: Sight) -> Vista {
        self.vista(sight, Aperture::whole_screen(), &[])
    }

    fn vista(&mut self, sight: Sight, aperture: Aperture, through: &[MouthId]) -> Vista {
        let stretch = self.bore(sight.zone).map(|bore| bore.stretch(&sight));
        let mut in_view = Vec::new();
        for (id, doorway) in &self.doorways[sight.zone.0] {
            let is_in_reach = match (&stretch, self.level[*id].end) {
                (Some(stretch), End::Entrance) => stretch.reaches_entrance,
                (Some(stretch), End::Exit) => stretch.reaches_exit,
                (None, _) => sight.sees(doorway.pose.position, doorway.radius),
            };
            if is_in_reach
                && through.last() != Some(id)
                && let Some(opening) = doorway.aperture(&sight, &aperture)
            {
                let distance = doorway.pose.position.distance(sight.eye.position);
                let claim = Claim { mouth: *id, tunnel: self.level[*id].tunnel, distance };
                in_view.push((claim, doorway.clone(), opening));
            }
        }
        in_view.sort_by(|a, b| b.0.distance.total_cmp(&a.0.distance));
        let claims: Vec<_> = in_view.iter().map(|(claim, ..)| *claim).collect();
        let (mut openings, mut throats) = (Vec::new(), Vec::new());
        for (claim, doorway, opening) in in_view {
            let is_open = stretch.is_some() || self.owners.grant(claim, &claims);
            if is_open && through.len() < MOST_MOUTHS_DEEP {
                let reach = self.level[doorway.beyond].palette.sight;
                let beyond = doorway.look(&sight, &opening, reach);
                let vista = self.vista(beyond, opening, &[through, &[claim.mouth]].concat());
                openings.push((doorway, vista));
            } else {
                throats.push(doorway);
            }
        }
        let shadows = openings.iter().map(|(it, _)| it.shadow(sight.eye.position)).collect();
        Vista { sight, aperture, stretch: stretch.unwrap_or_default(), openings, throats, shadows }
    }
}
