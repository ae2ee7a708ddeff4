//! Loads a level, and caches its heightfields for the next load.

use super::budget::Budget;
use super::heightfield_cache::HeightfieldCache;
use super::{Level, build, check};
use crate::content::Content;
use crate::data::{Files, Problems, Report};
use crate::task;
use std::sync::Arc;

pub struct Loaded {
    pub level: Arc<Level>,
    pub warnings: Problems,
}

/// A reload builds only the heightfields that changed.
#[derive(Default)]
pub struct Loader {
    budget: Budget,
    pub(super) cache: HeightfieldCache,
}

impl Loader {
    pub fn with_budget(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// Reads a level without building it. Returns its fingerprint, and the report that knows which
    /// files it names.
    pub fn read_files(files: &dyn Files, path: &str) -> Result<(u64, Report), Problems> {
        build::read_level_files(files, path)
    }

    pub fn load(&mut self, files: &dyn Files, path: &str) -> Result<Loaded, Problems> {
        let (content, mut report) = (Content::load(files)?, Report::default());
        let build = build::level(files, path, &content, self.budget, &mut self.cache, &mut report);
        let level = task::finish(build).map(|(level, source_map)| {
            check::level(&level, &content, &source_map, files, &mut report);
            level
        });
        let level = level.filter(|_| !report.has_errors());
        self.cache.evict(level.is_some());
        match level {
            Some(level) => Ok(Loaded { level: Arc::new(level), warnings: report.finish() }),
            None => Err(report.finish()),
        }
    }
}
