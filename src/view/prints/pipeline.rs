//! The three ways to draw a mark: as a print, as a segment of a far trail, and as an arrow.

use crate::view::gl::{
    Gl, GpuBuffer, Program, ProgramDesc, RenderMode, VertexAttribute, VertexFormat,
};
use std::ops::Range;

/// Vertices as (ahead, right).
const SQUARE: [[f32; 2]; 6] =
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
const ARROW_TRIANGLE: [[f32; 2]; 3] = [[1.8, 0.0], [-1.6, 2.1], [-1.6, -2.1]];

const CORNER: VertexAttribute = VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0);
static PRINT: [VertexAttribute; 2] =
    [CORNER, VertexAttribute::with_buffer("print", VertexFormat::Float4, 1)];
/// The fields of a `Ribbon`.
static SEGMENT: [VertexAttribute; 5] = [
    CORNER,
    VertexAttribute::with_buffer("start", VertexFormat::Float4, 1),
    VertexAttribute::with_buffer("end", VertexFormat::Float4, 1),
    VertexAttribute::with_buffer("made_and_scale", VertexFormat::Float2, 1),
    VertexAttribute::with_buffer("page", VertexFormat::Float4, 1),
];

macro_rules! shaders {
    ($page:literal, $name:literal) => {
        [
            concat!(
                include_str!(concat!("../../../assets/shaders/", $page, ".glsl")),
                include_str!("../../../assets/shaders/print.glsl"),
                include_str!(concat!("../../../assets/shaders/", $name, ".vert")),
            ),
            concat!(
                include_str!("../../../assets/shaders/print_chevron.glsl"),
                include_str!(concat!("../../../assets/shaders/", $name, ".frag")),
            ),
        ]
    };
}

/// A program, and the one mesh that all its instances share.
pub struct MarkPipeline {
    pub program: Program,
    shape: GpuBuffer,
}

impl MarkPipeline {
    /// For prints, segments and arrows.
    pub fn all(gl: &mut Gl) -> [Self; 3] {
        let mut new = |[vertex, fragment]: [&str; 2], attributes, shape: &[[f32; 2]]| {
            let desc = ProgramDesc { vertex, fragment, attributes, mode: RenderMode::Blended };
            Self { program: Program::new(&desc), shape: gl.upload(shape) }
        };
        [
            new(shaders!("print_page", "print"), &PRINT[..], &SQUARE),
            new(shaders!("print_ribbon", "print_segment"), &SEGMENT, &SQUARE),
            new(shaders!("print_ribbon", "print_arrow"), &SEGMENT, &ARROW_TRIANGLE),
        ]
    }

    pub fn draw(&self, gl: &mut Gl, marks: &GpuBuffer, range: Range<usize>) {
        gl.draw_instanced(&self.shape, marks, range);
    }
}
