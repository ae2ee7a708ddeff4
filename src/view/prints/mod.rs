//! Track prints on the GPU.
#![allow(unused_variables)]

use super::{Sight, gl::Gl};
use crate::sim::Sim;

pub struct Pages {}

impl Pages {
    pub fn new(gl: &mut Gl) -> Self {
        Self {}
    }
    pub fn show(&mut self, gl: &mut Gl, sim: &Sim) {}
    pub fn draw(&mut self, gl: &mut Gl, sim: &Sim, sight: &Sight) {}
}
