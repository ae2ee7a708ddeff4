//! What tanks leave on the ground.

mod game;
mod rings;
mod stamping;
mod tank;
mod truth;
