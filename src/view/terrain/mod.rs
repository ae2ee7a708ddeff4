//! A heightfield on the GPU: chunks that are meshed when needed and kept while they are near.

mod chunk;
pub mod chunk_mesh;
pub mod dirty_rect;
mod height_texture;
pub mod lamps;
pub mod lod;
pub mod shading;

pub use height_texture::{HeightEncoding, HeightTexture};

use super::Quality;
use super::gl::{Gl, GpuBuffer, MeshPool};
use super::pipelines::Pipelines;
use super::portals::PortalNode;
use crate::geom::angle::lift;
use crate::geom::ground::Ground;
use crate::geom::sort_by_number;
use chunk::Chunk;
use chunk_mesh::{ChunkMesh, TerrainVertex};
use dirty_rect::DirtyRect;
use glam::{IVec2, Vec2, Vec3Swizzles, Vec4};
use lod::{ChunkKey, LEVELS, LodRanges};
use shading::TerrainShading;
use std::collections::HashMap;

/// Chunks are kept this many metres beyond a preload region, in case the camera turns back.
const KEEP_MARGIN: f32 = 24.0;
/// The most chunks evicted in a frame.
const EVICT_BATCH: usize = 32;

/// A circle in which the camera is, or may soon be.
#[derive(Clone, Copy, Debug)]
pub struct PreloadRegion {
    pub place: Vec2,
    pub margin: f32,
}

/// The surface, or a cave's floor or roof.
pub struct TerrainRenderer {
    /// As it was when last drawn.
    pub ground: Ground,
    pub encoding: HeightEncoding,
    shading: TerrainShading,
    chunks: HashMap<ChunkKey, Chunk>,
    /// One for each level of detail, since a level's chunks are drawn together.
    pools: [MeshPool; LEVELS as usize],
    /// The skirts that are in view. It is kept between frames to save allocating.
    skirts: Vec<TerrainVertex>,
    /// One for each hole.
    rims: Vec<GpuBuffer>,
    /// The number of chunks at which the next eviction runs.
    evict_at: usize,
}

impl TerrainRenderer {
    pub fn new(gl: &mut Gl, ground: &Ground, shading: TerrainShading) -> Self {
        let rims = ground.holes().iter().map(|hole| chunk_mesh::rim(ground, &shading, hole));
        let rims = rims.map(|vertices| gl.upload(&vertices)).collect();
        Self {
            ground: ground.clone(),
            encoding: HeightEncoding::new(ground),
            shading,
            chunks: HashMap::new(),
            pools: Default::default(),
            skirts: Vec::new(),
            rims,
            evict_at: 0,
        }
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
                self.build(gl, key);
            }
        }
        true
    }

    fn build(&mut self, gl: &mut Gl, key: ChunkKey) {
        let mesh = ChunkMesh::new(&self.ground, &self.shading, key);
        self.chunks.insert(key, Chunk::new(gl, &mut self.pools[key.level as usize], mesh));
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

    pub fn draw(&mut self, gl: &mut Gl, pipelines: &Pipelines, node: &PortalNode) {
        let (focus, lod) = (node.frustum.focus.xz(), self.lod(node.frustum.quality));
        let (low, high) = self.ground.range();
        let is_square_seen = |[min, max]: [Vec2; 2]| node.sees_box(lift(min, low), lift(max, high));
        let chunks =
            lod.visible_chunks(focus, |key| self.has(key) && is_square_seen(lod.square(key)));
        for visible in &chunks {
            if !self.chunks.contains_key(&visible.key) {
                self.build(gl, visible.key);
            }
        }
        let mut chunks: Vec<_> = chunks.iter().map(|it| (it, &self.chunks[&it.key])).collect();
        let program = &pipelines.terrain;
        self.skirts.clear();
        for level in chunks.chunk_by_mut(|a, b| a.0.key.level == b.0.key.level) {
            gl.apply(program, &[Vec4::splat(lod.range(level[0].0.key.level))]);
            // The sort is stable, so each buffer's chunks are still drawn from near to far.
            sort_by_number(level, |(_, chunk)| chunk.buffer_name());
            for (visible, chunk) in level {
                chunk.draw(gl, visible, lod.square(visible.key), node, &mut self.skirts);
            }
        }
        // A skirt lies where its level has fully morphed, so the shortest range suits them all.
        gl.apply(program, &[Vec4::splat(lod.range(0))]);
        gl.stream(&pipelines.skirts, &self.skirts);
        for (hole, rim) in self.ground.holes().iter().zip(&self.rims) {
            if is_square_seen([hole.min, hole.max].map(|at| at.as_vec2() * lod.cell)) {
                gl.apply(program, &[Vec4::splat(lod.draw_distance)]);
                gl.draw(rim, 0..rim.capacity());
            }
        }
    }
}
