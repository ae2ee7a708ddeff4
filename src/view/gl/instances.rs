//! Instanced drawing from any part of a buffer.
//!
//! WebGL 1 cannot start at an instance other than the first, and miniquad cannot bind a buffer at
//! an offset. So the instance attributes' pointers are set with raw GL, after miniquad binds them.

use super::{Gl, GpuBuffer, Program, VertexAttribute, backend};
use macroquad::miniquad::{Pipeline, gl as raw};
use std::ffi::CString;
use std::ops::Range;

const CURRENT_PROGRAM: u32 = 0x8B8D;
const ARRAY_BUFFER_BINDING: u32 = 0x8894;

/// An attribute of floats that belongs to an instance.
#[derive(Debug)]
pub(super) struct InstanceAttribute {
    location: u32,
    floats: i32,
    offset: usize,
}

pub(super) fn locate_attributes(
    pipeline: &Pipeline,
    attributes: &[VertexAttribute],
) -> Vec<InstanceAttribute> {
    let mut offset = 0;
    let field = |attribute: &VertexAttribute| {
        backend().apply_pipeline(pipeline);
        let name = CString::new(attribute.name).ok()?;
        // SAFETY: a query about the program just applied, by a name that outlives the call.
        let location = unsafe { raw::glGetAttribLocation(bound(CURRENT_PROGRAM), name.as_ptr()) };
        let (floats, start) = (attribute.format.components(), offset);
        offset += attribute.format.size_bytes() as usize;
        // An attribute that the shader never reads has no location.
        Some(InstanceAttribute { location: location.try_into().ok()?, floats, offset: start })
    };
    attributes.iter().filter(|attribute| attribute.buffer_index == 1).filter_map(field).collect()
}

pub(super) fn bound_buffer() -> u32 {
    bound(ARRAY_BUFFER_BINDING)
}

/// GL's own name for what is bound.
fn bound(binding: u32) -> u32 {
    let mut name = 0;
    // SAFETY: both bindings that we ask about are one integer.
    unsafe { raw::glGetIntegerv(binding, &mut name) };
    name as u32
}

impl Gl {
    /// All of `shape`, once for each of a range of `instances`, which [`Gl::reserve`] made.
    /// `program` must be the one applied.
    pub fn draw_instanced(
        &mut self,
        program: &Program,
        shape: &GpuBuffer,
        instances: &GpuBuffer,
        range: Range<usize>,
    ) {
        assert!(range.end <= instances.capacity());
        let (vertices, stride) = (shape.capacity(), instances.item_size);
        self.bind(&[shape.id, instances.id], vertices * range.len());
        let remembered_by_miniquad = bound_buffer();
        // SAFETY: both buffers are bound and long enough, and the pointers are offsets in one.
        unsafe {
            raw::glBindBuffer(raw::GL_ARRAY_BUFFER, instances.name);
            for &InstanceAttribute { location, floats, offset } in &program.instance_attributes {
                let start = std::ptr::without_provenance(range.start * stride + offset);
                raw::glVertexAttribPointer(location, floats, raw::GL_FLOAT, 0, stride as _, start);
            }
            raw::glBindBuffer(raw::GL_ARRAY_BUFFER, remembered_by_miniquad);
            raw::glDrawArraysInstanced(raw::GL_TRIANGLES, 0, vertices as _, range.len() as _);
        }
    }
}
