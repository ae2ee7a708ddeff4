//! One terrain chunk on the GPU.

use super::chunk_mesh::{CHUNK_VERTICES, ChunkMesh, TerrainVertex};
use super::lod::{QUARTERS, VisibleChunk};
use crate::geom::angle::lift;
use crate::view::gl::{Gl, MeshPool, PooledMesh};
use crate::view::portals::PortalNode;
use glam::Vec2;
use std::ops::Range;

pub struct Chunk {
    mesh: PooledMesh,
    /// Vertices in the mesh's buffer.
    quarters: [Range<usize>; 4],
    /// They stay on the CPU, so that the skirts of all chunks can be drawn in one call.
    skirts: [Vec<TerrainVertex>; 4],
    pub low: f32,
    high: f32,
    /// A crater has changed the shadows on it. It is still drawn until there is time to remesh it.
    pub has_old_shadows: bool,
}

impl Chunk {
    pub fn new(gl: &mut Gl, pool: &mut MeshPool, mesh: ChunkMesh) -> Self {
        let ChunkMesh { vertices, quarters, skirts } = mesh;
        let heights = vertices.iter().map(|vertex| vertex.position.y);
        let low = heights.clone().fold(f32::MAX, f32::min);
        let high = heights.fold(f32::MIN, f32::max);
        let mesh = pool.upload::<CHUNK_VERTICES, _>(gl, &vertices);
        let quarters = quarters.map(|range| mesh.first + range.start..mesh.first + range.end);
        Self { mesh, quarters, skirts, low, high, has_old_shadows: false }
    }

    pub fn buffer_name(&self) -> u32 {
        self.mesh.buffer().name()
    }

    /// Draws the quarters that are in view, and adds the skirts that it needs to `skirts`.
    pub fn draw(
        &self,
        gl: &mut Gl,
        visible: &VisibleChunk,
        [min, max]: [Vec2; 2],
        node: &PortalNode,
        skirts: &mut Vec<TerrainVertex>,
    ) {
        let half = (max - min) / 2.0;
        let is_quarter_seen = |&quarter: &usize| {
            let corner = min + QUARTERS[quarter].as_vec2() * half;
            visible.quarters[quarter]
                && node.sees_box(lift(corner, self.low), lift(corner + half, self.high))
        };
        let mut seen = (0..4).filter(is_quarter_seen);
        let Some(first) = seen.next() else { return };
        // A quarter between two that are in view is drawn too, since that saves a call.
        let quarters =
            (first..=seen.next_back().unwrap_or(first)).filter(|&it| visible.quarters[it]);
        gl.draw_ranges(self.mesh.buffer(), quarters.map(|it| self.quarters[it].clone()));
        skirts.extend((0..4).filter(|&side| visible.skirts[side]).flat_map(|it| &self.skirts[it]));
    }
}
