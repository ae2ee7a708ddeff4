//! The level file format, in metres, seconds and degrees. docs/levels.md explains each field.

mod goals;
mod mods;
mod palette;
mod paths;
mod terrain;
mod things;
mod tunnel;
mod values;

pub use crate::data::Located;
pub use goals::*;
pub use mods::*;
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
pub type NameMap<T> = BTreeMap<Name, Located<T>>;

/// A level, or a file that only has paths for levels to import.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelFile {
    pub format: Option<Located<u32>>,
    pub name: Option<String>,
    pub palette: PaletteSpec,
    pub terrain: Option<Located<TerrainSpec>>,
    pub ceiling: Option<Located<f32>>,
    pub start: Option<Located<StartSpec>>,
    pub paths: NameMap<PathSpec>,
    pub tunnels: NameMap<TunnelSpec>,
    pub caves: NameMap<CaveSpec>,
    pub things: Vec<Located<ThingSpec>>,
    pub goals: Vec<Located<GoalSpec>>,
    pub par: Option<Seconds>,
    pub medals: Option<Located<MedalsSpec>>,
    pub race: Option<Located<RaceSpec>>,
    pub mods: Vec<Name>,
}

impl LevelFile {
    /// Whether it has a field that a tunnel's or a cave's file cannot have.
    pub fn has_level_only_fields(&self) -> bool {
        let has_lists =
            !(self.tunnels.is_empty() && self.caves.is_empty() && self.goals.is_empty());
        has_lists || self.name.is_some() || self.start.is_some()
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StartSpec {
    pub at: Option<Located<PlaceSpec>>,
    pub above: Option<f32>,
    pub heading: Degrees,
    pub form: StartForm,
}

/// Either the three scores, or the two pilots' results.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MedalsSpec {
    pub bronze: Option<u32>,
    pub silver: Option<u32>,
    pub gold: Option<u32>,
    pub regular: Option<PilotResult>,
    pub ace: Option<PilotResult>,
}

/// An entry of `caves`, or the file that one names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CaveSpec {
    pub file: Option<Name>,
    pub format: Option<Located<u32>>,
    pub palette: PaletteSpec,
    pub terrain: Option<Located<TerrainSpec>>,
    pub roof: Option<RoofSpec>,
    pub paths: NameMap<PathSpec>,
    pub things: Vec<Located<ThingSpec>>,
}

impl CaveSpec {
    /// The cave of `file`, with what this entry adds to it.
    pub fn merged_with(mut self, file: Self) -> Self {
        self.things.extend(file.things);
        self.paths.extend(file.paths);
        let palette = self.palette.or(file.palette);
        Self { palette, things: self.things, paths: self.paths, ..file }
    }
}
