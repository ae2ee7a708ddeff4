//! A square of the heightfield. It keeps its own copy of its edges, so a cell is in one tile.

use super::{TILE, rectangle};
use crate::geom::sweep::{fast_max, fast_min};
use glam::IVec2;
use std::sync::Arc;

/// A node of level `n` is 2ⁿ cells wide, and a tile is a node of this level.
pub const LEVELS: u32 = TILE.ilog2();
/// The finest level that is stored. Finer ones would take more memory than the heights.
pub const BLOCK_LEVEL: u32 = 2;

const SIDE: usize = TILE as usize + 1;
/// Where each level's height ranges start in a tile's array, from `BLOCK_LEVEL` up.
const LEVEL_OFFSETS: [usize; 4] = [0, 64, 80, 84];
const NODE_COUNT: usize = 85;

type VertexGrid<T> = Arc<[T; SIDE * SIDE]>;

/// A value for each vertex of a tile that has `cells` cells.
pub fn grid<T: Copy + Default>(cells: IVec2, mut value: impl FnMut(IVec2) -> T) -> VertexGrid<T> {
    let mut grid = [T::default(); SIDE * SIDE];
    rectangle(IVec2::ZERO, cells).for_each(|at| grid[index(at)] = value(at));
    Arc::new(grid)
}

#[inline]
fn index(at: IVec2) -> usize {
    at.y as usize * SIDE + at.x as usize
}

/// The lowest and highest ground in an area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeightRange {
    pub low: f32,
    pub high: f32,
}

impl HeightRange {
    pub const EMPTY: Self = Self { low: f32::INFINITY, high: f32::NEG_INFINITY };

    #[inline]
    pub fn of(heights: impl IntoIterator<Item = f32>) -> Self {
        heights.into_iter().map(|low| Self { low, high: low }).fold(Self::EMPTY, Self::join)
    }

    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self { low: fast_min(self.low, other.low), high: fast_max(self.high, other.high) }
    }
}

#[derive(Clone, Debug)]
pub enum TileHeights {
    /// 16-bit samples from a picture.
    Packed { samples: VertexGrid<u16>, low: f32, step: f32 },
    /// What a packed tile becomes when it is first written.
    Exact(VertexGrid<f32>),
}

/// Copy-on-write. The struct is small, so that the grid of tiles fits in the CPU cache.
#[derive(Clone, Debug)]
pub struct Tile {
    heights: TileHeights,
    metadata: Arc<TileMetadata>,
}

#[derive(Clone, Debug)]
struct TileMetadata {
    /// Fewer than `TILE` at the map's far edges.
    cells: IVec2,
    ranges: [HeightRange; NODE_COUNT],
    /// Whether a height has changed since `update_bounds`.
    is_dirty: bool,
    scorch: Option<VertexGrid<u8>>,
    revision: u64,
}

impl Tile {
    pub fn new(heights: TileHeights, cells: IVec2) -> Self {
        let metadata = TileMetadata {
            cells,
            ranges: [HeightRange::EMPTY; NODE_COUNT],
            is_dirty: true,
            scorch: None,
            revision: 0,
        };
        let mut tile = Self { heights, metadata: Arc::new(metadata) };
        tile.update_bounds();
        tile
    }

    pub fn revision(&self) -> u64 {
        self.metadata.revision
    }

    #[inline]
    pub fn height(&self, at: IVec2) -> f32 {
        self.height_at_index(index(at))
    }

    #[inline(always)]
    pub fn corners(&self, cell: IVec2) -> [f32; 4] {
        let (first, height) = (index(cell), |index| self.height_at_index(index));
        // `array::map` would be a call in the web build, which is optimised for size.
        [height(first), height(first + 1), height(first + SIDE), height(first + SIDE + 1)]
    }

    #[inline(always)]
    fn height_at_index(&self, index: usize) -> f32 {
        match &self.heights {
            TileHeights::Packed { samples, low, step } => low + f32::from(samples[index]) * step,
            TileHeights::Exact(heights) => heights[index],
        }
    }

    /// Call `update_bounds` after the last change.
    pub fn set_height(&mut self, at: IVec2, height: f32) {
        if !self.metadata.is_dirty {
            Arc::make_mut(&mut self.metadata).is_dirty = true;
        }
        match &mut self.heights {
            TileHeights::Exact(heights) => Arc::make_mut(heights)[index(at)] = height,
            TileHeights::Packed { .. } => {
                self.heights = TileHeights::Exact(grid(self.metadata.cells, |at| self.height(at)));
                self.set_height(at, height);
            }
        }
    }

    pub fn scorch(&self, at: IVec2) -> f32 {
        self.metadata.scorch.as_ref().map_or(0.0, |scorch| f32::from(scorch[index(at)]) / 255.0)
    }

    /// Adds scorch to a vertex, and sets the tile's revision.
    pub fn burn(&mut self, at: IVec2, amount: f32, revision: u64) {
        let metadata = Arc::make_mut(&mut self.metadata);
        metadata.revision = revision;
        let grid = metadata.scorch.get_or_insert_with(|| Arc::new([0; SIDE * SIDE]));
        let scorch = &mut Arc::make_mut(grid)[index(at)];
        *scorch = scorch.saturating_add((amount * 255.0) as u8);
    }

    /// `node` counts nodes of that level from the tile's corner.
    #[inline]
    pub fn height_range(&self, level: u32, node: IVec2) -> HeightRange {
        self.metadata.ranges[range_index(level, node)]
    }

    /// Recomputes the height ranges.
    pub fn update_bounds(&mut self) {
        if !self.metadata.is_dirty {
            return;
        }
        let mut ranges = [HeightRange::EMPTY; NODE_COUNT];
        let side = 1 << BLOCK_LEVEL;
        for block in rectangle(IVec2::ZERO, (self.metadata.cells - 1) / side) {
            let (first, last) = (block * side, (block * side + side).min(self.metadata.cells));
            let height_range = HeightRange::of(rectangle(first, last).map(|at| self.height(at)));
            for level in BLOCK_LEVEL..=LEVELS {
                let above = &mut ranges[range_index(level, first >> level)];
                *above = above.join(height_range);
            }
        }
        let metadata = Arc::make_mut(&mut self.metadata);
        (metadata.ranges, metadata.is_dirty) = (ranges, false);
    }
}

#[inline]
fn range_index(level: u32, node: IVec2) -> usize {
    LEVEL_OFFSETS[(level - BLOCK_LEVEL) as usize] + (node.y * (TILE >> level) + node.x) as usize
}
