//! Everything that is seen. Nothing here changes the simulation.

pub mod camera;
pub mod canvas;
mod damping;
mod frame;
mod frustum;
pub mod gl;
pub mod hud;
pub mod mesh;
mod noise;
mod pipelines;
pub mod portals;
pub mod prints;
mod scene_uniforms;
mod sky;
mod static_scene;
pub mod terrain;
pub mod things;
pub mod tunnels;
pub mod zone_links;

pub use frustum::{Frustum, NEAR};

use crate::data::{Files, Problems};
use crate::geom::Pose;
use crate::level::ZoneId;
use crate::sim::{DT, Sim};
use frame::FrameRenderer;
use gl::Gl;
use glam::Vec2;
use pipelines::Pipelines;
use static_scene::{CHUNKS_PER_FRAME, SpareScenes, StaticScene};
use terrain::HeightTexture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Quality {
    Low,
    High,
}

/// The player's options against motion sickness and flashing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ComfortOptions {
    pub roll: bool,
    pub shake: bool,
    pub flashes: bool,
    /// Degrees across, at 16:9.
    pub field_of_view: f32,
}

impl Default for ComfortOptions {
    fn default() -> Self {
        Self { roll: true, shake: true, flashes: true, field_of_view: 88.0 }
    }
}

/// The camera's zone, pose and field of view for one frame.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    pub zone: ZoneId,
    pub pose: Pose,
    /// The tangents of half the field of view, across and up.
    pub tan_half_fov: Vec2,
}

/// Another run's craft, drawn faintly.
#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    pub zone: ZoneId,
    pub pose: Pose,
    pub fold: f32,
}

/// What a frame needs besides the simulation.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameParams {
    /// The interpolation factor from the previous tick to the latest one, from 0 to 1.
    pub alpha: f32,
    pub ghost: Option<Ghost>,
    /// Drawn in place of the simulation's craft, for a replay that only has poses.
    pub replay_craft: Option<Ghost>,
    /// A free camera.
    pub eye: Option<Eye>,
    pub shows_colliders: bool,
}

/// The cost of the last frame, and the number of live buffers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RenderStats {
    pub triangles: u32,
    pub draw_calls: u32,
    pub bytes_uploaded: u32,
    pub meshes_built: u32,
    pub buffers_created: u32,
    pub buffers_alive: u32,
}

/// The renderer of the 3D world. It needs a window.
pub struct View {
    pub quality: Quality,
    pub comfort: ComfortOptions,
    pub camera: camera::Camera,
    pub things: things::Things,
    gl: Gl,
    pipelines: Pipelines,
    prints: prints::PrintRenderer,
    /// Of the level last shown.
    shown: Option<StaticScene>,
    spare: SpareScenes,
    layers: mesh::MeshLayers,
    stats: RenderStats,
}

impl View {
    pub fn new(files: &dyn Files, quality: Quality) -> Result<Self, Problems> {
        let things = things::Things::new(files)?;
        let mut gl = Gl::new(HeightTexture::SIZE);
        Ok(Self {
            quality,
            comfort: ComfortOptions::default(),
            camera: camera::Camera::default(),
            things,
            pipelines: Pipelines::new(&mut gl),
            prints: prints::PrintRenderer::new(&mut gl),
            gl,
            shown: None,
            spare: SpareScenes::default(),
            layers: mesh::MeshLayers::default(),
            stats: RenderStats::default(),
        })
    }

    /// After a new level, a reload or a restart: builds what changed, and cuts the camera.
    pub fn show(&mut self, sim: &Sim) {
        self.shown = Some(self.spare.exchange(&mut self.gl, sim, self.shown.take()));
        self.prints.show(&mut self.gl, sim);
        self.things.clear();
        self.camera.cut(sim);
    }

    /// After every tick.
    pub fn tick(&mut self, sim: &Sim) {
        if sim.has_entered_land() {
            self.shown = Some(self.spare.exchange(&mut self.gl, sim, self.shown.take()));
            self.prints.enter_land(sim);
        }
        self.camera.tick(sim, &self.comfort);
        self.things.tick(sim, &self.comfort);
    }

    /// Draws the world to the window, and returns the eye that it used. The HUD is drawn later.
    pub fn draw(&mut self, sim: &Sim, params: &FrameParams) -> Eye {
        let mut scene = self.shown.take().expect("a level is shown before it is drawn");
        let pixels = self.gl.begin().max(Vec2::ONE);
        let aspect = pixels.x / pixels.y;
        let eye = params.eye.unwrap_or_else(|| self.camera.eye(sim, params.alpha, aspect));
        let time = sim.time() - (1.0 - params.alpha) * DT;
        let reach = sim.level()[eye.zone].palette.sight;
        let node = scene.portals.build_tree(Frustum::new(eye, pixels, time, self.quality, reach));
        scene.sync(&mut self.gl, sim);
        self.prints.sync(&mut self.gl, sim);
        let finished = Vec::new();
        FrameRenderer { view: self, scene: &mut scene, sim, params, pixels, finished }.draw(&node);
        let mut budget = CHUNKS_PER_FRAME;
        scene.preload(&mut self.gl, &eye, self.quality, &mut budget);
        self.spare.update(&mut self.gl, sim, self.quality, &mut budget);
        self.prints.preload(&mut self.gl, sim);
        self.shown = Some(scene);
        self.stats = self.gl.end();
        eye
    }

    /// Includes whatever was built between that frame and the one before.
    pub fn stats(&self) -> RenderStats {
        self.stats
    }
}
