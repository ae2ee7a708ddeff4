//! Beyond its edges the map repeats as mirror copies. This maps any position back onto the map.
//!
//! A reflection keeps `column + row` even or odd, so the copies' diagonals follow the same rule.

use glam::{IVec2, Vec2};

#[inline]
pub fn vertex(at: IVec2, cells: IVec2) -> IVec2 {
    let fold = |at: i32, last: i32| {
        if (0..=last).contains(&at) { at } else { last - (at.rem_euclid(2 * last) - last).abs() }
    };
    IVec2::new(fold(at.x, cells.x), fold(at.y, cells.y))
}

/// The first and last cell of the map that a square of `side` cells shows.
pub fn cells(first: IVec2, side: i32, cells: IVec2) -> (IVec2, IVec2) {
    let (mut low, mut high) = (cells, IVec2::ZERO);
    if first.min_element() >= 0 && (first + side).cmple(cells).all() {
        return (first, first + side - 1);
    }
    for step in 0..=side {
        let folded = vertex(first + step, cells);
        (low, high) = (low.min(folded), high.max(folded));
    }
    (low, high - 1)
}

/// One copy of the map. The map itself is copy (0, 0).
#[derive(Clone, Copy)]
pub struct MirrorCopy {
    origin: Vec2,
    /// −1 along an axis that is reflected, or else 1.
    pub flip: Vec2,
}

impl MirrorCopy {
    pub fn new(copy: IVec2, size: Vec2) -> Self {
        let odd = copy & 1;
        Self { origin: (copy + odd).as_vec2() * size, flip: (1 - 2 * odd).as_vec2() }
    }

    /// Which copy a place is in.
    pub fn copy_at(at: Vec2, size: Vec2) -> IVec2 {
        (at / size).floor().clamp(Vec2::splat(-1e9), Vec2::splat(1e9)).as_ivec2()
    }

    pub fn to_map(self, at: Vec2) -> Vec2 {
        (at - self.origin) * self.flip
    }
}
