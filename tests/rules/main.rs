//! The game's promises, each in a small scene.

mod attacks;
mod bosses;
mod branches;
mod campaign;
mod chase;
mod convoys;
mod course;
mod destruction;
mod determinism;
mod flight;
mod goals;
mod hunt;
mod momentum;
mod novice;
mod pace;
mod perception;
mod prints;
mod races;
mod rails;
mod scene;
mod score;
mod smash;
mod soak;
mod springs;
#[expect(dead_code, reason = "the `tune` example prints the other measures")]
mod stats;
mod triggers;
mod tunnels;
mod volumes;
mod weapons;
