//! The bytes being edited, their undo history, and the files that they are saved to.
//!
//! The files are watched, so a text editor can change them too. Its change is merged with any
//! that is unsaved here, as a step that can be undone.

use crate::app::library::Library;
use crate::app::platform::{LiveFiles, Storage};
use crate::data::{FileError, Files, TEXT_BYTES};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use std::sync::Arc;

/// The oldest steps of the history are dropped beyond this many bytes.
const HISTORY_BYTES: usize = 64 << 20;
/// Seconds to wait before a changed file is read, since it is incomplete while it is being saved.
const DEBOUNCE: f32 = 0.1;
const DRAFT_HEADER: &[u8] = b"treadwing draft 1\n";

pub type FileSet = BTreeMap<String, Arc<[u8]>>;
/// Each file's path, its bytes when last saved, and its bytes now.
type Draft = Vec<(String, Vec<u8>, Vec<u8>)>;
type Writer = Box<dyn Fn(&str, &[u8]) -> io::Result<()>>;
type Merger = fn(&[u8], &[u8], &[u8]) -> Option<Vec<u8>>;

/// Where a level is read from and saved to.
pub struct Origin {
    pub path: String,
    pub files: Rc<dyn LiveFiles>,
    pub write: Writer,
    /// Takes a common ancestor and two versions, and gives `None` if their changes conflict.
    pub merge: Merger,
    /// Where unsaved changes are kept, under what name. With none, each change is saved at once.
    pub draft: Option<(Rc<dyn Storage>, String)>,
}

impl Origin {
    /// A file of the author's, which is written only when they save it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn file(
        path: &str,
        files: Rc<dyn LiveFiles>,
        write: Writer,
        drafts: Rc<dyn Storage>,
    ) -> Self {
        let name = format!("drafts/{:016x}.draft", xxhash_rust::xxh3::xxh3_64(path.as_bytes()));
        let merge: Merger = |base, ours, theirs| diffy::merge_bytes(base, ours, theirs).ok();
        Self { path: path.into(), files, write, merge, draft: Some((drafts, name)) }
    }

    /// One of My levels. It is never unsaved, so it has nothing to merge.
    pub fn own(path: &str, library: Rc<Library>) -> Self {
        let files = library.clone();
        let write = Box::new(move |path: &str, bytes: &[u8]| {
            library.write(path, bytes);
            Ok(())
        });
        Self { path: path.into(), files, write, merge: |_, _, _| None, draft: None }
    }
}

pub struct Document {
    pub origin: Origin,
    current: FileSet,
    /// What each file held when it was last read or written.
    saved: FileSet,
    undo: Vec<FileSet>,
    redo: Vec<FileSet>,
    revisions: Vec<u64>,
    /// Seconds until the files are read, after their revisions have changed.
    debounce: Option<f32>,
    is_draft_stale: bool,
}

/// Some files in place of others.
pub struct Overlay<'a>(pub &'a FileSet, pub &'a dyn Files);

impl Files for Overlay<'_> {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        self.0.get(path).cloned().map_or_else(|| self.1.read(path, limit), Ok)
    }

    fn link_target(&self, folder: &str) -> Option<String> {
        self.1.link_target(folder)
    }
}

impl Document {
    pub fn new(origin: Origin) -> Self {
        let (current, saved, undo, redo, revisions) = Default::default();
        Self {
            origin,
            current,
            saved,
            undo,
            redo,
            revisions,
            debounce: None,
            is_draft_stale: false,
        }
    }

    pub fn files(&self) -> Overlay<'_> {
        Overlay(&self.current, &*self.origin.files)
    }

    /// Starts to watch each of these files that is new to it.
    pub fn track(&mut self, files: impl Iterator<Item = (String, Vec<u8>)>) {
        for (path, bytes) in files {
            let saved = self.saved.entry(path.clone()).or_insert_with(|| bytes.into());
            self.current.entry(path).or_insert_with(|| saved.clone());
        }
    }

    /// Replaces these files as one step of undo, unless that changes nothing.
    pub fn change(&mut self, changed: FileSet) {
        let before = self.current.clone();
        self.current.extend(changed);
        if self.current != before {
            let bytes: usize = before.values().map(|bytes| bytes.len()).sum();
            self.undo.drain(..self.undo.len().saturating_sub(HISTORY_BYTES / bytes.max(1)));
            self.undo.push(before);
            (self.redo, self.is_draft_stale) = (Vec::new(), true);
        }
    }

    /// `None` if there is nothing to undo.
    pub fn undo(&mut self) -> Option<()> {
        let state = self.undo.pop()?;
        self.redo.push(self.current.clone());
        self.restore(state);
        Some(())
    }

    pub fn redo(&mut self) -> Option<()> {
        let state = self.redo.pop()?;
        self.undo.push(self.current.clone());
        self.restore(state);
        Some(())
    }

    /// Files that were first tracked after `state` stay as they are.
    fn restore(&mut self, state: FileSet) {
        self.current.extend(state);
        self.is_draft_stale = true;
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn is_saved(&self) -> bool {
        self.current == self.saved
    }

    /// Call it once a frame. Says whether it is time to `merge`.
    pub fn has_changed_outside(&mut self, seconds: f32) -> bool {
        let revisions: Vec<_> =
            self.current.keys().map(|it| self.origin.files.revision(it)).collect();
        if revisions != self.revisions {
            (self.revisions, self.debounce) = (revisions, Some(DEBOUNCE));
            return false;
        }
        self.debounce = self.debounce.map(|left| left - seconds);
        self.debounce.take_if(|left| *left <= 0.0).is_some()
    }

    /// Merges in what other programs have written, and returns a message if there was anything.
    /// If that conflicts with an unsaved change, theirs is used, and ours is written beside it.
    pub fn merge(&mut self) -> io::Result<Option<String>> {
        let (mut merged, mut seen) = (FileSet::new(), FileSet::new());
        let mut message = "The file changed, and was read again.".to_owned();
        for (path, ours) in &self.current {
            let base = &self.saved[path];
            let theirs = self.origin.files.read(path, TEXT_BYTES).ok().filter(|it| it != base);
            let Some(theirs) = theirs else { continue };
            let both = match ours == base || *ours == theirs {
                true => Some(theirs.to_vec()),
                false => (self.origin.merge)(base, ours, &theirs),
            };
            if both.is_none() {
                let copy = self.write_beside(path, ours)?;
                message = format!(
                    "The file changed in the same place. Your version is in {copy}, and Undo brings it back."
                );
            }
            merged.insert(path.clone(), both.map_or(theirs.clone(), Arc::from));
            seen.insert(path.clone(), theirs);
        }
        let is_changed = !seen.is_empty();
        self.is_draft_stale |= is_changed;
        self.saved.extend(seen);
        self.change(merged);
        Ok(is_changed.then_some(message))
    }

    fn write_beside(&self, path: &str, bytes: &[u8]) -> io::Result<String> {
        let names =
            (1..100).map(|it| format!("{}.conflict-{it}.ron", path.trim_end_matches(".ron")));
        let is_free = |name: &String| self.origin.files.read(name, 0) == Err(FileError::Missing);
        let name = names.into_iter().find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
        (self.origin.write)(&name, bytes).map(|()| name)
    }

    /// Call `merge` first.
    pub fn save(&mut self) -> io::Result<()> {
        for (path, bytes) in &self.current {
            let is_gone = self.origin.files.read(path, 0) == Err(FileError::Missing);
            if self.saved[path] != *bytes || is_gone {
                (self.origin.write)(path, bytes)?;
                self.saved.insert(path.clone(), bytes.clone());
                self.is_draft_stale = true;
            }
        }
        Ok(())
    }

    /// Stores the unsaved changes, if that is still to do. Repeat it until it succeeds.
    pub fn store_draft(&mut self) -> io::Result<()> {
        let (Some((storage, name)), true) = (&self.origin.draft, self.is_draft_stale) else {
            return Ok(());
        };
        let changed = self.current.iter().filter(|(path, bytes)| self.saved[*path] != **bytes);
        let draft: Draft = changed
            .map(|(path, it)| (path.clone(), self.saved[path].to_vec(), it.to_vec()))
            .collect();
        let bytes = postcard::to_extend(&draft, DRAFT_HEADER.to_vec()).map_err(io::Error::other)?;
        storage.exclusively(&mut || storage.write(name, &bytes))?;
        self.is_draft_stale = false;
        Ok(())
    }

    /// Brings back the changes that were unsaved when the editor last ended. Call `merge` next.
    pub fn recover_draft(&mut self) -> Option<()> {
        let (storage, name) = self.origin.draft.as_ref()?;
        let draft: Draft =
            postcard::from_bytes(storage.read(name).ok()??.strip_prefix(DRAFT_HEADER)?).ok()?;
        let mut changed = FileSet::new();
        for (path, saved, current) in draft {
            self.current.entry(path.clone()).or_insert_with(|| saved[..].into());
            self.saved.insert(path.clone(), saved.into());
            changed.insert(path, current.into());
        }
        (!changed.is_empty()).then(|| self.change(changed))
    }
}
