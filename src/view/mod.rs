//! Everything that is seen. Nothing here changes the simulation.

mod air;
mod brushes;
pub mod camera;
pub mod doorways;
mod ease;
mod frame;
pub mod gl;
pub mod hud;
pub mod ink;
pub mod mesh;
mod polygon;
pub mod portals;
pub mod prints;
mod scatter;
mod scenery;
mod sight;
mod sky;
pub mod terrain;
pub mod things;
pub mod tunnels;

pub use sight::{NEAR, Sight};

use crate::geom::Pose;
use crate::level::{Files, Problems, ZoneId};
use crate::sim::{DT, Sim};
use brushes::Brushes;
use frame::Frame;
use gl::Gl;
use glam::Vec2;
use portals::Portals;
use scenery::Scenery;
use std::sync::Arc;
use terrain::Heights;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Quality {
    Low,
    High,
}

/// The player's choices about the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    pub roll: bool,
    pub shake: bool,
    pub flashes: bool,
    /// Degrees across, at 16:9.
    pub field_of_view: f32,
}

impl Default for Comfort {
    fn default() -> Self {
        Self { roll: true, shake: true, flashes: true, field_of_view: 88.0 }
    }
}

/// A camera at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    pub zone: ZoneId,
    pub pose: Pose,
    /// The tangents of half the field of view, across and up.
    pub spread: Vec2,
}

/// Another run's craft, drawn faintly.
#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    pub zone: ZoneId,
    pub pose: Pose,
    pub fold: f32,
}

/// What to draw besides the simulation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shot {
    /// How far the clock is from the last tick but one to the last, from 0 to 1.
    pub between: f32,
    pub ghost: Option<Ghost>,
    /// Drawn in place of the simulation's craft, for a replay that only has poses.
    pub stand_in: Option<Ghost>,
    /// A free camera.
    pub eye: Option<Eye>,
    pub shows_colliders: bool,
}

/// What the last frame cost, and what is held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub triangles: u32,
    pub draw_calls: u32,
    pub bytes_uploaded: u32,
    pub meshes_built: u32,
    pub buffers_created: u32,
    pub buffers_alive: u32,
}

/// Needs a window.
pub struct View {
    pub quality: Quality,
    pub comfort: Comfort,
    pub camera: camera::Camera,
    pub things: things::Things,
    gl: Gl,
    brushes: Brushes,
    prints: prints::Pages,
    /// Of the level last shown.
    shown: Option<(Scenery, Portals)>,
    layers: mesh::Layers,
    stats: Stats,
}

impl View {
    pub fn new(files: &dyn Files, quality: Quality) -> Result<Self, Problems> {
        let things = things::Things::new(files)?;
        let mut gl = Gl::new(Heights::SIZE);
        Ok(Self {
            quality,
            comfort: Comfort::default(),
            camera: camera::Camera::default(),
            things,
            brushes: Brushes::new(&mut gl),
            prints: prints::Pages::new(&mut gl),
            gl,
            shown: None,
            layers: mesh::Layers::default(),
            stats: Stats::default(),
        })
    }

    /// After a new level, a reload or a restart: builds what changed, and cuts the camera.
    pub fn show(&mut self, sim: &Sim) {
        let level = sim.level();
        if self.shown.as_ref().is_none_or(|(scenery, _)| !Arc::ptr_eq(&scenery.level, level)) {
            let old = self.shown.take().map(|(scenery, _)| scenery);
            let scenery = Scenery::new(&mut self.gl, level.clone(), &self.things, old);
            self.shown = Some((scenery, Portals::new(level.clone())));
        }
        self.prints.show(&mut self.gl, sim);
        self.things.clear();
        self.camera.cut(sim);
    }

    /// After every tick.
    pub fn tick(&mut self, sim: &Sim) {
        self.camera.tick(sim, &self.comfort);
        self.things.tick(sim, &self.comfort);
    }

    /// Draws the world to the window, and says from where. The HUD goes on top.
    pub fn draw(&mut self, sim: &Sim, shot: &Shot) -> Eye {
        let (scenery, portals) = self.shown.as_mut().expect("a level is shown before it is drawn");
        let pixels = self.gl.begin().max(Vec2::ONE);
        let aspect = pixels.x / pixels.y;
        let eye = shot.eye.unwrap_or_else(|| self.camera.eye(sim, shot.between, aspect));
        let time = sim.time() - (1.0 - shot.between) * DT;
        let reach = sim.level()[eye.zone].palette.sight;
        let vista = portals.survey(Sight::new(eye, pixels, time, self.quality, reach));
        scenery.follow(&mut self.gl, sim);
        let mut frame = Frame {
            gl: &mut self.gl,
            brushes: &self.brushes,
            scenery,
            portals,
            things: &mut self.things,
            prints: &mut self.prints,
            layers: &mut self.layers,
            sim,
            shot,
            comfort: self.comfort,
            pixels,
            finished: Vec::new(),
        };
        frame.draw(&vista);
        scenery.look_ahead(&mut self.gl, &eye, self.quality);
        self.stats = self.gl.end();
        eye
    }

    /// Includes whatever was built between that frame and the one before.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}
