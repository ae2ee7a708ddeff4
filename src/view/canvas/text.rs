//! Lines of text, aligned to whole pixels.

use super::atlas::{GlyphKey, MAX_GLYPH_PIXELS};
use super::{Canvas2d, colour};
use glam::{Vec2, Vec4};
use std::borrow::Cow;

/// The height of the font's capitals, in ems.
const CAP_HEIGHT: f32 = 0.69;

/// More characters than fit across any screen. The rest of a line is not drawn.
const MAX_LINE_CHARS: usize = 1000;

/// The first `most` characters of `text`, with an ellipsis if there were more.
pub fn elide(text: &str, most: usize) -> Cow<'_, str> {
    text.char_indices()
        .nth(most)
        .map_or(text.into(), |(end, _)| format!("{}…", &text[..end]).into())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The size, colour and alignment of text.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The font size in points. Each size is rasterised again, so do not animate it.
    pub size: f32,
    pub colour: Vec4,
    pub align: Align,
    /// Ems added all round each stroke.
    pub weight: f32,
    /// Ems added between letters.
    pub tracking: f32,
    pub is_outlined: bool,
}

impl TextStyle {
    pub const fn new(size: f32, colour: Vec4) -> Self {
        Self { size, colour, align: Align::Left, weight: 0.008, tracking: 0.0, is_outlined: false }
    }

    pub const fn bold(self) -> Self {
        Self { weight: 0.032, ..self }
    }

    /// For capitals.
    pub const fn spaced(self) -> Self {
        Self { tracking: 0.12, ..self }
    }

    /// With a dark edge, to be read over the world.
    pub const fn outlined(self) -> Self {
        Self { is_outlined: true, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    fn gap(self) -> f32 {
        (self.tracking + 1.5 * self.weight) * self.size
    }
}

impl Canvas2d {
    /// One line, with the middle of its capitals at `at.y`. Returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        let text = &elide(text, MAX_LINE_CHARS);
        let width = self.measure(text, style);
        let before = match style.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let cursor = at + Vec2::new(-before, style.size * CAP_HEIGHT / 2.0);
        let dilation = style.weight * style.size;
        if style.is_outlined {
            let edge = colour::faded(colour::DARK, 0.8 * style.colour.w * style.colour.w);
            self.glyphs(text, cursor, TextStyle { colour: edge, ..style }, dilation + 0.9);
        }
        self.glyphs(text, cursor, style, dilation);
        width
    }

    pub fn measure(&self, text: &str, style: TextStyle) -> f32 {
        let advances =
            text.chars().take(MAX_LINE_CHARS).map(|character| self.advance(character, style));
        (advances.sum::<f32>() - style.gap()).max(0.0)
    }

    /// Breaks `text` at its newlines, and at spaces or else anywhere to keep within `width`.
    pub fn wrap<'a>(&self, text: &'a str, style: TextStyle, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(overflow) = self.overflow(rest, style, width) {
                let space = rest[..overflow].rfind(' ').filter(|&space| space > 0);
                let (line, after) = rest.split_at(space.unwrap_or(overflow));
                lines.push(line);
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Where the first character that does not fit starts. One always fits.
    fn overflow(&self, text: &str, style: TextStyle, width: f32) -> Option<usize> {
        let mut used = -style.gap();
        text.char_indices().find_map(|(index, character)| {
            used += self.advance(character, style);
            (used > width && index > 0).then_some(index)
        })
    }

    fn advance(&self, character: char, style: TextStyle) -> f32 {
        self.atlas.font.metrics(character, style.size).advance_width + style.gap()
    }

    fn glyphs(&mut self, text: &str, mut cursor: Vec2, style: TextStyle, dilation: f32) {
        let pixel = self.pixel();
        let size = (style.size / pixel).round().clamp(1.0, MAX_GLYPH_PIXELS) as u16;
        let dilation = (dilation / pixel * 8.0).clamp(1.0, MAX_GLYPH_PIXELS) as u16;
        for character in text.chars() {
            if !character.is_whitespace() {
                self.glyph(
                    GlyphKey { character, size, dilation },
                    (cursor / pixel).round(),
                    style.colour,
                );
            }
            cursor.x += self.advance(character, style);
        }
    }

    fn glyph(&mut self, key: GlyphKey, cursor: Vec2, colour: Vec4) {
        let glyph = self.atlas.glyph(key).or_else(|| {
            // Setting the camera makes macroquad flush the draws that use the old glyphs.
            self.end();
            macroquad::camera::set_default_camera();
            self.atlas.clear();
            self.atlas.glyph(key)
        });
        let Some(glyph) = glyph else { return };
        let pixel = self.pixel();
        self.quad([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|fraction| {
            let uv = glyph.uv[0] + (glyph.uv[1] - glyph.uv[0]) * fraction;
            ((cursor + glyph.corner + glyph.size * fraction) * pixel, uv, colour)
        }));
    }
}
