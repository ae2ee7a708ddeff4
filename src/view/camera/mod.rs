//! The chase camera and the views that it blends into. No GL.
#![allow(unused_variables)]

use super::{Comfort, Eye};
use crate::sim::Sim;

#[derive(Default)]
pub struct Camera {}

impl Camera {
    pub fn cut(&mut self, sim: &Sim) {
        todo!()
    }
    pub fn tick(&mut self, sim: &Sim, comfort: &Comfort) {
        todo!()
    }
    /// In whichever zone the camera itself is at that instant.
    pub fn eye(&self, sim: &Sim, between: f32, aspect: f32) -> Eye {
        todo!()
    }
}
