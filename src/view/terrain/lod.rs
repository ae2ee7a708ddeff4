//! Terrain levels of detail (LOD): which chunks cover the land around a point.
//!
//! Each level has cells twice as wide as the last and reaches twice as far. Near its end it
//! geomorphs into the next, in the vertex shader, so nothing pops and the two meet exactly.

use crate::geom::ground::rectangle;
use crate::geom::sort_by_number;
use crate::view::Quality;
use glam::{IVec2, Vec2};

/// Cells along a chunk's side, at its own level.
pub const CHUNK: i32 = 8;
pub const LEVELS: u32 = 8;
/// A chunk's quarters, in an order that keeps neighbours together.
pub const QUARTERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];
/// A chunk's neighbours.
pub const SIDES: [IVec2; 4] = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y];

/// A square of the land at one level of detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChunkKey {
    pub level: u32,
    pub at: IVec2,
}

impl ChunkKey {
    /// The width of one of this level's cells, in ground cells.
    pub fn stride(self) -> i32 {
        1 << self.level
    }

    /// Its first and last vertex of the ground.
    pub fn vertices(self) -> [IVec2; 2] {
        [self.at, self.at + 1].map(|corner| corner * CHUNK * self.stride())
    }

    fn child(self, quarter: IVec2) -> Option<Self> {
        Some(Self { level: self.level.checked_sub(1)?, at: self.at * 2 + quarter })
    }
}

/// A chunk that is drawn.
#[derive(Clone, Copy, Debug)]
pub struct VisibleChunk {
    pub key: ChunkKey,
    /// Those that no finer chunk covers.
    pub quarters: [bool; 4],
    /// The sides along which it meets the next level.
    pub skirts: [bool; 4],
    pub distance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LodRanges {
    pub cell: f32,
    /// The range of each level, in its own cells.
    cells: f32,
    /// Metres at which the land ends.
    pub draw_distance: f32,
}

impl LodRanges {
    pub fn new(cell: f32, wanted_distance: f32, quality: Quality) -> Self {
        let wanted = match quality {
            Quality::Low => 22.0,
            Quality::High => 36.0,
        };
        // The ground near the craft should be exact even with small cells. The upper limit is what
        // fits in the height texture.
        let cells = (60.0 / cell).clamp(wanted, 52.0);
        Self {
            cell,
            cells,
            draw_distance: wanted_distance.min(cells * cell * (1 << (LEVELS - 1)) as f32),
        }
    }

    /// Metres out to which a level is drawn.
    pub fn range(&self, level: u32) -> f32 {
        self.cells * self.cell * (1 << level) as f32
    }

    /// The fraction of its range at which a level starts to morph: past every finer chunk's far
    /// corner.
    pub fn morph_start(&self) -> f32 {
        (self.cells + CHUNK as f32 * 1.42) / (2.0 * self.cells)
    }

    pub fn top_level(&self) -> u32 {
        (0..LEVELS).find(|&level| self.range(level) >= self.draw_distance).unwrap_or(LEVELS - 1)
    }

    pub fn square(&self, key: ChunkKey) -> [Vec2; 2] {
        key.vertices().map(|vertex| vertex.as_vec2() * self.cell)
    }

    fn distance(&self, key: ChunkKey, focus: Vec2) -> f32 {
        let [min, max] = self.square(key);
        focus.clamp(min, max).distance(focus)
    }

    /// Whether a chunk may be needed anywhere within `margin` of `focus`.
    pub fn needs(&self, key: ChunkKey, focus: Vec2, margin: f32) -> bool {
        self.distance(key, focus) < self.range(key.level).min(self.draw_distance) + margin
    }

    /// Every such chunk of one level.
    pub fn around(self, level: u32, focus: Vec2, margin: f32) -> impl Iterator<Item = ChunkKey> {
        let width = self.cell * (CHUNK << level) as f32;
        let range = self.range(level).min(self.draw_distance) + margin;
        let [min, max] = [-range, range].map(|out| ((focus + out) / width).floor().as_ivec2());
        rectangle(min, max)
            .map(move |at| ChunkKey { level, at })
            .filter(move |&key| self.needs(key, focus, margin))
    }

    /// The chunks that cover the land around `focus` without overlap, nearest first.
    pub fn visible_chunks(
        &self,
        focus: Vec2,
        is_seen: impl Fn(ChunkKey) -> bool,
    ) -> Vec<VisibleChunk> {
        let top = self.top_level();
        let is_in_range = |key: ChunkKey| self.distance(key, focus) < self.range(key.level);
        let mut pending: Vec<_> = self.around(top, focus, 0.0).collect();
        let mut visible_chunks = Vec::new();
        while let Some(key) = pending.pop() {
            if !is_seen(key) {
                continue;
            }
            let finer = QUARTERS.map(|quarter| key.child(quarter).filter(|&key| is_in_range(key)));
            pending.extend(finer.iter().flatten());
            let quarters = finer.map(|child| child.is_none());
            if quarters.contains(&true) {
                let has_skirt =
                    |side| key.level < top && !is_in_range(ChunkKey { at: key.at + side, ..key });
                let (skirts, distance) = (SIDES.map(has_skirt), self.distance(key, focus));
                visible_chunks.push(VisibleChunk { key, quarters, skirts, distance });
            }
        }
        sort_by_number(&mut visible_chunks, |chunk| chunk.distance);
        sort_by_number(&mut visible_chunks, |chunk| chunk.key.level);
        visible_chunks
    }
}
