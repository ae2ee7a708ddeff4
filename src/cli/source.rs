//! Finds what LEVEL names: a file, a pack, a link, the hunt, or else a built-in level.

use super::{CliError, output, received};
use crate::app::platform::Disk;
use crate::app::share::Share;
use crate::app::source::LevelSource;
use crate::app::watch::FileWatcher;
use crate::data::{Bundle, FileError, Files, Problems, TEXT_BYTES};
use crate::level::{Level, Loaded, Loader};
use crate::package::{Pack, Package};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

/// What LEVEL names.
pub struct Found {
    pub disk: Disk,
    /// The paths of its levels among `disk`'s files.
    pub pack: Pack,
    /// If it was a link, a `.treadwing` file or the hunt.
    pub share: Option<Share>,
}

impl Found {
    /// It is a usage error if one of the level's files is among `outputs`.
    pub fn load_quietly(&self, index: usize, outputs: &[&Path]) -> Result<Loaded, CliError> {
        if let Some(Share { level: hunt @ LevelSource::Hunt(_), .. }) = &self.share {
            return Ok(hunt.load(&mut Loader::default(), &self.disk)?);
        }
        Ok(load_refusing_overwrite(&self.disk, &self.pack.levels[index], outputs)??)
    }

    /// The same, and prints its warnings.
    pub fn load(&self, index: usize, outputs: &[&Path]) -> Result<Arc<Level>, CliError> {
        let loaded = self.load_quietly(index, outputs)?;
        if !loaded.warnings.is_empty() {
            output::warn(&loaded.warnings);
        }
        Ok(loaded.level)
    }

    /// All its levels, with any run that came with them.
    pub fn to_share(&self) -> Result<Share, Problems> {
        match (&self.share, &self.pack.levels[..]) {
            (Some(share), _) => Ok(share.clone()),
            (_, [path]) => Share::new(&LevelSource::File(path.clone()), &self.disk, None),
            _ => Ok(Package::collect(&self.disk, &self.pack)?.into()),
        }
    }
}

/// `hunt` is the hunt of seed 0.
pub fn find(level: &str, outputs: &[&Path]) -> Result<Found, CliError> {
    find_seeded(level, || Ok(0), outputs)
}

pub fn find_seeded(
    level: &str,
    hunt_seed: impl FnOnce() -> Result<u64, CliError>,
    outputs: &[&Path],
) -> Result<Found, CliError> {
    output::refuse_overwrite(Path::new(level), outputs)?;
    if level == "hunt" && !Path::new(level).is_file() {
        let share = Some(Share { level: LevelSource::Hunt(hunt_seed()?), run: None });
        return Ok(Found { disk: Disk::for_built_in_levels(), pack: Pack::of_level(level), share });
    }
    if let Some(share) = received::read_share(level)? {
        let package = match &share.level {
            LevelSource::Package(package, _) => package.clone(),
            built_in => built_in.read(&Bundle::default(), Package::of_level)??.into(),
        };
        let levels = (0..package.levels.len()).map(|index| package.level_path(index)).collect();
        let pack = Pack { name: package.name.clone(), folder: String::new(), levels };
        return Ok(Found { disk: Disk::for_package(package), pack, share: Some(share) });
    }
    if let Some(pack) = received::read_pack(level)? {
        return Ok(Found { disk: Disk::for_own_levels(), pack, share: None });
    }
    let (disk, path) = locate(level)?;
    Ok(Found { disk, pack: Pack::of_level(&path), share: None })
}

/// The files to read a level's own file from, and its path among them.
fn locate(level: &str) -> Result<(Disk, String), CliError> {
    let is_file = |path: &&str| Path::new(path).metadata().is_ok_and(|file| !file.is_dir());
    let name = level.strip_suffix(".ron").unwrap_or(level);
    let file = format!("{name}.ron");
    if Path::new(level).is_file() {
        return Ok((Disk::for_own_levels(), level.into()));
    }
    if is_file(&level) {
        let bytes = Disk::read_path(Path::new(level), TEXT_BYTES)
            .map_err(|cause| CliError::failed(format!("cannot read `{level}`: {cause}")))?;
        return Ok((Disk::for_piped_level(level, bytes), level.into()));
    }
    let disk = Disk::for_built_in_levels();
    for folder in ["levels/", "levels/examples/", ""] {
        let path = format!("{folder}{file}");
        if disk.read(&path, 0) != Err(FileError::Missing) {
            let is_own = folder.is_empty() && is_file(&path.as_str());
            return Ok((if is_own { Disk::for_own_levels() } else { disk }, path));
        }
    }
    let hint = nearest_built_in(name).map(|near| format!("; did you mean `{near}`?"));
    let hint = hint.unwrap_or_default();
    Err(CliError::failed(format!("{level}: there is no such file or built-in level{hint}")))
}

/// Of a pack, its first level.
pub fn load(level: &str, outputs: &[&Path]) -> Result<(Disk, Arc<Level>), CliError> {
    let found = find(level, outputs)?;
    let level = found.load(0, outputs)?;
    Ok((found.disk, level))
}

/// Refuses `outputs` that are among the level's files, even if the level does not load.
pub fn load_refusing_overwrite(
    disk: &Disk,
    path: &str,
    outputs: &[&Path],
) -> Result<Result<Loaded, Problems>, CliError> {
    let files = FileWatcher::new(Rc::new(disk.clone()));
    let loaded = Loader::default().load(&files, path);
    files.into_paths().try_for_each(|read| output::refuse_overwrite(Path::new(&read), outputs))?;
    Ok(loaded)
}

fn nearest_built_in(name: &str) -> Option<&'static str> {
    let likeness = |stem: &str| {
        if stem.contains(name) { 1.0 } else { strsim::normalized_damerau_levenshtein(stem, name) }
    };
    let stems =
        Bundle::playable().into_iter().filter_map(|path| Path::new(path).file_stem()?.to_str());
    stems
        .rev()
        .filter(|stem| likeness(stem) > 0.6)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
