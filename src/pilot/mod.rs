//! Programs that play, through the same stick and buttons as a person.
#![allow(unused_variables)]

use crate::sim::{Input, Sim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PilotKind {
    Ace,
    Novice,
    Random,
    Idle,
}

pub struct Pilot {}

impl Pilot {
    pub fn new(kind: PilotKind, seed: u64) -> Self {
        todo!()
    }
    /// Call once before each tick.
    pub fn input(&mut self, sim: &Sim) -> Input {
        todo!()
    }
}
