//! Loads a level, and keeps what was slow to make for the next time.

use super::report::Report;
use super::{Files, Level, Problems, build, check};
use crate::geom::ground::Ground;
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Loaded {
    pub level: Arc<Level>,
    pub warnings: Problems,
}

/// Remembers what it built, so that a reload builds only what changed.
#[derive(Default)]
pub struct Loader {
    grounds: Grounds,
}

impl Loader {
    pub fn load(&mut self, files: &dyn Files, path: &str) -> Result<Loaded, Problems> {
        let mut report = Report::default();
        self.grounds.loads += 1;
        let level =
            build::level(files, path, &mut self.grounds, &mut report).map(|(level, origins)| {
                check::level(&level, &origins, &mut report);
                level
            });
        let level = level.filter(|_| !report.has_errors());
        self.grounds.tidy(level.is_some());
        match level {
            Some(level) => Ok(Loaded { level: Arc::new(level), warnings: report.finish() }),
            None => Err(report.finish()),
        }
    }

    /// How many heightfields it has generated, decoded or shaped, in all its loads.
    pub fn grounds_built(&self) -> usize {
        self.grounds.built
    }
}

/// Heightfields by the fingerprint of what they were made from. Clones share their tiles.
#[derive(Default)]
pub struct Grounds {
    kept: BTreeMap<u64, Kept>,
    loads: u64,
    built: usize,
}

struct Kept {
    ground: Ground,
    last_load: u64,
    /// Whether the last good level has it, and so the next good one is likely to.
    is_in_use: bool,
}

impl Grounds {
    pub fn get_or_make(
        &mut self,
        key: u64,
        make: impl FnOnce() -> Option<Ground>,
    ) -> Option<Ground> {
        if let Some(kept) = self.kept.get_mut(&key) {
            kept.last_load = self.loads;
            return Some(kept.ground.clone());
        }
        let ground = make()?;
        self.built += 1;
        self.kept
            .insert(key, Kept { ground: ground.clone(), last_load: self.loads, is_in_use: false });
        Some(ground)
    }

    fn tidy(&mut self, is_good: bool) {
        self.kept.retain(|_, kept| {
            let is_fresh = kept.last_load == self.loads;
            kept.is_in_use = if is_good { is_fresh } else { kept.is_in_use };
            is_fresh || kept.is_in_use
        });
    }
}

/// A hash of a value that is the same on every platform.
pub fn fingerprint(value: &impl Serialize) -> u64 {
    let bytes = postcard::to_allocvec(value).expect("a vector takes any number of bytes");
    xxhash_rust::xxh3::xxh3_64(&bytes)
}
