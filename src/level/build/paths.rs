//! Gives each zone its paths, within the limits.

use super::LevelBuilder;
use super::coordinates::ZoneCoordinates;
use crate::data::Span;
use crate::geom::path::{ControlPoint, Path, PathError};
use crate::level::budget::costs;
use crate::level::schema::Name;
use crate::level::{NamedPath, PathId, ZoneId, limits};
use crate::task;

/// Metres between the nodes of a path that is bent to follow a tunnel.
const BEND_STEP: f32 = 8.0;

impl LevelBuilder<'_> {
    pub(super) async fn paths(&mut self) {
        for (index, def) in self.def.zones.iter().enumerate() {
            let (zone, coords) = (ZoneId(index), self.coords[index].clone());
            for (name, shape) in &def.paths {
                let path = self.resolve_path(&coords, &def.paths, name);
                let path = path.and_then(|path| self.bend_along_tunnel(&coords, path, shape.span));
                let id = path.map(|path| {
                    self.level.paths.push(NamedPath { name: name.value.clone(), zone, path });
                    PathId(self.level.paths.len() - 1)
                });
                self.names.paths.declare(name, id, self.report);
                task::yield_now().await;
            }
        }
    }

    /// The path of that name. If two zones share a file, both have it, and `zone`'s is preferred.
    pub(super) fn path(&mut self, zone: ZoneId, name: &Name) -> Option<PathId> {
        let all = self.names.paths.find_all(name, self.report);
        all.iter().find(|&&path| self.level[path].zone == zone).or(all.first()).copied()
    }

    /// The same, for a path that is searched in each tick.
    pub(super) fn searched_path(&mut self, zone: ZoneId, name: &Name) -> Option<PathId> {
        let id = self.path(zone, name)?;
        self.charge_path_use(id, name.span).map(|_| id)
    }

    /// Adds a side path `gap` metres to the left and to the right.
    pub(super) fn with_side_paths(&mut self, path: Path, gap: f32, span: Span) -> Option<Path> {
        self.check_length(path.length(), span)?;
        let left = self.charge_path(path.offset(-gap), span)?;
        let right = self.charge_path(path.offset(gap), span)?;
        Some(path.with_sides([left, right]))
    }

    pub(super) fn check_length(&mut self, length: f32, span: Span) -> Option<()> {
        if length > limits::PRECISE_PATH_METRES {
            let (length, limit) = (length / 1000.0, limits::PRECISE_PATH_METRES / 1000.0);
            let message = format!("this is {length:.0} km long, past the limit of {limit} km");
            self.report.error(span, message);
        }
        (length <= limits::PRECISE_PATH_METRES).then_some(())
    }

    /// Reports a path that could not be made, and charges for the work either way.
    pub(super) fn charge_path(
        &mut self,
        path: Result<Path, PathError>,
        span: Span,
    ) -> Option<Path> {
        let pieces = path.as_ref().map_or_else(|error| error.pieces, Path::piece_count);
        let path = path.map_err(|error| self.report.error(span, error.cause)).ok();
        self.charge(&costs::PATH_PIECE, pieces as f64, span).and(path)
    }

    fn bend_along_tunnel(
        &mut self,
        coords: &ZoneCoordinates,
        path: Path,
        span: Span,
    ) -> Option<Path> {
        let ZoneCoordinates::Tunnel(_) = coords else { return Some(path) };
        self.check_length(path.length(), span)?;
        let steps = (path.length() / BEND_STEP).ceil().max(3.0) as usize;
        self.charge(&costs::PATH_NODE, steps as f64, span)?;
        let control_point = |step: usize| {
            let frame = path.frame(path.length() * step as f32 / steps as f32);
            ControlPoint { up: Some(frame.up), ..ControlPoint::at(coords.bend(frame.position)) }
        };
        let control_points: Vec<_> =
            (0..steps + usize::from(!path.is_closed())).map(control_point).collect();
        let bent = self.charge_path(Path::new(&control_points, path.is_closed()), span)?;
        let Some([left, right]) = path.sides().cloned() else { return Some(bent) };
        Some(bent.with_sides([
            self.bend_along_tunnel(coords, left, span)?,
            self.bend_along_tunnel(coords, right, span)?,
        ]))
    }
}
