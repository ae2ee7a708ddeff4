//! Shaders, and their uniforms.

use super::render_mode::{RenderMode, base_params};
use super::resources::{GpuResource, delete_later};
use super::{SceneUniforms, backend, bound};
use glam::Vec4;
use macroquad::miniquad::{
    BufferLayout, Pipeline, ShaderId, ShaderMeta, ShaderSource, UniformBlockLayout,
    VertexAttribute, VertexFormat, VertexStep, gl as raw,
};
use std::cell::Cell;
use std::ffi::CString;
use std::rc::Rc;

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
const CURRENT_PROGRAM: u32 = 0x8B8D;

/// The values of `uniform vec4 per_draw[…]`.
pub(super) type PerDraw = arrayvec::ArrayVec<Vec4, 8>;

/// Shaders are GLSL 100. The vertex shader starts with `scene.glsl` and `ground.glsl`.
pub struct ProgramDesc<'a> {
    pub vertex: &'a str,
    pub fragment: &'a str,
    /// In the order of their fields. Those of buffer 1 belong to an instance.
    pub attributes: &'a [VertexAttribute],
    pub mode: RenderMode,
}

#[derive(Clone)]
pub struct Program(Rc<LinkedProgram>);

struct LinkedProgram {
    name: u32,
    shader: ShaderId,
    pipeline: Pipeline,
    mode: RenderMode,
    attributes: Vec<Attribute>,
    /// The locations of `view_projection`, `scene` and `per_draw`.
    uniforms: [i32; 3],
    /// What its uniforms hold.
    scene: Cell<SceneUniforms>,
    per_draw: Cell<PerDraw>,
}

pub(super) struct Attribute {
    pub location: u32,
    pub components: i32,
    /// GL's name for the type of a component.
    pub kind: u32,
    pub offset: usize,
    pub is_per_instance: bool,
}

impl Program {
    /// Needs a window.
    pub fn new(desc: &ProgramDesc) -> Self {
        // Uniforms are set here and not by miniquad, and the one sampler keeps to its default unit.
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout { uniforms: Vec::new() },
            images: Vec::new(),
        };
        let vertex = &[VERTEX_PRELUDE, desc.vertex].concat();
        let fragment = &[FRAGMENT_PRELUDE, desc.fragment].concat();
        let shader = backend()
            .new_shader(ShaderSource::Glsl { vertex, fragment }, meta)
            .unwrap_or_else(|error| panic!("a built-in shader is faulty: {error}"));
        let instances = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
        let layouts = [BufferLayout::default(), instances];
        let pipeline = backend().new_pipeline(&layouts, desc.attributes, shader, base_params());
        backend().apply_pipeline(&pipeline);
        let name = bound(CURRENT_PROGRAM);
        // SAFETY: a query about a linked program, by a name that outlives the call.
        let uniforms = [c"view_projection", c"scene", c"per_draw"]
            .map(|uniform| unsafe { raw::glGetUniformLocation(name, uniform.as_ptr()) });
        let (attributes, mode) = (locate_attributes(name, desc.attributes), desc.mode);
        let (scene, per_draw) = Default::default();
        Self(Rc::new(LinkedProgram {
            name,
            shader,
            pipeline,
            mode,
            attributes,
            uniforms,
            scene,
            per_draw,
        }))
    }

    pub(super) fn name(&self) -> u32 {
        self.0.name
    }

    pub(super) fn attributes(&self) -> &[Attribute] {
        &self.0.attributes
    }

    pub(super) fn mode(&self) -> RenderMode {
        self.0.mode
    }

    /// Makes it current in place of `before`. The first of a frame leaves GL in `RenderMode::BASE`.
    pub(super) fn switch_from(&self, before: Option<&Self>) {
        match before {
            Some(before) if before.name() == self.name() => {}
            // SAFETY: the program is linked.
            Some(_) => unsafe { raw::glUseProgram(self.name()) },
            None => backend().apply_pipeline(&self.0.pipeline),
        }
    }

    /// Sends those that have changed. It must be current.
    pub(super) fn set_uniforms(&self, scene: &SceneUniforms, per_draw: &PerDraw) {
        let [matrix, scene_values, draw_values] = self.0.uniforms;
        // SAFETY: GL reads as many values as each slice has.
        let send = |location: i32, values: &[Vec4]| unsafe {
            if location >= 0 && !values.is_empty() {
                raw::glUniform4fv(location, values.len() as _, values.as_ptr().cast());
            }
        };
        if self.0.scene.replace(*scene) != *scene {
            if matrix >= 0 {
                // SAFETY: a matrix is sixteen floats.
                unsafe {
                    raw::glUniformMatrix4fv(matrix, 1, 0, scene.view_projection.as_ref().as_ptr())
                };
            }
            send(scene_values, &scene.values);
        }
        if self.0.per_draw.replace(per_draw.clone()) != *per_draw {
            send(draw_values, per_draw);
        }
    }
}

impl Drop for LinkedProgram {
    fn drop(&mut self) {
        delete_later(GpuResource::Program(self.shader, self.pipeline));
    }
}

fn locate_attributes(program: u32, attributes: &[VertexAttribute]) -> Vec<Attribute> {
    let mut ends = [0; 2];
    let locate = |&VertexAttribute { name, format, buffer_index, .. }: &VertexAttribute| {
        let offset = ends[buffer_index];
        ends[buffer_index] += format.size_bytes() as usize;
        let name = CString::new(name).ok()?;
        // SAFETY: a query about a linked program, by a name that outlives the call.
        let location = unsafe { raw::glGetAttribLocation(program, name.as_ptr()) };
        Some(Attribute {
            // An attribute that the shader never reads has no location.
            location: location.try_into().ok()?,
            components: format.components(),
            kind: if format == VertexFormat::Byte4 { raw::GL_UNSIGNED_BYTE } else { raw::GL_FLOAT },
            offset,
            is_per_instance: buffer_index == 1,
        })
    };
    attributes.iter().filter_map(locate).collect()
}
