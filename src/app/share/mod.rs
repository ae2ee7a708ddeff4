//! What one player sends to another: a level or a pack, and perhaps a run to race.
//!
//! A link holds an approximation of the run, and a `.treadwing` file holds its whole replay. Both
//! come from strangers, so their readers limit every size before they allocate.

mod body;
mod challenge;
mod file;
mod link;
mod message;

pub use challenge::{Challenge, Proof};
pub use message::{Message, QrModules, result};

use super::replay::Replay;
use super::source::LevelSource;
use crate::content::Campaign;
use crate::data::{Bundle, Files, Problems};
use crate::level::level_fingerprint;
use crate::package::{Package, PackagedLevel};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// A level of the campaign, a seed, a hunt, or a package. For a pack it is the first level.
    pub level: LevelSource,
    /// It has no inputs if it came in a link.
    pub run: Option<Rc<Replay>>,
}

/// Each completes the sentence "This link …" or "This file …".
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ShareError {
    #[error("is not from Treadwing")]
    Foreign,
    #[error("is cut short; ask for it again, or copy all of it")]
    Cut,
    #[error("is damaged; ask for it again")]
    Damaged,
    #[error("needs a newer Treadwing")]
    Newer,
    #[error("is too large")]
    TooLarge,
}

impl From<Package> for Share {
    fn from(package: Package) -> Self {
        Self { level: LevelSource::Package(package.into(), 0), run: None }
    }
}

impl Share {
    /// `files` are those that `level` is played from. A level of the campaign is sent by its name.
    pub fn new(
        level: &LevelSource,
        files: &dyn Files,
        run: Option<Rc<Replay>>,
    ) -> Result<Self, Problems> {
        let level = match level {
            LevelSource::Seed(_) | LevelSource::Hunt(_) => level.clone(),
            _ => {
                let package = level.read(files, Package::of_level)??;
                campaign_level_like(&package).unwrap_or(LevelSource::Package(package.into(), 0))
            }
        };
        Ok(Self { level, run })
    }

    /// A level's own file, with none of those that it may name.
    pub fn of_lone_file(name: &str, bytes: &[u8]) -> Self {
        let is_usable = Package::is_safe_path(name) && name.ends_with(".ron");
        let file = if is_usable { name } else { "level.ron" }.to_owned();
        let files = [(file.clone(), bytes.into())].into();
        let levels = vec![PackagedLevel { file, fingerprint: 0 }];
        let mut package = Package { name: String::new(), levels, files };
        let fingerprint = level_fingerprint(&package, &package.level_path(0));
        package.levels[0].fingerprint = fingerprint.unwrap_or_default();
        package.into()
    }

    /// The levels of its package in the order of play, or none if it is built in.
    pub fn pack(&self) -> Vec<LevelSource> {
        let LevelSource::Package(package, _) = &self.level else { return Vec::new() };
        (0..package.levels.len())
            .map(|index| LevelSource::Package(package.clone(), index))
            .collect()
    }

    /// Reads a `.treadwing` file, or any text that holds a link.
    pub fn from_any(bytes: &[u8]) -> Result<Self, ShareError> {
        match Self::from_file(bytes) {
            Err(ShareError::Foreign) if bytes.len() <= link::MAX_MESSAGE_BYTES => {
                Self::from_link(&crate::data::decode_text(bytes))
            }
            result => result,
        }
    }
}

fn campaign_level_like(package: &Package) -> Option<LevelSource> {
    let name = package.levels[0].file.strip_suffix(".ron")?;
    let source = campaign_level(name)?;
    let built_in = source.read(&Bundle::default(), Package::of_level).ok()?.ok()?;
    // A checkout on Windows has other line ends.
    (built_in.minified() == package.minified()).then_some(source)
}

fn campaign_level(name: &str) -> Option<LevelSource> {
    let campaign = Campaign::load(&Bundle::default()).ok()?;
    campaign.levels.iter().any(|it| it.name == name).then(|| LevelSource::Campaign(name.into()))
}
