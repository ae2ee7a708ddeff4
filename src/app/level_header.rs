//! What a list of levels shows of each, read without building the level.

use crate::data::{Files, read_ron};
use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LevelHeader {
    pub name: Option<String>,
    pub race: Option<IgnoredAny>,
    pub palette: PaletteName,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PaletteName {
    pub like: Option<String>,
}

impl LevelHeader {
    /// Empty if the file has errors.
    pub fn read(files: &dyn Files, path: &str) -> Self {
        read_ron(files, path).unwrap_or_default()
    }
}
