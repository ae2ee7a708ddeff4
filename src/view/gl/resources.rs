//! GPU buffers and textures. Dropping one queues it, and the next frame deletes it.

use super::vertex_array::VertexArray;
use super::{Gl, backend};
use glam::IVec2;
use macroquad::miniquad::{
    FilterMode, Pipeline, RawId, ShaderId, TextureAccess, TextureId, TextureParams, TextureSource,
    gl as raw,
};
use std::cell::{Cell, RefCell};

pub(super) enum GpuResource {
    Buffer(u32),
    Texture(TextureId),
    Program(ShaderId, Pipeline),
}

thread_local! {
    // A drop may come after the window has closed, when GL can no longer be called.
    static TO_DELETE: RefCell<Vec<GpuResource>> = const { RefCell::new(Vec::new()) };
    pub(super) static BUFFERS_ALIVE: Cell<u32> = const { Cell::new(0) };
    /// The buffer that is known to be bound. It is 0 outside a frame, when miniquad binds its own.
    static BOUND: Cell<u32> = const { Cell::new(0) };
    static IS_IN_FRAME: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn delete_later(resource: GpuResource) {
    TO_DELETE.with_borrow_mut(|retired| retired.push(resource));
}

pub(super) fn delete_pending() {
    for resource in TO_DELETE.take() {
        match resource {
            // SAFETY: nothing draws from the buffer any more.
            GpuResource::Buffer(name) => unsafe {
                // A spare vertex array may still refer to it, which would keep its memory.
                raw::glBindBuffer(raw::GL_ARRAY_BUFFER, name);
                raw::glBufferData(raw::GL_ARRAY_BUFFER, 0, std::ptr::null(), raw::GL_STATIC_DRAW);
                raw::glDeleteBuffers(1, &name);
                BUFFERS_ALIVE.set(BUFFERS_ALIVE.get() - 1);
            },
            GpuResource::Texture(id) => backend().delete_texture(id),
            GpuResource::Program(shader, pipeline) => {
                backend().delete_pipeline(pipeline);
                backend().delete_shader(shader);
            }
        }
    }
}

pub(super) fn set_in_frame(is_in_frame: bool) {
    IS_IN_FRAME.set(is_in_frame);
    BOUND.set(0);
}

/// Vertices or instances of one `#[repr(C)]` type.
#[derive(Debug)]
pub struct GpuBuffer {
    name: u32,
    capacity: usize,
    pub(super) item_size: usize,
    /// One for each program that has drawn it.
    pub(super) vertex_arrays: RefCell<Vec<VertexArray>>,
}

impl GpuBuffer {
    /// `items` is null, or points to `capacity` of them.
    fn new<T>(capacity: usize, items: *const T, usage: u32) -> Self {
        BUFFERS_ALIVE.set(BUFFERS_ALIVE.get() + 1);
        let (item_size, vertex_arrays) = (size_of::<T>(), RefCell::default());
        let mut buffer = Self { name: 0, capacity, item_size, vertex_arrays };
        // SAFETY: GL writes one name, and reads no more items than there are.
        unsafe {
            raw::glGenBuffers(1, &mut buffer.name);
            buffer.bind();
            raw::glBufferData(
                raw::GL_ARRAY_BUFFER,
                (capacity * item_size) as _,
                items.cast(),
                usage,
            );
        }
        buffer
    }

    pub(super) fn bind(&self) {
        if BOUND.get() != self.name {
            // SAFETY: a plain state change. miniquad expects no buffer to stay bound between passes.
            unsafe { raw::glBindBuffer(raw::GL_ARRAY_BUFFER, self.name) };
            BOUND.set(if IS_IN_FRAME.get() { self.name } else { 0 });
        }
    }

    /// GL's name for it, by which draws can be sorted to save binds.
    pub fn name(&self) -> u32 {
        self.name
    }

    /// In items.
    pub fn capacity(&self) -> usize {
        self.capacity
    }
}

impl Drop for GpuBuffer {
    fn drop(&mut self) {
        delete_later(GpuResource::Buffer(self.name));
    }
}

impl Gl {
    /// A mesh that seldom changes.
    pub fn upload<T: Copy>(&mut self, items: &[T]) -> GpuBuffer {
        self.stats.buffers_created += 1;
        self.stats.meshes_built += 1;
        self.stats.bytes_uploaded += size_of_val(items) as u32;
        GpuBuffer::new(items.len(), items.as_ptr(), raw::GL_STATIC_DRAW)
    }

    /// Room for `capacity` items, to be filled by [`Gl::write`].
    pub fn reserve<T: Copy>(&mut self, capacity: usize) -> GpuBuffer {
        self.stats.buffers_created += 1;
        GpuBuffer::new::<T>(capacity, std::ptr::null(), raw::GL_DYNAMIC_DRAW)
    }

    /// Writes from the start, and leaves the rest undefined. For a buffer that is used several times
    /// in a frame.
    pub fn replace<T: Copy>(&mut self, buffer: &GpuBuffer, items: &[T]) {
        // Apple's GL waits for the earlier draws unless the buffer is orphaned. Other drivers
        // rename it by themselves, and a browser would fill the new one with zeros.
        if cfg!(target_os = "macos") {
            buffer.bind();
            let size = (buffer.capacity * buffer.item_size) as _;
            // SAFETY: the buffer is bound, and its size stays the same.
            unsafe {
                raw::glBufferData(raw::GL_ARRAY_BUFFER, size, std::ptr::null(), raw::GL_STREAM_DRAW)
            };
        }
        self.write(buffer, 0, items);
    }

    /// Sends vertices that change in each frame through `buffer`, and draws them.
    pub fn stream<T: Copy>(&mut self, buffer: &GpuBuffer, vertices: &[T]) {
        for batch in vertices.chunks(buffer.capacity) {
            self.replace(buffer, batch);
            self.draw(buffer, 0..batch.len());
        }
    }

    /// Replaces the items from `first` on.
    pub fn write<T: Copy>(&mut self, buffer: &GpuBuffer, first: usize, items: &[T]) {
        assert!(size_of::<T>() == buffer.item_size && first + items.len() <= buffer.capacity);
        self.stats.bytes_uploaded += size_of_val(items) as u32;
        buffer.bind();
        let (offset, size) = ((first * buffer.item_size) as _, size_of_val(items) as _);
        // SAFETY: the bytes are those of `items`, and fit the buffer.
        unsafe { raw::glBufferSubData(raw::GL_ARRAY_BUFFER, offset, size, items.as_ptr().cast()) };
    }
}

/// RGBA8 and unfiltered.
#[derive(Debug)]
pub(super) struct Texture(TextureId);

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

    /// To the first unit.
    pub(super) fn bind(&self) {
        // SAFETY: the texture is alive, and the rest are plain state changes.
        unsafe {
            #[allow(irrefutable_let_patterns, reason = "only Apple's systems have another kind")]
            if let RawId::OpenGl(name) = backend().texture_raw_id(self.0) {
                raw::glActiveTexture(raw::GL_TEXTURE0);
                raw::glBindTexture(raw::GL_TEXTURE_2D, name);
            }
        }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        delete_later(GpuResource::Texture(self.0));
    }
}
