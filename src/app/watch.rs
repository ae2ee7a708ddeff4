//! Notices when any file that was read has changed.

use super::platform::LiveFiles;
use crate::data::{FileError, Files, Problems};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// Seconds between looks at the files.
const PERIOD: f32 = 0.015;
/// Seconds that a fault must last before it is shown, since a file is faulty halfway through a save.
const PATIENCE: f32 = 0.2;

pub struct Watch {
    files: Rc<dyn LiveFiles>,
    /// Everything that the last attempt asked for, found or not, as it was just beforehand.
    stamps: RefCell<BTreeMap<String, u64>>,
    since_look: f32,
    /// The last attempt's, and for how many seconds they have stood.
    problems: Option<(Problems, f32)>,
}

impl Files for Watch {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        self.stamps.borrow_mut().entry(path.into()).or_insert_with(|| self.files.revision(path));
        self.files.read(path, limit)
    }

    fn link_target(&self, folder: &str) -> Option<String> {
        self.files.link_target(folder)
    }
}

impl Watch {
    pub fn new(files: Rc<dyn LiveFiles>) -> Self {
        Self { files, stamps: RefCell::default(), since_look: 0.0, problems: None }
    }

    /// From now on watches what `load` reads.
    pub fn attempt<T>(
        &mut self,
        load: impl FnOnce(&dyn Files) -> Result<T, Problems>,
    ) -> Option<T> {
        self.stamps.get_mut().clear();
        self.problems = None;
        load(self).map_err(|problems| self.problems = Some((problems, 0.0))).ok()
    }

    /// Everything that the last attempt asked for.
    pub fn into_paths(self) -> impl Iterator<Item = String> {
        self.stamps.into_inner().into_keys()
    }

    /// Once a frame. Prints a fault when it has lasted.
    pub fn has_changed(&mut self, seconds: f32) -> bool {
        let was_shown = self.lasting_problems().is_some();
        if let Some((_, age)) = &mut self.problems {
            *age += seconds;
        }
        if let (Some(problems), false) = (self.lasting_problems(), was_shown) {
            super::warn(problems);
        }
        self.since_look += seconds;
        if self.since_look < PERIOD {
            return false;
        }
        self.since_look = 0.0;
        self.stamps.borrow().iter().any(|(path, &stamp)| self.files.revision(path) != stamp)
    }

    /// What is wrong, other than that a file is still on its way.
    pub fn problems(&self) -> Option<&Problems> {
        self.problems
            .as_ref()
            .map(|(problems, _)| problems)
            .filter(|problems| !problems.is_waiting())
    }

    pub fn lasting_problems(&self) -> Option<&Problems> {
        self.problems().filter(|_| self.problems.as_ref().is_some_and(|(_, age)| *age >= PATIENCE))
    }
}
