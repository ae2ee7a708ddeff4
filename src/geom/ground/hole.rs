//! Holes for mouths: a rectangle of cells is removed, and a rim of triangles joins its edge to the
//! tunnel's ring.

use super::earthworks::Earthworks;
use super::surface::SurfacePoint;
use super::tile::HeightRange;
use super::{Ground, rim};
use crate::geom::{Pose, angle::lift};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use std::sync::Arc;

/// The cells cut out for a mouth, and what joins them to its ring.
#[derive(Clone, Debug)]
pub struct Hole {
    /// The first vertex and the last of the rectangle of cells that are not drawn.
    pub min: IVec2,
    pub max: IVec2,
    /// Triangles from the rectangle's edge to the ring, anticlockwise as seen from outside.
    pub rim: Vec<[Vec3; 3]>,
    pub ring: Vec<Vec3>,
    earthworks: Earthworks,
    /// The corners of a box round the rim.
    bounds: (Vec3, Vec3),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum HoleError {
    #[error("it is off the map")]
    OffTheMap,
    #[error("it overlaps another")]
    Overlaps(usize),
}

impl Ground {
    /// Cuts the hole for a mouth and shapes the ground around it, while a level is built. `inward`
    /// faces into the ground; `ring` is convex, anticlockwise in its XY plane.
    pub fn cut_hole(&mut self, inward: Pose, ring: &[Vec2]) -> Result<usize, HoleError> {
        let (earthworks, ring) = self.earthworks(inward, ring);
        let (min, max) = self.cells_to_cut(&earthworks)?;

        let earlier = Arc::clone(&self.holes);
        let (first, last) = earthworks.extent(self.range());
        let near: Vec<_> = earlier.iter().filter(|it| it.earthworks.affects(first, last)).collect();
        self.reshape(first, last, |at, old| {
            let shaped = earthworks.shape(at, old);
            if shaped == old {
                return old;
            }
            let fractions = near.iter().map(|hole| earthworks.weight_beside(&hole.earthworks, at));
            old + (shaped - old) * fractions.fold(1.0, f32::min)
        });

        let border = rim::border(min, max).map(|at| lift(self.place(at), self.vertex(at)));
        let rim = rim::stitch(&border.collect::<Vec<_>>(), &ring, &earthworks);
        let height_range = HeightRange::of(rim.as_flattened().iter().map(|corner| corner.y));
        let bounds =
            (lift(self.place(min), height_range.low), lift(self.place(max), height_range.high));
        Arc::make_mut(&mut self.holes).push(Hole { min, max, rim, ring, earthworks, bounds });
        Ok(earlier.len())
    }

    /// How many vertices `cut_hole` would visit, and how many earlier holes it would blend with.
    pub fn hole_cost(&self, inward: Pose, ring: &[Vec2]) -> (f64, usize) {
        let (first, last) = self.earthworks(inward, ring).0.extent(self.range());
        let size = (last.min(self.size()) - first.max(Vec2::ZERO)).max(Vec2::ZERO) / self.cell;
        let near = self.holes.iter().filter(|hole| hole.earthworks.affects(first, last));
        (size.element_product().into(), near.count())
    }

    /// How many times slower than usual a query may be, since it searches the holes and then a rim.
    pub fn query_slowdown(&self) -> f64 {
        let largest_rim = self.holes.iter().map(|hole| hole.rim.len()).max().unwrap_or(0);
        ((self.holes.len() / 2 + largest_rim) as f64 / 100.0).max(1.0)
    }

    /// The earthworks for a mouth, and its ring in the map's coordinates.
    fn earthworks(&self, inward: Pose, ring: &[Vec2]) -> (Earthworks, Vec<Vec3>) {
        let ring: Vec<Vec3> = ring.iter().map(|corner| inward.point(corner.extend(0.0))).collect();
        let mut earthworks = Earthworks::new(inward, &ring, self.cell);
        earthworks.plan_ramp(self);
        (earthworks, ring)
    }

    pub fn holes(&self) -> &[Hole] {
        &self.holes
    }

    #[inline]
    pub(super) fn hole_at(&self, cell: IVec2) -> Option<&Hole> {
        let over = |hole: &&Hole| (cell.cmpge(hole.min) & cell.cmplt(hole.max)).all();
        self.holes.iter().find(over)
    }

    /// The first and last vertex of the cells to cut out, if they are free.
    fn cells_to_cut(&self, earthworks: &Earthworks) -> Result<(IVec2, IVec2), HoleError> {
        let (first, last) = earthworks.cut;
        if !(first.cmpge(Vec2::ZERO) & last.cmple(self.size())).all() {
            return Err(HoleError::OffTheMap);
        }
        let [min, max] = [first, last].map(|corner| (corner / self.cell).round().as_ivec2());
        let overlaps = |other: &Hole| (min.cmplt(other.max) & max.cmpgt(other.min)).all();
        match self.holes.iter().position(overlaps) {
            Some(other) => Err(HoleError::Overlaps(other)),
            None => Ok((min, max)),
        }
    }
}

impl Hole {
    /// Whether a vertex is on or inside the rim, and so cannot move.
    pub(super) fn locks_vertex(&self, vertex: IVec2) -> bool {
        (vertex.cmpge(self.min) & vertex.cmple(self.max)).all()
    }

    #[inline]
    pub(super) fn is_near(&self, min: Vec3, max: Vec3) -> bool {
        (min.cmple(self.bounds.1) & max.cmpge(self.bounds.0)).all()
    }

    /// The lowest point of the rim above `at`, or else the point on the ring's plane.
    pub(super) fn surface_at(&self, at: Vec2) -> SurfacePoint {
        let on_rim = self.rim.iter().filter_map(|&triangle| surface_on_triangle(triangle, at));
        on_rim.min_by(|a, b| a.height.total_cmp(&b.height)).unwrap_or_else(|| SurfacePoint {
            height: self.earthworks.ring_height(at),
            outwards: -self.earthworks.inward,
        })
    }
}

/// The point of a triangle above `at`, unless the triangle is vertical.
fn surface_on_triangle([a, b, c]: [Vec3; 3], at: Vec2) -> Option<SurfacePoint> {
    let weight = |from: Vec3, to: Vec3| (to.xz() - at).perp_dot(from.xz() - at);
    let weights = Vec3::new(weight(b, c), weight(c, a), weight(a, b));
    let area = weights.element_sum();
    (area > 1e-2 && weights.min_element() >= -1e-4 * area).then(|| SurfacePoint {
        height: weights.dot(Vec3::new(a.y, b.y, c.y)) / area,
        outwards: (b - a).cross(c - a),
    })
}
