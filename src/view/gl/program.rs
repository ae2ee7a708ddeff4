//! Shaders, and the fixed state that goes with each.

use super::instances::{self, Field};
use super::resources::{Retired, retire};
use super::{Scene, backend, write_depth};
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
const OWN_VALUES: usize = 8;

/// How a program's triangles meet what is already drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Opaque, with back faces culled.
    Solid,
    /// Blended by alpha and two-sided. Hidden by nearer things, but hides nothing itself.
    Blended,
    /// Opaque and two-sided, and writes no depth.
    Backdrop,
    /// Blended by alpha, and hides what is drawn behind it later.
    Veil,
    /// Sets depth, whatever was there, and leaves colour alone.
    Mask,
}

/// Shaders are GLSL 100. The vertex shader starts with `scene.glsl` and `ground.glsl`.
pub struct Recipe<'a> {
    pub vertex: &'a str,
    pub fragment: &'a str,
    /// In the order of their fields. Those of buffer 1 belong to an instance, and are floats.
    pub attributes: &'a [VertexAttribute],
    pub surface: Surface,
}

#[derive(Debug)]
pub struct Program {
    shader: ShaderId,
    pipeline: Pipeline,
    surface: Surface,
    pub(super) instance_fields: Vec<Field>,
}

#[repr(C)]
struct Uniforms {
    scene: Scene,
    own: [Vec4; OWN_VALUES],
}

impl Program {
    /// Needs a window.
    pub fn new(recipe: &Recipe) -> Self {
        let uniforms = vec![
            UniformDesc::new("view_projection", UniformType::Mat4),
            UniformDesc::new("scene", UniformType::Float4).array(Scene::VALUES),
            UniformDesc::new("own", UniformType::Float4).array(OWN_VALUES),
        ];
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout { uniforms },
            images: vec!["heights".into()],
        };
        let vertex = &[VERTEX_PRELUDE, recipe.vertex].concat();
        let fragment = &[FRAGMENT_PRELUDE, recipe.fragment].concat();
        let shader = backend()
            .new_shader(ShaderSource::Glsl { vertex, fragment }, meta)
            .unwrap_or_else(|error| panic!("a built-in shader is faulty: {error}"));
        let instances = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
        let layouts = [BufferLayout::default(), instances];
        let params = recipe.surface.params();
        let pipeline = backend().new_pipeline(&layouts, recipe.attributes, shader, params);
        let instance_fields = instances::fields(&pipeline, recipe.attributes);
        Self { shader, pipeline, surface: recipe.surface, instance_fields }
    }

    pub(super) fn apply(&self, scene: &Scene, own: &[Vec4]) {
        let mut uniforms = Uniforms { scene: *scene, own: Default::default() };
        uniforms.own[..own.len()].copy_from_slice(own);
        backend().apply_pipeline(&self.pipeline);
        backend().apply_uniforms(UniformsSource::table(&uniforms));
        write_depth(matches!(self.surface, Surface::Solid | Surface::Veil | Surface::Mask));
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        retire(Retired::Program(self.shader, self.pipeline));
    }
}

impl Surface {
    fn params(self) -> PipelineParams {
        let tested = PipelineParams {
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..PipelineParams::default()
        };
        let alpha = BlendValue::SourceAlpha;
        let over = |source, target| Some(BlendState::new(Equation::Add, source, target));
        match self {
            Self::Solid => PipelineParams { cull_face: CullFace::Back, ..tested },
            Self::Backdrop => tested,
            Self::Blended | Self::Veil => PipelineParams {
                color_blend: over(BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha)),
                // The window stays opaque: a browser would show the page through it.
                alpha_blend: over(BlendFactor::Zero, BlendFactor::One),
                ..tested
            },
            Self::Mask => PipelineParams {
                depth_test: Comparison::Always,
                color_write: (false, false, false, false),
                ..tested
            },
        }
    }
}
