//! A heightfield on the GPU: chunks that are meshed when needed and kept while they are near.

pub mod chunk_mesh;
pub mod dirty_rect;
mod height_texture;
pub mod lamps;
pub mod lod;
pub mod shading;

pub use height_texture::{HeightEncoding, HeightTexture};

use super::Quality;
use super::gl::{Gl, GpuBuffer, Program};
use super::portals::PortalNode;
use crate::geom::angle::lift;
use crate::geom::ground::Ground;
use chunk_mesh::ChunkMesh;
use dirty_rect::DirtyRect;
use glam::{IVec2, Vec2, Vec3Swizzles, Vec4};
use lod::{ChunkKey, LodRanges, QUARTERS, VisibleChunk};
use shading::TerrainShading;
use std::collections::HashMap;
use std::ops::Range;

/// Chunks are kept this many metres beyond a preload region, in case the camera turns back.
const KEEP_MARGIN: f32 = 24.0;
/// The most chunks evicted in a frame: each frees a buffer.
const EVICT_BATCH: usize = 32;

/// A circle in which the camera is, or may soon be.
#[derive(Clone, Copy, Debug)]
pub struct PreloadRegion {
    pub place: Vec2,
    pub margin: f32,
}

struct Chunk {
    buffer: GpuBuffer,
    quarters: [Range<usize>; 4],
    skirts: [Range<usize>; 4],
    low: f32,
    high: f32,
    /// A crater has changed the shadows on it. It is still drawn until there is time to remesh it.
    has_old_shadows: bool,
}

/// The surface, or a cave's floor or roof.
pub struct TerrainRenderer {
    /// As it was when last drawn.
    pub ground: Ground,
    pub encoding: HeightEncoding,
    shading: TerrainShading,
    chunks: HashMap<ChunkKey, Chunk>,
    /// One for each hole.
    rims: Vec<GpuBuffer>,
    /// The number of chunks at which the next eviction runs.
    evict_at: usize,
}

impl TerrainRenderer {
    pub fn new(gl: &mut Gl, ground: &Ground, shading: TerrainShading) -> Self {
        let rims = ground.holes().iter().map(|hole| chunk_mesh::rim(ground, &shading, hole));
        let rims = rims.map(|vertices| gl.upload(&vertices)).collect();
        let (ground, encoding) = (ground.clone(), HeightEncoding::new(ground));
        Self { ground, encoding, shading, chunks: HashMap::new(), rims, evict_at: 0 }
    }

    pub fn lod(&self, quality: Quality) -> LodRanges {
        LodRanges::new(self.ground.cell(), self.shading.palette.sight, quality)
    }

    /// Applies new craters, or a restart that removed them, and returns where the ground changed.
    pub fn sync(&mut self, gl: &mut Gl, ground: &Ground) -> Vec<DirtyRect> {
        let dirty = DirtyRect::between(&self.ground, ground);
        if dirty.is_empty() {
            return dirty;
        }
        self.ground = ground.clone();
        let is_shaded = |[min, max]: [IVec2; 2], low: f32, stride: i32| {
            dirty.iter().any(|dirty| {
                let reach = self.shading.shadow_reach(dirty.top - low, stride) / ground.cell();
                let sunwards = reach.as_ivec2();
                dirty.touches([min.min(min + sunwards) - 2, max.max(max + sunwards) + 2])
            })
        };
        self.chunks.retain(|key, chunk| {
            chunk.has_old_shadows |= is_shaded(key.vertices(), chunk.low, 2 * key.stride());
            !dirty.iter().any(|dirty| dirty.touches(key.vertices()))
        });
        for (hole, rim) in ground.holes().iter().zip(&self.rims) {
            if is_shaded([hole.min, hole.max], ground.range().0, 1) {
                gl.write(rim, 0, &chunk_mesh::rim(ground, &self.shading, hole));
            }
        }
        dirty
    }

    /// Meshes up to `budget` chunks around a region, and returns whether none is left to do.
    pub fn preload(
        &mut self,
        gl: &mut Gl,
        quality: Quality,
        region: PreloadRegion,
        budget: &mut u32,
    ) -> bool {
        let lod = self.lod(quality);
        let levels = 0..=lod.top_level();
        for key in levels.flat_map(|level| lod.around(level, region.place, region.margin)) {
            if self.chunks.get(&key).is_none_or(|chunk| chunk.has_old_shadows) && self.has(key) {
                let Some(left) = budget.checked_sub(1) else { return false };
                *budget = left;
                self.chunks.insert(key, Chunk::new(gl, &self.ground, &self.shading, key));
            }
        }
        true
    }

    /// Evicts some chunks that are far from every region, once many were added or if forced.
    pub fn evict(&mut self, lod: LodRanges, regions: &[PreloadRegion], force: bool) {
        if force || self.chunks.len() >= self.evict_at {
            let needs = |key, it: &PreloadRegion| lod.needs(key, it.place, it.margin + KEEP_MARGIN);
            let far = self.chunks.extract_if(|&key, _| !regions.iter().any(|it| needs(key, it)));
            let is_done = far.take(EVICT_BATCH).count() < EVICT_BATCH;
            self.evict_at = if is_done { self.chunks.len() + EVICT_BATCH } else { 0 };
        }
    }

    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    /// A cave is closed, so nothing beyond its map can be seen.
    fn has(&self, key: ChunkKey) -> bool {
        let [min, max] = key.vertices();
        let last = self.ground.vertices().as_ivec2() - 1;
        !self.shading.is_cave() || (max.cmpgt(IVec2::ZERO) & min.cmplt(last)).all()
    }

    pub fn draw(&mut self, gl: &mut Gl, program: &Program, node: &PortalNode) {
        let (focus, lod) = (node.frustum.focus.xz(), self.lod(node.frustum.quality));
        let (low, high) = self.ground.range();
        let is_square_seen = |[min, max]: [Vec2; 2]| node.sees_box(lift(min, low), lift(max, high));
        let chunks =
            lod.visible_chunks(focus, |key| self.has(key) && is_square_seen(lod.square(key)));
        for level in chunks.chunk_by(|a, b| a.key.level == b.key.level) {
            gl.apply(program, &[Vec4::splat(lod.range(level[0].key.level))]);
            for visible in level {
                let build = || Chunk::new(gl, &self.ground, &self.shading, visible.key);
                let chunk = self.chunks.entry(visible.key).or_insert_with(build);
                chunk.draw(gl, visible, lod.square(visible.key), node);
            }
        }
        for (hole, rim) in self.ground.holes().iter().zip(&self.rims) {
            if is_square_seen([hole.min, hole.max].map(|at| at.as_vec2() * lod.cell)) {
                gl.apply(program, &[Vec4::splat(lod.draw_distance)]);
                gl.draw(rim, 0..rim.capacity());
            }
        }
    }
}

impl Chunk {
    fn new(gl: &mut Gl, ground: &Ground, shading: &TerrainShading, key: ChunkKey) -> Self {
        let ChunkMesh { vertices, quarters, skirts } = ChunkMesh::new(ground, shading, key);
        let heights = vertices.iter().map(|vertex| vertex.position.y);
        let low = heights.clone().fold(f32::MAX, f32::min);
        let high = heights.fold(f32::MIN, f32::max);
        Self { buffer: gl.upload(&vertices), quarters, skirts, low, high, has_old_shadows: false }
    }

    fn draw(&self, gl: &mut Gl, visible: &VisibleChunk, [min, max]: [Vec2; 2], node: &PortalNode) {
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
        let skirts = (0..4).filter(|&side| visible.skirts[side]).map(|side| &self.skirts[side]);
        gl.draw_ranges(&self.buffer, quarters.map(|it| &self.quarters[it]).chain(skirts).cloned());
    }
}
