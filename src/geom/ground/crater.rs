//! Craters: bowls that are never too steep for a tank, and that can breach a cliff.

use super::mirror::MirrorCopy;
use super::tile::HeightRange;
use super::{Ground, rectangle};
use glam::{IVec2, Vec2, Vec3Swizzles};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The default depth of bedrock below the lowest ground, in metres.
const SOIL_DEPTH: f32 = 12.0;
/// Beyond a bowl's edge, ground that is steeper than this slides into it.
const SLIDE_SLOPE: f32 = 0.45;
/// A landslide's greatest radius and depth, as multiples of the crater's depth.
const SLIDE_REACH: f32 = 9.0;
const SLIDE_DEPTH: f32 = 4.0;
/// Digging makes no cell edge steeper than this. A triangle with two such edges is under 45°.
const MAX_EDGE_SLOPE: f32 = 0.62;
/// The radius of the scorch mark, as a multiple of the crater's.
const BURN_REACH: f32 = 1.05;
/// The largest radius in cells, which bounds the work on a very fine map.
const MAX_CELLS: f32 = 32.0;

const NEIGHBOURS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

struct Crater {
    centre: Vec2,
    radius: f32,
    depth: f32,
    floor: f32,
    /// Nothing further from the centre changes.
    reach: f32,
}

impl Crater {
    /// The new height of ground that was `old` high, before slopes are limited.
    fn carve(&self, at: Vec2, old: f32) -> f32 {
        let distance = at.distance(self.centre);
        let fraction = (distance / self.radius).min(1.0);
        let slide = (distance - self.radius).max(0.0) * SLIDE_SLOPE;
        let bowl = self.floor + self.depth * fraction * fraction + slide;
        let fade = (2.5 * (1.0 - distance / self.reach)).clamp(0.0, 1.0);
        bowl.clamp(old - self.depth * SLIDE_DEPTH * fade, old)
    }

    fn burn(&self, at: Vec2, lowered: f32) -> f32 {
        let fraction = at.distance(self.centre) / (self.radius * BURN_REACH);
        (1.0 - fraction * fraction).max(0.2 * (lowered / self.depth).min(1.0))
    }
}

/// A vertex within a crater's reach.
struct CraterVertex {
    at: IVec2,
    old: f32,
    new: f32,
    /// How far below each of its neighbours it may end up.
    drops: [f32; 4],
}

impl Ground {
    /// Digs and scorches a crater, except in rims and bedrock. Returns whether any height changed.
    pub fn dig(&mut self, centre: Vec2, radius: f32, depth: f32) -> bool {
        if !((centre + radius + depth).is_finite() && radius > 0.0 && depth > 0.0) {
            return false;
        }
        let size = self.size();
        let centre = MirrorCopy::new(MirrorCopy::copy_at(centre, size), size).to_map(centre);
        let reach = (radius * BURN_REACH).max(depth * SLIDE_REACH).min(MAX_CELLS * self.cell);
        let crater = Crater { centre, radius, depth, reach, floor: self.height(centre) - depth };
        let first = self.cell_at(centre - crater.reach);
        let last = self.cell_at(centre + crater.reach) + 1;
        let original = Arc::clone(self.original.get_or_insert_with(|| Arc::clone(&self.tiles)));
        let bedrock = self.bedrock.unwrap_or(original.total_range().low - SOIL_DEPTH);
        // A cliff is lowered to the height of its foot, even if the sides of the gap are then
        // steep.
        let foot = if self.is_cliff_near(&crater) {
            HeightRange::of(rectangle(first, last).map(|at| original.height(at))).low
        } else {
            f32::INFINITY
        };

        let plan_vertex = |at| self.plan_vertex(at, &crater, bedrock);
        let mut patch: Vec<CraterVertex> = rectangle(first, last).map(plan_vertex).collect();
        self.limit_slopes(&mut patch, first, last, foot);

        let blast = [centre.x, centre.y, radius, depth].map(f32::to_le_bytes);
        self.digest = xxh3_64_with_seed(blast.as_flattened(), self.digest);
        let (digest, cell) = (self.digest, self.cell);
        let tiles = Arc::make_mut(&mut self.tiles);
        let mut heights = patch.iter().map(|vertex| vertex.new);
        tiles.reshape(first, last, |_, old| heights.next().unwrap_or(old));
        for vertex in &patch {
            let burn = crater.burn(vertex.at.as_vec2() * cell, vertex.old - vertex.new);
            if burn > 0.0 || vertex.new < vertex.old {
                tiles.write(vertex.at, |tile, within| tile.burn(within, burn, digest));
            }
        }
        patch.iter().any(|vertex| vertex.new < vertex.old)
    }

    fn plan_vertex(&self, at: IVec2, crater: &Crater, bedrock: f32) -> CraterVertex {
        let old = self.vertex(at);
        let new = crater.carve(self.place(at), old).max(bedrock);
        if new >= old || self.holes.iter().any(|hole| hole.locks_vertex(at)) {
            return CraterVertex { at, old, new: old, drops: [f32::INFINITY; 4] };
        }
        let drop = |step| (self.vertex(at + step) - old).max(MAX_EDGE_SLOPE * self.cell);
        CraterVertex { at, old, new, drops: NEIGHBOURS.map(drop) }
    }

    /// Whether a face that is too steep for a tank is near enough to be breached.
    fn is_cliff_near(&self, crater: &Crater) -> bool {
        let reach = crater.reach / 2.0;
        let cells =
            rectangle(self.cell_at(crater.centre - reach), self.cell_at(crater.centre + reach));
        cells.flat_map(|cell| self.triangles(cell)).any(|[a, b, c]| {
            let outwards = (b - a).cross(c - a);
            outwards.xz().length() > outwards.y
        })
    }

    /// Raises vertices below the height `foot` again, until no cell edge there is too steep.
    fn limit_slopes(&self, patch: &mut [CraterVertex], first: IVec2, last: IVec2, foot: f32) {
        let height = |patch: &[CraterVertex], at: IVec2| {
            if at.cmplt(first).any() || at.cmpgt(last).any() {
                return self.vertex(at);
            }
            patch[((at.y - first.y) * (last.x - first.x + 1) + at.x - first.x) as usize].new
        };
        let mut settled = false;
        while !settled {
            settled = true;
            for index in (0..patch.len()).chain((0..patch.len()).rev()) {
                for (side, step) in NEIGHBOURS.into_iter().enumerate() {
                    let vertex = &patch[index];
                    let least = (height(patch, vertex.at + step) - vertex.drops[side])
                        .min(vertex.old)
                        .min(foot);
                    if least > vertex.new {
                        patch[index].new = least;
                        settled = false;
                    }
                }
            }
        }
    }
}
