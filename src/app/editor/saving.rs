//! Saves and merges the document, and tells the author what happened.

use super::Editor;
use std::io;

impl Editor {
    /// Takes in what another program has written. False if that is left to do.
    pub(super) fn merge(&mut self) -> bool {
        let merged = self.document.merge();
        if let Ok(Some(_)) = merged {
            self.rebuild();
        }
        let is_done = merged.is_ok();
        self.messages.extend(merged.unwrap_or_else(|error| {
            Some(format!("The file changed, and your version cannot be kept beside it: {error}."))
        }));
        is_done
    }

    /// Says whether everything is saved.
    pub fn save(&mut self) -> bool {
        let failure = self.merge().then(|| self.document.save().err()).flatten();
        self.messages.extend(failure.map(|error| format!("The file was not saved: {error}.")));
        self.is_saved()
    }

    /// Puts each change where a crash cannot lose it.
    pub(super) fn keep(&mut self) {
        if self.document.origin.draft.is_none() && !self.is_saved() {
            self.save();
        }
        let kept = self.document.store_draft();
        let failure = kept.err().filter(|error| error.kind() != io::ErrorKind::WouldBlock);
        if !std::mem::replace(&mut self.has_reported_storage, failure.is_some()) {
            self.messages
                .extend(failure.map(|it| format!("Unsaved changes cannot be kept: {it}.")));
        }
    }
}
