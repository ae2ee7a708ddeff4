//! The game's own files, and an author's from the site that serves the page.

use super::host::{self, Refusal};
use crate::app::platform::LiveFiles;
use crate::level::{Bundle, FileError, Files};
use std::sync::Arc;

/// A path from the root is on the site, and any other is built in.
#[derive(Default)]
pub struct Site(Bundle);

impl Files for Site {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        if !path.starts_with('/') {
            return self.0.read(path, limit);
        }
        let answer = host::read_file(path.as_ptr(), path.len(), limit as f64);
        answer.bytes().map(Arc::from).map_err(|refusal| match refusal {
            Refusal::Missing => FileError::Missing,
            Refusal::Waiting => FileError::NotFetchedYet,
            Refusal::TooLarge => FileError::TooLarge,
            Refusal::Failed => FileError::Unreadable("the site did not send it".into()),
        })
    }
}

impl LiveFiles for Site {
    fn stamp(&self, path: &str) -> u64 {
        host::file_stamp(path.as_ptr(), path.len()).into()
    }
}
