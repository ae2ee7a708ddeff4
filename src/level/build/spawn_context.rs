//! Resolves a thing's position, and checks that its zone allows it.

use super::LevelBuilder;
use crate::data::Span;
use crate::geom::Pose;
use crate::level::schema::{Degrees, Name, OptionalPlace, PlaceSpec};
use crate::level::{PathId, Spot, ZoneId};
use glam::Vec3;

/// Where a thing goes: at its own `at`, or where an `Along` puts it.
#[derive(Clone, Copy)]
pub struct SpawnContext {
    pub zone: ZoneId,
    pub span: Span,
    pub along: Option<PathAnchor>,
}

#[derive(Clone, Copy)]
pub struct PathAnchor {
    pub place: PlaceSpec,
    pub frame: Pose,
}

impl SpawnContext {
    /// Along a path, a heading is counted from the path's own.
    pub fn heading(self, given: Option<Degrees>) -> f32 {
        given.unwrap_or_default().wrapped_radians()
            + self.along.map_or(0.0, |anchor| anchor.frame.heading())
    }

    /// Along a path, a thing takes the path's pitch and roll, unless it has a heading.
    pub fn facing(self, position: Vec3, heading: Option<Degrees>) -> Pose {
        match self.along.filter(|_| heading.is_none()) {
            Some(anchor) => Pose { position, ..anchor.frame },
            None => Pose::angled(position, self.heading(heading), 0.0, 0.0),
        }
    }

    /// Along a path, a thing that stands goes on the ground below.
    pub fn grounded(self) -> Self {
        let drop = |anchor: PathAnchor| PathAnchor {
            place: PlaceSpec::Flat(anchor.place.flat()),
            ..anchor
        };
        Self { along: self.along.map(drop), ..self }
    }
}

impl LevelBuilder<'_> {
    pub(super) fn point(
        &mut self,
        at: OptionalPlace,
        above: Option<f32>,
        default: f32,
        spawn: SpawnContext,
    ) -> Option<Vec3> {
        let place = match (at, spawn.along) {
            (Some(at), None) => at.value,
            (None, Some(anchor)) => anchor.place,
            (Some(at), Some(_)) => {
                self.report.error(at.span, "`Along` gives the place").help("leave out `at`");
                return None;
            }
            (None, None) => {
                self.report.error(spawn.span, "`at` is missing").help("add `at: (x, z)`");
                return None;
            }
        };
        Some(self.coords[spawn.zone.0].point(place, above, default))
    }

    /// A thing's position, which is also recorded for the later checks.
    pub(super) fn spot(
        &mut self,
        what: &'static str,
        at: OptionalPlace,
        above: Option<f32>,
        default: f32,
        spawn: SpawnContext,
    ) -> Option<Spot> {
        let spot = Spot { zone: spawn.zone, position: self.point(at, above, default, spawn)? };
        self.source_map.spots.push((at.map_or(spawn.span, |at| at.span), what, spot));
        Some(spot)
    }

    pub(super) fn on_land(&mut self, zone: ZoneId, what: &str, span: Span) -> Option<()> {
        self.level[zone].land().map(|_| ()).or_else(|| {
            self.report.error(span, format!("{what} cannot be in a tunnel"));
            None
        })
    }

    pub(super) fn land_path(&mut self, zone: ZoneId, name: &Name, what: &str) -> Option<PathId> {
        let path = self.path(zone, name)?;
        self.on_land(self.level[path].zone, what, name.span)?;
        Some(path)
    }

    /// Reports a path that is not in the zone of `other`.
    pub(super) fn in_zone(
        &mut self,
        path: PathId,
        zone: ZoneId,
        name: &Name,
        other: &str,
    ) -> Option<()> {
        let (own, wanted) = (self.level[path].zone, &self.level[zone].name);
        if own != zone {
            let own = &self.level[own].name;
            let message = format!("`{}` is in `{own}`, but {other} is in `{wanted}`", name.value);
            self.report.error(name.span, message);
        }
        (own == zone).then_some(())
    }
}
