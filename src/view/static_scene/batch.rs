//! Meshes that never move, in one buffer, each culled by its own box.

use crate::view::gl::{Gl, GpuBuffer};
use crate::view::mesh::Mesh;
use crate::view::portals::PortalNode;
use glam::Vec3;
use std::ops::Range;

pub struct StaticBatch {
    buffer: Option<GpuBuffer>,
    /// Each mesh's range of vertices, and its bounding box.
    parts: Vec<(Range<usize>, Vec3, Vec3)>,
}

impl StaticBatch {
    pub fn new(gl: &mut Gl, meshes: impl IntoIterator<Item = Mesh>) -> Self {
        let (mut vertices, mut parts) = (Vec::new(), Vec::new());
        for mesh in meshes.into_iter().filter(|mesh| !mesh.vertices.is_empty()) {
            let corners = mesh.vertices.iter().map(|vertex| vertex.position);
            let min = corners.clone().fold(Vec3::MAX, Vec3::min);
            let max = corners.fold(Vec3::MIN, Vec3::max);
            parts.push((vertices.len()..vertices.len() + mesh.vertices.len(), min, max));
            vertices.extend(mesh.vertices);
        }
        Self { buffer: (!vertices.is_empty()).then(|| gl.upload(&vertices)), parts }
    }

    /// With the program last applied.
    pub fn draw(&self, gl: &mut Gl, node: &PortalNode) {
        if let Some(buffer) = &self.buffer {
            let seen = self.parts.iter().filter(|(_, min, max)| node.sees_box(*min, *max));
            gl.draw_ranges(buffer, seen.map(|(vertices, ..)| vertices.clone()));
        }
    }
}
