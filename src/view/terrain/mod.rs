//! A heightfield on the GPU: chunks that are meshed when needed and kept while they are near.

pub mod damage;
pub mod detail;
pub mod facets;
mod heights;
pub mod lamps;
pub mod paint;

pub use heights::{Heights, Scale};

use super::Sight;
use super::gl::{Buffer, Gl, Program};
use crate::geom::angle::lift;
use crate::geom::ground::Ground;
use damage::Damage;
use detail::{Detail, Key, Patch, QUARTERS};
use facets::Facets;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, Vec4};
use paint::Painter;
use std::collections::HashMap;
use std::ops::Range;

/// Metres beyond a haunt's margin that a chunk is kept, so that a small turn back finds it.
const SLACK: f32 = 24.0;
/// The most chunks dropped in a frame: each frees a buffer.
const BATCH: usize = 32;

/// Somewhere that the camera is or may soon be, and how far from it.
#[derive(Clone, Copy, Debug)]
pub struct Haunt {
    pub place: Vec2,
    pub margin: f32,
}

struct Chunk {
    buffer: Buffer,
    quarters: [Range<usize>; 4],
    seams: [Range<usize>; 4],
    low: f32,
    high: f32,
    /// A crater has moved the shadows that fall on it. It will do until there is time to mend it.
    has_old_shadows: bool,
}

/// The surface, or a cave's floor or roof.
pub struct Terrain {
    /// As it was when last drawn.
    ground: Ground,
    painter: Painter,
    chunks: HashMap<Key, Chunk>,
    /// One for each opening.
    rims: Vec<Buffer>,
    /// The number of chunks at which far ones are next looked for.
    tidy_at: usize,
}

impl Terrain {
    pub fn new(gl: &mut Gl, ground: &Ground, painter: Painter) -> Self {
        let rims = ground.openings().iter().map(|opening| facets::rim(ground, &painter, opening));
        let rims = rims.map(|vertices| gl.upload(&vertices)).collect();
        Self { ground: ground.clone(), painter, chunks: HashMap::new(), rims, tidy_at: 0 }
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// Catches up with craters, or with a restart that filled them, and says where they were.
    pub fn follow(&mut self, gl: &mut Gl, ground: &Ground) -> Vec<Damage> {
        let damage = Damage::between(&self.ground, ground);
        if damage.is_empty() {
            return damage;
        }
        self.ground = ground.clone();
        let is_shaded = |[min, max]: [IVec2; 2], low: f32, stride: i32| {
            damage.iter().any(|damage| {
                let reach = self.painter.shadow_reach(damage.top - low, stride) / ground.cell();
                let sunwards = reach.as_ivec2();
                damage.touches([min.min(min + sunwards) - 2, max.max(max + sunwards) + 2])
            })
        };
        self.chunks.retain(|key, chunk| {
            chunk.has_old_shadows |= is_shaded(key.vertices(), chunk.low, 2 * key.stride());
            !damage.iter().any(|damage| damage.touches(key.vertices()))
        });
        for (opening, rim) in ground.openings().iter().zip(&self.rims) {
            if is_shaded([opening.min, opening.max], ground.range().0, 1) {
                gl.write(rim, 0, &facets::rim(ground, &self.painter, opening));
            }
        }
        damage
    }

    /// Meshes up to `budget` chunks about a haunt, and says whether that was all of them.
    pub fn prepare(&mut self, gl: &mut Gl, detail: Detail, haunt: Haunt, budget: &mut u32) -> bool {
        let levels = 0..=detail.top_level();
        for key in levels.flat_map(|level| detail.around(level, haunt.place, haunt.margin)) {
            if self.chunks.get(&key).is_none_or(|chunk| chunk.has_old_shadows) && self.has(key) {
                let Some(left) = budget.checked_sub(1) else { return false };
                *budget = left;
                self.chunks.insert(key, Chunk::new(gl, &self.ground, &self.painter, key));
            }
        }
        true
    }

    /// Drops some chunks that are far from every haunt, if a haunt has gone or many were added.
    pub fn tidy(
        &mut self,
        detail: Detail,
        haunts: impl Iterator<Item = Haunt> + Clone,
        one_has_gone: bool,
    ) {
        if one_has_gone || self.chunks.len() >= self.tidy_at {
            let is_near = |key, haunt: Haunt| detail.needs(key, haunt.place, haunt.margin + SLACK);
            let far = self.chunks.extract_if(|&key, _| !haunts.clone().any(|it| is_near(key, it)));
            let is_done = far.take(BATCH).count() < BATCH;
            self.tidy_at = if is_done { self.chunks.len() + BATCH } else { 0 };
        }
    }

    /// A cave is closed, so nothing beyond its map can be seen.
    fn has(&self, key: Key) -> bool {
        let [min, max] = key.vertices();
        let last = self.ground.vertices().as_ivec2() - 1;
        !self.painter.is_cave() || (max.cmpgt(IVec2::ZERO) & min.cmplt(last)).all()
    }

    /// Draws all that `is_seen` says may be, given a box.
    pub fn draw(
        &mut self,
        gl: &mut Gl,
        program: &Program,
        sight: &Sight,
        detail: Detail,
        is_seen: impl Fn(Vec3, Vec3) -> bool,
    ) {
        let (low, high) = self.ground.range();
        let is_square_seen = |[min, max]: [Vec2; 2]| is_seen(lift(min, low), lift(max, high));
        let patches = detail
            .patches(sight.focus.xz(), |key| self.has(key) && is_square_seen(detail.square(key)));
        for level in patches.chunk_by(|a, b| a.key.level == b.key.level) {
            gl.apply(program, &[Vec4::splat(detail.range(level[0].key.level))]);
            for patch in level {
                let build = || Chunk::new(gl, &self.ground, &self.painter, patch.key);
                let chunk = self.chunks.entry(patch.key).or_insert_with(build);
                chunk.draw(gl, patch, detail.square(patch.key), &is_seen);
            }
        }
        for (opening, rim) in self.ground.openings().iter().zip(&self.rims) {
            if is_square_seen([opening.min, opening.max].map(|at| at.as_vec2() * detail.cell)) {
                gl.apply(program, &[Vec4::splat(detail.reach)]);
                gl.draw(rim, 0..rim.capacity());
            }
        }
    }
}

impl Chunk {
    fn new(gl: &mut Gl, ground: &Ground, painter: &Painter, key: Key) -> Self {
        let Facets { vertices, quarters, seams } = Facets::new(ground, painter, key);
        let heights = vertices.iter().map(|vertex| vertex.position.y);
        let low = heights.clone().fold(f32::MAX, f32::min);
        let high = heights.fold(f32::MIN, f32::max);
        Self { buffer: gl.upload(&vertices), quarters, seams, low, high, has_old_shadows: false }
    }

    fn draw(
        &self,
        gl: &mut Gl,
        patch: &Patch,
        [min, max]: [Vec2; 2],
        is_seen: impl Fn(Vec3, Vec3) -> bool,
    ) {
        let half = (max - min) / 2.0;
        let is_quarter_seen = |&quarter: &usize| {
            let corner = min + QUARTERS[quarter].as_vec2() * half;
            patch.quarters[quarter]
                && is_seen(lift(corner, self.low), lift(corner + half, self.high))
        };
        let mut quarters = (0..4).filter(is_quarter_seen).map(|it| &self.quarters[it]).peekable();
        if quarters.peek().is_some() {
            let seams = (0..4).filter(|&side| patch.seams[side]).map(|side| &self.seams[side]);
            gl.draw_runs(&self.buffer, quarters.chain(seams).cloned());
        }
    }
}
