//! Levels: parsed, checked and built.
#![allow(unused_variables)]

mod built;
mod palette;

pub use built::*;
pub use palette::*;

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FileError {
    #[error("there is no such file")]
    Missing,
    /// On the web, ask again in a later frame.
    #[error("it has not been fetched yet")]
    NotFetchedYet,
    #[error("it is too large")]
    TooLarge,
    #[error("{0}")]
    Unreadable(String),
}

/// Where a level's files come from. The game's own are `levels/…` and `assets/…`.
pub trait Files {
    /// Refuses a file of more than `limit` bytes without reading it.
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError>;
}

/// The built-in `levels/` and `assets/`, under any files that were added.
#[derive(Clone, Debug, Default)]
pub struct Bundle {}

impl Bundle {
    pub fn with(self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        todo!()
    }
    /// The campaign's names, such as `01-first-tracks`, in order.
    pub fn campaign() -> Vec<&'static str> {
        todo!()
    }
    /// The path of every built-in level that can be played, examples too.
    pub fn playable() -> Vec<&'static str> {
        todo!()
    }
}

impl Files for Bundle {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        todo!()
    }
}

/// Errors and warnings, shown as rustc shows them.
#[derive(Clone, Debug, Default, thiserror::Error)]
#[error("")]
pub struct Problems {}

impl Problems {
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    /// Whether all that is wrong is a file that has not arrived.
    pub fn is_waiting(&self) -> bool {
        todo!()
    }
}

pub struct Loaded {
    pub level: Arc<Level>,
    pub warnings: Problems,
}

/// Remembers what it built, so that a reload builds only what changed.
#[derive(Default)]
pub struct Loader {}

impl Loader {
    pub fn load(&mut self, files: &dyn Files, path: &str) -> Result<Loaded, Problems> {
        todo!()
    }
}

/// Reads any of the game's RON files, such as its tuning or models.
pub fn read_ron<T: serde::de::DeserializeOwned>(
    files: &dyn Files,
    path: &str,
) -> Result<T, Problems> {
    todo!()
}

/// The files of a generated level, as `(path, text)`; the first is `{stem}.ron`, the level itself.
pub fn generate(seed: u64, stem: &str) -> Vec<(String, String)> {
    todo!()
}
