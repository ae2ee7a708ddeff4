//! A terrain chunk's triangles, with the heights and colours of the next LOD to morph into.
//!
//! The ground's diagonals alternate, so every level's triangles come from halving those of the
//! next, twice. Around a hole they are halved down to single cells at every level, so that the rim
//! joins the terrain at any distance.

use super::lod::{CHUNK, ChunkKey, QUARTERS, SIDES};
use super::shading::{FaceColours, TerrainShading};
use crate::geom::angle::lift;
use crate::geom::ground::{Ground, Hole};
use crate::geom::polygon::normal;
use crate::view::gl::{VertexAttribute, VertexFormat};
use crate::view::mesh::to_rgba8;
use glam::{IVec2, Vec3, Vec4};
use std::ops::Range;

/// In a chunk that is not near a hole.
pub const CHUNK_VERTICES: usize = (6 * CHUNK * CHUNK) as usize;
/// Metres below its lowest point at which a roof ends.
const ROOF_SKIRT_DEPTH: f32 = 30.0;
/// In cells.
const SKIRT_DEPTH: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TerrainVertex {
    pub position: Vec3,
    /// Its height once it has morphed into the next level.
    pub morph_height: f32,
    /// For this level and then the next: the colour in sunlight, with how far the vertex is
    /// out of the shadows in alpha, and the colour in shadow.
    colours: [[u8; 4]; 4],
    /// For this level and then the next, with 0 stored as a half.
    downhill: [u8; 4],
}

impl TerrainVertex {
    pub const ATTRIBUTES: [VertexAttribute; 6] = [
        VertexAttribute::new("position", VertexFormat::Float4),
        VertexAttribute::new("own_lit", VertexFormat::Byte4),
        VertexAttribute::new("own_shade", VertexFormat::Byte4),
        VertexAttribute::new("morphed_lit", VertexFormat::Byte4),
        VertexAttribute::new("morphed_shade", VertexFormat::Byte4),
        VertexAttribute::new("downhill", VertexFormat::Byte4),
    ];

    fn new(corner: MeshCorner, own: FaceColours, morphed: FaceColours) -> Self {
        let [a, b] = own.packed(corner.own.sunlight);
        let [c, d] = morphed.packed(corner.morphed.sunlight);
        Self {
            position: corner.position,
            morph_height: corner.morphed.height,
            colours: [a, b, c, d],
            downhill: to_rgba8(0.5 + 0.5 * Vec4::from((own.downhill, morphed.downhill))),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct VertexSample {
    height: f32,
    sunlight: f32,
}

#[derive(Clone, Copy, Debug)]
struct MeshCorner {
    at: IVec2,
    position: Vec3,
    own: VertexSample,
    morphed: VertexSample,
}

/// The right angle first, then anticlockwise from above.
type Triangle = [MeshCorner; 3];

#[derive(Debug)]
pub struct ChunkMesh {
    pub vertices: Vec<TerrainVertex>,
    pub quarters: [Range<usize>; 4],
    /// Where a chunk meets the next level there are T-junctions, at which rounding can open
    /// pinholes. These strips hang just under each side and hide them.
    pub skirts: [Vec<TerrainVertex>; 4],
}

impl ChunkMesh {
    pub fn new(ground: &Ground, shading: &TerrainShading, key: ChunkKey) -> Self {
        let mut mesher = ChunkMesher {
            ground,
            shading,
            key,
            sunlight: Vec::with_capacity(128),
            vertices: Vec::with_capacity(CHUNK_VERTICES),
            skirts: Default::default(),
        };
        let quarters = QUARTERS.map(|quarter| {
            let first = mesher.vertices.len();
            QUARTERS.iter().for_each(|&cell| mesher.coarse_cell(quarter * 2 + cell));
            first..mesher.vertices.len()
        });
        Self { vertices: mesher.vertices, quarters, skirts: mesher.skirts }
    }
}

/// The triangles that join a hole to its ring, which are the same at every level.
pub fn rim(ground: &Ground, shading: &TerrainShading, hole: &Hole) -> Vec<TerrainVertex> {
    let facet = |&corners: &[Vec3; 3]| {
        let colours = shading.colours(corners, normal(corners), 0.0);
        corners.map(|position| {
            let own = VertexSample {
                height: position.y,
                sunlight: shading.sunlight(ground, position, 1),
            };
            TerrainVertex::new(
                MeshCorner { at: IVec2::ZERO, position, own, morphed: own },
                colours,
                colours,
            )
        })
    };
    hole.rim.iter().flat_map(facet).collect()
}

struct ChunkMesher<'a> {
    ground: &'a Ground,
    shading: &'a TerrainShading,
    key: ChunkKey,
    /// A cache: shadows are expensive to compute, and many triangles share each vertex.
    sunlight: Vec<((IVec2, i32), f32)>,
    vertices: Vec<TerrainVertex>,
    skirts: [Vec<TerrainVertex>; 4],
}

impl ChunkMesher<'_> {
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
        if self.is_near_a_hole(left.at, right.at) {
            let middle = self.fixed_corner((left.at + right.at) / 2);
            for half in [[middle, apex, left], [middle, right, apex]] {
                self.coarse_triangle(half, halvings.saturating_sub(1));
            }
        } else if !self.is_cut_out(triangle) {
            self.fine_triangle(triangle, halvings, self.colours(triangle, 2));
        }
    }

    fn fine_triangle(&mut self, triangle: Triangle, halvings: u32, morphed: FaceColours) {
        let [apex, left, right] = triangle;
        if halvings == 0 {
            let own = self.colours(triangle, 1);
            let vertices =
                self.wound(triangle).map(|corner| TerrainVertex::new(corner, own, morphed));
            return self.vertices.extend(vertices);
        }
        let between = VertexSample {
            height: (left.morphed.height + right.morphed.height) / 2.0,
            sunlight: (left.morphed.sunlight + right.morphed.sunlight) / 2.0,
        };
        let middle = self.corner((left.at + right.at) / 2, Some(between));
        if let Some(side) = self.side_along(left.at, right.at) {
            let under = if self.shading.is_roof() { SKIRT_DEPTH } else { -SKIRT_DEPTH };
            let height = between.height + under * self.ground.cell() * self.key.stride() as f32;
            let sliver = self.wound([
                MeshCorner { morphed: VertexSample { height, ..between }, ..middle },
                left,
                right,
            ]);
            self.skirts[side]
                .extend(sliver.map(|corner| TerrainVertex::new(corner, morphed, morphed)));
        }
        for half in [[middle, apex, left], [middle, right, apex]] {
            self.fine_triangle(half, halvings - 1, morphed);
        }
    }

    fn wound(&self, [a, b, c]: Triangle) -> Triangle {
        if self.shading.is_roof() { [a, c, b] } else { [a, b, c] }
    }

    fn colours(&self, triangle: Triangle, strides: i32) -> FaceColours {
        let scorch: f32 = triangle.iter().map(|corner| self.ground.scorch(corner.at)).sum();
        // At a coarse level one scorched vertex colours a large area, so the scorch is weakened.
        let spread = (self.key.stride() * strides) as f32;
        let [apex, left, right] = self.wound(triangle);
        let opposite = left.at + right.at - apex.at;
        let diagonal = self.position(opposite) - apex.position;
        let smooth_normal = diagonal.cross(right.position - left.position).normalize();
        let corners = [apex, left, right].map(|corner| corner.position);
        self.shading.colours(corners, smooth_normal, scorch / 3.0 / spread.sqrt())
    }

    fn position(&self, at: IVec2) -> Vec3 {
        let last = self.ground.vertices().as_ivec2() - 1;
        // A coarse level can step over the edge of the map, where a roof comes down to the floor.
        let is_buried = self.shading.is_roof() && at.clamp(IVec2::ZERO, last) != at;
        let height = if is_buried {
            self.ground.range().0 - ROOF_SKIRT_DEPTH
        } else {
            self.ground.vertex(at)
        };
        lift(at.as_vec2() * self.ground.cell(), height)
    }

    /// A vertex that the next level has too.
    fn fixed_corner(&mut self, at: IVec2) -> MeshCorner {
        self.corner(at, None)
    }

    fn corner(&mut self, at: IVec2, morphed: Option<VertexSample>) -> MeshCorner {
        let position = self.position(at);
        let mut sample = |stride| {
            let known = self.sunlight.iter().rev().find(|(key, _)| *key == (at, stride));
            let sunlight = known.map(|&(_, sunlight)| sunlight).unwrap_or_else(|| {
                let sunlight = self.shading.sunlight(self.ground, position, stride);
                self.sunlight.push(((at, stride), sunlight));
                sunlight
            });
            VertexSample { height: position.y, sunlight }
        };
        let own = sample(self.key.stride());
        MeshCorner {
            at,
            position,
            own,
            morphed: morphed.unwrap_or_else(|| sample(2 * self.key.stride())),
        }
    }

    /// Whether the edge from `left` to `right` is split at every level. An edge's test radius
    /// contains those of its halves, so two triangles that share an edge always agree.
    fn is_near_a_hole(&self, left: IVec2, right: IVec2) -> bool {
        let length = (right - left).as_vec2().length();
        let middle = (left + right) / 2;
        let is_near = |hole: &Hole| {
            let gap = middle.clamp(hole.min, hole.max) - middle;
            gap.as_vec2().length() < 1.21 * length - 1.9
        };
        length > 1.5 && self.ground.holes().iter().any(is_near)
    }

    fn is_cut_out(&self, triangle: Triangle) -> bool {
        self.ground.holes().iter().any(|hole| {
            triangle.iter().all(|corner| corner.at.clamp(hole.min, hole.max) == corner.at)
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
