//! The programs that draw the world, and the buffers that every zone shares.

use super::gl::{Gl, GpuBuffer, Program, ProgramDesc, RenderMode, VertexAttribute, VertexFormat};
use super::mesh::{Mesh, MeshVertex};
use super::sky::SkyDome;
use super::terrain::chunk_mesh::TerrainVertex;
use super::tunnels::walls;
use glam::IVec2;

/// Vertices of moving things in one draw call. A larger mesh takes several.
const STREAM_VERTICES: usize = 3 << 14;
/// The same for the terrain's skirts.
const SKIRT_VERTICES: usize = 3 << 10;

const MESH: [VertexAttribute; 2] = [
    VertexAttribute::new("position", VertexFormat::Float3),
    VertexAttribute::new("colour", VertexFormat::Byte4),
];

macro_rules! program {
    ($vertex:literal, $fragment:literal, $attributes:expr, $mode:ident) => {
        Program::new(&ProgramDesc {
            vertex: include_str!(concat!("../../assets/shaders/", $vertex, ".vert")),
            fragment: include_str!(concat!("../../assets/shaders/", $fragment, ".frag")),
            attributes: &$attributes,
            mode: RenderMode::$mode,
        })
    };
}

pub struct Pipelines {
    pub terrain: Program,
    pub walls: Program,
    pub solid: Program,
    pub blended: Program,
    pub sky: Program,
    pub sky_objects: Program,
    pub portal_fog: Program,
    pub portal_depth: Program,
    pub dome: SkyDome,
    pub skirts: GpuBuffer,
    stream: GpuBuffer,
}

impl Pipelines {
    pub fn new(gl: &mut Gl) -> Self {
        let pipelines = Self {
            terrain: program!("terrain", "terrain", TerrainVertex::ATTRIBUTES, Opaque),
            walls: program!("walls", "opaque", walls::WallVertex::ATTRIBUTES, Opaque),
            solid: program!("solid", "opaque", MESH, Opaque),
            blended: program!("blended", "blended", MESH, Blended),
            sky: program!("sky", "opaque", MESH, Background),
            sky_objects: program!("sky_objects", "blended", MESH, Blended),
            portal_fog: program!("portal", "blended", MESH, BlendedWithDepth),
            portal_depth: program!("portal", "blended", MESH, DepthOnly),
            dome: SkyDome::new(gl),
            skirts: gl.reserve::<TerrainVertex>(SKIRT_VERTICES),
            stream: gl.reserve::<MeshVertex>(STREAM_VERTICES),
        };
        // Drivers compile a program at its first draw, which would stall when a tunnel first
        // appears.
        gl.begin();
        gl.scissor(IVec2::ZERO, IVec2::ONE);
        gl.clear_depth(1.0);
        for program in [&pipelines.walls, &pipelines.portal_fog, &pipelines.portal_depth] {
            gl.apply(program, &[]);
            gl.draw(&pipelines.stream, 0..3);
        }
        gl.end();
        pipelines
    }

    /// Uploads and draws a mesh that changes in each frame, with the program last applied.
    pub fn stream(&self, gl: &mut Gl, mesh: &Mesh) {
        gl.stream(&self.stream, &mesh.vertices);
    }
}
