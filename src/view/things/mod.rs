//! Models and effects, as triangles. No GL.
#![allow(unused_variables)]

use super::mesh::{Layers, Mesh};
use super::{Comfort, Shot, Sight};
use crate::level::{Files, Level, Problems, ZoneId};
use crate::sim::Sim;

pub struct Things {}

impl Things {
    pub fn new(files: &dyn Files) -> Result<Self, Problems> {
        Ok(Self {})
    }
    /// Forgets every effect.
    pub fn clear(&mut self) {}
    pub fn tick(&mut self, sim: &Sim, comfort: &Comfort) {}
    /// Solid things that never move, such as rails' posts, in pieces small enough to cull.
    pub fn fixtures(&self, level: &Level, zone: ZoneId) -> Vec<Mesh> {
        Vec::new()
    }
    /// Adds all that is in `sight`'s zone, and whatever is half-way through one of its mouths.
    pub fn paint(&mut self, sim: &Sim, shot: &Shot, sight: &Sight, layers: &mut Layers) {}
}
