//! One draw pass of marks, and its uniforms. `assets/shaders/print.glsl` names each value.

use super::culling::VisiblePage;
use super::gpu_pages::GpuPages;
use super::lod_bias::LOD_COST_OFFSETS;
use super::pipeline::MarkPipeline;
use crate::sim::prints::{Fade, GAUGE, LINK_LENGTH, PITCH, TRACK_WIDTH, TrailSegment};
use crate::view::gl::{Gl, GpuBuffer};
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
}

/// A segment of a far trail as it is drawn. There are few, so they are sent in each frame.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Ribbon {
    pub segment: TrailSegment,
    pub scale: f32,
    /// Its opacity, life, reach and LOD bias.
    pub page: [f32; 4],
}

impl PrintPass<'_> {
    fn uniforms(&self) -> [Vec4; 3] {
        [
            Vec4::new(self.fade.until, self.fade.rate, self.near_reach, self.is_smear.into()),
            Vec4::new(GAUGE, TRACK_WIDTH, PITCH, LINK_LENGTH),
            Vec4::new(self.height, LOD_COST_OFFSETS[0], LOD_COST_OFFSETS[1], 0.0),
        ]
    }

    fn values_of(&self, page: &VisiblePage) -> [f32; 4] {
        // Covered prints are never drawn, so their ribbon is drawn at any LOD bias.
        [page.opacity, page.life, page.reach, if page.is_covered { 0.0 } else { self.lod_bias }]
    }

    pub fn draw_prints(&self, gl: &mut Gl, pages: &GpuPages, visible: &[VisiblePage]) {
        let [a, b, c] = self.uniforms();
        for page in visible {
            let made = Vec4::new(page.times[1], page.scale, 0.0, 0.0);
            gl.apply(&self.pipeline.program, &[a, b, c, self.values_of(page).into(), made]);
            pages.draw(gl, self.pipeline, &page.marks);
        }
    }

    /// `segments` has each slot's segment.
    pub fn ribbons(&self, segments: &[TrailSegment], visible: &[VisiblePage]) -> Vec<Ribbon> {
        let of_page = |visible: &VisiblePage| {
            let (scale, page) = (visible.scale, self.values_of(visible));
            segments[visible.marks.clone()].iter().map(move |&segment| Ribbon {
                segment,
                scale,
                page,
            })
        };
        visible.iter().flat_map(of_page).collect()
    }

    pub fn draw_ribbons(&self, gl: &mut Gl, buffer: &GpuBuffer, ribbons: &[Ribbon]) {
        if !ribbons.is_empty() {
            gl.replace(buffer, ribbons);
            gl.apply(&self.pipeline.program, &self.uniforms());
            self.pipeline.draw(gl, buffer, 0..ribbons.len());
        }
    }
}
