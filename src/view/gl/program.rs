//! Shaders, and the fixed state that goes with each.

use super::instances::{self, InstanceAttribute};
use super::resources::{GpuResource, delete_later};
use super::{SceneUniforms, backend, write_depth};
use glam::Vec4;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline,
    PipelineParams, ShaderId, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexStep,
};

const VERTEX_PRELUDE: &str = concat!(
    "#version 100\n",
    include_str!("../../../assets/shaders/scene.glsl"),
    include_str!("../../../assets/shaders/ground.glsl"),
);
/// Software renderers emulate any lower precision, which nearly doubles their frame.
const FRAGMENT_PRELUDE: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
";
const DRAW_VALUES: usize = 8;

/// A program's blending, culling and depth state.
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

/// Shaders are GLSL 100. The vertex shader starts with `scene.glsl` and `ground.glsl`.
pub struct ProgramDesc<'a> {
    pub vertex: &'a str,
    pub fragment: &'a str,
    /// In the order of their fields. Those of buffer 1 belong to an instance, and are floats.
    pub attributes: &'a [VertexAttribute],
    pub mode: RenderMode,
}

#[derive(Debug)]
pub struct Program {
    shader: ShaderId,
    pipeline: Pipeline,
    mode: RenderMode,
    pub(super) instance_attributes: Vec<InstanceAttribute>,
}

#[repr(C)]
struct Uniforms {
    scene: SceneUniforms,
    per_draw: [Vec4; DRAW_VALUES],
}

impl Program {
    /// Needs a window.
    pub fn new(desc: &ProgramDesc) -> Self {
        let uniforms = vec![
            UniformDesc::new("view_projection", UniformType::Mat4),
            UniformDesc::new("scene", UniformType::Float4).array(SceneUniforms::VALUES),
            UniformDesc::new("per_draw", UniformType::Float4).array(DRAW_VALUES),
        ];
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout { uniforms },
            images: vec!["heights".into()],
        };
        let vertex = &[VERTEX_PRELUDE, desc.vertex].concat();
        let fragment = &[FRAGMENT_PRELUDE, desc.fragment].concat();
        let shader = backend()
            .new_shader(ShaderSource::Glsl { vertex, fragment }, meta)
            .unwrap_or_else(|error| panic!("a built-in shader is faulty: {error}"));
        let instances = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
        let layouts = [BufferLayout::default(), instances];
        let params = desc.mode.params();
        let pipeline = backend().new_pipeline(&layouts, desc.attributes, shader, params);
        let instance_attributes = instances::locate_attributes(&pipeline, desc.attributes);
        Self { shader, pipeline, mode: desc.mode, instance_attributes }
    }

    pub(super) fn apply(&self, scene: &SceneUniforms, per_draw: &[Vec4]) {
        let mut uniforms = Uniforms { scene: *scene, per_draw: Default::default() };
        uniforms.per_draw[..per_draw.len()].copy_from_slice(per_draw);
        backend().apply_pipeline(&self.pipeline);
        backend().apply_uniforms(UniformsSource::table(&uniforms));
        write_depth(matches!(
            self.mode,
            RenderMode::Opaque | RenderMode::BlendedWithDepth | RenderMode::DepthOnly
        ));
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        delete_later(GpuResource::Program(self.shader, self.pipeline));
    }
}

impl RenderMode {
    fn params(self) -> PipelineParams {
        let tested = PipelineParams {
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..PipelineParams::default()
        };
        let alpha = BlendValue::SourceAlpha;
        let over = |source, target| Some(BlendState::new(Equation::Add, source, target));
        match self {
            Self::Opaque => PipelineParams { cull_face: CullFace::Back, ..tested },
            Self::Background => tested,
            Self::Blended | Self::BlendedWithDepth => PipelineParams {
                color_blend: over(BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha)),
                // The window stays opaque: a browser would show the page through it.
                alpha_blend: over(BlendFactor::Zero, BlendFactor::One),
                ..tested
            },
            Self::DepthOnly => PipelineParams {
                depth_test: Comparison::Always,
                color_write: (false, false, false, false),
                ..tested
            },
        }
    }
}
