//! `.treadwing` files, as a download and a file picker.

use super::host::{self, HostError};
use crate::app::platform::FileTransfer;
use std::io;

#[derive(Default)]
pub struct Downloads {}

impl FileTransfer for Downloads {
    fn export(&self, stem: &str, bytes: &[u8]) -> io::Result<String> {
        host::export_file(stem.as_ptr(), stem.len(), bytes.as_ptr(), bytes.len());
        Ok("your browser's downloads.".into())
    }

    /// The page has the limit too, since a file can be dropped on it at any time.
    fn request_import(&self, _magic: &'static [u8], _limit: u64) {
        host::request_import();
    }

    fn take_import(&self) -> Option<io::Result<(String, Vec<u8>)>> {
        let name = || host::import_name().text().unwrap_or_default();
        let fault = match host::take_import().bytes() {
            Ok(bytes) => return Some(Ok((name(), bytes))),
            Err(HostError::Missing | HostError::Waiting) => return None,
            Err(HostError::TooLarge) => "is too large",
            Err(HostError::Failed) => "could not be read",
        };
        Some(Err(io::Error::other(format!("{} {fault}", name()))))
    }
}
