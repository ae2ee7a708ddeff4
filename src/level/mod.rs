//! Levels, from text to what the game plays.
//!
//! `text` reads RON into the `schema`, `build` resolves its names and makes the geometry, and
//! `check` looks that over. None stops at a fault: each adds to one `Report` and goes on.

mod build;
mod built;
mod check;
mod files;
mod generate;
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
pub use generate::{generate, generated_palette};
pub(crate) use loader::fingerprint;
pub use loader::{Loaded, Loader};
pub use palette::*;
pub use problems::Problems;
pub use report::suggest;
pub use text::{decode_text, read_ron};
