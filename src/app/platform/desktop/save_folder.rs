//! Saves in a folder.

use crate::app::platform::Storage;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

const LOCK: &str = "lock";
const FOLDERS: [&str; 2] = ["ghosts", "my-levels"];

pub struct SaveFolder(PathBuf);

impl SaveFolder {
    /// Also removes the temporary files of a game that was killed while saving.
    pub fn open(path: PathBuf) -> Self {
        let folder = Self(path);
        // Temporary files are in use only while the lock is held, and never exist without it.
        if folder.0.join(LOCK).exists() {
            _ = folder.exclusively(&mut || {
                let mut leftovers = folder.files()?.into_iter().filter(|name| is_temporary(name));
                leftovers.try_for_each(|name| fs::remove_file(folder.0.join(name)))
            });
        }
        folder
    }

    /// The system's usual place for a program's data.
    pub fn in_data_dir() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "treadwing")?;
        Some(Self::open(folders.data_dir().to_owned()))
    }

    /// Lists only the top folder and the game's own, because `--data` can name any folder.
    fn files(&self) -> io::Result<Vec<String>> {
        let (mut names, mut prefixes) = (Vec::new(), vec![String::new()]);
        while let Some(prefix) = prefixes.pop() {
            let entries = match fs::read_dir(self.0.join(&prefix)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                entries => entries?,
            };
            for entry in entries {
                let entry = entry?;
                let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
                if entry.path().is_file() {
                    names.push(name);
                } else if FOLDERS.contains(&&*name)
                    || (!prefix.is_empty() && entry.file_type()?.is_dir())
                {
                    prefixes.push(name + "/");
                }
            }
        }
        Ok(names)
    }
}

/// `write_atomically` names its temporary file `.tmp` and six random letters or digits.
fn is_temporary(name: &str) -> bool {
    let random = name.rsplit('/').next().and_then(|file| file.strip_prefix(".tmp"));
    random.is_some_and(|it| it.len() == 6 && it.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

impl Storage for SaveFolder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.files()?.into_iter().filter(|name| name != LOCK && !is_temporary(name)).collect())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(folder_of(&path))?;
        write_atomically(&path, |file| file.write_all(bytes))
    }

    /// Also removes the folders that this leaves empty.
    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            removed => removed?,
        }
        let mut folders = Path::new(name).ancestors().skip(1).take_while(|it| *it != Path::new(""));
        _ = folders.try_for_each(|folder| fs::remove_dir(self.0.join(folder)));
        Ok(())
    }

    fn revision(&self, name: &str) -> u64 {
        super::disk::revision(&self.0.join(name))
    }

    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        // The system releases this lock however the game ends.
        let lock = File::create(self.0.join(LOCK))?;
        lock.try_lock()?;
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
    let temporary = tempfile::Builder::new()
        .make_in(folder_of(&path), |temporary| File::create_new(temporary))?;
    // A private file must stay private. Some file systems have no permissions to set.
    _ = fs::metadata(&path).and_then(|old| temporary.as_file().set_permissions(old.permissions()));
    fill(temporary.as_file())?;
    temporary.as_file().sync_data()?;
    temporary.persist(&path).map(drop).map_err(|failure| failure.error)
}
