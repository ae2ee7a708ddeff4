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
        if cell_of(from) == cell_of(to) {
            return;
        }
        for cell in crate::geom::ground::rectangle(cell_of(to) - 1, cell_of(to) + 1) {
            let (tile, bit) = address(cell);
            match self.find(tile) {
                Ok(index) => self.tiles[index].1 |= bit,
                Err(index) => self.tiles.insert(index, (tile, bit)),
            }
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
