//! One draw pass of marks, and its uniforms. `assets/shaders/print.glsl` names each value.

use super::culling::VisiblePage;
use super::gpu_pages::GpuPages;
use super::lod_bias::LOD_COST_OFFSETS;
use super::mark::TrackMark;
use super::pipeline::MarkPipeline;
use crate::sim::prints::{Fade, GAUGE, LINK_LENGTH, PITCH, TRACK_WIDTH};
use crate::view::gl::Gl;
use glam::Vec4;

#[derive(Clone, Copy)]
pub struct PrintPass<'a> {
    pub pipeline: &'a MarkPipeline,
    pub fade: Fade,
    pub is_smear: bool,
    /// Metres from the focus at which prints end.
    pub near_reach: f32,
    /// Of the focus above the ground.
    pub height: f32,
    pub lod_bias: f32,
    pub scale: f32,
}

impl PrintPass<'_> {
    pub fn apply(&self, gl: &mut Gl, opacity: f32, life: f32, made: f32, reach: f32) {
        let per_draw = [
            Vec4::new(opacity, life, made, f32::from(self.is_smear)),
            Vec4::new(self.fade.until, self.fade.rate, self.near_reach, reach),
            Vec4::new(GAUGE, TRACK_WIDTH, PITCH, LINK_LENGTH) * self.scale,
            Vec4::new(self.height, self.lod_bias, LOD_COST_OFFSETS[0], LOD_COST_OFFSETS[1]),
        ];
        gl.apply(&self.pipeline.program, &per_draw);
    }

    pub fn draw<M: TrackMark>(&self, gl: &mut Gl, pages: &GpuPages<M>, visible: &[VisiblePage]) {
        for page in visible {
            // Covered prints are never drawn, so their ribbon is drawn at any LOD bias.
            let lod_bias = if page.is_covered { 0.0 } else { self.lod_bias };
            let pass = Self { lod_bias, scale: page.scale, ..*self };
            pass.apply(gl, page.opacity, page.life, page.times[1], page.reach);
            pages.draw(gl, self.pipeline, &page.marks);
        }
    }
}
