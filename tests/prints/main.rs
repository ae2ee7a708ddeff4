//! What tanks leave on the ground.

mod rings;
mod stamping;
mod tank;
mod truth;
