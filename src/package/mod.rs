//! Levels together with every file that they name, so that they can be sent.

mod collect;
mod minify;
mod pack;

pub use pack::Pack;

use crate::data::{Bundle, FileError, Files};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The folder in which a package's files appear, beside the built-in `levels/` and `assets/`.
const MOUNT_POINT: &str = "package/";

/// One level, or a pack of several. As [`Files`], it holds its own and the built-in ones, and
/// nothing else: a stranger's level cannot reach the disk or the network through it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Package {
    /// A pack's title. A single level has none.
    pub name: String,
    /// In the order of play. There is at least one.
    pub levels: Vec<PackagedLevel>,
    /// By their paths from the package's root.
    pub files: BTreeMap<String, Arc<[u8]>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackagedLevel {
    /// One of the package's `files`.
    pub file: String,
    /// As the sender gave it. It finds the level's record for a list, without loading the level.
    pub fingerprint: u64,
}

impl Package {
    pub const MAX_LEVELS: usize = 100;
    pub const MAX_FILES: usize = 2000;

    /// The path by which a level is read from `self`.
    pub fn level_path(&self, index: usize) -> String {
        format!("{MOUNT_POINT}{}", self.levels[index].file)
    }

    /// Whether `path` stays inside its folder, and can name a file on every system.
    pub fn is_safe_path(path: &str) -> bool {
        let is_safe = |part: &str| {
            !part.is_empty()
                && !part.ends_with(['.', ' '])
                && !part.contains(|it: char| it.is_control() || r#"\:*?"<>|"#.contains(it))
        };
        path.len() <= 250 && path.split('/').all(is_safe)
    }
}

impl Files for Package {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        let Some(own) = path.strip_prefix(MOUNT_POINT) else {
            return Bundle::default().read(path, limit);
        };
        let bytes = self.files.get(own).ok_or(FileError::Missing)?;
        if bytes.len() as u64 > limit { Err(FileError::TooLarge) } else { Ok(bytes.clone()) }
    }
}
