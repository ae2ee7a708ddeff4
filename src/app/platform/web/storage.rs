//! Saves in the browser's IndexedDB.

use super::host::{self, Refusal};
use crate::app::platform::Storage;
use std::io;

pub struct Database;

impl Storage for Database {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match host::read_stored(name.as_ptr(), name.len()).bytes() {
            Err(Refusal::Missing) => Ok(None),
            read => read.map(Some).map_err(explain),
        }
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let names = host::stored_names().bytes().map_err(explain)?;
        Ok(String::from_utf8_lossy(&names).split_terminator('\0').map(String::from).collect())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        host::write_stored(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
        Ok(())
    }

    /// There is no lock. The page drops a write if another tab changed that file first, and the
    /// repeated `work` merges with what that tab stored.
    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        host::begin_storage().bytes().map_err(explain)?;
        let done = work();
        done.and(host::commit_storage().bytes().map(drop).map_err(explain))
    }
}

fn explain(refusal: Refusal) -> io::Error {
    match refusal {
        Refusal::Waiting => io::ErrorKind::WouldBlock.into(),
        Refusal::TooLarge => io::Error::other("this browser's storage is full"),
        Refusal::Missing | Refusal::Failed => io::Error::other("this browser's storage is blocked"),
    }
}
