//! The camera and what it shows, measured over pilots' runs with no window.

mod film;
mod goal_indicator;
mod hud;
mod lens;
mod models;
mod mouths;
mod riding;
mod runs;
mod thumbs;
mod views;
