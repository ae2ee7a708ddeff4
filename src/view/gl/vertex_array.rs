//! Vertex array objects, which bind a buffer and all its attributes in one call.

use super::program::{Attribute, Program};
use super::resources::GpuBuffer;
use macroquad::miniquad::gl as raw;
use std::cell::RefCell;

thread_local! {
    /// miniquad's web loader cannot delete a vertex array, so they are used again. Each has the
    /// locations that it has enabled.
    static SPARE: RefCell<Vec<(u32, Vec<u32>)>> = const { RefCell::new(Vec::new()) };
}

/// How one program reads one buffer.
#[derive(Debug)]
pub(super) struct VertexArray {
    pub name: u32,
    pub program: u32,
    enabled: Vec<u32>,
}

impl VertexArray {
    /// It is left bound. The program's instance attributes are enabled, but point nowhere yet.
    pub fn new(program: &Program, vertices: &GpuBuffer) -> Self {
        let (mut name, before) = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        let enabled: Vec<_> = program.attributes().iter().map(|it| it.location).collect();
        // SAFETY: plain state changes, to a vertex array that nothing else uses.
        unsafe {
            if name == 0 {
                raw::glGenVertexArrays(1, &mut name);
            }
            raw::glBindVertexArray(name);
            for &unused in before.iter().filter(|location| !enabled.contains(location)) {
                raw::glDisableVertexAttribArray(unused);
            }
            for attribute in program.attributes() {
                raw::glEnableVertexAttribArray(attribute.location);
                raw::glVertexAttribDivisor(attribute.location, attribute.is_per_instance.into());
            }
        }
        point_at(program, false, vertices, 0);
        Self { name, program: program.name(), enabled }
    }
}

impl Drop for VertexArray {
    fn drop(&mut self) {
        // The thread may be ending.
        _ = SPARE.try_with(|spare| {
            spare.borrow_mut().push((self.name, std::mem::take(&mut self.enabled)))
        });
    }
}

/// Points the bound vertex array's attributes of one kind at a buffer, from the item `first` on.
pub(super) fn point_at(program: &Program, is_per_instance: bool, buffer: &GpuBuffer, first: usize) {
    buffer.bind();
    let stride = buffer.item_size;
    let attributes = program.attributes().iter().filter(|it| it.is_per_instance == is_per_instance);
    for &Attribute { location, components, kind, offset, .. } in attributes {
        let start = std::ptr::without_provenance(first * stride + offset);
        // SAFETY: a buffer is bound, so the pointer is an offset into it.
        unsafe { raw::glVertexAttribPointer(location, components, kind, 0, stride as _, start) };
    }
}
