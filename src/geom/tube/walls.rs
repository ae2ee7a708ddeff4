//! The collision geometry of one segment: the walls between two cross-sections.

use super::cross_section::{self, CrossSection, Quad};
use crate::geom::angle;
use crate::geom::{polygon, sweep::SKIN};
use glam::{Vec2, Vec3};

#[derive(Clone, Debug)]
pub struct SegmentWalls {
    pub start: CrossSection,
    pub end: CrossSection,
    pub spin: f32,
    /// Whether it collides as boxes. A twisted wall is not planar, so it cannot.
    pub uses_boxes: bool,
    /// No wall is closer than this to the segment's axis.
    safe_radius: f32,
}

impl SegmentWalls {
    pub fn new(start: CrossSection, end: CrossSection, spin: f32) -> Self {
        let mut walls = Self { start, end, spin, uses_boxes: false, safe_radius: 0.0 };
        let flat = (0..walls.sides()).all(|side| {
            let ([a, b], [c, d]) = (walls.start.side(side), walls.end.side(side));
            (b - a).normalize_or_zero().perp_dot(d - c).abs() < SKIN
        });
        walls.uses_boxes = flat && spin != 0.0;
        walls.safe_radius = walls.measure_safe_radius();
        walls
    }

    /// Closes the gaps between this and the next segment, unless their ends always match.
    pub fn join(&mut self, next: &mut Self) {
        if self.sides() != next.sides() || self.spin != next.spin {
            self.end.add_flange(&next.start);
            next.start.add_flange(&self.end);
        }
    }

    fn sides(&self) -> usize {
        self.start.corners.len()
    }

    /// How far along it a `z` is: 0 at its start and 1 at its end.
    #[inline]
    pub fn fraction(&self, z: f32) -> f32 {
        (z - self.start.centre.z) / (self.end.centre.z - self.start.centre.z)
    }

    #[inline]
    pub fn axis(&self, fraction: f32) -> Vec2 {
        self.start.centre.truncate().lerp(self.end.centre.truncate(), fraction)
    }

    /// The cosine and sine of its spin so far.
    #[inline]
    pub fn turn(&self, time: f32) -> Vec2 {
        if self.spin == 0.0 { Vec2::X } else { angle::unit(self.spin * time) }
    }

    #[inline]
    pub fn side_quads(&self, turn: Vec2) -> impl Iterator<Item = (usize, Quad)> {
        (0..self.sides()).map(move |side| {
            let ([a, b], [d, c]) =
                (self.start.placed_side(side, turn), self.end.placed_side(side, turn));
            (side, [a, b, c, d])
        })
    }

    /// Flat collars round its ends. Each faces the neighbour, and turns with its own walls.
    pub fn flanges(&self, turn: Vec2) -> impl Iterator<Item = (usize, Quad)> {
        let collars = [(&self.start, true), (&self.end, false)].into_iter();
        let collars = collars.filter_map(|(ring, first)| Some((ring, ring.flange?, first)));
        collars.flat_map(move |(ring, scale, first)| {
            (0..self.sides()).map(move |side| {
                let ([a, b], [d, c]) =
                    (ring.placed_side(side, turn), ring.placed_side(side, turn * scale));
                (side, if first { [a, d, c, b] } else { [a, b, c, d] })
            })
        })
    }

    /// Spin turns every section about its own centre, so this holds at any time.
    pub fn clear_radius(&self, fraction: f32) -> f32 {
        let nearest = |side: usize| {
            let ([a, b], [d, c]) = (self.start.side(side), self.end.side(side));
            let diagonal = a.lerp(c, fraction);
            cross_section::distance_to([a.lerp(d, fraction), diagonal])
                .min(cross_section::distance_to([diagonal, b.lerp(c, fraction)]))
        };
        (0..self.sides()).map(nearest).fold(f32::MAX, f32::min)
    }

    /// Whether a sphere is so near the middle that it can touch nothing here.
    #[inline]
    pub fn is_clear(&self, centre: Vec3, radius: f32) -> bool {
        let fraction = self.fraction(centre.z).clamp(0.0, 1.0);
        let room = self.safe_radius - radius - SKIN;
        room > 0.0
            && centre.distance_squared(self.start.centre.lerp(self.end.centre, fraction))
                < room * room
    }

    /// Measured without the shear, then reduced by the most that the shear can narrow it.
    fn measure_safe_radius(&self) -> f32 {
        let run = self.end.centre - self.start.centre;
        let far = Vec3::Z * run.z;
        let nearest = |side: usize| {
            let near_side = self.start.side(side).map(|corner| corner.extend(0.0));
            let far_side = self.end.side(side).map(|corner| corner.extend(run.z));
            let triangles =
                cross_section::triangulate([near_side[0], near_side[1], far_side[1], far_side[0]]);
            let [one, other] = triangles.map(|[a, b, c]| {
                let normal = polygon::normal([a, b, c]);
                normal.dot(-a).min(normal.dot(far - a))
            });
            one.min(other)
        };
        let skew = run.truncate().length() / -run.z;
        let squeeze = (1.0 + skew * skew / 4.0).sqrt() + skew / 2.0;
        (0..self.sides()).map(nearest).fold(f32::MAX, f32::min) / squeeze
    }
}
