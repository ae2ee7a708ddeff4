//! The parsed contents of a level's files, zone by zone.

use super::read::level_def;
use crate::content::{Content, Palette};
use crate::data::{Files, Problems, Report};
use crate::level::budget::{Budget, CostTracker};
use crate::level::schema::*;
use crate::level::{Mods, WallPattern, fingerprint};
use std::collections::BTreeMap;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

pub struct LevelDef {
    /// What is left of the level's own file when its zones have been taken out.
    pub level: LevelFile,
    /// One for each zone: the surface, then the caves, then the tunnels.
    pub zones: Vec<ZoneDef>,
    /// The paths in each file that a `File` shape names, or `None` if it could not be read.
    pub path_files: BTreeMap<String, Option<NameMap<PathSpec>>>,
    /// The game's content with the level's mods, if it has any.
    pub content: Option<Content>,
    pub mods: Arc<Mods>,
}

pub struct ZoneDef {
    pub name: Name,
    pub palette: Palette,
    pub paths: NameMap<PathSpec>,
    pub things: Vec<Located<ThingSpec>>,
    pub space: SpaceDef,
}

pub enum SpaceDef {
    Land(LandDef),
    Tunnel(TunnelDef),
}

pub struct LandDef {
    pub terrain: Option<Located<TerrainSpec>>,
    pub image: Option<Arc<[u8]>>,
    pub roof: Option<RoofSpec>,
}

pub struct TunnelDef {
    /// The entrance and the exit.
    pub mouths: [Option<Located<MouthSpec>>; 2],
    pub patterns: Vec<WallPattern>,
    pub runs: Vec<Located<SegmentRun>>,
}

impl LevelDef {
    /// A hash of all that the level's files say that can change a run. Saves and replays store it,
    /// so it must stay the same in every release.
    pub fn fingerprint(&self, report: &Report) -> u64 {
        // Caves can share a large picture.
        let mut hashes = BTreeMap::new();
        let images = self.zones.iter().filter_map(|zone| match &zone.space {
            SpaceDef::Land(LandDef { image: Some(bytes), .. }) => {
                Some(*hashes.entry(bytes.as_ptr()).or_insert_with(|| xxh3_64(bytes)))
            }
            _ => None,
        });
        fingerprint(&(&report.content_hashes, images.collect::<Vec<_>>()))
    }
}

/// The fingerprint that loading the level would give, without building it.
pub fn level_fingerprint(files: &dyn Files, path: &str) -> Option<u64> {
    read_level_files(files, path).ok().map(|(fingerprint, _)| fingerprint)
}

pub fn read_level_files(files: &dyn Files, path: &str) -> Result<(u64, Report), Problems> {
    let (content, mut tracker) = (Content::load(files)?, CostTracker::new(Budget::default()));
    let mut report = Report::default();
    match level_def(files, path, &content, &mut tracker, &mut report) {
        Some(level) if !report.has_errors() => Ok((level.fingerprint(&report), report)),
        _ => Err(report.finish()),
    }
}
