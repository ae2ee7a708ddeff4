//! Where enemy tanks have driven. The oldest prints are dropped, but this keeps all, so the rules
//! can use it.

use glam::{IVec2, Vec2};

/// Metres along a cell's side. A track marks the cells around it too, which is about half a hull.
const CELL: f32 = 3.0;
/// Room for this many tiles is made at once, so that a tick seldom allocates.
const RESERVED_TILES: usize = 4096;

/// A sparse bitmap: sorted tiles of 8 × 8 cells.
#[derive(Clone, Debug, Default)]
pub struct TrailGrid {
    tiles: Vec<([i32; 2], u64)>,
}

impl TrailGrid {
    /// Marks the cells around a track that has moved from one point to the next.
    pub(super) fn mark(&mut self, from: Vec2, to: Vec2) {
        let centre = cell_of(to);
        if cell_of(from) == centre {
            return;
        }
        // Neighbouring cells are mostly in one tile, which saves a search.
        let mut index = 0;
        for cell in crate::geom::ground::rectangle(centre - 1, centre + 1) {
            let (tile, bit) = address(cell);
            if self.tiles.get(index).is_none_or(|last| last.0 != tile) {
                index = self.find(tile).unwrap_or_else(|index| {
                    self.tiles.insert(index, (tile, 0));
                    index
                });
            }
            self.tiles[index].1 |= bit;
        }
    }

    pub(super) fn reserve(&mut self) {
        self.tiles.reserve(RESERVED_TILES.saturating_sub(self.tiles.len()));
    }

    pub fn contains(&self, at: Vec2) -> bool {
        let (tile, bit) = address(cell_of(at));
        self.find(tile).is_ok_and(|index| self.tiles[index].1 & bit != 0)
    }

    fn find(&self, tile: [i32; 2]) -> Result<usize, usize> {
        self.tiles.binary_search_by_key(&tile, |it| it.0)
    }
}

fn cell_of(at: Vec2) -> IVec2 {
    (at / CELL).floor().as_ivec2()
}

fn address(cell: IVec2) -> ([i32; 2], u64) {
    ([cell.x >> 3, cell.y >> 3], 1 << (8 * (cell.y & 7) + (cell.x & 7)))
}
