//! A pack: levels in the order of play, as `pack.ron` lists them.

use super::Package;
use crate::data::ranges::non_empty;
use crate::data::{self, Files, Located, Problems, Report};
use serde::Deserialize;

const FORMAT: u32 = 1;

pub struct Pack {
    pub name: String,
    /// Empty, or with a `/` at the end.
    pub folder: String,
    /// Their paths.
    pub levels: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFile {
    format: Located<u32>,
    name: String,
    #[serde(deserialize_with = "non_empty")]
    levels: Vec<Located<String>>,
}

impl Pack {
    pub const FILE: &str = "pack.ron";

    /// A single level, which has no title of its own here.
    pub fn of_level(path: &str) -> Self {
        Self { name: String::new(), folder: folder_of(path), levels: vec![path.to_owned()] }
    }

    /// Levels that no `pack.ron` lists. Several take their folder's name as the title.
    pub fn of_folder(folder: &str, mut levels: Vec<String>) -> Self {
        levels.sort_unstable();
        levels.truncate(Package::MAX_LEVELS);
        let name = folder.rsplit('/').nth(1).filter(|_| levels.len() > 1).unwrap_or_default();
        Self { name: name.to_owned(), folder: folder_of(folder), levels }
    }

    /// Whether a file in a folder is a level, and not a part of one such as a cave or a mod.
    pub fn is_level(files: &dyn Files, path: &str) -> bool {
        let bytes = path.ends_with(".ron").then(|| files.read(path, data::TEXT_BYTES).ok());
        let text = data::decode_text(&bytes.flatten().unwrap_or_default());
        let is_of_level = |field: &&str| ["name", "start", "goals", "race"].contains(field);
        let fields = data::top_level_fields(&text);
        fields.iter().any(is_of_level) && !fields.contains(&"levels")
    }

    pub fn read(files: &dyn Files, path: &str) -> Result<Self, Problems> {
        Report::collect(|report| {
            let PackFile { format, name, levels } = data::read(files, path, None, report)?.value;
            if *format > FORMAT {
                report.error(format.span, format!("format {} needs a newer Treadwing", *format));
            }
            if let Some(extra) = levels.get(Package::MAX_LEVELS) {
                report.error(
                    extra.span,
                    format!("a pack has {} levels at most", Package::MAX_LEVELS),
                );
                return None;
            }
            let mut paths = Vec::new();
            for level in &levels {
                let path = report.resolve(files, level);
                if paths.contains(&path) {
                    report.error(level.span, format!("`{}` is given twice", level.value));
                }
                report.read(files, &path, data::TEXT_BYTES, Some(level.span));
                paths.push(path);
            }
            Some(Self { name, folder: folder_of(path), levels: paths })
        })
    }
}

/// As the paths of the files that it names begin.
fn folder_of(path: &str) -> String {
    let folders = path.rsplit_once(std::path::is_separator).map(|(folders, _)| folders);
    let folders = folders.into_iter().flat_map(|it| it.split(std::path::is_separator));
    folders.map(|folder| format!("{folder}/")).collect()
}
