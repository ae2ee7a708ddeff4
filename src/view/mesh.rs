//! Flat-coloured triangles, built on the CPU.

use glam::{Vec3, Vec4};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct MeshVertex {
    pub position: Vec3,
    /// Already lit. In an opaque mesh, alpha is the strength of the haze on it: 0 for a light.
    pub colour: [u8; 4],
}

/// A colour as the GPU takes it.
pub fn to_rgba8(colour: Vec4) -> [u8; 4] {
    (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}

/// Three vertices a triangle, anticlockwise from the front.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<MeshVertex>,
}

impl Mesh {
    pub fn triangle(&mut self, corners: [Vec3; 3], colour: Vec4) {
        let colour = to_rgba8(colour);
        self.vertices.extend(corners.map(|position| MeshVertex { position, colour }));
    }

    /// A triangle whose colour runs from corner to corner.
    pub fn gradient(&mut self, corners: [(Vec3, Vec4); 3]) {
        let vertex = |(position, colour)| MeshVertex { position, colour: to_rgba8(colour) };
        self.vertices.extend(corners.map(vertex));
    }

    pub fn quad(&mut self, [a, b, c, d]: [Vec3; 4], colour: Vec4) {
        self.triangle([a, b, c], colour);
        self.triangle([a, c, d], colour);
    }
}

/// What moves in one zone in one frame: a draw call for each layer.
#[derive(Debug, Default)]
pub struct MeshLayers {
    /// Opaque, with back faces culled.
    pub solid: Mesh,
    /// Blended and two-sided, pulled towards the eye to lie on the ground: shadows and marks.
    pub decal: Mesh,
    /// Blended and two-sided, drawn last without writing depth.
    pub glow: Mesh,
}

impl MeshLayers {
    const MAX_VERTICES: usize = 400_000;

    /// A level can put any number of things in view. Once this is true, no more are drawn.
    pub fn is_full(&self) -> bool {
        let meshes = [&self.solid, &self.decal, &self.glow];
        meshes.iter().map(|mesh| mesh.vertices.len()).sum::<usize>() > Self::MAX_VERTICES
    }
}
