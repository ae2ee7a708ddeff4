//! Which level to play, and where it comes from.

use super::words;
use crate::content::Content;
use crate::data::{Bundle, FileError, Files, Problems, read_ron};
use crate::level::{self, Level, Loaded, Loader};
use serde::Deserialize;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// By its place in the campaign.
    Campaign(usize),
    Seed(u64),
    File(String),
}

impl Choice {
    /// A campaign level is the same level however it was named.
    pub fn of_path(path: String) -> Self {
        let index = (0..Bundle::campaign().len()).find(|&index| campaign_path(index) == path);
        index.map_or(Self::File(path), Self::Campaign)
    }

    pub fn next(&self) -> Option<Self> {
        match *self {
            Self::Campaign(index) if index + 1 < Bundle::campaign().len() => {
                Some(Self::Campaign(index + 1))
            }
            _ => None,
        }
    }

    /// What its record and its ghost are kept under. Safe as a file's name.
    pub fn key(&self, level: Option<&Level>) -> String {
        match self {
            Self::Campaign(index) => Bundle::campaign()[*index].into(),
            Self::Seed(seed) => format!("seed-{seed}"),
            // The folder is left out, so that the record is found from wherever the game starts.
            Self::File(path) => {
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
        match self {
            Self::Campaign(index) => loader.load(files, &campaign_path(*index)),
            Self::File(path) => loader.load(files, path),
            Self::Seed(seed) => {
                let (path, text) =
                    (format!("seed-{seed}.ron"), level::generate(&Content::load(files)?, *seed));
                loader.load(&Overlay { path: &path, text: &text, below: files }, &path)
            }
        }
    }
}

/// The date's digits, so that a day's run can be typed in later.
pub fn daily_seed(day: u32) -> u64 {
    let (year, month, day) = words::calendar(day);
    (year * 10_000 + month * 100 + day).into()
}

/// What each level of the campaign calls itself. A faulty one goes by its file's name.
pub(super) fn campaign_names(files: &dyn Files) -> Vec<String> {
    #[derive(Deserialize)]
    struct Heading {
        name: String,
    }
    let name = |(index, stem): (usize, &str)| {
        read_ron(files, &campaign_path(index)).map_or(stem.into(), |Heading { name }| name)
    };
    Bundle::campaign().into_iter().enumerate().map(name).collect()
}

fn campaign_path(index: usize) -> String {
    format!("levels/{}.ron", Bundle::campaign()[index])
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
