//! Nodes that were probably given twice by mistake.

use crate::data::{Report, Span};
use crate::geom::angle;
use crate::geom::path::ControlPoint;

/// How many times longer than a gap its neighbour must be for the gap to be suspect.
const RATIO: f32 = 25.0;
/// Degrees by which such a gap may point away from the path's course.
const MAX_DEVIATION: f32 = 20.0;

/// A spline leaves two close nodes in the direction from one to the other, however far that
/// swings its long segments.
pub fn near_duplicates(
    points: &[ControlPoint],
    closed: bool,
    span_of: impl Fn(usize) -> Span,
    report: &mut Report,
) {
    let repeats_first =
        closed && points[0].position.distance(points[points.len() - 1].position) < 1e-3;
    let count = points.len() - usize::from(repeats_first);
    for first in 0..if closed { count } else { count - 1 } {
        let [before, from, to, after] = [-1, 0, 1, 2].map(|step| {
            let (index, count) = (first as isize + step, count as isize);
            points
                [if closed { index.rem_euclid(count) } else { index.clamp(0, count - 1) } as usize]
        });
        let gap = to.position - from.position;
        let swings = |near: ControlPoint, far: ControlPoint, is_straight: bool| {
            let is_long = near.position.distance(far.position) > RATIO * gap.length();
            is_long && !is_straight && near.forward.is_none()
        };
        let course = (after.position - before.position).normalize_or_zero();
        if gap.normalize_or_zero().dot(course) < angle::cos(MAX_DEVIATION.to_radians())
            && (swings(from, before, before.straight) || swings(to, after, to.straight))
        {
            let message = "this node is almost on top of its neighbour, so the path swings wide";
            report.warning(span_of((first + 1).min(count - 1)), message).help("remove one of them");
        }
    }
}
