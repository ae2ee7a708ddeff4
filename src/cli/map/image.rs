//! A software rasteriser for lines, discs and text, so that a map needs no display.

use super::panel::Bounds;
use crate::content::Colour;
use fontdue::Font;
use glam::{BVec2, UVec2, Vec2, Vec3};

pub const BACKGROUND: Colour = Colour::hex(0x14121f);
pub const TEXT: Colour = Colour::hex(0xffffff);
pub const DIM_TEXT: Colour = Colour::hex(0xa9a5c0);
/// Pixels from one line of text to the next.
pub const LINE_HEIGHT: f32 = 16.0;
const TEXT_SIZE: f32 = 13.0;

pub struct MapImage {
    pub size: UVec2,
    pixels: Vec<[u8; 3]>,
    clip: Bounds,
    font: Font,
    /// How many more pixels lines and circles may paint.
    pixel_budget: f32,
}

impl MapImage {
    pub fn new(size: Vec2) -> Self {
        let font = Font::from_bytes(epaint_default_fonts::HACK_REGULAR, Default::default());
        let size = size.ceil().as_uvec2();
        Self {
            size,
            pixels: vec![bytes(BACKGROUND.0); (size.x * size.y) as usize],
            clip: Bounds { min: Vec2::ZERO, max: size.as_vec2() },
            font: font.expect("the font is built in"),
            pixel_budget: f32::INFINITY,
        }
    }

    pub fn pixels(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// Draws with everything outside `area` left as it is.
    pub fn clipped(&mut self, area: Bounds, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.clip, area);
        draw(self);
        self.clip = outer;
    }

    /// Lets `draw` paint about `pixels` of lines and circles. Returns whether that was enough.
    pub fn with_pixel_budget(&mut self, pixels: f32, draw: impl FnOnce(&mut Self)) -> bool {
        self.pixel_budget = pixels;
        draw(self);
        std::mem::replace(&mut self.pixel_budget, f32::INFINITY) > 0.0
    }

    pub fn is_exhausted(&self) -> bool {
        self.pixel_budget <= 0.0
    }

    /// Paints what is within `half_width` of a shape, given the distance to it. Large areas are
    /// halved, so that the work grows with the shape's visible length, and not with its bounds.
    fn paint_near(
        &mut self,
        bounds: Bounds,
        half_width: f32,
        colour: Colour,
        distance: &impl Fn(Vec2) -> f32,
    ) {
        let min = bounds.min.max(self.clip.min).floor();
        let max = bounds.max.min(self.clip.max).ceil();
        let (size, middle) = (max - min, (min + max) / 2.0);
        self.pixel_budget -= 1.0;
        let is_near =
            size.min_element() > 0.0 && distance(middle) < half_width + size.length() / 2.0;
        if !is_near || self.is_exhausted() {
            return;
        }
        if size.max_element() <= 8.0 {
            self.pixel_budget -= size.element_product();
            return self.paint(Bounds { min, max }, |at| (colour.0, half_width - distance(at)));
        }
        let across = BVec2::new(size.x >= size.y, size.x < size.y);
        let [end, start] = [max, min].map(|corner| Vec2::select(across, middle.floor(), corner));
        self.paint_near(Bounds { min, max: end }, half_width, colour, distance);
        self.paint_near(Bounds { min: start, max }, half_width, colour, distance);
    }

    /// Blends in the colour and opacity that `shade` gives for each pixel's centre.
    pub fn paint(&mut self, area: Bounds, mut shade: impl FnMut(Vec2) -> (Vec3, f32)) {
        let first = area.min.max(self.clip.min).floor().as_uvec2();
        let end = area.max.min(self.clip.max).ceil().as_uvec2().min(self.size);
        for y in first.y..end.y {
            for x in first.x..end.x {
                let (colour, opacity) = shade(UVec2::new(x, y).as_vec2() + 0.5);
                let pixel = &mut self.pixels[(y * self.size.x + x) as usize];
                let old = Vec3::from(pixel.map(f32::from)) / 255.0;
                *pixel = bytes(old.lerp(colour, opacity.clamp(0.0, 1.0)));
            }
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let half_width = width / 2.0 + 0.5;
        let bounds = Bounds { min: from.min(to) - half_width, max: from.max(to) + half_width };
        let (along, squared) = (to - from, from.distance_squared(to).max(1e-6));
        self.paint_near(bounds, half_width, colour, &|at| {
            at.distance(from + along * ((at - from).dot(along) / squared).clamp(0.0, 1.0))
        });
    }

    /// A polyline with a dark outline, so that it shows on any background.
    pub fn stroke(&mut self, points: &[Vec2], width: f32, colour: Colour) {
        for (width, colour) in [(width + 2.0, BACKGROUND), (width, colour)] {
            points.windows(2).for_each(|pair| self.line(pair[0], pair[1], width, colour));
        }
    }

    pub fn dot(&mut self, centre: Vec2, width: f32, colour: Colour) {
        self.stroke(&[centre, centre], width, colour);
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let area = Bounds { min: centre - radius - 2.0, max: centre + radius + 2.0 };
        self.paint_near(area, 1.1, colour, &|at| (at.distance(centre) - radius).abs());
    }

    /// An arrowhead with its point at `tip`.
    pub fn chevron(&mut self, tip: Vec2, direction: Vec2, size: f32, colour: Colour) {
        let back = direction.normalize_or(Vec2::NEG_Y) * -size;
        let wing = back.perp() * 0.6;
        self.stroke(&[tip + back + wing, tip, tip + back - wing], size / 4.0, colour);
    }

    pub fn width_of(&self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    fn advance(&self, letter: char) -> f32 {
        self.font.metrics(letter, TEXT_SIZE).advance_width.round()
    }

    /// One line, with `corner` at its top left.
    pub fn text(&mut self, corner: Vec2, text: &str, colour: Colour) {
        let mut cursor = corner.round() + Vec2::Y * 12.0;
        for letter in text.chars() {
            let (glyph, cover) = self.font.rasterize(letter, TEXT_SIZE);
            let size = Vec2::new(glyph.width as f32, glyph.height as f32);
            let min = cursor + Vec2::new(glyph.xmin as f32, -glyph.ymin as f32 - size.y);
            self.paint(Bounds { min, max: min + size }, |at| {
                let [x, y] = (at - min).to_array().map(|clipped| clipped as usize);
                (colour.0, (f32::from(cover[y * glyph.width + x]) / 255.0).sqrt())
            });
            cursor.x += self.advance(letter);
        }
    }
}

fn bytes(colour: Vec3) -> [u8; 3] {
    colour.to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
}
