//! Swept-sphere tests against triangles and spheres.

use glam::Vec3;

/// The first contact of a sphere that moves along a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// How much of the move was made, from 0 to 1.
    pub fraction: f32,
    /// The sphere's centre at the contact.
    pub centre: Vec3,
    /// The unit vector from the surface towards the sphere.
    pub normal: Vec3,
}

/// How far past a triangle's edge a hit still counts, as a fraction of its size. Without it,
/// rounding would let a ray slip between two triangles.
const EDGE_TOLERANCE: f32 = 1e-4;
/// Metres that rounding may leave a thing behind the surface on which it rests.
pub(super) const SKIN: f32 = 0.01;

/// A sphere's move, and the earliest hit among the shapes tested so far.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub from: Vec3,
    pub travel: Vec3,
    pub radius: f32,
    first: Option<(f32, Vec3)>,
}

impl Sweep {
    pub fn new(from: Vec3, to: Vec3, radius: f32) -> Self {
        Self { from, travel: to - from, radius, first: None }
    }

    pub fn hit(&self) -> Option<Hit> {
        self.first.map(|(fraction, normal)| Hit { fraction, centre: self.at(fraction), normal })
    }

    pub fn at(&self, fraction: f32) -> Vec3 {
        self.from + self.travel * fraction
    }

    /// The fraction of the move before the earliest hit so far.
    pub fn max_fraction(&self) -> f32 {
        self.first.map_or(1.0, |(fraction, _)| fraction)
    }

    /// The corners of a box round all that the sphere passes through.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let (to, reach) = (self.from + self.travel, self.radius + SKIN);
        (self.from.min(to) - reach, self.from.max(to) + reach)
    }

    /// Keeps a hit if it is the earliest.
    pub fn record_hit(&mut self, fraction: f32, normal: Vec3) {
        if fraction <= self.max_fraction() {
            self.first = Some((fraction, normal));
        }
    }

    /// Tests a triangle's front (anticlockwise) face. A sphere in contact hits only by moving in.
    #[inline]
    pub fn triangle(&mut self, corners: [Vec3; 3]) {
        // Coordinates relative to the sphere's start stay precise far from the origin.
        let [a, b, c] = corners.map(|corner| corner - self.from);
        let area = (b - a).cross(c - a);
        if self.travel.dot(area) >= 0.0 {
            return;
        }
        let size = area.length();
        let normal = area / size;
        let (above, closing) = (-a.dot(normal), -self.travel.dot(normal));
        if above - self.radius > closing * self.max_fraction() || above < -self.radius - SKIN {
            return;
        }
        let fraction = ((above - self.radius) / closing).max(0.0);
        let centre = self.travel * fraction;
        let within = |start: Vec3, end: Vec3| {
            (end - start).cross(centre - start).dot(normal) >= -EDGE_TOLERANCE * size
        };
        if within(a, b) && within(b, c) && within(c, a) {
            self.record_hit(fraction, normal);
        } else if self.radius > 0.0 {
            for (start, end) in [(a, b), (b, c), (c, a)] {
                self.edge(start, end);
            }
        }
    }

    /// Tests an edge and its two ends, given relative to the sphere's start.
    fn edge(&mut self, start: Vec3, end: Vec3) {
        let along = end - start;
        let project = |vector: Vec3| vector.dot(along) / along.length_squared();
        let across = |vector: Vec3| vector - along * project(vector);
        let Some(on_line) =
            hits_sphere(Vec3::ZERO, across(self.travel), across(start), self.radius)
        else {
            return;
        };
        let place = project(self.travel * on_line - start);
        let nearest = start + along * place.clamp(0.0, 1.0);
        let fraction = if (0.0..=1.0).contains(&place) {
            Some(on_line)
        } else {
            hits_sphere(Vec3::ZERO, self.travel, nearest, self.radius)
        };
        if let Some(fraction) = fraction
            && let Some(normal) = (self.travel * fraction - nearest).try_normalize()
            && normal.dot(self.travel) < 0.0
        {
            self.record_hit(fraction, normal);
        }
    }
}

/// The fraction of the way from `from` to `to` at which a point enters a sphere.
pub fn hits_sphere(from: Vec3, to: Vec3, centre: Vec3, radius: f32) -> Option<f32> {
    let (offset, travel) = (from - centre, to - from);
    let outside = offset.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(travel);
    // The usual `b² − ac` loses a small sphere far away to rounding.
    let discriminant =
        travel.length_squared() * radius * radius - offset.cross(travel).length_squared();
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    Some(outside / (closing + discriminant.sqrt())).filter(|&fraction| fraction <= 1.0)
}

/// One instruction. `f32::min` takes several, because it handles NaN.
#[inline]
pub(super) fn fast_min(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

#[inline]
pub(super) fn fast_max(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}
