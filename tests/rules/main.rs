//! The game's promises, each in a small scene.

mod attacks;
mod campaign;
mod convoys;
mod destruction;
mod determinism;
mod flight;
mod goals;
mod novice;
mod prints;
mod rails;
mod scene;
mod score;
mod soak;
mod springs;
mod tunnels;
mod volumes;
mod weapons;
