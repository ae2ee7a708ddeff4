//! The camera and what it shows, measured over pilots' runs with no window.

mod bearings;
mod film;
mod lens;
mod models;
mod mouths;
mod runs;
mod views;
