//! Levels and assets from the disk, over the built-in ones.

use crate::app::platform::LiveFiles;
use crate::level::{Bundle, FileError, Files};
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Disk {
    bundle: Bundle,
    /// The current folder holds the game's own `levels/` and `assets/`.
    is_checkout: bool,
    /// The level is the user's file, so a built-in level must not stand in for what it names.
    has_own_levels: bool,
}

impl Disk {
    pub fn for_built_in_levels() -> Self {
        let is_checkout = Path::new("levels").is_dir() && Path::new("assets/tuning.ron").is_file();
        Self { bundle: Bundle::default(), is_checkout, has_own_levels: false }
    }

    pub fn for_own_levels() -> Self {
        Self { has_own_levels: true, ..Self::for_built_in_levels() }
    }

    fn built_in(&self, path: &str, limit: u64) -> Option<Result<Arc<[u8]>, FileError>> {
        let is_replaced = self.is_checkout || (self.has_own_levels && !path.starts_with("assets/"));
        (!is_replaced)
            .then(|| self.bundle.read(path, limit))
            .filter(|read| *read != Err(FileError::Missing))
    }

    /// Reads any file that a user names, whatever is built in.
    pub fn read_path(path: &Path, limit: u64) -> Result<Arc<[u8]>, FileError> {
        let cause = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => FileError::Missing,
            _ => FileError::Unreadable(error.to_string()),
        };
        let file = File::open(path).map_err(cause)?;
        if file.metadata().map_err(cause)?.len() > limit {
            return Err(FileError::TooLarge);
        }
        // A pipe or a device has no length to check beforehand.
        let mut bytes = Vec::new();
        file.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(cause)?;
        if bytes.len() as u64 > limit { Err(FileError::TooLarge) } else { Ok(bytes.into()) }
    }
}

impl Files for Disk {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        self.built_in(path, limit).unwrap_or_else(|| Self::read_path(Path::new(path), limit))
    }
}

impl LiveFiles for Disk {
    /// By name and not by handle, so that it outlasts an editor replacing the file.
    fn revision(&self, path: &str) -> u64 {
        let metadata =
            fs::metadata(path).map(|file| (file.len(), file.modified().ok(), file.created().ok()));
        BuildHasherDefault::<DefaultHasher>::default().hash_one(metadata.ok())
    }
}
