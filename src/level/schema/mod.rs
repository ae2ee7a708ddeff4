//! The level file format, in metres, seconds and degrees. docs/levels.md explains each field.

mod goals;
mod palette;
mod paths;
mod terrain;
mod things;
mod tunnel;
mod values;

pub use crate::data::Located;
pub use goals::*;
pub use palette::*;
pub use paths::*;
pub use terrain::*;
pub use things::*;
pub use tunnel::*;
pub use values::*;

use super::StartForm;
use serde::Deserialize;
use std::collections::BTreeMap;

/// The newest format, and so far the only one.
pub const FORMAT: u32 = 1;

pub type Name = Located<String>;
pub type Named<T> = BTreeMap<Name, Located<T>>;

/// A level, or a file that only has paths for levels to import.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelFile {
    pub format: Option<Located<u32>>,
    pub name: Option<String>,
    pub palette: PaletteChoice,
    pub terrain: Option<Located<Terrain>>,
    pub ceiling: Option<Located<f32>>,
    pub start: Option<Located<Start>>,
    pub paths: Named<Shape>,
    pub tunnels: Named<Tunnel>,
    pub caves: Named<Cave>,
    pub things: Vec<Located<Thing>>,
    pub goals: Vec<Located<Goal>>,
    pub par: Option<Seconds>,
    pub medals: Option<Located<Medals>>,
}

impl LevelFile {
    /// Whether it has a field that a tunnel's or a cave's file cannot have.
    pub fn has_more_than_a_zone(&self) -> bool {
        let has_lists =
            !(self.tunnels.is_empty() && self.caves.is_empty() && self.goals.is_empty());
        has_lists || self.name.is_some() || self.start.is_some()
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    pub at: Option<Located<Place>>,
    pub above: Option<f32>,
    pub heading: Degrees,
    pub form: StartForm,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medals {
    pub bronze: u32,
    pub silver: u32,
    pub gold: u32,
}

/// An entry of `caves`, or the file that one names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cave {
    pub file: Option<Name>,
    pub format: Option<Located<u32>>,
    pub palette: PaletteChoice,
    pub terrain: Option<Located<Terrain>>,
    pub roof: Option<Roof>,
    pub paths: Named<Shape>,
    pub things: Vec<Located<Thing>>,
}

impl Cave {
    /// The cave of `file`, with what this entry adds to it.
    pub fn joined(mut self, file: Self) -> Self {
        self.things.extend(file.things);
        self.paths.extend(file.paths);
        Self {
            palette: self.palette.or(file.palette),
            things: self.things,
            paths: self.paths,
            ..file
        }
    }
}
