//! Builds one path from its nodes, its shape, other paths or another file.

use super::LevelBuilder;
use super::coordinates::ZoneCoordinates;
use crate::data::Span;
use crate::geom::Pose;
use crate::geom::angle::lift;
use crate::geom::path::{ControlPoint, DRAPE_STEP, Path, shapes};
use crate::level::budget::costs;
use crate::level::schema::{
    Degrees, Given, Located, Name, NameMap, NodeSpec, PathSpec, PlaceSpec, Size,
};
use crate::level::{check, limits};
use glam::{Vec2, Vec3Swizzles};

impl<'a> LevelBuilder<'a> {
    /// Makes one of the paths of a file.
    pub(super) fn resolve_path(
        &mut self,
        coords: &ZoneCoordinates,
        scope: &'a NameMap<PathSpec>,
        name: &Name,
    ) -> Option<Path> {
        PathResolver { builder: self, coords, stack: Vec::new() }.resolve(scope, name)
    }
}

struct PathResolver<'b, 'a> {
    builder: &'b mut LevelBuilder<'a>,
    coords: &'b ZoneCoordinates,
    /// The paths being resolved, outermost first. It detects cycles.
    stack: Vec<&'a Name>,
}

impl<'a> PathResolver<'_, 'a> {
    fn resolve(&mut self, scope: &'a NameMap<PathSpec>, name: &Name) -> Option<Path> {
        let report = &mut *self.builder.report;
        let Some((declared, shape)) = scope.get_key_value(name) else {
            report.unknown(name.span, "path", name, scope.keys().map(|name| name.as_str()));
            return None;
        };
        if let Some(first) = self.stack.iter().position(|outer| outer.span == declared.span) {
            let cycle: Vec<_> =
                self.stack[first..].iter().map(|outer| report.line_of(outer.span)).collect();
            let message = format!("the path `{}` includes itself", name.value);
            report.error(name.span, message).help(format!("by way of {}", cycle.join(", ")));
            return None;
        }
        if self.stack.len() == limits::PATH_NESTING {
            let message = format!("paths are nested past the limit of {}", limits::PATH_NESTING);
            report.error(name.span, message);
            return None;
        }
        self.builder.charge(&costs::PATH_NODE, 1.0, name.span)?;
        self.stack.push(declared);
        let path = self.shape(scope, shape);
        self.stack.pop();
        path
    }

    fn shape(&mut self, scope: &'a NameMap<PathSpec>, shape: &Located<PathSpec>) -> Option<Path> {
        let (coords, span) = (self.coords, shape.span);
        let pose = |at: PlaceSpec, above: f32, heading: Degrees| {
            Pose::angled(coords.unbent(at, above), heading.wrapped_radians(), 0.0, 0.0)
        };
        let made = match shape.value {
            PathSpec::Nodes { ref nodes, closed, sides, ref left, ref right } => {
                // Side paths are built only for a valid path, so that the budget bounds the work.
                let path =
                    self.through_points(nodes, closed, span, |node| control_point(coords, node))?;
                let named_sides =
                    [left, right].map(|side| side.as_ref().map(|side| self.resolve(scope, side)));
                return match (named_sides, sides) {
                    ([None, None], _) => self.with_optional_sides(path, sides, span),
                    ([Some(left), Some(right)], None) => Some(path.with_sides([left?, right?])),
                    _ => {
                        self.builder.report.error(span, "give both `left` and `right`, or `sides`");
                        None
                    }
                };
            }
            PathSpec::Ground { ref points, above, closed, sides } => {
                let exact = points.iter().find(|at| matches!(at.value, PlaceSpec::Exact(_)));
                if let Some(&Located { span, .. }) = exact {
                    let help = "write `(x, z)`, or use `Nodes` for a path in the air";
                    self.builder.report.warning(span, "`Ground` ignores this height").help(help);
                }
                let on_map =
                    |at: &PlaceSpec| ControlPoint::at(lift(coords.unbent(*at, 0.0).xz(), 0.0));
                let flat_path = self.through_points(points, closed, span, on_map)?;
                self.builder.check_length(flat_path.length(), span)?;
                let flat_path = self.with_optional_sides(flat_path, sides, span)?;
                if let ZoneCoordinates::Map = coords {
                    return Some(flat_path);
                }
                let lanes = if sides.is_some() { 3.0 } else { 1.0 };
                let nodes = lanes * flat_path.length() / DRAPE_STEP;
                self.builder.charge(&costs::PATH_NODE, nodes.into(), span)?;
                flat_path.draped(|flat: Vec2| coords.floor(flat) + above)
            }
            PathSpec::Line { from, to, above, twist } => {
                shapes::line(coords.unbent(from, above), coords.unbent(to, above), twist.radians())
            }
            PathSpec::Circle { at, radius, above, heading } => {
                shapes::circle(pose(at, above, heading), radius.0)
            }
            PathSpec::Polygon { at, radius, sides, above, heading } => {
                shapes::polygon(pose(at, above, heading), radius.0, sides.0)
            }
            PathSpec::Loop { at, radius, above, heading, shift } => {
                shapes::vertical_loop(pose(at, above, heading), radius.0, shift.given_or(16.0))
            }
            PathSpec::Spiral { at, radius, rise, turns, above, heading, end_radius } => {
                let radii = [radius.0, end_radius.given_or(radius.0)];
                shapes::spiral(pose(at, above, heading), radii, rise, turns.given_or(1.0))
            }
            PathSpec::Join { ref paths, closed } => {
                let parts: Vec<_> =
                    paths.iter().map_while(|name| self.resolve(scope, name)).collect();
                (parts.len() == paths.len()).then_some(())?;
                let pieces: usize = parts.iter().map(Path::piece_count).sum();
                self.builder.charge(&costs::PATH_NODE, pieces as f64, span)?;
                shapes::connect(&parts.iter().collect::<Vec<_>>(), closed)
            }
            PathSpec::File { ref file, ref path } => {
                let path_file =
                    self.builder.def.path_files.get(self.builder.report.resolved(file.span)?);
                return self.resolve(path_file?.as_ref()?, path);
            }
        };
        self.builder.charge_path(made, span)
    }

    /// The path through a list of points. An error is reported at the point that causes it.
    fn through_points<T>(
        &mut self,
        points: &[Located<T>],
        closed: bool,
        span: Span,
        control_point: impl Fn(&T) -> ControlPoint,
    ) -> Option<Path> {
        self.builder.charge(&costs::PATH_NODE, points.len() as f64, span)?;
        let control_points: Vec<_> = points.iter().map(|point| control_point(point)).collect();
        let path = Path::new(&control_points, closed);
        if path.is_ok() {
            let span_of = |index: usize| points[index].span;
            check::near_duplicates(&control_points, closed, span_of, self.builder.report);
        }
        let culprit = path.as_ref().err().and_then(|error| points.get(error.control_point?));
        self.builder.charge_path(path, culprit.map_or(span, |point| point.span))
    }

    fn with_optional_sides(&mut self, path: Path, gap: Option<Size>, span: Span) -> Option<Path> {
        match gap {
            Some(gap) => self.builder.with_side_paths(path, gap.0, span),
            None => Some(path),
        }
    }
}

fn control_point(coords: &ZoneCoordinates, node: &NodeSpec) -> ControlPoint {
    ControlPoint {
        position: coords.unbent(node.at, node.above),
        forward: node.forward.map(|forward| coords.direction(forward)),
        up: node.up.map(|up| coords.direction(up)),
        straight: node.straight,
    }
}
