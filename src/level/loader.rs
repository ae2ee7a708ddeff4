//! Loads a level, and caches its heightfields for the next load.

use super::budget::Budget;
use super::heightfield_cache::HeightfieldCache;
use super::{Level, Spot, build, check};
use crate::content::Content;
use crate::data::{Files, Problems, Report, SourceFile, Span};
use crate::task;
use std::sync::Arc;

pub struct Loaded {
    pub level: Arc<Level>,
    pub warnings: Problems,
    pub spots: Vec<SourceSpot>,
}

/// Where a place that ends at the byte `end` of `file` is in the world.
pub struct SourceSpot {
    pub file: Arc<SourceFile>,
    pub end: usize,
    pub spot: Spot,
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
            let source = |(span, _, spot): (Span, _, _)| SourceSpot {
                file: report.source(span.file),
                end: span.end,
                spot,
            };
            (level, source_map.spots.into_iter().map(source).collect())
        });
        let level = level.filter(|_| !report.has_errors());
        self.cache.evict(level.is_some());
        match level {
            Some((level, spots)) => {
                Ok(Loaded { level: Arc::new(level), spots, warnings: report.finish() })
            }
            None => Err(report.finish()),
        }
    }
}
