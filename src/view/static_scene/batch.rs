//! Meshes that never move, in one buffer, each culled by its own box.

use crate::view::gl::{Gl, GpuBuffer};
use crate::view::mesh::Mesh;
use crate::view::portals::PortalNode;
use glam::Vec3;
use std::ops::Range;

/// Metres by which a box may miss the line of sight and still hide some of the subject.
const MARGIN: Vec3 = Vec3::new(3.0, 0.0, 3.0);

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

    /// With the program last applied. A mesh is left out if it stands between the eye and `subject`.
    pub fn draw(&self, gl: &mut Gl, node: &PortalNode, subject: Option<Vec3>) {
        let is_in_the_way = |min: Vec3, max: Vec3| {
            subject.is_some_and(|subject| {
                let eye = node.frustum.eye.position;
                let [near, far] =
                    [min - MARGIN, max + MARGIN].map(|it| (it - eye) / (subject - eye));
                near.min(far).max_element().max(0.0) < near.max(far).min_element().min(1.0)
            })
        };
        if let Some(buffer) = &self.buffer {
            let seen = (self.parts.iter())
                .filter(|&&(_, min, max)| node.sees_box(min, max) && !is_in_the_way(min, max));
            gl.draw_ranges(buffer, seen.map(|(vertices, ..)| vertices.clone()));
        }
    }
}
