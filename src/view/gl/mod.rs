//! All the GL plumbing: retained buffers, programs and draw calls, each counted in [`RenderStats`].
//!
//! It keeps to GLSL 100 and WebGL 1, with no stencil and as little as 16 bits of depth.
//! Each call is costly in a browser, so none is made that would change nothing. miniquad binds a
//! buffer in some twenty calls, so buffers and uniforms are handled here.
#![allow(unsafe_code)]

mod mesh_pool;
mod program;
mod render_mode;
mod resources;
mod vertex_array;

pub use macroquad::miniquad::{VertexAttribute, VertexFormat};
pub use mesh_pool::{MeshPool, PooledMesh};
pub use program::{Program, ProgramDesc};
pub use render_mode::RenderMode;
pub use resources::GpuBuffer;

use super::RenderStats;
use glam::{IVec2, Mat4, Vec2, Vec4};
use macroquad::miniquad::{self, PassAction, RenderingBackend, gl as raw};
use macroquad::window::get_internal_gl;
use program::PerDraw;
use resources::{BUFFERS_ALIVE, Texture};
use std::ops::Range;
use vertex_array::VertexArray;

const VERTEX_ARRAY_BINDING: u32 = 0x85B5;

/// What every shader knows about the zone being drawn: `assets/shaders/scene.glsl` names each part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SceneUniforms {
    pub view_projection: Mat4,
    pub values: [Vec4; SceneUniforms::VALUES],
}

impl SceneUniforms {
    pub const VALUES: usize = 11;
}

impl Default for SceneUniforms {
    /// As GL sets the uniforms of a new program.
    fn default() -> Self {
        Self { view_projection: Mat4::ZERO, values: Default::default() }
    }
}

pub struct Gl {
    /// Since the last frame ended.
    pub stats: RenderStats,
    pub scene: SceneUniforms,
    heights: Texture,
    /// The program for the next draw, and its values. Nothing is sent until that draw.
    wanted: Option<Program>,
    per_draw: PerDraw,
    /// What GL has.
    program: Option<Program>,
    vertex_array: u32,
    mode: RenderMode,
    miniquads_vertex_array: u32,
}

fn backend<'a>() -> &'a mut dyn RenderingBackend {
    // SAFETY: there is one thread, and no caller keeps the reference past its own call.
    unsafe { get_internal_gl() }.quad_context
}

/// GL's own name for what is bound.
fn bound(binding: u32) -> u32 {
    let mut name = 0;
    // SAFETY: both bindings that we ask about are one integer.
    unsafe { raw::glGetIntegerv(binding, &mut name) };
    name as u32
}

impl Gl {
    /// Needs a window.
    pub fn new(heights_size: IVec2) -> Self {
        // From here on, miniquad takes no buffer to be bound between its passes.
        backend().commit_frame();
        Self {
            stats: RenderStats::default(),
            scene: SceneUniforms::default(),
            heights: Texture::new(heights_size),
            wanted: None,
            per_draw: PerDraw::new(),
            program: None,
            vertex_array: 0,
            mode: RenderMode::BASE,
            miniquads_vertex_array: bound(VERTEX_ARRAY_BINDING),
        }
    }

    /// Starts drawing to the window, and gives its size in pixels.
    pub fn begin(&mut self) -> Vec2 {
        // SAFETY: as for `backend`.
        unsafe { get_internal_gl() }.flush();
        resources::delete_pending();
        resources::set_in_frame(true);
        // This makes miniquad bind its own texture again, after ours.
        backend().commit_frame();
        self.heights.bind();
        // Each zone clears its own depth.
        let black = Some((0.0, 0.0, 0.0, 1.0));
        backend().begin_default_pass(PassAction::Clear {
            color: black,
            depth: None,
            stencil: None,
        });
        miniquad::window::screen_size().into()
    }

    /// Returns the window to macroquad, and returns and resets the statistics.
    pub fn end(&mut self) -> RenderStats {
        self.set_mode(RenderMode::BASE);
        self.bind_vertex_array(self.miniquads_vertex_array);
        self.program = None;
        resources::set_in_frame(false);
        backend().end_render_pass();
        RenderStats { buffers_alive: BUFFERS_ALIVE.get(), ..std::mem::take(&mut self.stats) }
    }

    /// Keeps drawing and clearing within a rectangle of pixels, counted from the bottom left.
    pub fn scissor(&mut self, min: IVec2, max: IVec2) {
        // SAFETY: a plain state change, which miniquad also makes with each pipeline.
        unsafe { raw::glEnable(raw::GL_SCISSOR_TEST) };
        backend().apply_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
    }

    /// 0 is nearest and 1 furthest.
    pub fn clear_depth(&mut self, depth: f32) {
        if !self.mode.writes_depth() {
            self.set_mode(RenderMode::BASE);
        }
        // Depth and stencil may be packed together, so clearing both is faster than clearing one.
        backend().clear(None, Some(depth), Some(0));
    }

    /// Draws with `program` until the next call. `per_draw` fills its `uniform vec4 per_draw[…]`.
    pub fn apply(&mut self, program: &Program, per_draw: &[Vec4]) {
        self.wanted = Some(program.clone());
        self.per_draw = per_draw.iter().copied().collect();
    }

    /// Triangles from a range of vertices.
    pub fn draw(&mut self, buffer: &GpuBuffer, vertices: Range<usize>) {
        if vertices.is_empty() {
            return;
        }
        self.prepare_draw(buffer, vertices.len());
        assert!(vertices.end <= buffer.capacity());
        // SAFETY: the range lies in the buffer that was just bound.
        unsafe { raw::glDrawArrays(raw::GL_TRIANGLES, vertices.start as _, vertices.len() as _) };
    }

    /// Draws ascending ranges, with adjacent ones merged into one call.
    pub fn draw_ranges(&mut self, buffer: &GpuBuffer, ranges: impl Iterator<Item = Range<usize>>) {
        let mut run = 0..0;
        for next in ranges {
            if next.start != run.end {
                self.draw(buffer, run);
                run = next.start..next.start;
            }
            run.end = next.end;
        }
        self.draw(buffer, run);
    }

    /// All of `shape`, once for each of a range of `instances`.
    pub fn draw_instanced(
        &mut self,
        shape: &GpuBuffer,
        instances: &GpuBuffer,
        range: Range<usize>,
    ) {
        if range.is_empty() {
            return;
        }
        assert!(range.end <= instances.capacity());
        let program = self.prepare_draw(shape, shape.capacity() * range.len());
        // WebGL 1 cannot start at an instance other than the first.
        vertex_array::point_at(program, true, instances, range.start);
        let (vertices, count) = (shape.capacity() as _, range.len() as _);
        // SAFETY: both buffers are long enough.
        unsafe { raw::glDrawArraysInstanced(raw::GL_TRIANGLES, 0, vertices, count) };
    }

    fn prepare_draw(&mut self, buffer: &GpuBuffer, vertices: usize) -> &Program {
        let program = self.wanted.clone().expect("a program is applied before a draw");
        program.switch_from(self.program.as_ref());
        program.set_uniforms(&self.scene, &self.per_draw);
        self.set_mode(program.mode());
        let mut arrays = buffer.vertex_arrays.borrow_mut();
        match arrays.iter().find(|array| array.program == program.name()) {
            Some(array) => self.bind_vertex_array(array.name),
            None => {
                let array = VertexArray::new(&program, buffer);
                self.vertex_array = array.name;
                arrays.push(array);
            }
        }
        self.stats.draw_calls += 1;
        self.stats.triangles += vertices as u32 / 3;
        self.program.insert(program)
    }

    fn bind_vertex_array(&mut self, name: u32) {
        if std::mem::replace(&mut self.vertex_array, name) != name {
            // SAFETY: vertex arrays are never deleted.
            unsafe { raw::glBindVertexArray(name) };
        }
    }

    fn set_mode(&mut self, mode: RenderMode) {
        mode.switch_from(std::mem::replace(&mut self.mode, mode));
    }

    /// During a frame, writes a square of the texture that `ground_height` reads.
    pub fn write_heights(&mut self, IVec2 { x, y }: IVec2, side: i32, texels: &[[u8; 4]]) {
        assert_eq!(texels.len(), (side * side) as usize);
        let (format, kind, bytes) = (raw::GL_RGBA, raw::GL_UNSIGNED_BYTE, texels.as_ptr().cast());
        // SAFETY: `begin` has bound the texture, and there are texels for the whole square.
        unsafe {
            raw::glTexSubImage2D(raw::GL_TEXTURE_2D, 0, x, y, side, side, format, kind, bytes)
        };
        self.stats.bytes_uploaded += size_of_val(texels) as u32;
    }
}

/// Waits until all that was drawn is really drawn, so that a frame can be timed.
pub fn finish() {
    // SAFETY: as for `backend`.
    unsafe {
        get_internal_gl().flush();
        raw::glFinish();
    }
}

/// The window's pixels as they have been drawn so far, from the bottom row up.
pub fn pixels() -> Vec<[u8; 4]> {
    finish();
    let size = Vec2::from(miniquad::window::screen_size()).as_ivec2();
    let mut pixels = vec![[0; 4]; size.element_product() as usize];
    let (format, bytes) = (raw::GL_RGBA, raw::GL_UNSIGNED_BYTE);
    // SAFETY: there is room for every pixel that is asked for.
    unsafe { raw::glReadPixels(0, 0, size.x, size.y, format, bytes, pixels.as_mut_ptr().cast()) };
    pixels
}
