//! Levels, from text to what the game plays.
//!
//! `text` reads RON into the `schema`, `build` resolves its names and makes the geometry, and
//! `check` looks that over. None stops at a fault: each adds to one `Report` and goes on.

mod build;
mod built;
mod check;
mod files;
pub mod limits;
mod loader;
mod palette;
mod problems;
mod report;
mod schema;
mod terrain;
mod text;

pub use built::*;
pub use files::{Bundle, FileError, Files};
pub use loader::{Loaded, Loader};
pub use palette::*;
pub use problems::Problems;
pub use report::suggest;
pub use text::read_ron;

/// The files of a generated level, as `(path, text)`; the first is `{stem}.ron`, the level itself.
pub fn generate(_seed: u64, _stem: &str) -> Vec<(String, String)> {
    todo!()
}
