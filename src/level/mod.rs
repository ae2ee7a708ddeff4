//! Levels, from text to what the game plays.
//!
//! `data` reads RON into the `schema`, `build` resolves its names and makes the geometry, and
//! `check` validates the result. Each adds its errors to one `Report` and continues.

mod budget;
mod build;
mod built;
mod check;
mod files;
mod fingerprint;
mod generate;
mod heightfield_cache;
mod limits;
mod loader;
pub mod outline;
mod schema;
mod terrain;

pub use budget::Budget;
pub use build::{ZoneCoordinates, level_fingerprint};
pub use built::*;
pub(crate) use fingerprint::fingerprint;
pub use generate::generate;
pub use generate::hunt::{
    first_valid_layout, hunt_fingerprint, hunt_land, hunt_layouts, hunt_world,
};
pub use loader::{Loaded, Loader, SourceSpot};
pub use schema::PlaceSpec;
pub use terrain::extrema;
