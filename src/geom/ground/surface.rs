//! The triangles of the ground, and the height and slope on them.

use super::{Ground, mirror::MirrorCopy};
use crate::geom::{angle::lift, sweep::fast_max};
use glam::{IVec2, Vec2, Vec3};

/// The surface above one flat point.
#[derive(Clone, Copy)]
pub(super) struct SurfacePoint {
    pub height: f32,
    /// The normal, not normalised.
    pub outwards: Vec3,
}

impl Ground {
    /// The height of the drawn triangles, rims included. Inside a mouth it is the ring's plane.
    pub fn height(&self, at: Vec2) -> f32 {
        self.surface_at(at).height
    }

    /// As if no mouth had been cut out, which is quicker where there are many.
    pub fn grid_height(&self, at: Vec2) -> f32 {
        self.grid_surface_at(at).height
    }

    pub fn normal(&self, at: Vec2) -> Vec3 {
        self.surface_at(at).outwards.normalize()
    }

    pub fn height_and_normal(&self, at: Vec2) -> (f32, Vec3) {
        let point = self.surface_at(at);
        (point.height, point.outwards.normalize())
    }

    /// A cell's two triangles, anticlockwise from above, whether or not a mouth has cut it out.
    pub fn triangles(&self, cell: IVec2) -> [[Vec3; 3]; 2] {
        let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
        self.triangulate(cell, corners.map(|corner| self.vertex(cell + corner)))
    }

    #[inline]
    pub(super) fn triangulate(&self, cell: IVec2, heights: [f32; 4]) -> [[Vec3; 3]; 2] {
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
    fn surface_at(&self, at: Vec2) -> SurfacePoint {
        let size = self.size();
        if at.cmpge(Vec2::ZERO).all() && at.cmple(size).all() {
            let cell = self.cell_at(at);
            return match self.hole_at(cell) {
                Some(hole) => hole.surface_at(at),
                None => self.surface_in_cell(cell, at),
            };
        }
        self.grid_surface_at(at)
    }

    fn grid_surface_at(&self, at: Vec2) -> SurfacePoint {
        let size = self.size();
        let mirror = MirrorCopy::new(MirrorCopy::copy_at(at, size), size);
        let folded = mirror.to_map(at).max(Vec2::ZERO).min(size);
        let point = self.surface_in_cell(self.cell_at(folded), folded);
        SurfacePoint { outwards: point.outwards * lift(mirror.flip, 1.0), ..point }
    }

    /// The cell of the map that is nearest to a place.
    #[inline]
    pub fn cell_at(&self, at: Vec2) -> IVec2 {
        (at * self.cells_per_metre).as_ivec2().max(IVec2::ZERO).min(self.cells - 1)
    }

    #[inline]
    fn surface_in_cell(&self, cell: IVec2, at: Vec2) -> SurfacePoint {
        let (cell_surface, fraction) =
            (self.cell_surface(cell), (at - self.place(cell)) * self.cells_per_metre);
        SurfacePoint {
            height: cell_surface.height(fraction),
            outwards: lift(-cell_surface.rise(fraction), self.cell),
        }
    }

    #[inline(always)]
    pub(super) fn cell_surface(&self, cell: IVec2) -> CellSurface {
        let [north_west, north_east, south_west, south_east] = self.tiles.corners(cell);
        let twist = (south_east - south_west) - (north_east - north_west);
        // No branch here: the CPU would mispredict it, since the diagonals alternate.
        let even = f32::from(u8::from(starts_diagonal(cell)));
        CellSurface {
            base: north_west,
            rise: Vec2::new(north_east - north_west, south_west - north_west + twist * even),
            across: Vec2::new(1.0 - 2.0 * even, 1.0),
            offset: 1.0 - even,
            fold: twist * (1.0 - 2.0 * even),
        }
    }
}

/// A cell as the plane of its northern triangle, folded along the diagonal.
/// Its points run from (0, 0) in the north-west to (1, 1).
pub(super) struct CellSurface {
    base: f32,
    rise: Vec2,
    /// The diagonal is where `point · across` equals `offset`.
    across: Vec2,
    offset: f32,
    fold: f32,
}

impl CellSurface {
    #[inline]
    pub fn height(&self, point: Vec2) -> f32 {
        self.base + self.rise.dot(point) + self.fold * fast_max(0.0, self.beyond(point))
    }

    /// Metres gained across the cell, eastwards and southwards.
    #[inline]
    pub fn rise(&self, point: Vec2) -> Vec2 {
        self.rise + self.across * self.fold * f32::from(u8::from(self.beyond(point) > 0.0))
    }

    /// The `t` at which `point + heading * t` is on the diagonal.
    #[inline]
    pub fn crossing(&self, point: Vec2, heading: Vec2) -> f32 {
        -self.beyond(point) / self.across.dot(heading)
    }

    #[inline]
    fn beyond(&self, point: Vec2) -> f32 {
        point.dot(self.across) - self.offset
    }
}

/// Whether a cell's diagonal runs from its first vertex.
#[inline]
fn starts_diagonal(cell: IVec2) -> bool {
    (cell.x ^ cell.y) & 1 == 0
}
