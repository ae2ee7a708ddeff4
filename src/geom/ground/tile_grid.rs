//! The grid of tiles, and the min-max quadtree above them.

use super::tile::{HeightRange, LEVELS, Tile, TileHeights};
use super::{TILE, rectangle};
use crate::task;
use glam::IVec2;

#[derive(Clone, Debug)]
pub struct TileGrid {
    last: IVec2,
    tiles: Vec<Tile>,
    /// A height range for each tile, then for each four tiles, and so on up to the whole map.
    tree: Vec<Vec<HeightRange>>,
}

impl TileGrid {
    /// `heights` is given each tile's first vertex and its number of cells.
    pub async fn new(cells: IVec2, mut heights: impl FnMut(IVec2, IVec2) -> TileHeights) -> Self {
        let last = (cells - 1) / TILE;
        let mut tiles = Vec::with_capacity(index(last, last) + 1);
        for tile in rectangle(IVec2::ZERO, last) {
            let cells = (cells - tile * TILE).min(IVec2::splat(TILE));
            tiles.push(Tile::new(heights(tile * TILE, cells), cells));
            task::yield_now().await;
        }
        let levels = i32::BITS - last.max_element().leading_zeros();
        let empty_level = |up: u32| vec![HeightRange::EMPTY; index(last >> up, last >> up) + 1];
        let mut grid = Self { last, tiles, tree: (0..=levels).map(empty_level).collect() };
        grid.update_bounds(IVec2::ZERO, last);
        grid
    }

    #[inline]
    pub fn get(&self, tile: IVec2) -> &Tile {
        &self.tiles[index(tile, self.last)]
    }

    /// A vertex of the map: a tile that holds it, and its place in that tile.
    #[inline]
    pub fn vertex(&self, at: IVec2) -> (&Tile, IVec2) {
        let tile = (at >> LEVELS).min(self.last);
        (self.get(tile), at - tile * TILE)
    }

    #[inline]
    pub fn height(&self, vertex: IVec2) -> f32 {
        let (tile, within) = self.vertex(vertex);
        tile.height(within)
    }

    /// A cell's north-west, north-east, south-west and south-east heights.
    #[inline(always)]
    pub fn corners(&self, cell: IVec2) -> [f32; 4] {
        self.get(cell >> LEVELS).corners(cell & (TILE - 1))
    }

    /// The height range of a node that is 2 to the power `level` cells wide.
    #[inline]
    pub fn height_range(&self, level: u32, node: IVec2) -> HeightRange {
        match level.checked_sub(LEVELS) {
            Some(up) => self.tree[up as usize][index(node, self.last >> up)],
            None => {
                self.get(node >> (LEVELS - level)).height_range(level, node & ((TILE >> level) - 1))
            }
        }
    }

    /// The level at which one node covers the map.
    pub fn top_level(&self) -> u32 {
        LEVELS + self.tree.len() as u32 - 1
    }

    pub fn total_range(&self) -> HeightRange {
        self.height_range(self.top_level(), IVec2::ZERO)
    }

    /// Sets each vertex from `first` to `last` to `shape(vertex, old)`, called once for each. Tiles
    /// in which nothing changes stay shared and packed.
    pub fn reshape(&mut self, first: IVec2, last: IVec2, mut shape: impl FnMut(IVec2, f32) -> f32) {
        if first.cmpgt(last).any() {
            return;
        }
        for at in rectangle(first, last) {
            let old = self.height(at);
            let new = shape(at, old);
            if new != old {
                self.write(at, |tile, within| tile.set_height(within, new));
            }
        }
        let (first, last) = (self.tiles_sharing(first).0, self.tiles_sharing(last).1);
        for tile in rectangle(first, last) {
            self.tiles[index(tile, self.last)].update_bounds();
        }
        self.update_bounds(first, last);
    }

    /// Changes a vertex in each of the tiles that share it.
    pub fn write(&mut self, vertex: IVec2, mut change: impl FnMut(&mut Tile, IVec2)) {
        let (first, last) = self.tiles_sharing(vertex);
        for tile in rectangle(first, last) {
            change(&mut self.tiles[index(tile, self.last)], vertex - tile * TILE);
        }
    }

    /// The first and last tile that hold a vertex.
    fn tiles_sharing(&self, vertex: IVec2) -> (IVec2, IVec2) {
        ((vertex - 1).max(IVec2::ZERO) / TILE, (vertex / TILE).min(self.last))
    }

    /// Recomputes the quadtree above the tiles from `first` to `last`.
    fn update_bounds(&mut self, first: IVec2, last: IVec2) {
        for up in 0..self.tree.len() as u32 {
            for node in rectangle(first >> up, last >> up) {
                self.tree[up as usize][index(node, self.last >> up)] = match up.checked_sub(1) {
                    None => self.get(node).height_range(LEVELS, IVec2::ZERO),
                    Some(below) => rectangle(node * 2, (node * 2 + 1).min(self.last >> below))
                        .map(|child| self.height_range(LEVELS + below, child))
                        .fold(HeightRange::EMPTY, HeightRange::join),
                };
            }
        }
    }
}

#[inline]
fn index(at: IVec2, last: IVec2) -> usize {
    (at.y * (last.x + 1) + at.x) as usize
}
