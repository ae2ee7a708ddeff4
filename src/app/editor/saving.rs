//! Saves and merges the document, and tells the author what happened.

use super::Editor;
use std::io;

impl Editor {
    /// Merges in what another program has written. Returns false if that failed.
    pub(super) fn merge(&mut self) -> bool {
        match self.document.merge() {
            Ok(None) => {}
            Ok(Some(message)) => {
                self.rebuild();
                self.messages.push(message);
            }
            Err(error) => {
                let text = "The file changed, and your version cannot be kept beside it";
                self.messages.push(format!("{text}: {error}."));
                return false;
            }
        }
        true
    }

    /// Says whether everything is saved.
    pub fn save(&mut self) -> bool {
        if self.merge()
            && let Err(error) = self.document.save()
        {
            self.messages.push(format!("The file was not saved: {error}."));
        }
        self.is_saved()
    }

    /// Saves a level of My levels, or stores a draft of a file, so that a crash loses nothing.
    pub(super) fn autosave(&mut self) {
        if self.document.origin.draft.is_none() && !self.is_saved() {
            self.save();
        }
        let kept = self.document.store_draft();
        let failure = kept.err().filter(|error| error.kind() != io::ErrorKind::WouldBlock);
        if !std::mem::replace(&mut self.has_reported_draft_error, failure.is_some()) {
            self.messages
                .extend(failure.map(|it| format!("Unsaved changes cannot be kept: {it}.")));
        }
    }
}
