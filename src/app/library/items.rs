//! What My levels lists: each level, folder and `.treadwing` file at the top of the library.

use super::{FOLDER, Library, file_stem};
use crate::app::format::display_name;
use crate::app::level_header::LevelHeader;
use crate::app::replay::Replay;
use crate::app::share::{Share, ShareError};
use crate::app::source::LevelSource;
use crate::data::{Files, Problems};
use crate::level::{fingerprint, level_fingerprint};
use crate::package::{Pack, Package};
use std::collections::BTreeSet;
use std::rc::Rc;

/// A level or a pack.
#[derive(Debug, Default)]
pub struct LibraryItem {
    /// Of its file, or of its folder with a `/` at the end.
    pub path: String,
    pub title: String,
    pub is_received: bool,
    pub levels: Vec<LibraryLevel>,
    /// The run that was received with it.
    pub run: Option<Rc<Replay>>,
    /// Why it has no levels.
    pub error: Option<String>,
}

#[derive(Debug)]
pub struct LibraryLevel {
    pub source: LevelSource,
    pub title: String,
    pub is_race: bool,
    pub palette: String,
    /// `None` if its files have errors.
    pub fingerprint: Option<u64>,
}

impl Library {
    /// The player's own first, and then by title.
    pub fn items(&self) -> Vec<Rc<LibraryItem>> {
        let paths = self.paths();
        let top = |path: &String| path.split_inclusive('/').take(2).collect::<String>();
        let tops: BTreeSet<_> = paths.iter().map(top).collect();
        let mut items: Vec<_> = tops.into_iter().filter_map(|it| self.item(it, &paths)).collect();
        items.sort_by_key(|item| (item.is_received, item.title.to_lowercase()));
        items.into_iter().map(Rc::new).collect()
    }

    /// Stores a level or a pack that was received, unless it is a part of one that is here.
    pub fn keep(&self, share: &Share) {
        let LevelSource::Package(package, _) = &share.level else { return };
        let new = LibraryItem::of_package(package);
        let contains = |old: &Rc<LibraryItem>| {
            let key = |level: &LibraryLevel| (level.fingerprint, level.title.clone());
            let keys: Vec<_> = old.levels.iter().map(key).collect();
            (!old.is_received || keys.len() > new.levels.len())
                && new.levels.iter().all(|level| keys.contains(&key(level)))
        };
        // The name has a hash of the contents, so only the same package can replace the file.
        let files = package.minified().files;
        let hash = fingerprint(&files.iter().map(|(path, it)| (path, &**it)).collect::<Vec<_>>());
        let path = format!("{FOLDER}{}-{hash:016x}.treadwing", file_stem(&new.title));
        let has_replay = share.run.as_ref().is_some_and(|run| !run.inputs.is_empty());
        let is_new = has_replay || !self.paths().contains(&path);
        if is_new
            && !self.items().iter().any(contains)
            && let Ok(bytes) = share.to_file()
        {
            self.write(&path, &bytes);
        }
    }

    /// All of an item's levels, with no run.
    pub fn share(&self, item: &LibraryItem) -> Result<Share, Problems> {
        match item.levels.first().filter(|_| item.is_received) {
            Some(first) => Ok(Share { level: first.source.clone(), run: None }),
            None => Ok(Package::collect(self, &self.pack(&item.path, &self.paths())?)?.into()),
        }
    }

    fn item(&self, path: String, paths: &BTreeSet<String>) -> Option<LibraryItem> {
        let is_received = path.ends_with(".treadwing");
        let item = if is_received { self.received(&path) } else { self.own(&path, paths)? };
        let name = path[FOLDER.len()..].trim_end_matches('/');
        let faulty =
            |error| LibraryItem { error: Some(error), ..LibraryItem::new(name, Vec::new()) };
        let item = item.unwrap_or_else(faulty);
        Some(LibraryItem { path, is_received, ..item })
    }

    fn received(&self, path: &str) -> Result<LibraryItem, String> {
        let bytes = self.read(path, Share::MAX_FILE_BYTES).map_err(|it| it.to_string())?;
        let explain = |why: ShareError| format!("This file {why}.");
        Ok(match Share::from_file(&bytes).map_err(explain)? {
            Share { level: LevelSource::Package(package, _), run } => {
                LibraryItem { run, ..LibraryItem::of_package(&package) }
            }
            Share { level, run } => {
                let title = display_name(&level.name(None));
                let level = LibraryLevel { title, ..LibraryLevel::new(level, self, "", None) };
                LibraryItem { run, ..LibraryItem::new("", vec![level]) }
            }
        })
    }

    /// `None` if it holds no level, like a folder of tunnels.
    fn own(&self, path: &str, paths: &BTreeSet<String>) -> Option<Result<LibraryItem, String>> {
        let level = |path: &String| {
            let source = LevelSource::Own(path.clone());
            LibraryLevel::new(source, self, path, level_fingerprint(self, path))
        };
        let item =
            |pack: Pack| LibraryItem::new(&pack.name, pack.levels.iter().map(level).collect());
        let item = self.pack(path, paths).map(item).map_err(|problems| problems.to_string());
        Some(item).filter(|item| !item.as_ref().is_ok_and(|item| item.levels.is_empty()))
    }

    /// A folder with no `pack.ron` holds its levels in the order of their names.
    fn pack(&self, path: &str, paths: &BTreeSet<String>) -> Result<Pack, Problems> {
        let listed = format!("{path}{}", Pack::FILE);
        if paths.contains(&listed) {
            return Pack::read(self, &listed);
        }
        let is_here = |it: &&String| match it.strip_prefix(path) {
            Some(rest) if path.ends_with('/') => !rest.contains('/'),
            rest => rest == Some(""),
        };
        let levels = paths.iter().filter(is_here).filter(|it| Pack::is_level(self, it));
        Ok(Pack::of_folder(path, levels.cloned().collect()))
    }
}

impl LibraryItem {
    pub fn of_package(package: &Rc<Package>) -> Self {
        let level = |index| {
            let source = LevelSource::Package(package.clone(), index);
            let fingerprint = Some(package.levels[index].fingerprint);
            LibraryLevel::new(source, &**package, &package.level_path(index), fingerprint)
        };
        Self::new(&package.name, (0..package.levels.len()).map(level).collect())
    }

    fn new(name: &str, levels: Vec<LibraryLevel>) -> Self {
        let first = levels.first().filter(|_| name.is_empty());
        let title = display_name(first.map_or(name, |level| &level.title));
        Self { title, levels, ..Self::default() }
    }
}

impl LibraryLevel {
    fn new(source: LevelSource, files: &dyn Files, path: &str, fingerprint: Option<u64>) -> Self {
        let LevelHeader { name, race, palette } = LevelHeader::read(files, path);
        let stem = path.rsplit('/').next().unwrap_or_default().trim_end_matches(".ron");
        let title = display_name(name.as_deref().unwrap_or(stem));
        let palette = palette.like.unwrap_or("dunes".into());
        Self { source, title, is_race: race.is_some(), palette, fingerprint }
    }
}
