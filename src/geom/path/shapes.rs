//! Ready-made paths. They start at `pose`, heading along its forward, unless they say otherwise.

use super::{ControlPoint, Path, PathError, require};
use crate::geom::{Pose, angle, smoothstep};
use glam::Vec3;
use std::f32::consts::{FRAC_PI_2, TAU};

/// Keeps a round shape within 0.002% of its radius.
const POINTS_PER_TURN: u32 = 32;
const MAX_TURNS: f32 = 1000.0;
const MAX_SIDES: u32 = 100_000;

/// Rolls to the right by `twist` radians on the way.
pub fn line(from: Vec3, to: Vec3, twist: f32) -> Result<Path, PathError> {
    require(twist.abs() <= MAX_TURNS * TAU, "a line can twist by at most 1,000 turns")?;
    let is_point = ControlPoint::at(from).touches(&ControlPoint::at(to));
    require(!is_point, "a line's ends must be at different places")?;
    let start = Pose::looking(from, to - from, Vec3::Y);
    let steps = (twist.abs() / FRAC_PI_2).ceil().max(1.0) as u32;
    let points = fractions(steps).map(|fraction| {
        let (sin, cos) = angle::sin_cos(twist * fraction);
        let up = Some(start.vector(Vec3::new(sin, cos, 0.0)));
        ControlPoint { position: from.lerp(to, fraction), forward: None, up, straight: true }
    });
    Path::derived(points.collect(), false)
}

/// Flat and closed about `centre`, clockwise from above, starting at its forward.
pub fn circle(centre: Pose, radius: f32) -> Result<Path, PathError> {
    ring(centre, radius, POINTS_PER_TURN, false)
}

/// With its corners on that circle.
pub fn polygon(centre: Pose, radius: f32, sides: u32) -> Result<Path, PathError> {
    require((3..=MAX_SIDES).contains(&sides), "a polygon needs from 3 to 100,000 sides")?;
    ring(centre, radius, sides, true)
}

/// Up and over, ending `shift` metres to the right of its start.
pub fn vertical_loop(pose: Pose, radius: f32, shift: f32) -> Result<Path, PathError> {
    require_radius(radius)?;
    let points = fractions(POINTS_PER_TURN).map(|fraction| {
        let (sin, cos) = angle::sin_cos(TAU * fraction);
        // The shift eases in and out, so that the loop starts and ends pointing straight ahead.
        let (eased, rate) = (smoothstep(0.0, 1.0, fraction), 6.0 * fraction * (1.0 - fraction));
        let position = Vec3::new(shift * eased, radius * (1.0 - cos), -radius * sin);
        let forward = Vec3::new(shift * rate / (TAU * radius), sin, -cos);
        placed(pose, position, forward, Vec3::new(0.0, cos, sin))
    });
    Path::derived(points.collect(), false)
}

/// About `centre`'s up axis, starting at its forward; negative turns go anticlockwise.
pub fn spiral(centre: Pose, radii: [f32; 2], rise: f32, turns: f32) -> Result<Path, PathError> {
    radii.into_iter().try_for_each(require_radius)?;
    require(turns != 0.0, "a spiral needs a number of turns other than 0")?;
    require(turns.abs() <= MAX_TURNS, "a spiral can make at most 1,000 turns")?;
    let widening = radii[1] - radii[0];
    let points = fractions((turns.abs() * POINTS_PER_TURN as f32).ceil() as u32).map(|fraction| {
        let (outward, radius) =
            (angle::flat(TAU * turns * fraction), radii[0] + widening * fraction);
        let forward = angle::lift(outward * widening + outward.perp() * radius * TAU * turns, rise);
        placed(centre, angle::lift(outward * radius, rise * fraction), forward, Vec3::Y)
    });
    Path::derived(points.collect(), false)
}

/// The paths in turn, with a smooth segment over each gap. It has sides if they all do.
pub fn connect(paths: &[&Path], closed: bool) -> Result<Path, PathError> {
    require(!paths.is_empty(), "a connector needs at least one path to join")?;
    let mut points = Vec::new();
    for path in paths {
        let mut part = path.control_points_beside(0.0);
        let end = part.pop().map(|end| ControlPoint { straight: false, ..end });
        points.extend(part.into_iter().chain(end));
    }
    let joined = Path::derived(points, closed)?;
    let side = |side: usize| -> Option<Vec<&Path>> {
        paths.iter().map(|path| Some(&path.sides()?[side])).collect()
    };
    let (Some(left), Some(right)) = (side(0), side(1)) else { return Ok(joined) };
    Ok(joined.with_sides([connect(&left, closed)?, connect(&right, closed)?]))
}

fn ring(centre: Pose, radius: f32, count: u32, straight: bool) -> Result<Path, PathError> {
    require_radius(radius)?;
    let points = fractions(count).take(count as usize).map(|fraction| {
        let position = centre.point(angle::lift(angle::flat(TAU * fraction) * radius, 0.0));
        ControlPoint { position, forward: None, up: Some(centre.up()), straight }
    });
    Path::derived(points.collect(), true)
}

fn placed(pose: Pose, position: Vec3, forward: Vec3, up: Vec3) -> ControlPoint {
    let (forward, up) = (Some(pose.vector(forward)), Some(pose.vector(up)));
    ControlPoint { position: pose.point(position), forward, up, straight: false }
}

/// From 0 to 1, both included.
fn fractions(steps: u32) -> impl Iterator<Item = f32> {
    (0..=steps).map(move |step| step as f32 / steps as f32)
}

fn require_radius(radius: f32) -> Result<(), PathError> {
    require(radius >= 0.1, "a radius must be at least 0.1 m")
}
