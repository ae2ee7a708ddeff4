//! The player's own and received levels, kept in storage under `my-levels/`.
//!
//! An own level is plain files, which a text editor can also change. What was received stays one
//! `.treadwing` file, and is never unpacked to the disk.

mod items;

pub use items::{LibraryItem, LibraryLevel};

use super::platform::{LiveFiles, Storage};
use super::retry;
use crate::data::{FileError, Files};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

const FOLDER: &str = "my-levels/";

/// As [`Files`], it holds `my-levels/` beside the game's other files. A change can be read at
/// once, and is repeated until storage has it.
pub struct Library {
    storage: Rc<dyn Storage>,
    other_files: Rc<dyn LiveFiles>,
    /// `None` removes the file.
    pending: RefCell<BTreeMap<String, Option<Arc<[u8]>>>>,
    /// Seconds until the next attempt.
    retry_in: Cell<f32>,
    has_warned: Cell<bool>,
}

impl Library {
    pub fn new(storage: Rc<dyn Storage>, other_files: Rc<dyn LiveFiles>) -> Self {
        let (pending, retry_in, has_warned) = Default::default();
        Self { storage, other_files, pending, retry_in, has_warned }
    }

    /// Puts `files` in a new folder that is named after `title`. Returns the path of the first.
    pub fn create(&self, title: &str, files: &[(&str, &[u8])]) -> String {
        let (paths, stem) = (self.paths(), file_stem(title));
        // Some file systems ignore case.
        let is_free =
            |folder: &String| !paths.iter().any(|it| it.to_lowercase().starts_with(folder));
        let folder = (1..).map(|number| format!("{FOLDER}{stem}-{number}/")).find(is_free);
        let folder = folder.expect("some number is unused");
        files.iter().for_each(|(name, bytes)| self.write(&format!("{folder}{name}"), bytes));
        folder + files.first().map_or("", |(name, _)| name)
    }

    /// `path` begins with `my-levels/`.
    pub fn write(&self, path: &str, bytes: &[u8]) {
        self.change(path, Some(bytes.into()));
    }

    /// Removes a file, or everything in a folder if `path` ends with `/`.
    pub fn remove(&self, path: &str) {
        let is_meant = |it: &&String| *it == path || (path.ends_with('/') && it.starts_with(path));
        self.paths().iter().filter(is_meant).for_each(|path| self.change(path, None));
    }

    pub fn is_stored(&self) -> bool {
        self.pending.borrow().is_empty()
    }

    /// Call it once a frame. Returns a warning for the player when storage begins to fail.
    pub fn advance(&self, seconds: f32) -> Option<String> {
        self.retry_in.update(|delay| delay - seconds);
        if self.retry_in.get() > 0.0 {
            return None;
        }
        let error = self.attempt().err()?;
        self.retry_in.set(retry::delay_after(&error));
        let is_new = !retry::is_busy(&error) && !self.has_warned.replace(true);
        is_new.then(|| format!("My levels cannot be saved yet: {error}. The game keeps trying."))
    }

    /// Stores what is left at exit.
    pub fn close(&self) -> io::Result<()> {
        retry::while_busy(|| self.attempt())
    }

    fn change(&self, path: &str, bytes: Option<Arc<[u8]>>) {
        if is_inside(path) {
            self.pending.borrow_mut().insert(path.to_owned(), bytes);
            self.retry_in.set(0.0);
        }
    }

    fn attempt(&self) -> io::Result<()> {
        if self.is_stored() {
            return Ok(());
        }
        self.storage.exclusively(&mut || {
            let pending = self.pending.borrow();
            let results = pending.iter().map(|(path, bytes)| match bytes {
                Some(bytes) => self.storage.write(path, bytes),
                None => self.storage.remove(path),
            });
            // One file that cannot be written must not hold back the others.
            results.fold(Ok(()), Result::and)
        })?;
        self.pending.borrow_mut().clear();
        self.has_warned.set(false);
        Ok(())
    }

    fn paths(&self) -> BTreeSet<String> {
        let (stored, pending) = (self.storage.names().unwrap_or_default(), self.pending.borrow());
        let paths = stored.into_iter().filter(|it| is_inside(it)).chain(pending.keys().cloned());
        paths.filter(|path| !matches!(pending.get(path), Some(None))).collect()
    }
}

fn is_inside(path: &str) -> bool {
    path.starts_with(FOLDER) && !path.split(['/', '\\']).any(|part| part == "..")
}

/// A title as a part of a file's name, on any system.
pub fn file_stem(title: &str) -> String {
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(32).collect();
    if stem.is_empty() { "level".into() } else { stem.to_lowercase() }
}

impl Files for Library {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        if !is_inside(path) {
            return self.other_files.read(path, limit);
        }
        let stored = || self.storage.read(path).map(|bytes| bytes.map(Arc::from));
        let bytes = self.pending.borrow().get(path).cloned().map_or_else(stored, Ok);
        let bytes = bytes.map_err(|it| FileError::Unreadable(it.to_string()))?;
        let bytes = bytes.ok_or(FileError::Missing)?;
        if bytes.len() as u64 > limit { Err(FileError::TooLarge) } else { Ok(bytes) }
    }

    fn link_target(&self, folder: &str) -> Option<String> {
        self.other_files.link_target(folder).filter(|_| !is_inside(folder))
    }
}

impl LiveFiles for Library {
    /// A text's revision is its hash, so that it stays the same when a pending write is stored.
    fn revision(&self, path: &str) -> u64 {
        match (is_inside(path), path.ends_with(".ron")) {
            (false, _) => self.other_files.revision(path),
            (true, true) => self.read(path, u64::MAX).map_or(0, |bytes| xxh3_64(&bytes)),
            (true, false) => self.storage.revision(path),
        }
    }
}
