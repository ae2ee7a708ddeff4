//! One path from its nodes, its shape, other paths or another file.

use super::Builder;
use super::site::Site;
use crate::geom::Pose;
use crate::geom::angle::lift;
use crate::geom::path::{DRAPE_STEP, Knot, Path, shapes};
use crate::level::budget::costs;
use crate::level::limits;
use crate::level::report::Span;
use crate::level::schema::{Degrees, Given, Located, Name, Named, Node, Place, Shape, Size};
use glam::{Vec2, Vec3Swizzles};

impl<'a> Builder<'a> {
    /// Makes one of the paths of a file.
    pub(super) fn trace(
        &mut self,
        site: &Site,
        scope: &'a Named<Shape>,
        name: &Name,
    ) -> Option<Path> {
        Tracer { builder: self, site, open: Vec::new() }.named(scope, name)
    }
}

struct Tracer<'b, 'a> {
    builder: &'b mut Builder<'a>,
    site: &'b Site,
    /// The paths being made, each from the next.
    open: Vec<&'a Name>,
}

impl<'a> Tracer<'_, 'a> {
    fn named(&mut self, scope: &'a Named<Shape>, name: &Name) -> Option<Path> {
        let report = &mut *self.builder.report;
        let Some((declared, shape)) = scope.get_key_value(name) else {
            report.unknown(name.span, "path", name, scope.keys().map(|name| name.as_str()));
            return None;
        };
        if let Some(first) = self.open.iter().position(|open| open.span == declared.span) {
            let circle: Vec<_> =
                self.open[first..].iter().map(|open| report.line_of(open.span)).collect();
            let message = format!("the path `{}` includes itself", name.value);
            report.error(name.span, message).help(format!("by way of {}", circle.join(", ")));
            return None;
        }
        if self.open.len() == limits::PATH_NESTING {
            let message = format!("paths are nested past the limit of {}", limits::PATH_NESTING);
            report.error(name.span, message);
            return None;
        }
        self.builder.charge(&costs::PATH_NODE, 1.0, name.span)?;
        self.open.push(declared);
        let path = self.shape(scope, shape);
        self.open.pop();
        path
    }

    fn shape(&mut self, scope: &'a Named<Shape>, shape: &Located<Shape>) -> Option<Path> {
        let (site, span) = (self.site, shape.span);
        let pose = |at: Place, above: f32, heading: Degrees| {
            Pose::angled(site.unbent(at, above), heading.bearing(), 0.0, 0.0)
        };
        let made = match shape.value {
            Shape::Nodes { ref nodes, closed, sides, ref left, ref right } => {
                // Only a sound path goes on to its sides, so that the budget bounds the work.
                let path = self.through(nodes, closed, span, |node| knot(site, node))?;
                let flanks =
                    [left, right].map(|side| side.as_ref().map(|side| self.named(scope, side)));
                return match (flanks, sides) {
                    ([None, None], _) => self.sided(path, sides, span),
                    ([Some(left), Some(right)], None) => Some(path.with_sides([left?, right?])),
                    _ => {
                        self.builder.report.error(span, "give both `left` and `right`, or `sides`");
                        None
                    }
                };
            }
            Shape::Ground { ref points, above, closed, sides } => {
                if let Some(exact) = points.iter().find(|at| matches!(at.value, Place::Exact(_))) {
                    let help = "write `(x, z)`, or use `Nodes` for a path in the air";
                    self.builder
                        .report
                        .warning(exact.span, "`Ground` ignores this height")
                        .help(help);
                }
                let on_map = |at: &Place| Knot::at(lift(site.unbent(*at, 0.0).xz(), 0.0));
                let course = self.through(points, closed, span, on_map)?;
                self.builder.admit_length(course.length(), span)?;
                let course = self.sided(course, sides, span)?;
                if let Site::Map = site {
                    return Some(course);
                }
                let lanes = if sides.is_some() { 3.0 } else { 1.0 };
                let nodes = lanes * course.length() / DRAPE_STEP;
                self.builder.charge(&costs::PATH_NODE, nodes.into(), span)?;
                course.draped(|flat: Vec2| site.floor(flat) + above)
            }
            Shape::Line { from, to, above, twist } => {
                shapes::line(site.unbent(from, above), site.unbent(to, above), twist.radians())
            }
            Shape::Circle { at, radius, above, heading } => {
                shapes::circle(pose(at, above, heading), radius.0)
            }
            Shape::Polygon { at, radius, sides, above, heading } => {
                shapes::polygon(pose(at, above, heading), radius.0, sides.0)
            }
            Shape::Loop { at, radius, above, heading, shift } => {
                shapes::vertical_loop(pose(at, above, heading), radius.0, shift.given_or(16.0))
            }
            Shape::Spiral { at, radius, rise, turns, above, heading, end_radius } => {
                let radii = [radius.0, end_radius.given_or(radius.0)];
                shapes::spiral(pose(at, above, heading), radii, rise, turns.given_or(1.0))
            }
            Shape::Join { ref paths, closed } => {
                let parts: Vec<_> =
                    paths.iter().map_while(|name| self.named(scope, name)).collect();
                (parts.len() == paths.len()).then_some(())?;
                let pieces: usize = parts.iter().map(Path::piece_count).sum();
                self.builder.charge(&costs::PATH_NODE, pieces as f64, span)?;
                shapes::connect(&parts.iter().collect::<Vec<_>>(), closed)
            }
            Shape::File { ref file, ref path } => {
                let lender =
                    self.builder.plan.lenders.get(self.builder.report.resolved(file.span)?);
                return self.named(lender?.as_ref()?, path);
            }
        };
        self.builder.made(made, span)
    }

    /// The path through a list of authored points; a fault is shown at the point that causes it.
    fn through<T>(
        &mut self,
        points: &[Located<T>],
        closed: bool,
        span: Span,
        knot: impl Fn(&T) -> Knot,
    ) -> Option<Path> {
        self.builder.charge(&costs::PATH_NODE, points.len() as f64, span)?;
        let knots: Vec<_> = points.iter().map(|point| knot(point)).collect();
        let path = Path::new(&knots, closed);
        if path.is_ok() {
            let span_of = |index: usize| points[index].span;
            crate::level::check::near_duplicates(&knots, closed, span_of, self.builder.report);
        }
        let culprit = path.as_ref().err().and_then(|error| points.get(error.knot?));
        self.builder.made(path, culprit.map_or(span, |point| point.span))
    }

    fn sided(&mut self, path: Path, gap: Option<Size>, span: Span) -> Option<Path> {
        match gap {
            Some(gap) => self.builder.flanked(path, gap.0, span),
            None => Some(path),
        }
    }
}

fn knot(site: &Site, node: &Node) -> Knot {
    Knot {
        position: site.unbent(node.at, node.above),
        forward: node.forward.map(|forward| site.direction(forward)),
        up: node.up.map(|up| site.direction(up)),
        straight: node.straight,
    }
}
