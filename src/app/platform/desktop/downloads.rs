//! `*.treadwing` files in the player's downloads folder.

use super::Disk;
use crate::app::platform::FileTransfer;
use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

const EXTENSION: &str = "treadwing";

pub struct Downloads {
    folder: PathBuf,
    /// The first bytes and the size limit of an import that has been requested.
    request: Cell<Option<(&'static [u8], u64)>>,
}

impl Default for Downloads {
    fn default() -> Self {
        let folder = directories::UserDirs::new().map(|user| {
            // Browsers use the usual name where the system has no setting for it.
            let downloads =
                user.download_dir().map_or(user.home_dir().join("Downloads"), PathBuf::from);
            if downloads.is_dir() { downloads } else { user.home_dir().to_owned() }
        });
        Self::new(folder.unwrap_or(".".into()))
    }
}

impl Downloads {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, request: Cell::new(None) }
    }

    fn read_newest(&self, magic: &[u8], limit: u64) -> io::Result<(String, Vec<u8>)> {
        let paths = fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path());
        let newest = paths
            .filter(|it| it.extension() == Some(EXTENSION.as_ref()) && Disk::has_magic(it, magic))
            .max_by_key(|path| path.metadata().and_then(|it| it.modified()).ok());
        let path = newest.ok_or_else(|| {
            let folder = self.folder.display();
            io::Error::other(format!("there is no such .{EXTENSION} file in {folder}"))
        })?;
        if path.metadata()?.len() > limit {
            return Err(io::Error::other(format!("{} is too large", path.display())));
        }
        Ok((path.display().to_string(), fs::read(path)?))
    }
}

impl FileTransfer for Downloads {
    fn export(&self, stem: &str, bytes: &[u8]) -> io::Result<String> {
        let numbered = |number| self.folder.join(format!("{stem}-{number}.{EXTENSION}"));
        let path = (1u64..).map(numbered).find(|path| path.symlink_metadata().is_err());
        let path = path.expect("some number is unused");
        let mut file = File::create_new(&path)?;
        let written = file.write_all(bytes).and_then(|()| file.sync_data());
        written.inspect_err(|_| _ = fs::remove_file(&path))?;
        Ok(path.display().to_string())
    }

    fn request_import(&self, magic: &'static [u8], limit: u64) {
        self.request.set(Some((magic, limit)));
    }

    fn take_import(&self) -> Option<io::Result<(String, Vec<u8>)>> {
        self.request.take().map(|(magic, limit)| self.read_newest(magic, limit))
    }
}
