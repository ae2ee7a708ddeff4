//! GPU buffers and textures. Dropping one queues it, and the next frame deletes it.

use super::{Gl, backend};
use glam::IVec2;
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, FilterMode, Pipeline, ShaderId, TextureAccess,
    TextureId, TextureParams, TextureSource, gl as raw,
};
use std::cell::{Cell, RefCell};

pub(super) enum GpuResource {
    Buffer(BufferId),
    Texture(TextureId),
    Program(ShaderId, Pipeline),
}

thread_local! {
    // A drop may come after the window has closed, when GL can no longer be called.
    static TO_DELETE: RefCell<Vec<GpuResource>> = const { RefCell::new(Vec::new()) };
    pub(super) static BUFFERS_ALIVE: Cell<u32> = const { Cell::new(0) };
}

pub(super) fn delete_later(resource: GpuResource) {
    TO_DELETE.with_borrow_mut(|retired| retired.push(resource));
}

pub(super) fn delete_pending() {
    for resource in TO_DELETE.take() {
        match resource {
            GpuResource::Buffer(id) => {
                backend().delete_buffer(id);
                BUFFERS_ALIVE.set(BUFFERS_ALIVE.get() - 1);
            }
            GpuResource::Texture(id) => backend().delete_texture(id),
            GpuResource::Program(shader, pipeline) => {
                backend().delete_pipeline(pipeline);
                backend().delete_shader(shader);
            }
        }
    }
}

/// Vertices or instances of one `#[repr(C)]` type.
#[derive(Debug)]
pub struct GpuBuffer {
    pub(super) id: BufferId,
    capacity: usize,
    pub(super) item_size: usize,
    /// GL's own name for it, if it was made to be written to.
    pub(super) name: u32,
}

impl GpuBuffer {
    fn new<T>(kind: BufferType, usage: BufferUsage, capacity: usize, data: BufferSource) -> Self {
        BUFFERS_ALIVE.set(BUFFERS_ALIVE.get() + 1);
        Self {
            id: backend().new_buffer(kind, usage, data),
            capacity,
            item_size: size_of::<T>(),
            name: 0,
        }
    }

    pub(super) fn no_indices() -> Self {
        let data = BufferSource::slice(&[0_u16]);
        Self::new::<u16>(BufferType::IndexBuffer, BufferUsage::Immutable, 1, data)
    }

    /// In items.
    pub fn capacity(&self) -> usize {
        self.capacity
    }
}

impl Drop for GpuBuffer {
    fn drop(&mut self) {
        delete_later(GpuResource::Buffer(self.id));
    }
}

impl Gl {
    /// A mesh that never changes.
    pub fn upload<T: Copy>(&mut self, items: &[T]) -> GpuBuffer {
        self.stats.buffers_created += 1;
        self.stats.meshes_built += 1;
        self.stats.bytes_uploaded += size_of_val(items) as u32;
        let data = BufferSource::slice(items);
        GpuBuffer::new::<T>(BufferType::VertexBuffer, BufferUsage::Immutable, items.len(), data)
    }

    /// Room for `capacity` items, to be filled by [`Gl::write`].
    pub fn reserve<T: Copy>(&mut self, capacity: usize) -> GpuBuffer {
        self.stats.buffers_created += 1;
        let data = BufferSource::empty::<T>(capacity);
        let mut buffer =
            GpuBuffer::new::<T>(BufferType::VertexBuffer, BufferUsage::Dynamic, capacity, data);
        self.write::<T>(&buffer, 0, &[]);
        buffer.name = super::instances::bound_buffer();
        buffer
    }

    /// Writes from the start, and leaves the rest undefined. For a buffer that is used several times
    /// in a frame.
    pub fn replace<T: Copy>(&mut self, buffer: &GpuBuffer, items: &[T]) {
        // Apple's GL waits for the earlier draws unless the buffer is orphaned. Other drivers
        // rename it by themselves, and a browser would fill the new one with zeros.
        if cfg!(target_os = "macos") {
            self.write::<T>(buffer, 0, &[]);
            let size = (buffer.capacity * buffer.item_size) as _;
            // SAFETY: the empty write has bound the buffer, and its size stays the same.
            unsafe {
                raw::glBufferData(raw::GL_ARRAY_BUFFER, size, std::ptr::null(), raw::GL_STREAM_DRAW)
            };
        }
        self.write(buffer, 0, items);
    }

    /// Replaces the items from `first` on.
    pub fn write<T: Copy>(&mut self, buffer: &GpuBuffer, first: usize, items: &[T]) {
        assert!(size_of::<T>() == buffer.item_size && first + items.len() <= buffer.capacity);
        self.stats.bytes_uploaded += size_of_val(items) as u32;
        // miniquad writes only at offset 0. With its bindings forgotten, an empty write leaves
        // the buffer bound, for a write of our own.
        backend().commit_frame();
        backend().buffer_update(buffer.id, BufferSource::slice(&items[..0]));
        let (offset, size) = (first * buffer.item_size, size_of_val(items));
        // SAFETY: the bytes are those of `items`, and fit the buffer.
        unsafe {
            raw::glBufferSubData(
                raw::GL_ARRAY_BUFFER,
                offset as _,
                size as _,
                items.as_ptr().cast(),
            )
        };
    }
}

/// RGBA8 and unfiltered.
#[derive(Debug)]
pub(super) struct Texture(pub(super) TextureId);

impl Texture {
    pub(super) fn new(size: IVec2) -> Self {
        let params = TextureParams {
            width: size.x as u32,
            height: size.y as u32,
            min_filter: FilterMode::Nearest,
            mag_filter: FilterMode::Nearest,
            ..TextureParams::default()
        };
        Self(backend().new_texture(TextureAccess::Static, TextureSource::Empty, params))
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        delete_later(GpuResource::Texture(self.0));
    }
}
