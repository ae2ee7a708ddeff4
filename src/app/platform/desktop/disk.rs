//! Levels and assets from the disk, over the built-in ones.

use crate::app::platform::LiveFiles;
use crate::data::{Bundle, FileError, Files};
use crate::package::Package;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Disk {
    /// The current folder holds the game's own `levels/` and `assets/`.
    is_checkout: bool,
    /// The level is the user's file, so a built-in level must not stand in for what it names.
    has_own_levels: bool,
    /// The path and bytes of a level that the user piped in, which can be read only once.
    piped: Option<(String, Arc<[u8]>)>,
    /// It came from a link or a file, and then the disk is never read.
    package: Option<Rc<Package>>,
}

impl Disk {
    pub fn for_built_in_levels() -> Self {
        let is_checkout = Path::new("levels").is_dir() && Path::new("assets/tuning.ron").is_file();
        Self { is_checkout, has_own_levels: false, piped: None, package: None }
    }

    pub fn for_own_levels() -> Self {
        Self { has_own_levels: true, ..Self::for_built_in_levels() }
    }

    pub fn for_piped_level(path: &str, bytes: Arc<[u8]>) -> Self {
        Self { piped: Some((path.to_owned(), bytes)), ..Self::for_own_levels() }
    }

    pub fn for_package(package: Rc<Package>) -> Self {
        Self { package: Some(package), ..Self::for_own_levels() }
    }

    fn built_in(&self, path: &str, limit: u64) -> Option<Result<Arc<[u8]>, FileError>> {
        let is_replaced = self.is_checkout || (self.has_own_levels && !path.starts_with("assets/"));
        (!is_replaced)
            .then(|| Bundle::default().read(path, limit))
            .filter(|read| *read != Err(FileError::Missing))
    }

    /// Reads whatever a user names, a pipe too.
    pub fn read_path(path: &Path, limit: u64) -> Result<Arc<[u8]>, FileError> {
        read_all(File::open(path).map_err(cause)?, limit)
    }

    /// Whether it is a regular file that begins with `magic`. A pipe is left unread.
    pub fn has_magic(path: &Path, magic: &[u8]) -> bool {
        let mut start = vec![0; magic.len()];
        let mut read = || File::open(path)?.read_exact(&mut start);
        path.is_file() && read().is_ok() && start == magic
    }
}

fn cause(error: io::Error) -> FileError {
    match error.kind() {
        io::ErrorKind::NotFound => FileError::Missing,
        _ => FileError::Unreadable(error.to_string()),
    }
}

fn read_all(file: File, limit: u64) -> Result<Arc<[u8]>, FileError> {
    if file.metadata().map_err(cause)?.len() > limit {
        return Err(FileError::TooLarge);
    }
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::new();
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(cause)?;
    if bytes.len() as u64 > limit { Err(FileError::TooLarge) } else { Ok(bytes.into()) }
}

/// Checks before opening, since opening a device can act on it. Checks again afterwards, and does
/// not block, since a pipe may have taken the file's place meanwhile.
fn open_regular(path: &str) -> Result<File, FileError> {
    let check = |metadata: io::Result<fs::Metadata>| {
        metadata.map_err(cause)?.is_file().then_some(()).ok_or(FileError::NotRegular)
    };
    check(fs::metadata(path))?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        libc::O_NONBLOCK | libc::O_NOCTTY,
    );
    let file = options.read(true).open(path).map_err(cause)?;
    check(file.metadata()).map(|()| file)
}

impl Files for Disk {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        match (&self.package, &self.piped) {
            (Some(package), _) => package.read(path, limit),
            (_, Some((name, bytes))) if name == path => Ok(bytes.clone()),
            _ => self.built_in(path, limit).unwrap_or_else(|| read_all(open_regular(path)?, limit)),
        }
    }

    fn link_target(&self, folder: &str) -> Option<String> {
        let folder =
            Some(Path::new(folder)).filter(|it| self.package.is_none() && it.is_symlink())?;
        // Windows does not accept `/` in the verbatim paths that this gives.
        Some(folder.canonicalize().ok()?.to_str()?.trim_start_matches(r"\\?\").to_owned())
    }
}

impl LiveFiles for Disk {
    fn revision(&self, path: &str) -> u64 {
        if self.package.is_some() { 0 } else { revision(Path::new(path)) }
    }
}

/// By name and not by handle, so that it outlasts an editor replacing the file.
pub(super) fn revision(path: &Path) -> u64 {
    let metadata =
        fs::metadata(path).map(|file| (file.len(), file.modified().ok(), file.created().ok()));
    BuildHasherDefault::<DefaultHasher>::default().hash_one(metadata.ok())
}
