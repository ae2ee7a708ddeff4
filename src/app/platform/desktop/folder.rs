//! Saves in a folder.

use crate::app::platform::Storage;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

pub struct Folder(pub PathBuf);

impl Folder {
    /// The system's usual place for a program's data.
    pub fn usual() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "treadwing")?;
        Some(Self(folders.data_dir().to_owned()))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(folder_of(&path))?;
        write_atomically(&path, |file| file.write_all(bytes))
    }

    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        // The system lets go of this lock however the game ends.
        let lock = File::create(self.0.join("lock"))?;
        lock.lock()?;
        work()
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Leaves either the whole new file or the old one, whenever the writing stops.
pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::new(file);
        fill(&mut buffered)?;
        buffered.flush()
    };
    // Renaming would replace a device or a pipe, such as /dev/stdout, instead of writing to it.
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return fill(&File::create(path)?);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft =
        tempfile::Builder::new().make_in(folder_of(&path), |draft| File::create_new(draft))?;
    fill(draft.as_file())?;
    draft.as_file().sync_data()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}
