//! A square of the heightfield. It keeps its own copy of its edges, so a cell is in one tile.

use super::{TILE, rectangle};
use crate::geom::sweep::{greater, lesser};
use glam::IVec2;
use std::sync::Arc;

/// A node of level `n` is 2ⁿ cells wide, and a tile is a node of this level.
pub const LEVELS: u32 = TILE.ilog2();
/// The finest level that is stored. Finer ones would outweigh the heights.
pub const BLOCK_LEVEL: u32 = 2;

const SIDE: usize = TILE as usize + 1;
/// Where each level's spans start in a tile, from `BLOCK_LEVEL` up.
const SPAN_STARTS: [usize; 4] = [0, 64, 80, 84];
const SPANS: usize = 85;

type Grid<T> = Arc<[T; SIDE * SIDE]>;

/// A value for each vertex of a tile that has `cells` cells.
pub fn grid<T: Copy + Default>(cells: IVec2, mut value: impl FnMut(IVec2) -> T) -> Grid<T> {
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
pub struct Span {
    pub low: f32,
    pub high: f32,
}

impl Span {
    pub const EMPTY: Self = Self { low: f32::INFINITY, high: f32::NEG_INFINITY };

    #[inline]
    pub fn of(heights: impl IntoIterator<Item = f32>) -> Self {
        heights.into_iter().map(|low| Self { low, high: low }).fold(Self::EMPTY, Self::join)
    }

    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self { low: lesser(self.low, other.low), high: greater(self.high, other.high) }
    }
}

impl From<Span> for (f32, f32) {
    fn from(span: Span) -> Self {
        (span.low, span.high)
    }
}

#[derive(Clone, Debug)]
pub enum Heights {
    /// As a picture gave them.
    Packed { samples: Grid<u16>, low: f32, step: f32 },
    /// What a packed tile becomes when it is first written.
    Exact(Grid<f32>),
}

/// Clones share their parts until one is written. It is small, to keep the table in the cache.
#[derive(Clone, Debug)]
pub struct Tile {
    heights: Heights,
    notes: Arc<Notes>,
}

#[derive(Clone, Debug)]
struct Notes {
    /// Fewer than `TILE` at the map's far edges.
    cells: IVec2,
    spans: [Span; SPANS],
    /// Whether a height has changed since the spans were measured.
    stale: bool,
    scorch: Option<Grid<u8>>,
    revision: u64,
}

impl Tile {
    pub fn new(heights: Heights, cells: IVec2) -> Self {
        let notes =
            Notes { cells, spans: [Span::EMPTY; SPANS], stale: true, scorch: None, revision: 0 };
        let mut tile = Self { heights, notes: Arc::new(notes) };
        tile.measure();
        tile
    }

    pub fn revision(&self) -> u64 {
        self.notes.revision
    }

    #[inline]
    pub fn height(&self, at: IVec2) -> f32 {
        self.heights([index(at)])[0]
    }

    #[inline(always)]
    pub fn corners(&self, cell: IVec2) -> [f32; 4] {
        let first = index(cell);
        self.heights([first, first + 1, first + SIDE, first + SIDE + 1])
    }

    #[inline(always)]
    fn heights<const N: usize>(&self, indices: [usize; N]) -> [f32; N] {
        match &self.heights {
            Heights::Packed { samples, low, step } => {
                indices.map(|index| low + f32::from(samples[index]) * step)
            }
            Heights::Exact(heights) => indices.map(|index| heights[index]),
        }
    }

    /// Call `measure` after the last change.
    pub fn set_height(&mut self, at: IVec2, height: f32) {
        if !self.notes.stale {
            Arc::make_mut(&mut self.notes).stale = true;
        }
        match &mut self.heights {
            Heights::Exact(heights) => Arc::make_mut(heights)[index(at)] = height,
            Heights::Packed { .. } => {
                self.heights = Heights::Exact(grid(self.notes.cells, |at| self.height(at)));
                self.set_height(at, height);
            }
        }
    }

    pub fn scorch(&self, at: IVec2) -> f32 {
        self.notes.scorch.as_ref().map_or(0.0, |scorch| f32::from(scorch[index(at)]) / 255.0)
    }

    /// Records a dig at a vertex.
    pub fn burn(&mut self, at: IVec2, amount: f32, revision: u64) {
        let notes = Arc::make_mut(&mut self.notes);
        notes.revision = revision;
        let grid = notes.scorch.get_or_insert_with(|| Arc::new([0; SIDE * SIDE]));
        let scorch = &mut Arc::make_mut(grid)[index(at)];
        *scorch = scorch.saturating_add((amount * 255.0) as u8);
    }

    /// `node` counts nodes of that level from the tile's corner.
    #[inline]
    pub fn span(&self, level: u32, node: IVec2) -> Span {
        self.notes.spans[span_index(level, node)]
    }

    /// Brings the spans up to date with the heights.
    pub fn measure(&mut self) {
        if !self.notes.stale {
            return;
        }
        let mut spans = [Span::EMPTY; SPANS];
        let side = 1 << BLOCK_LEVEL;
        for block in rectangle(IVec2::ZERO, (self.notes.cells - 1) / side) {
            let (first, last) = (block * side, (block * side + side).min(self.notes.cells));
            let span = Span::of(rectangle(first, last).map(|at| self.height(at)));
            for level in BLOCK_LEVEL..=LEVELS {
                let above = &mut spans[span_index(level, first >> level)];
                *above = above.join(span);
            }
        }
        let notes = Arc::make_mut(&mut self.notes);
        (notes.spans, notes.stale) = (spans, false);
    }
}

#[inline]
fn span_index(level: u32, node: IVec2) -> usize {
    SPAN_STARTS[(level - BLOCK_LEVEL) as usize] + (node.y * (TILE >> level) + node.x) as usize
}
