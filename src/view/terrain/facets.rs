//! A chunk's triangles, each with the triangle of the next level that it melts into.
//!
//! The ground's diagonals alternate, so every level's triangles come from halving those of the
//! next, twice. Around a mouth they are halved all the way down at every level, which keeps its
//! rim joined to the land from any distance.

use super::detail::{CHUNK, Key, QUARTERS, SIDES};
use super::paint::{Coat, Painter};
use crate::geom::angle::lift;
use crate::geom::ground::{Ground, Opening};
use crate::view::gl::{VertexAttribute, VertexFormat};
use crate::view::polygon::normal;
use glam::{IVec2, Vec3};
use std::ops::Range;

/// Metres below its lowest point at which a roof ends.
const BURIED: f32 = 30.0;
/// In cells.
const SEAM_DEPTH: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec3,
    /// Its height once it has melted into the next level.
    pub melted_height: f32,
    /// For this level and then the next: the colour in sunlight, with how far the vertex is
    /// out of the shadows in alpha, and the colour in shadow.
    colours: [[u8; 4]; 4],
}

impl Vertex {
    pub const ATTRIBUTES: [VertexAttribute; 5] = [
        VertexAttribute::new("position", VertexFormat::Float4),
        VertexAttribute::new("own_lit", VertexFormat::Byte4),
        VertexAttribute::new("own_shade", VertexFormat::Byte4),
        VertexAttribute::new("melted_lit", VertexFormat::Byte4),
        VertexAttribute::new("melted_shade", VertexFormat::Byte4),
    ];

    fn new(corner: Corner, own: Coat, melted: Coat) -> Self {
        let [a, b] = own.packed(corner.own.sunlight);
        let [c, d] = melted.packed(corner.melted.sunlight);
        Self {
            position: corner.position,
            melted_height: corner.melted.height,
            colours: [a, b, c, d],
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Sample {
    height: f32,
    sunlight: f32,
}

#[derive(Clone, Copy, Debug)]
struct Corner {
    at: IVec2,
    position: Vec3,
    own: Sample,
    melted: Sample,
}

/// The right angle first, then anticlockwise from above.
type Triangle = [Corner; 3];

#[derive(Debug)]
pub struct Facets {
    pub vertices: Vec<Vertex>,
    pub quarters: [Range<usize>; 4],
    /// Where it meets the next level, a vertex lies in the middle of an edge, and rounding can open
    /// a pinhole there. These hang just under the ground along each side, and close them.
    pub seams: [Range<usize>; 4],
}

impl Facets {
    pub fn new(ground: &Ground, painter: &Painter, key: Key) -> Self {
        let mut mesher = Mesher {
            ground,
            painter,
            key,
            sunlight: Vec::with_capacity(128),
            vertices: Vec::with_capacity(432),
            seams: Default::default(),
        };
        let quarters = QUARTERS.map(|quarter| {
            let first = mesher.vertices.len();
            QUARTERS.iter().for_each(|&cell| mesher.coarse_cell(quarter * 2 + cell));
            first..mesher.vertices.len()
        });
        let mut vertices = mesher.vertices;
        let seams = mesher.seams.map(|seam| {
            vertices.extend(&seam);
            vertices.len() - seam.len()..vertices.len()
        });
        Self { vertices, quarters, seams }
    }
}

/// The triangles that join an opening to its ring, which are the same at every level.
pub fn rim(ground: &Ground, painter: &Painter, opening: &Opening) -> Vec<Vertex> {
    let facet = |&corners: &[Vec3; 3]| {
        let coat = painter.coat(corners, normal(corners), 0.0);
        corners.map(|position| {
            let own =
                Sample { height: position.y, sunlight: painter.sunlight(ground, position, 1) };
            Vertex::new(Corner { at: IVec2::ZERO, position, own, melted: own }, coat, coat)
        })
    };
    opening.rim.iter().flat_map(facet).collect()
}

struct Mesher<'a> {
    ground: &'a Ground,
    painter: &'a Painter,
    key: Key,
    /// Shadows are the dear part, and many triangles share each vertex.
    sunlight: Vec<((IVec2, i32), f32)>,
    vertices: Vec<Vertex>,
    seams: [Vec<Vertex>; 4],
}

impl Mesher<'_> {
    /// One cell of the next level, counted from the chunk's corner.
    fn coarse_cell(&mut self, cell: IVec2) {
        let width = 2 * self.key.stride();
        let origin = (self.key.at * CHUNK / 2 + cell) * width;
        let [a, b, c, d] = QUARTERS.map(|corner| self.fixed_corner(origin + corner * width));
        let halves = if (cell.x + cell.y) % 2 == 0 {
            [[b, a, c], [d, c, a]]
        } else {
            [[a, d, b], [c, b, d]]
        };
        halves.into_iter().for_each(|half| self.coarse_triangle(half, 2));
    }

    /// Halves a triangle as the next level does, and then `halvings` times in all.
    fn coarse_triangle(&mut self, triangle: Triangle, halvings: u32) {
        let [apex, left, right] = triangle;
        if self.is_near_an_opening(left.at, right.at) {
            let middle = self.fixed_corner((left.at + right.at) / 2);
            for half in [[middle, apex, left], [middle, right, apex]] {
                self.coarse_triangle(half, halvings.saturating_sub(1));
            }
        } else if !self.is_cut_out(triangle) {
            self.fine_triangle(triangle, halvings, self.coat(triangle, 2));
        }
    }

    fn fine_triangle(&mut self, triangle: Triangle, halvings: u32, melted: Coat) {
        let [apex, left, right] = triangle;
        if halvings == 0 {
            let own = self.coat(triangle, 1);
            let vertices = self.wound(triangle).map(|corner| Vertex::new(corner, own, melted));
            return self.vertices.extend(vertices);
        }
        let between = Sample {
            height: (left.melted.height + right.melted.height) / 2.0,
            sunlight: (left.melted.sunlight + right.melted.sunlight) / 2.0,
        };
        let middle = self.corner((left.at + right.at) / 2, Some(between));
        if let Some(side) = self.side_along(left.at, right.at) {
            let under = if self.painter.is_roof() { SEAM_DEPTH } else { -SEAM_DEPTH };
            let height = between.height + under * self.ground.cell() * self.key.stride() as f32;
            let sliver = self.wound([
                Corner { melted: Sample { height, ..between }, ..middle },
                left,
                right,
            ]);
            self.seams[side].extend(sliver.map(|corner| Vertex::new(corner, melted, melted)));
        }
        for half in [[middle, apex, left], [middle, right, apex]] {
            self.fine_triangle(half, halvings - 1, melted);
        }
    }

    fn wound(&self, [a, b, c]: Triangle) -> Triangle {
        if self.painter.is_roof() { [a, c, b] } else { [a, b, c] }
    }

    fn coat(&self, triangle: Triangle, strides: i32) -> Coat {
        let scorch: f32 = triangle.iter().map(|corner| self.ground.scorch(corner.at)).sum();
        // One burnt vertex of a coarse level stands for far more land than was burnt.
        let spread = (self.key.stride() * strides) as f32;
        let [apex, left, right] = self.wound(triangle);
        let opposite = left.at + right.at - apex.at;
        let diagonal = self.position(opposite) - apex.position;
        let lie = diagonal.cross(right.position - left.position).normalize();
        let corners = [apex, left, right].map(|corner| corner.position);
        self.painter.coat(corners, lie, scorch / 3.0 / spread.sqrt())
    }

    fn position(&self, at: IVec2) -> Vec3 {
        let last = self.ground.vertices().as_ivec2() - 1;
        // A coarse level can step over the edge of the map, where a roof comes down to the floor.
        let is_buried = self.painter.is_roof() && at.clamp(IVec2::ZERO, last) != at;
        let height =
            if is_buried { self.ground.range().0 - BURIED } else { self.ground.vertex(at) };
        lift(at.as_vec2() * self.ground.cell(), height)
    }

    /// A vertex that the next level has too.
    fn fixed_corner(&mut self, at: IVec2) -> Corner {
        self.corner(at, None)
    }

    fn corner(&mut self, at: IVec2, melted: Option<Sample>) -> Corner {
        let position = self.position(at);
        let mut sample = |stride| {
            let known = self.sunlight.iter().rev().find(|(key, _)| *key == (at, stride));
            let sunlight = known.map(|&(_, sunlight)| sunlight).unwrap_or_else(|| {
                let sunlight = self.painter.sunlight(self.ground, position, stride);
                self.sunlight.push(((at, stride), sunlight));
                sunlight
            });
            Sample { height: position.y, sunlight }
        };
        let own = sample(self.key.stride());
        Corner {
            at,
            position,
            own,
            melted: melted.unwrap_or_else(|| sample(2 * self.key.stride())),
        }
    }

    /// Whether the edge from `left` to `right` is split at every level. Each reach holds those of
    /// the edges that splitting makes, so two triangles that share an edge always agree.
    fn is_near_an_opening(&self, left: IVec2, right: IVec2) -> bool {
        let length = (right - left).as_vec2().length();
        let middle = (left + right) / 2;
        let is_near = |opening: &Opening| {
            let gap = middle.clamp(opening.min, opening.max) - middle;
            gap.as_vec2().length() < 1.21 * length - 1.9
        };
        length > 1.5 && self.ground.openings().iter().any(is_near)
    }

    fn is_cut_out(&self, triangle: Triangle) -> bool {
        self.ground.openings().iter().any(|opening| {
            triangle.iter().all(|corner| corner.at.clamp(opening.min, opening.max) == corner.at)
        })
    }

    fn side_along(&self, from: IVec2, to: IVec2) -> Option<usize> {
        let [min, max] = self.key.vertices();
        SIDES.iter().position(|&side| {
            let edge = side.dot(min).max(side.dot(max));
            side.dot(from) == edge && side.dot(to) == edge
        })
    }
}
