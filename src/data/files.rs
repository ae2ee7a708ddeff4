//! Where files come from.

use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub const TUNING_FILE: &str = "assets/tuning.ron";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FileError {
    #[error("there is no such file")]
    Missing,
    /// On the web, ask again in a later frame.
    #[error("it has not been fetched yet")]
    NotFetchedYet,
    #[error("it is too large")]
    TooLarge,
    #[error("it is not a regular file")]
    NotRegular,
    #[error("{0}")]
    Unreadable(String),
}

/// A source of files. The game's own are `levels/…` and `assets/…`.
pub trait Files {
    /// Refuses a file of more than `limit` bytes without reading it.
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError>;

    /// The real path of a folder that is a symbolic link.
    fn link_target(&self, _folder: &str) -> Option<String> {
        None
    }
}

/// The built-in `levels/` and `assets/`. A file that is added overrides the built-in one.
#[derive(Clone, Debug, Default)]
pub struct Bundle {
    added: BTreeMap<String, Arc<[u8]>>,
}

impl Bundle {
    pub fn with(mut self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.added.insert(path.to_owned(), bytes.as_ref().into());
        self
    }

    /// The path of every built-in level that can be played, examples too.
    pub fn playable() -> Vec<&'static str> {
        static PATHS: LazyLock<Vec<String>> = LazyLock::new(|| {
            let folders = [Some(&LEVELS), LEVELS.get_dir("examples")].into_iter().flatten();
            let files = folders.flat_map(Dir::files).filter_map(|file| file.path().to_str());
            let levels = files.filter(|path| path.ends_with(".ron"));
            let mut paths: Vec<_> = levels.map(|path| format!("levels/{path}")).collect();
            paths.sort_unstable();
            paths
        });
        PATHS.iter().map(String::as_str).collect()
    }
}

impl Files for Bundle {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        let bytes = self.added.get(path).cloned().or_else(|| built_in(path).map(Arc::from));
        let bytes = bytes.ok_or(FileError::Missing)?;
        if bytes.len() as u64 > limit { Err(FileError::TooLarge) } else { Ok(bytes) }
    }
}

fn built_in(path: &str) -> Option<&'static [u8]> {
    let file = match path.split_once('/')? {
        ("levels", rest) => LEVELS.get_file(rest),
        ("assets", rest) => ASSETS.get_file(rest),
        _ => None,
    };
    file.map(|file| file.contents())
}

/// Resolves `name` relative to the file at `naming`. Both kinds of slash are accepted, and `..` is
/// removed so that one file has one path.
pub fn resolve_path(files: &dyn Files, naming: &str, name: &str) -> String {
    let split = |path: &str| path.split(std::path::is_separator).map(str::to_owned).collect();
    let name = name.replace('\\', "/");
    if name.starts_with('/') || std::path::Path::new(&name).is_absolute() {
        return name;
    }
    let mut parts: Vec<String> = split(naming);
    parts.pop();
    for part in name.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| !matches!(&**last, "" | "." | "..")) => {
                // The parent of a linked folder is that of its target.
                parts = files.link_target(&parts.join("/")).map_or(parts, |real| split(&real));
                parts.pop();
            }
            _ => parts.push(part.to_owned()),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    #[test]
    fn files_are_found_from_the_file_that_names_them() {
        let beside = |naming, name| super::resolve_path(&super::Bundle::default(), naming, name);
        assert_eq!(beside("levels/a.ron", "tunnels\\b.ron"), "levels/tunnels/b.ron");
        assert_eq!(beside("levels/examples/a.ron", "../caves/./b.ron"), "levels/caves/b.ron");
        assert_eq!(beside("a.ron", "../../b.png"), "../../b.png");
        assert_eq!(beside("/home/a.ron", "/maps/b.png"), "/maps/b.png");
    }
}
