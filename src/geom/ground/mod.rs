//! A destructible heightfield with holes. Flat points are `(x, z)`.

mod cast;
mod crater;
mod earthworks;
mod hole;
mod mirror;
mod profile;
mod ray;
mod rim;
mod surface;
mod tile;
mod tile_grid;

pub use hole::{Hole, HoleError};

use crate::task;
use glam::{IVec2, UVec2, Vec2};
use std::sync::Arc;
use tile::TileHeights;
use tile_grid::TileGrid;

/// Cells along a side of a tile, the unit of copying, revisions and bounds.
pub const TILE: i32 = 32;

/// Cheap to clone: tiles are copied when written. Beyond its edges the land is mirrored.
/// A cell's diagonal joins its two corners whose `column + row` is even.
#[derive(Clone, Debug)]
pub struct Ground {
    /// The number of cells each way, which is also the last vertex.
    cells: IVec2,
    cell: f32,
    /// Stored so that queries need no division.
    cells_per_metre: f32,
    tiles: Arc<TileGrid>,
    holes: Arc<Vec<Hole>>,
    /// The land before its first crater.
    original: Option<Arc<TileGrid>>,
    bedrock: Option<f32>,
    digest: u64,
}

impl Ground {
    /// `samples` is row by row; a sample is `low + sample * step` metres high.
    /// It takes two bytes a vertex. A single row or column is doubled, to make cells.
    pub fn from_samples(
        vertices: UVec2,
        cell: f32,
        samples: Vec<u16>,
        low: f32,
        step: f32,
    ) -> Self {
        let last = vertices.as_ivec2() - 1;
        let sample = |at: IVec2| {
            let at = at.min(last);
            samples[at.y as usize * vertices.x as usize + at.x as usize]
        };
        task::finish(Self::new(vertices, cell, |first, cells| TileHeights::Packed {
            samples: tile::grid(cells, |at| sample(first + at)),
            low,
            step,
        }))
    }

    /// Keeps every height exactly, in four bytes.
    pub fn from_fn(vertices: UVec2, cell: f32, height: impl FnMut(Vec2) -> f32) -> Self {
        task::finish(Self::generate(vertices, cell, height))
    }

    /// The same, a tile at each step.
    pub async fn generate(vertices: UVec2, cell: f32, mut height: impl FnMut(Vec2) -> f32) -> Self {
        let heights = |first: IVec2, cells| {
            TileHeights::Exact(tile::grid(cells, |at| height((first + at).as_vec2() * cell)))
        };
        Self::new(vertices, cell, heights).await
    }

    async fn new(
        vertices: UVec2,
        cell: f32,
        heights: impl FnMut(IVec2, IVec2) -> TileHeights,
    ) -> Self {
        let cells = (vertices.as_ivec2() - 1).max(IVec2::ONE);
        let tiles = Arc::new(TileGrid::new(cells, heights).await);
        Self {
            cells,
            cell,
            cells_per_metre: cell.recip(),
            tiles,
            holes: Arc::default(),
            original: None,
            bedrock: None,
            digest: 0,
        }
    }

    pub fn vertices(&self) -> UVec2 {
        self.cells.as_uvec2() + 1
    }

    pub fn cell(&self) -> f32 {
        self.cell
    }

    /// Metres east and south.
    pub fn size(&self) -> Vec2 {
        self.place(self.cells)
    }

    /// The lowest and highest ground.
    pub fn range(&self) -> (f32, f32) {
        let range = self.tiles.total_range();
        (range.low, range.high)
    }

    #[inline]
    pub fn vertex(&self, at: IVec2) -> f32 {
        self.tiles.height(mirror::vertex(at, self.cells))
    }

    /// How burnt a vertex is, from 0 to 1.
    pub fn scorch(&self, at: IVec2) -> f32 {
        let (tile, within) = self.tiles.vertex(mirror::vertex(at, self.cells));
        tile.scorch(within)
    }

    /// Sets each vertex from `min` to `max` to `shape(position, old height)`, except in rims.
    pub fn reshape(&mut self, min: Vec2, max: Vec2, mut shape: impl FnMut(Vec2, f32) -> f32) {
        let first = (min / self.cell).ceil().as_ivec2().max(IVec2::ZERO);
        let last = (max / self.cell).floor().as_ivec2().min(self.cells);
        self.original = None;
        let overlaps = |it: &&Hole| (it.min.cmple(last) & it.max.cmpge(first)).all();
        let (cell, holes) = (self.cell, Vec::from_iter(self.holes.iter().filter(overlaps)));
        Arc::make_mut(&mut self.tiles).reshape(first, last, |at, old| {
            let held = holes.iter().any(|hole| hole.locks_vertex(at));
            if held { old } else { shape(at.as_vec2() * cell, old) }
        });
    }

    /// Sets the height below which nothing is dug. The default is 12 m below the lowest ground.
    pub fn set_bedrock(&mut self, height: f32) {
        self.bedrock = Some(height);
    }

    /// A hash of the craters in a tile, including its edges. It is 0 if there are none.
    pub fn revision(&self, tile: IVec2) -> u64 {
        self.mirrored_by(tile)
            .fold(0, |hash: u64, tile| hash.rotate_left(7) ^ self.tiles.get(tile).revision())
    }

    /// A hash of all craters.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    /// The stored tiles that a tile shows: only itself, unless it reaches beyond the map.
    fn mirrored_by(&self, tile: IVec2) -> impl Iterator<Item = IVec2> {
        let (first, last) = mirror::cells(tile * TILE, TILE, self.cells);
        rectangle(first / TILE, last / TILE)
    }

    fn place(&self, vertex: IVec2) -> Vec2 {
        vertex.as_vec2() * self.cell
    }
}

/// Every point from `first` to `last`, row by row.
pub fn rectangle(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| IVec2::new(x, y)))
}
