//! A smooth route over the map, split into legs that are joined by tunnels.

use crate::geom::angle::{self, lift};
use crate::geom::path::{ControlPoint, Path};
use glam::{FloatExt, Vec2, Vec3Swizzles};
use rand::Rng;
use rand_pcg::Pcg32;
use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

/// Metres between the samples of the line, and between the points that are written.
const STEP: f32 = 10.0;
const POINT_GAP: f32 = 220.0;
/// Metres of land beyond the route on every side.
const BORDER: f32 = 560.0;

pub struct GeneratedRoute {
    pub legs: Vec<RouteLeg>,
    pub size: Vec2,
}

pub struct RouteLeg {
    pub name: String,
    /// On the map, through exactly the points that are written.
    path: Path,
}

/// Displays as `(x, z)`, in whole metres.
pub struct MapPoint(pub Vec2);

impl std::fmt::Display for MapPoint {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "({:.0}, {:.0})", self.0.x, self.0.y)
    }
}

/// The overall shape of a route. None of them comes back close to itself.
enum RouteShape {
    /// Swings this many radians to either side, in this many metres.
    Meander { swing: f32, period: f32 },
    /// Turns through this many radians, tightening from the first rate to the second.
    Coil { turn: f32, rates: (f32, f32) },
}

impl RouteShape {
    fn any(random: &mut Pcg32) -> Self {
        let turn = random.random_range(3.6..5.2);
        match random.random_range(0..5) {
            0 => Self::Meander { swing: random.random_range(0.5..0.8), period: 3000.0 },
            1 => Self::Meander { swing: random.random_range(1.0..1.3), period: 4600.0 },
            2 => Self::Meander { swing: random.random_range(1.4..1.65), period: 6000.0 },
            3 => Self::Coil { turn, rates: (0.5, 1.5) },
            _ => Self::Coil { turn, rates: (1.5, 0.5) },
        }
    }

    fn heading(&self, distance: f32, length: f32) -> f32 {
        let fraction = distance / length;
        match *self {
            Self::Meander { swing, period } => swing * angle::cos(TAU * distance / period),
            Self::Coil { turn, rates } => turn * fraction * rates.0.lerp(rates.1, fraction / 2.0),
        }
    }
}

impl GeneratedRoute {
    /// It does not bend between the distances `straight`, which count the gaps between legs.
    pub fn new(random: &mut Pcg32, lengths: &[f32], gap: f32, straight: Range<f32>) -> Self {
        let length = lengths.iter().map(|length| length + gap).sum::<f32>() - gap;
        let line = line(random, length, straight);
        let (min, max) =
            line.iter().fold((line[0], line[0]), |(min, max), &at| (min.min(at), max.max(at)));
        let mut from = 0.0;
        let leg = |(index, &length): (usize, &f32)| {
            let gaps = (length / POINT_GAP).round();
            let start = from;
            let point = |point: usize| {
                line[((start + length * point as f32 / gaps) / STEP) as usize] - min + BORDER
            };
            from += length + gap;
            RouteLeg::through(format!("leg {}", index + 1), (0..=gaps as usize).map(point))
        };
        let legs = lengths.iter().enumerate().map(leg).collect();
        Self { legs, size: ((max - min + 2.0 * BORDER) / 80.0).ceil() * 80.0 }
    }
}

/// A route shape with a wobble, turned and mirrored at random.
fn line(random: &mut Pcg32, length: f32, straight: Range<f32>) -> Vec<Vec2> {
    let shape = RouteShape::any(random);
    let side = if random.random() { 1.0 } else { -1.0 };
    let facing = random.random_range(0..4) as f32 * FRAC_PI_2 + random.random_range(-0.15..0.15);
    let (wobble, period) = (random.random_range(0.06..0.14), random.random_range(1200.0..1800.0));
    let mut at = Vec2::ZERO;
    let step = |index: usize| {
        let distance = index as f32 * STEP;
        let distance = distance + straight.start - distance.clamp(straight.start, straight.end);
        let heading =
            shape.heading(distance, length) + wobble * angle::sin(TAU * distance / period);
        at += angle::flat(facing + side * heading) * STEP;
        at
    };
    (0..(length / STEP) as usize + 2).map(step).collect()
}

impl RouteLeg {
    /// The points are rounded, as they will be written.
    pub fn through(name: String, points: impl Iterator<Item = Vec2>) -> Self {
        let points: Vec<_> = points.map(|at| ControlPoint::at(lift(at.round(), 0.0))).collect();
        Self { name, path: Path::new(&points, false).expect("a leg's points are far apart") }
    }

    pub fn length(&self) -> f32 {
        self.path.length()
    }

    /// The place `right` metres from the middle of the leg. Past either end it runs straight on.
    pub fn at(&self, distance: f32, right: f32) -> MapPoint {
        let frame = self.path.frame(distance);
        let beyond = distance - distance.clamp(0.0, self.length());
        MapPoint((frame.position + frame.forward * beyond + frame.right() * right).xz())
    }

    /// In whole degrees.
    pub fn heading(&self, distance: f32) -> f32 {
        (angle::heading_of(self.path.frame(distance).forward.xz()).to_degrees() + 360.0).round()
            % 360.0
    }

    pub fn points(&self) -> String {
        list(self.path.nodes().iter().map(|node| MapPoint(node.position.xz())))
    }
}

pub fn list(entries: impl IntoIterator<Item = impl ToString>) -> String {
    let entries: Vec<_> = entries.into_iter().map(|entry| entry.to_string()).collect();
    format!("[{}]", entries.join(", "))
}
