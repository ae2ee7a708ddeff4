//! The texture from which `ground_height` in `ground.glsl` reads the ground as it is drawn.

use super::TerrainRenderer;
use super::dirty_rect::DirtyRect;
use super::lod::{CHUNK, ChunkKey, LEVELS};
use crate::geom::angle::lift;
use crate::geom::ground::{Ground, rectangle};
use crate::level::ZoneId;
use crate::view::Frustum;
use crate::view::gl::Gl;
use glam::{IVec2, Vec3Swizzles};

/// Chunks along the side of each level's window, which wraps.
const WINDOW: i32 = 16;

/// Heights as 16 bits.
#[derive(Clone, Copy, Debug)]
pub struct HeightEncoding {
    pub floor: f32,
    pub step: f32,
}

impl HeightEncoding {
    /// With room for any crater.
    pub fn new(original: &Ground) -> Self {
        let (low, high) = original.range();
        let floor = low - (high - low).max(100.0);
        Self { floor, step: (high + 10.0 - floor) / f32::from(u16::MAX) }
    }

    fn bytes(self, height: f32) -> [u8; 2] {
        (((height - self.floor) / self.step).round() as u16).to_be_bytes()
    }
}

/// Records which chunk each block of the texture holds. All lands share the texture.
pub struct HeightTexture(Vec<Option<(ZoneId, ChunkKey)>>);

impl Default for HeightTexture {
    fn default() -> Self {
        Self(vec![None; (WINDOW * WINDOW) as usize * LEVELS as usize])
    }
}

impl HeightTexture {
    pub const SIZE: IVec2 = IVec2::new(WINDOW * CHUNK, WINDOW * CHUNK * LEVELS as i32);

    pub fn invalidate(&mut self, zone: ZoneId, dirty: &DirtyRect) {
        for block in &mut self.0 {
            block.take_if(|(land, key)| *land == zone && dirty.touches(key.vertices()));
        }
    }

    /// Uploads the blocks that are in view and missing. An outdated block out of view is harmless,
    /// since marks on it are out of view at any height.
    pub fn upload_visible(&mut self, gl: &mut Gl, frustum: &Frustum, terrain: &TerrainRenderer) {
        let (lod, encoding) = (terrain.lod(frustum.quality), terrain.encoding);
        let (low, high) = (encoding.floor, encoding.floor + encoding.step * f32::from(u16::MAX));
        for level in 0..=lod.top_level() {
            let margin = 2.0 * lod.cell * (1 << level) as f32;
            for key in lod.around(level, frustum.focus.xz(), margin) {
                let slot =
                    key.at.rem_euclid(IVec2::splat(WINDOW)) + IVec2::Y * WINDOW * level as i32;
                let block = &mut self.0[(slot.y * WINDOW + slot.x) as usize];
                let [min, max] = lod.square(key);
                if *block != Some((frustum.zone, key))
                    && frustum.sees_box(lift(min - margin, low), lift(max + margin, high))
                {
                    *block = Some((frustum.zone, key));
                    gl.write_heights(slot * CHUNK, CHUNK, &texels(terrain, key));
                }
            }
        }
    }
}

fn texels(
    TerrainRenderer { ground, encoding, .. }: &TerrainRenderer,
    key: ChunkKey,
) -> Vec<[u8; 4]> {
    let height = |vertex: IVec2| ground.vertex(vertex * key.stride());
    let texel = |vertex: IVec2| {
        // A vertex that the next level lacks morphs onto the edge or the diagonal that it halves.
        let mut along = vertex & 1;
        if along == IVec2::ONE && (vertex >> 1_i32).element_sum() & 1 == 1 {
            along.y = -1;
        }
        let morphed = (height(vertex - along) + height(vertex + along)) / 2.0;
        let ([a, b], [c, d]) = (encoding.bytes(height(vertex)), encoding.bytes(morphed));
        [a, b, c, d]
    };
    rectangle(key.at * CHUNK, (key.at + 1) * CHUNK - 1).map(texel).collect()
}
