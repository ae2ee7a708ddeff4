//! All the GL plumbing: retained buffers, programs and draw calls, each counted in [`RenderStats`].
//!
//! It keeps to GLSL 100 and WebGL 1, with no stencil and as little as 16 bits of depth.
#![allow(unsafe_code)]

mod instances;
mod program;
mod resources;

pub use macroquad::miniquad::{VertexAttribute, VertexFormat};
pub use program::{Program, ProgramDesc, RenderMode};
pub use resources::GpuBuffer;

use super::RenderStats;
use glam::{IVec2, Mat4, Vec2, Vec4};
use macroquad::miniquad::{self, PassAction, RenderingBackend, gl as raw};
use macroquad::window::get_internal_gl;
use resources::{BUFFERS_ALIVE, Texture};
use std::ops::Range;

/// What every shader knows about the zone being drawn: `assets/shaders/scene.glsl` names each part.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct SceneUniforms {
    pub view_projection: Mat4,
    pub values: [Vec4; SceneUniforms::VALUES],
}

impl SceneUniforms {
    pub const VALUES: usize = 11;
}

pub struct Gl {
    /// Since the last frame ended.
    pub stats: RenderStats,
    pub scene: SceneUniforms,
    heights: Texture,
    /// miniquad will not bind vertices without indices, though we never draw with any.
    no_indices: GpuBuffer,
}

fn backend<'a>() -> &'a mut dyn RenderingBackend {
    // SAFETY: there is one thread, and no caller keeps the reference past its own call.
    unsafe { get_internal_gl() }.quad_context
}

impl Gl {
    /// Needs a window.
    pub fn new(heights_size: IVec2) -> Self {
        Self {
            stats: RenderStats::default(),
            scene: SceneUniforms::default(),
            heights: Texture::new(heights_size),
            no_indices: GpuBuffer::no_indices(),
        }
    }

    /// Starts drawing to the window, and gives its size in pixels.
    pub fn begin(&mut self) -> Vec2 {
        // SAFETY: as for `backend`.
        unsafe { get_internal_gl() }.flush();
        resources::delete_pending();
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
        write_depth(true);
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
        write_depth(true);
        // Depth and stencil may be packed together, so clearing both is faster than clearing one.
        backend().clear(None, Some(depth), Some(0));
    }

    /// Draws with `program` until the next call. `per_draw` fills its `uniform vec4 per_draw[…]`.
    pub fn apply(&mut self, program: &Program, per_draw: &[Vec4]) {
        program.apply(&self.scene, per_draw);
    }

    /// Triangles from a range of vertices.
    pub fn draw(&mut self, buffer: &GpuBuffer, vertices: Range<usize>) {
        if vertices.is_empty() {
            return;
        }
        self.bind(&[buffer.id], vertices.len());
        // SAFETY: the range lies in the buffer that was just bound.
        assert!(vertices.end <= buffer.capacity());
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

    fn bind(&mut self, buffers: &[miniquad::BufferId], vertices: usize) {
        backend().apply_bindings_from_slice(buffers, self.no_indices.id, &[self.heights.0]);
        self.stats.draw_calls += 1;
        self.stats.triangles += vertices as u32 / 3;
    }

    /// Writes a square of the texture that `ground_height` reads.
    pub fn write_heights(&mut self, corner: IVec2, side: i32, texels: &[[u8; 4]]) {
        let (id, bytes) = (self.heights.0, texels.as_flattened());
        backend().texture_update_part(id, corner.x, corner.y, side, side, bytes);
        self.stats.bytes_uploaded += bytes.len() as u32;
    }
}

/// miniquad can only turn depth writes off together with the depth test.
fn write_depth(writes: bool) {
    // SAFETY: a plain state change that miniquad does not cache.
    unsafe { raw::glDepthMask(writes.into()) };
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
