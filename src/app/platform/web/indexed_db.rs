//! Saves in the browser's IndexedDB.

use super::host::{self, HostError};
use crate::app::platform::Storage;
use std::io;

pub struct IndexedDb;

impl Storage for IndexedDb {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match host::read_stored(name.as_ptr(), name.len()).bytes() {
            Err(HostError::Missing) => Ok(None),
            read => read.map(Some).map_err(to_io_error),
        }
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let names = host::stored_names().bytes().map_err(to_io_error)?;
        Ok(String::from_utf8_lossy(&names).split_terminator('\0').map(String::from).collect())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        host::write_stored(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        host::remove_stored(name.as_ptr(), name.len());
        Ok(())
    }

    /// There is no lock. The page drops a write if another tab changed that file first, and the
    /// repeated `work` merges with what that tab stored.
    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        host::begin_storage().bytes().map_err(to_io_error)?;
        let done = work();
        done.and(host::commit_storage().bytes().map(drop).map_err(to_io_error))
    }
}

fn to_io_error(error: HostError) -> io::Error {
    match error {
        HostError::Waiting => io::ErrorKind::WouldBlock.into(),
        HostError::TooLarge => io::Error::other("this browser's storage is full"),
        HostError::Missing | HostError::Failed => {
            io::Error::other("this browser's storage is blocked")
        }
    }
}
