//! The glyph atlas. Each glyph is rasterised at the size at which it is drawn.

use glam::{UVec2, Vec2};
use macroquad::prelude::{FilterMode, Texture2D};
use std::collections::HashMap;

/// The subset of Ubuntu Light that `build.rs` makes.
const FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf"));
const SIZE: UVec2 = UVec2::new(2048, 1024);
/// The first texel stays opaque, for shapes to use.
pub const SOLID_TEXEL: Vec2 = Vec2::new(0.5 / SIZE.x as f32, 0.5 / SIZE.y as f32);
const FIRST_FREE: UVec2 = UVec2::new(2, 0);
/// The largest font size in pixels, so that any glyph fits.
pub const MAX_GLYPH_PIXELS: f32 = 400.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub character: char,
    /// The font size in pixels.
    pub size: u16,
    /// Eighths of a pixel added around each stroke. This makes bold text and outlines from one
    /// font.
    pub dilation: u16,
}

/// In pixels, relative to the cursor on the baseline.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub corner: Vec2,
    pub size: Vec2,
    pub uv: [Vec2; 2],
}

pub struct GlyphAtlas {
    pub font: fontdue::Font,
    pub texture: Texture2D,
    glyphs: HashMap<GlyphKey, Glyph>,
    free: UVec2,
    row_height: u32,
}

impl GlyphAtlas {
    pub fn new() -> Self {
        let settings = fontdue::FontSettings { load_substitutions: false, ..Default::default() };
        let font = fontdue::Font::from_bytes(FONT, settings).expect("the built-in font parses");
        let white = vec![255; (SIZE.x * SIZE.y * 4) as usize];
        let texture = Texture2D::from_rgba8(SIZE.x as u16, SIZE.y as u16, &white);
        texture.set_filter(FilterMode::Nearest);
        Self { font, texture, glyphs: HashMap::new(), free: FIRST_FREE, row_height: 1 }
    }

    pub fn clear(&mut self) {
        self.glyphs.clear();
        (self.free, self.row_height) = (FIRST_FREE, 1);
    }

    /// `None` when the atlas is full.
    pub fn glyph(&mut self, key: GlyphKey) -> Option<Glyph> {
        if let Some(glyph) = self.glyphs.get(&key) {
            return Some(*glyph);
        }
        let (metrics, coverage) = self.font.rasterize(key.character, key.size.into());
        let dilation = f32::from(key.dilation) / 8.0;
        let margin = dilation.ceil() as usize;
        let (width, height) = (metrics.width + 2 * margin, metrics.height + 2 * margin);
        let across = dilate_and_transpose(&coverage, metrics.width, metrics.height, dilation);
        let coverage = dilate_and_transpose(&across, metrics.height, width, dilation);

        let size = UVec2::new(width as u32, height as u32);
        let at = self.allocate(size)?;
        let bytes = coverage.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect();
        let image = macroquad::texture::Image { bytes, width: width as u16, height: height as u16 };
        self.texture.update_part(&image, at.x as i32, at.y as i32, width as i32, height as i32);

        let top = -(metrics.ymin as f32) - metrics.height as f32;
        let glyph = Glyph {
            corner: Vec2::new(metrics.xmin as f32, top) - margin as f32,
            size: size.as_vec2(),
            uv: [at, at + size].map(|texel| texel.as_vec2() / SIZE.as_vec2()),
        };
        self.glyphs.insert(key, glyph);
        Some(glyph)
    }

    fn allocate(&mut self, size: UVec2) -> Option<UVec2> {
        if self.free.x + size.x > SIZE.x {
            self.free = UVec2::new(0, self.free.y + self.row_height);
            self.row_height = 1;
        }
        let at = self.free;
        self.free.x += size.x;
        self.row_height = self.row_height.max(size.y);
        (at.y + size.y <= SIZE.y).then_some(at)
    }
}

/// Widens each row's strokes by `dilation` pixels on both sides. Two calls dilate a bitmap.
fn dilate_and_transpose(coverage: &[u8], width: usize, height: usize, dilation: f32) -> Vec<u8> {
    let margin = dilation.ceil() as usize;
    let mut sums = vec![0.0_f32; (width + 2 * margin) * height];
    for (index, &alpha) in coverage.iter().enumerate().filter(|(_, alpha)| **alpha > 0) {
        for step in 0..=2 * margin {
            let weight = (dilation + 1.0 - step.abs_diff(margin) as f32).min(1.0);
            sums[(index % width + step) * height + index / width] += f32::from(alpha) * weight;
        }
    }
    sums.into_iter().map(|sum| sum as u8).collect()
}
