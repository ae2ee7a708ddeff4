//! All that a level's files say, zone by zone.

use super::gather::gather;
use crate::data::{Files, Report};
use crate::level::budget::{Budget, Ledger};
use crate::level::schema::*;
use crate::level::{Palette, Pattern, fingerprint};
use std::collections::BTreeMap;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

pub struct Plan {
    /// What is left of the level's own file when its zones have been taken out.
    pub level: LevelFile,
    /// One for each zone: the surface, then the caves, then the tunnels.
    pub parts: Vec<Part>,
    /// The paths of each file that lends some, unless it could not be read.
    pub lenders: BTreeMap<String, Option<Named<Shape>>>,
}

pub struct Part {
    pub name: Name,
    pub palette: Palette,
    pub paths: Named<Shape>,
    pub things: Vec<Located<Thing>>,
    pub body: Body,
}

pub enum Body {
    Land(LandPlan),
    Tunnel(TunnelPlan),
}

pub struct LandPlan {
    pub terrain: Option<Located<Terrain>>,
    pub image: Option<Arc<[u8]>>,
    pub roof: Option<Roof>,
}

pub struct TunnelPlan {
    /// The entrance and the exit.
    pub mouths: [Option<Located<Mouth>>; 2],
    pub patterns: Vec<Pattern>,
    pub runs: Vec<Located<Run>>,
}

impl Plan {
    /// A hash of all that the level's files say that can change a run. Saves and replays store it,
    /// so it must stay the same in every release.
    pub fn fingerprint(&self, report: &Report) -> u64 {
        // Caves can share a large picture.
        let mut hashes = BTreeMap::new();
        let images = self.parts.iter().filter_map(|part| match &part.body {
            Body::Land(LandPlan { image: Some(bytes), .. }) => {
                Some(*hashes.entry(bytes.as_ptr()).or_insert_with(|| xxh3_64(bytes)))
            }
            _ => None,
        });
        fingerprint(&(&report.content_hashes, images.collect::<Vec<_>>()))
    }
}

/// The fingerprint that loading the level would give, without building it.
pub fn level_fingerprint(files: &dyn Files, path: &str) -> Option<u64> {
    let mut report = Report::default();
    let plan = gather(files, path, &mut Ledger::new(Budget::default()), &mut report)?;
    (!report.has_errors()).then(|| plan.fingerprint(&report))
}
