//! The smooth nonuniform spline: cubic Hermite segments with chord-length timing and continuous
//! acceleration. That is the natural cubic spline, so it is solved directly, without iteration.

use super::ControlPoint;
use glam::DVec3;

/// A cubic from one control point to the next, over a time from 0 to 1.
pub struct HermiteSegment {
    coefficients: [DVec3; 4],
    pub chord: f64,
}

impl HermiteSegment {
    pub fn position(&self, time: f64) -> DVec3 {
        let [constant, linear, square, cube] = self.coefficients;
        constant + (linear + (square + cube * time) * time) * time
    }

    pub fn velocity(&self, time: f64) -> DVec3 {
        let [_, linear, square, cube] = self.coefficients;
        linear + (square * 2.0 + cube * (3.0 * time)) * time
    }

    /// By three-point Gauss–Legendre quadrature, so for short spans only.
    pub fn length(&self, from: f64, to: f64) -> f64 {
        let (middle, half) = ((from + to) / 2.0, (to - from) / 2.0);
        let speed = |offset: f64| self.velocity(middle + half * offset).length();
        let outer = 0.6_f64.sqrt();
        half * (5.0 * (speed(-outer) + speed(outer)) + 8.0 * speed(0.0)) / 9.0
    }
}

/// The coefficients, constant first, of the cubic with these values and slopes at 0 and `span`.
pub fn hermite([from, to]: [DVec3; 2], [leaving, arriving]: [DVec3; 2], span: f64) -> [DVec3; 4] {
    let mean = (to - from) / span;
    let square = (mean * 3.0 - leaving * 2.0 - arriving) / span;
    [from, leaving, square, (leaving + arriving - mean * 2.0) / (span * span)]
}

#[derive(Clone, Copy)]
struct SplineChord {
    direction: DVec3,
    length: f64,
    straight: bool,
}

pub fn solve(points: &[ControlPoint], closed: bool) -> Vec<HermiteSegment> {
    let count = points.len();
    let ends = |index: usize| [index, (index + 1) % count].map(|at| points[at].position.as_dvec3());
    let chord = |index| {
        let [from, to] = ends(index);
        let length = from.distance(to);
        SplineChord { direction: (to - from) / length, length, straight: points[index].straight }
    };
    let chords: Vec<SplineChord> = (0..if closed { count } else { count - 1 }).map(chord).collect();
    let equation = |index: usize| {
        let before = chords.get((index + count - 1) % count);
        TridiagonalRow::at(&points[index], before, chords.get(index))
    };
    let velocities = solve_cyclic(&(0..count).map(equation).collect::<Vec<_>>());
    let segment = |(index, chord): (usize, &SplineChord)| {
        let curved = [velocities[index], velocities[(index + 1) % count]];
        let slopes = if chord.straight { [chord.direction; 2] } else { curved };
        let coefficients = hermite(ends(index), slopes.map(|slope| slope * chord.length), 1.0);
        HermiteSegment { coefficients, chord: chord.length }
    };
    chords.iter().enumerate().map(segment).collect()
}

/// `previous · v[i − 1] + v[i] + next · v[i + 1] = value`, for the velocity `v` at point `i`.
struct TridiagonalRow {
    previous: f64,
    next: f64,
    value: DVec3,
}

impl TridiagonalRow {
    fn at(point: &ControlPoint, before: Option<&SplineChord>, after: Option<&SplineChord>) -> Self {
        let straight = after.into_iter().chain(before).find(|chord| chord.straight);
        let authored = point.forward.map(|forward| forward.as_dvec3().normalize());
        if let Some(value) = authored.or(straight.map(|chord| chord.direction)) {
            return Self { previous: 0.0, next: 0.0, value };
        }
        // The shorter chord has the greater weight. A free end has one chord and no acceleration.
        let weight = |chord: Option<&SplineChord>| chord.map_or(0.0, |chord| chord.length.recip());
        let total = 2.0 * (weight(before) + weight(after));
        let (previous, next) = (weight(before) / total, weight(after) / total);
        let direction =
            |chord: Option<&SplineChord>| chord.map_or(DVec3::ZERO, |chord| chord.direction);
        let value = (direction(before) * previous + direction(after) * next) * 3.0;
        Self { previous, next, value }
    }
}

/// Thomas's algorithm, with each unknown kept as `known + fraction · v[0]` until the loop is closed.
fn solve_cyclic(equations: &[TridiagonalRow]) -> Vec<DVec3> {
    let mut rows = vec![(DVec3::ZERO, 1.0, 0.0)];
    for equation in &equations[1..] {
        let (known, fraction, next) = rows[rows.len() - 1];
        let pivot = 1.0 - equation.previous * next;
        let known = (equation.value - known * equation.previous) / pivot;
        rows.push((known, -equation.previous * fraction / pivot, equation.next / pivot));
    }
    let mut following = (DVec3::ZERO, 1.0);
    for (known, fraction, next) in rows[1..].iter_mut().rev() {
        *known -= following.0 * *next;
        *fraction -= following.1 * *next;
        following = (*known, *fraction);
    }
    let (TridiagonalRow { previous, next, value }, second, last) =
        (&equations[0], rows[1], rows[rows.len() - 1]);
    let first = (*value - last.0 * *previous - second.0 * *next)
        / (1.0 + last.1 * previous + second.1 * next);
    rows.into_iter().map(|(known, fraction, _)| known + first * fraction).collect()
}
