//! The game's own files, and an author's from the site that serves the page.

use super::host::{self, HostError};
use crate::app::platform::LiveFiles;
use crate::data::{Bundle, FileError, Files};
use std::sync::Arc;

#[derive(Default)]
pub struct HttpFiles(Bundle);

impl Files for HttpFiles {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        if is_built_in(path) {
            return self.0.read(path, limit);
        }
        let status = host::read_file(path.as_ptr(), path.len(), limit as f64);
        status.bytes().map(Arc::from).map_err(|error| match error {
            HostError::Missing => FileError::Missing,
            HostError::Waiting => FileError::NotFetchedYet,
            HostError::TooLarge => FileError::TooLarge,
            HostError::Failed => FileError::Unreadable("the site did not send it".into()),
        })
    }
}

impl LiveFiles for HttpFiles {
    fn revision(&self, path: &str) -> u64 {
        if is_built_in(path) { 0 } else { host::file_revision(path.as_ptr(), path.len()).into() }
    }
}

/// A path from the root is on the site.
fn is_built_in(path: &str) -> bool {
    !path.starts_with('/')
}
