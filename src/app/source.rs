//! Which level to play, and where it comes from.

use super::format;
use crate::content::Content;
use crate::data::{FileError, Files, Problems};
use crate::level::{self, Level, Loaded, Loader, level_fingerprint};
use crate::package::Package;
use crate::task;
use std::rc::Rc;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LevelSource {
    /// By its name, such as `01-first-tracks`.
    Campaign(String),
    Seed(u64),
    Hunt(u64),
    File(String),
    /// By its path in the library.
    Own(String),
    /// One that was received, by its index in the package.
    Package(Rc<Package>, usize),
}

impl LevelSource {
    /// A built-in level's records are kept under this name. Format 1 saves used it for files too.
    pub fn name(&self, level: Option<&Level>) -> String {
        match self {
            Self::Campaign(name) => name.clone(),
            Self::Seed(seed) => format!("seed-{seed}"),
            Self::Hunt(seed) => format!("hunt-{seed}"),
            Self::Package(package, index) => Self::File(package.level_path(*index)).name(level),
            Self::File(path) | Self::Own(path) => {
                let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
                let name = level.map_or("", |level| &level.name);
                let plain =
                    file.trim_end_matches(".ron").chars().filter(char::is_ascii_alphanumeric);
                let hash = xxh3_64(format!("{file}/{name}").as_bytes()) as u32;
                format!("own-{}-{hash:08x}", plain.take(32).collect::<String>())
            }
        }
    }

    pub fn load(&self, loader: &mut Loader, files: &dyn Files) -> Result<Loaded, Problems> {
        if let Self::Hunt(seed) = self {
            let level = task::finish(level::hunt_land(*seed, 1)).into();
            return Ok(Loaded { level, warnings: Problems::default(), spots: Vec::new() });
        }
        self.read(files, |files, path| loader.load(files, path))?
    }

    /// The fingerprint that `load` would give, without building the level.
    pub fn fingerprint(&self, files: &dyn Files) -> Option<u64> {
        match self {
            Self::Hunt(seed) => Some(level::hunt_fingerprint(*seed)),
            _ => self.read(files, level_fingerprint).ok()?,
        }
    }

    /// Calls `read` with the files that hold the level, and its path among them. Of a hunt, they
    /// hold the first land.
    pub fn read<T>(
        &self,
        files: &dyn Files,
        read: impl FnOnce(&dyn Files, &str) -> T,
    ) -> Result<T, Problems> {
        Ok(match self {
            Self::Campaign(name) => read(files, &format!("levels/{name}.ron")),
            Self::File(path) | Self::Own(path) => read(files, path),
            Self::Package(package, index) => read(&**package, &package.level_path(*index)),
            Self::Hunt(seed) => {
                let layouts = level::hunt_layouts(*seed, 1);
                let (path, text) =
                    ("hunt.ron", &task::finish(level::first_valid_layout(layouts)).0);
                read(&Overlay { path, text, below: files }, path)
            }
            Self::Seed(seed) => {
                let (path, text) =
                    (format!("seed-{seed}.ron"), level::generate(&*Content::load(files)?, *seed));
                read(&Overlay { path: &path, text: &text, below: files }, &path)
            }
        })
    }
}

/// The date's digits, so that a day's run can be typed in later.
pub fn daily_seed(day: u32) -> u64 {
    let (year, month, day) = format::calendar(day);
    (year * 10_000 + month * 100 + day).into()
}

/// A generated level over the game's own files.
struct Overlay<'files> {
    path: &'files str,
    text: &'files str,
    below: &'files dyn Files,
}

impl Files for Overlay<'_> {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        if path == self.path {
            Ok(self.text.as_bytes().into())
        } else {
            self.below.read(path, limit)
        }
    }
}
