//! Mouths: a rectangle of cells is cut out, and a rim joins its edge to the tunnel's ring.

use super::site::Site;
use super::surface::Spot;
use super::tile::Span;
use super::{Ground, rim};
use crate::geom::{Pose, angle::lift};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use std::sync::Arc;

/// The cells cut out for a mouth, and what joins them to its ring.
#[derive(Clone, Debug)]
pub struct Opening {
    /// The first vertex and the last of the rectangle of cells that are not drawn.
    pub min: IVec2,
    pub max: IVec2,
    /// From the rectangle's every edge vertex to the ring, anticlockwise from the open air.
    pub rim: Vec<[Vec3; 3]>,
    pub ring: Vec<Vec3>,
    site: Site,
    /// The corners of a box round the rim.
    bounds: (Vec3, Vec3),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum OpeningError {
    #[error("it is off the map")]
    OffTheMap,
    #[error("it overlaps another")]
    Overlaps(usize),
}

impl Ground {
    /// For building: opens a mouth, and shapes an approach in front and cover behind it.
    /// `inward` faces into the ground; `ring` is convex, anticlockwise in its XY plane.
    pub fn open(&mut self, inward: Pose, ring: &[Vec2]) -> Result<usize, OpeningError> {
        let (site, ring) = self.site(inward, ring);
        let (min, max) = self.cut_for(&site)?;

        let earlier = Arc::clone(&self.openings);
        let (first, last) = site.extent(self.range());
        let near: Vec<_> = earlier.iter().filter(|it| it.site.affects(first, last)).collect();
        self.reshape(first, last, |at, old| {
            let shaped = site.shape(at, old);
            if shaped == old {
                return old;
            }
            let shares = near.iter().map(|opening| site.share_beside(&opening.site, at));
            old + (shaped - old) * shares.fold(1.0, f32::min)
        });

        let border = rim::border(min, max).map(|at| lift(self.place(at), self.vertex(at)));
        let rim = rim::stitch(&border.collect::<Vec<_>>(), &ring, &site);
        let span = Span::of(rim.as_flattened().iter().map(|corner| corner.y));
        let bounds = (lift(self.place(min), span.low), lift(self.place(max), span.high));
        Arc::make_mut(&mut self.openings).push(Opening { min, max, rim, ring, site, bounds });
        Ok(earlier.len())
    }

    /// How many vertices `open` would visit, and how many earlier openings it would blend with.
    pub fn opening_work(&self, inward: Pose, ring: &[Vec2]) -> (f64, usize) {
        let (first, last) = self.site(inward, ring).0.extent(self.range());
        let size = (last.min(self.size()) - first.max(Vec2::ZERO)).max(Vec2::ZERO) / self.cell;
        let near = self.openings.iter().filter(|opening| opening.site.affects(first, last));
        (size.element_product().into(), near.count())
    }

    /// How many times slower than usual a query may be. It searches the openings, and then a rim.
    pub fn query_slowdown(&self) -> f64 {
        let largest_rim = self.openings.iter().map(|opening| opening.rim.len()).max().unwrap_or(0);
        ((self.openings.len() / 2 + largest_rim) as f64 / 100.0).max(1.0)
    }

    /// The plan of the land around a mouth, and its ring in the map's coordinates.
    fn site(&self, inward: Pose, ring: &[Vec2]) -> (Site, Vec<Vec3>) {
        let ring: Vec<Vec3> = ring.iter().map(|corner| inward.point(corner.extend(0.0))).collect();
        let mut site = Site::new(inward, &ring, self.cell);
        site.survey(self);
        (site, ring)
    }

    pub fn openings(&self) -> &[Opening] {
        &self.openings
    }

    #[inline]
    pub(super) fn opening_over(&self, cell: IVec2) -> Option<&Opening> {
        let over = |opening: &&Opening| (cell.cmpge(opening.min) & cell.cmplt(opening.max)).all();
        self.openings.iter().find(over)
    }

    /// The first and last vertex of the cells to cut out, if they are free.
    fn cut_for(&self, site: &Site) -> Result<(IVec2, IVec2), OpeningError> {
        let (first, last) = site.cut;
        if !(first.cmpge(Vec2::ZERO) & last.cmple(self.size())).all() {
            return Err(OpeningError::OffTheMap);
        }
        let [min, max] = [first, last].map(|corner| (corner / self.cell).round().as_ivec2());
        let overlaps = |other: &Opening| (min.cmplt(other.max) & max.cmpgt(other.min)).all();
        match self.openings.iter().position(overlaps) {
            Some(other) => Err(OpeningError::Overlaps(other)),
            None => Ok((min, max)),
        }
    }
}

impl Opening {
    /// Whether a vertex is on or inside the rim, and so cannot move.
    pub(super) fn holds(&self, vertex: IVec2) -> bool {
        (vertex.cmpge(self.min) & vertex.cmple(self.max)).all()
    }

    #[inline]
    pub(super) fn is_near(&self, min: Vec3, max: Vec3) -> bool {
        (min.cmple(self.bounds.1) & max.cmpge(self.bounds.0)).all()
    }

    /// On the rim, or else on the ring's plane. Under a climbing tunnel's hood it is the floor.
    pub(super) fn spot(&self, at: Vec2) -> Spot {
        let on_rim = self.rim.iter().filter_map(|&triangle| spot_on(triangle, at));
        on_rim.min_by(|a, b| a.height.total_cmp(&b.height)).unwrap_or_else(|| Spot {
            height: self.site.ring_height(at),
            outwards: -self.site.inward,
        })
    }
}

/// The spot on a triangle above a flat point, unless the triangle is a sheer wall.
fn spot_on([a, b, c]: [Vec3; 3], at: Vec2) -> Option<Spot> {
    let weight = |from: Vec3, to: Vec3| (to.xz() - at).perp_dot(from.xz() - at);
    let weights = Vec3::new(weight(b, c), weight(c, a), weight(a, b));
    let area = weights.element_sum();
    (area > 1e-2 && weights.min_element() >= -1e-4 * area).then(|| Spot {
        height: weights.dot(Vec3::new(a.y, b.y, c.y)) / area,
        outwards: (b - a).cross(c - a),
    })
}
