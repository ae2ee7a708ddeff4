//! Levels, from text to what the game plays.
//!
//! `text` reads RON into the `schema`, `build` resolves its names and makes the geometry, and
//! `check` looks that over. None stops at a fault: each adds to one `Report` and goes on.

mod build;
mod built;
mod check;
mod files;
mod fingerprint;
mod generate;
mod grounds;
mod limits;
mod loader;
mod palette;
mod problems;
mod report;
mod schema;
mod terrain;
mod text;

pub use built::*;
pub use files::{Bundle, FileError, Files};
pub(crate) use files::{PALETTES_FILE, TUNING_FILE};
pub(crate) use fingerprint::fingerprint;
pub use generate::{generate, generated_palette};
pub use loader::{Loaded, Loader};
pub use palette::*;
pub use problems::Problems;
pub use report::suggest;
pub(crate) use text::{decode_text, read_ron};
