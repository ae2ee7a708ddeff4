//! 2D text and shapes, for the HUD and the menus: one batch with one texture.
//!
//! Positions are in points from the window's top left. A point is a logical pixel on a phone and
//! grows on larger windows, so that the shorter side is always from 360 to 540 points.

mod atlas;
pub mod colour;
mod logo;
mod shapes;
mod text;

pub use logo::{icon_pixels, window_icon};
pub use text::{Align, TextStyle, elide};

use atlas::GlyphAtlas;
use glam::{Vec2, Vec4};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, window};
use macroquad::prelude::{self as quad, Rect};

/// macroquad truncates a mesh at 5,000 indices.
const BATCH_INDICES: usize = 4800;

/// What notches and rounded corners take from each side, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// Needs a window.
pub struct Canvas2d {
    pub insets: Insets,
    /// Physical pixels in a logical one, which on the web changes with the resolution.
    pub density: f32,
    /// Multiplies that of everything that is drawn.
    pub opacity: f32,
    atlas: GlyphAtlas,
    material: quad::Material,
    batch: quad::Mesh,
    /// Logical pixels in a point.
    scale: f32,
    /// macroquad's own units in a point.
    units_per_point: f32,
    size: Vec2,
}

impl Default for Canvas2d {
    fn default() -> Self {
        let atlas = GlyphAtlas::new();
        let texture = Some(atlas.texture.clone());
        Self {
            insets: Insets::default(),
            density: window::dpi_scale(),
            opacity: 1.0,
            atlas,
            material: material(),
            batch: quad::Mesh { vertices: Vec::new(), indices: Vec::new(), texture },
            scale: 1.0,
            units_per_point: 1.0,
            size: Vec2::ONE,
        }
    }
}

impl Canvas2d {
    /// Starts a layer. `zoom` is the HUD's size setting, or 1.
    pub fn begin(&mut self, zoom: f32) {
        let window = Vec2::from(window::screen_size()).max(Vec2::ONE) / self.density;
        self.scale = scale_for(window) * zoom;
        self.units_per_point = self.scale * self.density / window::dpi_scale();
        self.size = window / self.scale;
    }

    /// Draws everything that was added since `begin`.
    pub fn end(&mut self) {
        if !self.batch.indices.is_empty() {
            quad::gl_use_material(&self.material);
            quad::draw_mesh(&self.batch);
            quad::gl_use_default_material();
        }
        self.batch.vertices.clear();
        self.batch.indices.clear();
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Logical pixels in a point: divide the mouse's position by it.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The part of the window that no notch hides.
    pub fn safe_area(&self) -> Rect {
        let Insets { left, top, right, bottom } = self.insets;
        let corner = Vec2::new(left, top) / self.scale;
        let size = self.size - corner - Vec2::new(right, bottom) / self.scale;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// A physical pixel, in points.
    fn pixel(&self) -> f32 {
        1.0 / (self.scale * self.density)
    }

    /// Each corner is a position, a texture coordinate and a colour.
    fn quad(&mut self, corners: [(Vec2, Vec2, Vec4); 4]) {
        if self.batch.indices.len() >= BATCH_INDICES {
            self.end();
        }
        let first = self.batch.vertices.len() as u16;
        self.batch.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        self.batch.vertices.extend(corners.map(|(at, uv, colour)| {
            quad::Vertex::new2(
                (at * self.units_per_point).extend(0.0),
                uv,
                quad::Color::from_vec(colour::faded(colour, self.opacity)),
            )
        }));
    }
}

fn scale_for(window: Vec2) -> f32 {
    let short = window.min_element();
    short / short.clamp(360.0, 540.0)
}

fn material() -> quad::Material {
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let over = |source| Some(BlendState::new(Equation::Add, source, behind));
    let pipeline_params = quad::PipelineParams {
        color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
        // Keeps the window opaque, or a web page would show through.
        alpha_blend: over(BlendFactor::One),
        ..Default::default()
    };
    let source = quad::ShaderSource::Glsl {
        vertex: include_str!("../../../assets/shaders/canvas.vert"),
        fragment: include_str!("../../../assets/shaders/canvas.frag"),
    };
    quad::load_material(source, quad::MaterialParams { pipeline_params, ..Default::default() })
        .expect("the built-in shader compiles")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_a_pixel_on_a_phone_and_follows_the_height_of_a_wide_screen() {
        assert_eq!(scale_for(Vec2::new(390.0, 844.0)), 1.0);
        assert_eq!(scale_for(Vec2::new(844.0, 390.0)), 1.0);
        assert_eq!(scale_for(Vec2::new(3840.0, 1080.0)), 2.0);
    }
}
