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
    let Vec4 { x, y, z, w } = colour * 255.0 + 0.5;
    [x as u8, y as u8, z as u8, w as u8]
}

/// Three vertices a triangle, anticlockwise from the front.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<MeshVertex>,
}

impl Mesh {
    pub fn triangle(&mut self, corners: [Vec3; 3], colour: Vec4) {
        self.polygon(&corners, colour);
    }

    /// Convex.
    pub fn polygon(&mut self, corners: &[Vec3], colour: Vec4) {
        let colour = to_rgba8(colour);
        let vertex = |position| MeshVertex { position, colour };
        for next in 2..corners.len() {
            let (first, second, third) = (corners[0], corners[next - 1], corners[next]);
            self.vertices.extend_from_slice(&[vertex(first), vertex(second), vertex(third)]);
        }
    }

    /// A triangle whose colour runs from corner to corner.
    pub fn gradient(&mut self, corners: [(Vec3, Vec4); 3]) {
        let vertex = |(position, colour)| MeshVertex { position, colour: to_rgba8(colour) };
        self.vertices.extend(corners.map(vertex));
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
        self.solid.vertices.len() + self.decal.vertices.len() + self.glow.vertices.len()
            > Self::MAX_VERTICES
    }
}
