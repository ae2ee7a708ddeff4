//! Everything that is seen. Nothing here changes the simulation.
#![allow(unused_variables)]

pub mod camera;
pub mod gl;
pub mod ink;
pub mod mesh;
pub mod prints;
pub mod things;

use crate::geom::Pose;
use crate::level::{Files, Problems, ZoneId};
use crate::sim::Sim;
use glam::{Mat4, Vec2, Vec3};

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

/// A camera at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    pub zone: ZoneId,
    pub pose: Pose,
    /// The tangents of half the field of view, across and up.
    pub spread: Vec2,
}

/// One zone as the camera sees it, from within or through mouths, in that zone's coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    pub zone: ZoneId,
    pub eye: Pose,
    pub view_projection: Mat4,
    /// The size of a pixel one metre away.
    pub pixel: f32,
    /// The simulation's time, between ticks.
    pub time: f32,
    pub quality: Quality,
}

impl Sight {
    /// Whether any of a sphere is in the frustum and nearer than the haze.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        todo!()
    }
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
}

impl View {
    pub fn new(files: &dyn Files, quality: Quality) -> Result<Self, Problems> {
        todo!()
    }
    /// After a new level, a reload or a restart: builds what changed, and cuts the camera.
    pub fn show(&mut self, sim: &Sim) {
        todo!()
    }
    /// After every tick.
    pub fn tick(&mut self, sim: &Sim) {
        todo!()
    }
    /// Draws the world to the window, and says from where. The HUD goes on top.
    pub fn draw(&mut self, sim: &Sim, shot: &Shot) -> Eye {
        todo!()
    }
    pub fn stats(&self) -> Stats {
        todo!()
    }
}
