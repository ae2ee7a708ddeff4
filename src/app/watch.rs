//! Notices when any file that was read has changed.

use super::platform::LiveFiles;
use crate::data::{FileError, Files, Problems};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// Seconds between checks of the files.
const POLL_INTERVAL: f32 = 0.015;
/// Seconds before an error is shown, since a file is invalid while an editor is saving it.
const ERROR_DELAY: f32 = 0.2;

pub struct FileWatcher {
    files: Rc<dyn LiveFiles>,
    /// Each file that the last load asked for, found or not, and its revision just before.
    revisions: RefCell<BTreeMap<String, u64>>,
    since_poll: f32,
    /// The last load's errors, their text, and their age in seconds.
    problems: Option<(Problems, String, f32)>,
}

impl Files for FileWatcher {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        self.revisions.borrow_mut().entry(path.into()).or_insert_with(|| self.files.revision(path));
        self.files.read(path, limit)
    }

    fn link_target(&self, folder: &str) -> Option<String> {
        self.files.link_target(folder)
    }
}

impl FileWatcher {
    pub fn new(files: Rc<dyn LiveFiles>) -> Self {
        Self { files, revisions: RefCell::default(), since_poll: 0.0, problems: None }
    }

    /// From now on, watches the files that `load` reads.
    pub fn load<T>(&mut self, load: impl FnOnce(&dyn Files) -> Result<T, Problems>) -> Option<T> {
        self.revisions.get_mut().clear();
        let result = load(self);
        // A file that has not been fetched yet is no error.
        let problems = result.as_ref().err().filter(|problems| !problems.is_waiting());
        self.problems = problems.map(|problems| (problems.clone(), problems.to_string(), 0.0));
        result.ok()
    }

    /// Each file that the last load asked for.
    pub fn into_paths(self) -> impl Iterator<Item = String> {
        self.revisions.into_inner().into_keys()
    }

    /// Call it once a frame. It also prints errors when they are due.
    pub fn has_changed(&mut self, seconds: f32) -> bool {
        let was_shown = self.error_text().is_some();
        self.problems.iter_mut().for_each(|(.., age)| *age += seconds);
        self.error_text().filter(|_| !was_shown).inspect(|text| super::log::warn(text));
        self.since_poll += seconds;
        if self.since_poll < POLL_INTERVAL {
            return false;
        }
        self.since_poll = 0.0;
        self.revisions.borrow().iter().any(|(path, &seen)| self.files.revision(path) != seen)
    }

    pub fn problems(&self) -> Option<&Problems> {
        self.problems.as_ref().map(|(problems, ..)| problems)
    }

    /// The errors, once they have lasted long enough to show.
    pub fn error_text(&self) -> Option<&str> {
        self.problems.as_ref().filter(|(.., age)| *age >= ERROR_DELAY).map(|(_, text, _)| &**text)
    }
}
