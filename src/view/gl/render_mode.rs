//! Blending, culling and depth state. miniquad sets one mode, and the others are changes to that.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Comparison, Equation, PipelineParams, gl as raw,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RenderMode {
    /// Opaque, with back faces culled.
    Opaque,
    /// Blended by alpha and two-sided. Hidden by nearer things, but hides nothing itself.
    Blended,
    /// Opaque and two-sided, and writes no depth.
    Background,
    /// Blended by alpha, and hides what is drawn behind it later.
    BlendedWithDepth,
    /// Sets depth, whatever was there, and leaves colour alone.
    DepthOnly,
}

/// Those of [`RenderMode::BASE`].
pub(super) fn base_params() -> PipelineParams {
    let alpha = BlendValue::SourceAlpha;
    let over = |source, target| Some(BlendState::new(Equation::Add, source, target));
    PipelineParams {
        depth_test: Comparison::LessOrEqual,
        depth_write: true,
        color_blend: over(BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha)),
        // The window stays opaque: a browser would show the page through it.
        alpha_blend: over(BlendFactor::Zero, BlendFactor::One),
        ..PipelineParams::default()
    }
}

impl RenderMode {
    /// What miniquad takes GL's state to be. It must be so again when a frame ends.
    pub(super) const BASE: Self = Self::BlendedWithDepth;

    pub(super) fn writes_depth(self) -> bool {
        !matches!(self, Self::Blended | Self::Background)
    }

    pub(super) fn switch_from(self, before: Self) {
        let changed =
            |is_on: fn(Self) -> bool| Some(is_on(self)).filter(|&now| now != is_on(before));
        let blends = changed(|mode| matches!(mode, Self::Blended | Self::BlendedWithDepth));
        let culls = changed(|mode| mode == Self::Opaque);
        // SAFETY: plain state changes.
        unsafe {
            for (feature, is_on) in [(raw::GL_BLEND, blends), (raw::GL_CULL_FACE, culls)] {
                match is_on {
                    Some(true) => raw::glEnable(feature),
                    Some(false) => raw::glDisable(feature),
                    None => {}
                }
            }
            if let Some(writes) = changed(Self::writes_depth) {
                raw::glDepthMask(writes.into());
            }
            if let Some(is_usual) = changed(|mode| mode != Self::DepthOnly) {
                let mask = is_usual.into();
                raw::glColorMask(mask, mask, mask, mask);
                raw::glDepthFunc(if is_usual { raw::GL_LEQUAL } else { raw::GL_ALWAYS });
            }
        }
    }
}
