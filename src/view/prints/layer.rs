//! What the shaders are told: `assets/shaders/print.glsl` names each value.

use super::brush::Brush;
use super::choice::Chosen;
use super::mark::Mark;
use super::shelf::Shelf;
use super::strain::BURDEN_OFFSETS;
use crate::sim::prints::{Fade, GAUGE, LINK_LENGTH, PITCH, TRACK_WIDTH};
use crate::view::gl::Gl;
use glam::Vec4;

#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub brush: &'a Brush,
    pub fade: Fade,
    pub is_smear: bool,
    /// Metres from the focus at which prints end.
    pub near_reach: f32,
    /// Of the focus above the ground.
    pub height: f32,
    pub strain: f32,
    pub scale: f32,
}

impl Layer<'_> {
    pub fn apply(&self, gl: &mut Gl, opacity: f32, life: f32, made: f32, reach: f32) {
        let own = [
            Vec4::new(opacity, life, made, f32::from(self.is_smear)),
            Vec4::new(self.fade.until, self.fade.rate, self.near_reach, reach),
            Vec4::new(GAUGE, TRACK_WIDTH, PITCH, LINK_LENGTH) * self.scale,
            Vec4::new(self.height, self.strain, BURDEN_OFFSETS[0], BURDEN_OFFSETS[1]),
        ];
        gl.apply(&self.brush.program, &own);
    }

    pub fn draw<M: Mark>(&self, gl: &mut Gl, shelf: &Shelf<M>, chosen: &[Chosen]) {
        for page in chosen {
            // One ribbon stands in for a whole road of crowded prints.
            let layer = if page.is_overdriven { Self { strain: 0.0, ..*self } } else { *self };
            Self { scale: page.scale, ..layer }.apply(
                gl,
                page.opacity,
                page.life,
                page.times[1],
                page.reach,
            );
            shelf.draw(gl, self.brush, &page.marks);
        }
    }
}
