//! Which zones are in view through which mouths. No GL.

mod aperture;
mod bore;
mod ownership;
mod portal;

pub use aperture::Aperture;
pub use bore::{Bore, Stretch};
pub use portal::Portal;

use super::doorways;
use super::sight::{Sight, reaches_past};
use crate::geom::smoothstep;
use crate::level::{End, Level, MouthId, ZoneId};
use glam::{Vec3, Vec4};
use ownership::{Claim, Owners};
use std::sync::Arc;

/// Mouths that face each other could be looked through for ever.
const MOST_MOUTHS_DEEP: usize = 4;
/// Only this many of the nearest mouths are seen through, and half as many at each depth beyond.
const MOST_OPENINGS: usize = 16;
/// Pixels across between which a far mouth's throat melts into its tunnel. Any smaller, the
/// tunnel would be thousands of triangles that show as a few specks.
const SMALLEST_OPENING: [f32; 2] = [22.0, 30.0];

/// A zone in view, and those seen through its mouths.
#[derive(Debug)]
pub struct Vista {
    pub sight: Sight,
    pub aperture: Aperture,
    /// What is in view, if the zone is a tunnel.
    pub stretch: Stretch,
    /// Furthest first.
    pub openings: Vec<(Portal, Vista)>,
    /// Mouths in view that show a dark throat, each with its opacity.
    pub throats: Vec<(Portal, f32)>,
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
    /// For each zone.
    ways_out: Vec<Vec<Portal>>,
    bores: Vec<Option<Bore>>,
    owners: Owners,
}

impl Portals {
    pub fn new(level: Arc<Level>) -> Self {
        let out_of = |zone| doorways::out_of(&level, ZoneId(zone)).map(Portal::new).collect();
        let ways_out = (0..level.zones.len()).map(out_of).collect();
        let tunnels = level.zones.iter().map(|zone| zone.tunnel());
        let bores = tunnels.map(|tunnel| Some(Bore::new(&tunnel?.tube))).collect();
        Self { level, ways_out, bores, owners: Owners::default() }
    }

    pub fn out_of(&self, zone: ZoneId) -> &[Portal] {
        &self.ways_out[zone.0]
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
        for portal in &self.ways_out[sight.zone.0] {
            let id = &portal.mouth;
            let is_in_reach = match (&stretch, self.level[*id].end) {
                (Some(stretch), End::Entrance) => stretch.reaches_entrance,
                (Some(stretch), End::Exit) => stretch.reaches_exit,
                (None, _) => sight.sees(portal.pose.position, portal.radius),
            };
            if is_in_reach
                && through.last() != Some(id)
                && let Some(opening) = portal.aperture(&sight, &aperture)
            {
                let distance = portal.pose.position.distance(sight.eye.position);
                let claim = Claim { mouth: *id, tunnel: self.level[*id].tunnel, distance };
                in_view.push((claim, portal.clone(), opening));
            }
        }
        in_view.sort_by(|a, b| b.0.distance.total_cmp(&a.0.distance));
        let claims: Vec<_> = in_view.iter().map(|(claim, ..)| *claim).collect();
        let (mut openings, mut throats) = (Vec::new(), Vec::new());
        let too_far = in_view.len().saturating_sub(MOST_OPENINGS >> through.len());
        for (index, (claim, portal, opening)) in in_view.into_iter().enumerate() {
            let pixels = 2.0 * portal.radius / (sight.pixel * claim.distance);
            let openness = if through.len() == MOST_MOUTHS_DEEP || index < too_far {
                0.0
            } else if stretch.is_some() {
                1.0
            } else if self.owners.grant(claim, &claims) {
                smoothstep(SMALLEST_OPENING[0], SMALLEST_OPENING[1], pixels)
            } else {
                0.0
            };
            if openness < 1.0 {
                throats.push((portal.clone(), 1.0 - openness));
            }
            if openness > 0.0 {
                let reach = self.level[portal.beyond].palette.sight;
                let beyond = portal.look(&sight, &opening, reach);
                let vista = self.vista(beyond, opening, &[through, &[claim.mouth]].concat());
                openings.push((portal, vista));
            }
        }
        let shadows = openings.iter().map(|(it, _)| it.shadow(sight.eye.position)).collect();
        Vista { sight, aperture, stretch: stretch.unwrap_or_default(), openings, throats, shadows }
    }
}
