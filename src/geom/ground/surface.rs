//! The triangles of the ground, and the height and slope on them.

use super::{Ground, mirror::Image};
use crate::geom::angle::lift;
use glam::{IVec2, Vec2, Vec3};

/// The surface above one flat point.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub height: f32,
    /// Out of the ground, and of any length.
    pub outwards: Vec3,
}

impl Ground {
    /// On the drawn triangles, rims included. In a mouth it is the ring's plane.
    pub fn height(&self, at: Vec2) -> f32 {
        self.spot(at).height
    }

    pub fn normal(&self, at: Vec2) -> Vec3 {
        self.spot(at).outwards.normalize()
    }

    /// A cell's two triangles, anticlockwise from above, whether or not a mouth has cut it out.
    pub fn triangles(&self, cell: IVec2) -> [[Vec3; 3]; 2] {
        let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
        self.split(cell, corners.map(|corner| self.vertex(cell + corner)))
    }

    #[inline]
    pub(super) fn split(&self, cell: IVec2, heights: [f32; 4]) -> [[Vec3; 3]; 2] {
        let (near, far) = (self.place(cell), self.place(cell + 1));
        let north_west = Vec3::new(near.x, heights[0], near.y);
        let north_east = Vec3::new(far.x, heights[1], near.y);
        let south_west = Vec3::new(near.x, heights[2], far.y);
        let south_east = Vec3::new(far.x, heights[3], far.y);
        if starts_diagonal(cell) {
            [[north_west, south_west, south_east], [north_west, south_east, north_east]]
        } else {
            [[north_west, south_west, north_east], [north_east, south_west, south_east]]
        }
    }

    #[inline]
    fn spot(&self, at: Vec2) -> Spot {
        let size = self.size();
        if at.cmpge(Vec2::ZERO).all() && at.cmple(size).all() {
            let cell = self.cell_at(at);
            return match self.opening_over(cell) {
                Some(opening) => opening.spot(at),
                None => self.spot_in(cell, at),
            };
        }
        let image = Image::new(Image::copy_at(at, size), size);
        let folded = image.fold(at).max(Vec2::ZERO).min(size);
        let spot = self.spot_in(self.cell_at(folded), folded);
        Spot { outwards: spot.outwards * lift(image.flip, 1.0), ..spot }
    }

    /// The cell of the map that is nearest to a place.
    #[inline]
    pub(super) fn cell_at(&self, at: Vec2) -> IVec2 {
        (at / self.cell).as_ivec2().max(IVec2::ZERO).min(self.cells - 1)
    }

    #[inline]
    fn spot_in(&self, cell: IVec2, at: Vec2) -> Spot {
        let (tile, within) = self.tiles.holding(cell);
        let [north_west, north_east, south_west, south_east] = tile.corners(within);
        let share = (at - self.place(cell)) / self.cell;
        // Each triangle has one side running east and one running south.
        let (northern, western) = if starts_diagonal(cell) {
            (share.x >= share.y, share.x < share.y)
        } else {
            (share.x + share.y <= 1.0, share.x + share.y <= 1.0)
        };
        let rise = Vec2::new(
            if northern { north_east - north_west } else { south_east - south_west },
            if western { south_west - north_west } else { south_east - north_east },
        );
        let height = if northern || western {
            north_west + rise.dot(share)
        } else {
            south_east + rise.dot(share - 1.0)
        };
        Spot { height, outwards: lift(-rise, self.cell) }
    }
}

/// Whether a cell's diagonal runs from its first vertex.
#[inline]
fn starts_diagonal(cell: IVec2) -> bool {
    (cell.x ^ cell.y) & 1 == 0
}
