//! The programs that draw the world, and the buffers that every zone shares.

use super::gl::{Buffer, Gl, Program, Recipe, Surface, VertexAttribute, VertexFormat};
use super::mesh::{Mesh, Vertex};
use super::sky::Dome;
use super::terrain::facets;
use super::tunnels::walls;
use glam::IVec2;

/// Vertices of moving things in one draw call. A larger mesh takes several.
const STREAM: usize = 3 << 14;

const MESH: [VertexAttribute; 2] = [
    VertexAttribute::new("position", VertexFormat::Float3),
    VertexAttribute::new("colour", VertexFormat::Byte4),
];

macro_rules! program {
    ($vertex:literal, $fragment:literal, $attributes:expr, $surface:ident) => {
        Program::new(&Recipe {
            vertex: include_str!(concat!("../../assets/shaders/", $vertex, ".vert")),
            fragment: include_str!(concat!("../../assets/shaders/", $fragment, ".frag")),
            attributes: &$attributes,
            surface: Surface::$surface,
        })
    };
}

pub struct Brushes {
    pub terrain: Program,
    pub walls: Program,
    pub solid: Program,
    pub blended: Program,
    pub sky: Program,
    pub heavens: Program,
    pub veil: Program,
    pub mask: Program,
    pub dome: Dome,
    stream: Buffer,
}

impl Brushes {
    pub fn new(gl: &mut Gl) -> Self {
        let brushes = Self {
            terrain: program!("terrain", "terrain", facets::Vertex::ATTRIBUTES, Solid),
            walls: program!("walls", "opaque", walls::Vertex::ATTRIBUTES, Solid),
            solid: program!("solid", "opaque", MESH, Solid),
            blended: program!("blended", "blended", MESH, Blended),
            sky: program!("sky", "opaque", MESH, Backdrop),
            heavens: program!("heavens", "blended", MESH, Blended),
            veil: program!("opening", "blended", MESH, Veil),
            mask: program!("opening", "blended", MESH, Mask),
            dome: Dome::new(gl),
            stream: gl.reserve::<Vertex>(STREAM),
        };
        // Drivers compile a program when it first draws, which would stall the first sight of a tunnel.
        gl.begin();
        gl.scissor(IVec2::ZERO, IVec2::ONE);
        gl.clear_depth(1.0);
        for program in [&brushes.walls, &brushes.veil, &brushes.mask] {
            gl.apply(program, &[]);
            gl.draw(&brushes.stream, 0..3);
        }
        gl.end();
        brushes
    }

    /// Draws a mesh that is made afresh in each frame, with the program last applied.
    pub fn stream(&self, gl: &mut Gl, mesh: &Mesh) {
        for vertices in mesh.vertices.chunks(STREAM) {
            gl.write(&self.stream, 0, vertices);
            gl.draw(&self.stream, 0..vertices.len());
        }
    }
}
