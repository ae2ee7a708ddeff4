//! The campaign's levels, in the order of `assets/campaign.ron`.

use super::WORLDS_FILE;
use crate::data::ranges::non_empty;
use crate::data::{self, Bundle, FileError, Files, Ident, Located, Problems, Report};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Campaign {
    /// There is at least one.
    pub levels: Vec<CampaignLevel>,
}

#[derive(Clone, Debug)]
pub struct CampaignLevel {
    /// Its file's name, such as `01-first-tracks`. Its records are kept under this.
    pub name: String,
    pub world: String,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Chapters(#[serde(deserialize_with = "non_empty")] Vec<Chapter>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    world: Located<Ident>,
    #[serde(deserialize_with = "non_empty")]
    levels: Vec<Located<String>>,
}

impl Campaign {
    pub fn load(files: &dyn Files) -> Result<Self, Problems> {
        Report::collect(|report| Self::read(files, report))
    }

    fn read(files: &dyn Files, report: &mut Report) -> Option<Self> {
        let Chapters(chapters) = data::read(files, "assets/campaign.ron", None, report)?.value;
        let worlds = data::read::<BTreeMap<Ident, IgnoredAny>>(files, WORLDS_FILE, None, report)?;
        let mut levels: Vec<CampaignLevel> = Vec::new();
        for Chapter { world, levels: names } in chapters {
            if !worlds.contains_key(&world.value) {
                report.unknown(world.span, "world", &world, worlds.keys().map(|name| &**name));
            }
            for Located { value: name, span } in names {
                let level = CampaignLevel { name, world: world.to_string() };
                if !level.name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
                    let help = "name a file of `levels/`, and leave out `.ron`";
                    report.error(span, "use only letters, digits, `-` and `_` here").help(help);
                } else if levels.iter().any(|other| other.name == level.name) {
                    report.error(span, format!("`{}` is given twice", level.name));
                } else if is_missing(files, &level) && is_missing(&Bundle::default(), &level) {
                    // `files` alone would not do: it hides the built-in levels from a user's own.
                    report.error(span, format!("there is no file `{}`", level.path()));
                }
                levels.push(level);
            }
        }
        Some(Self { levels })
    }
}

fn is_missing(files: &dyn Files, level: &CampaignLevel) -> bool {
    files.read(&level.path(), 0) == Err(FileError::Missing)
}

impl CampaignLevel {
    pub fn path(&self) -> String {
        format!("levels/{}.ron", self.name)
    }
}
