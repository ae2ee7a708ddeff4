//! Reads the kinds of LEVEL that players send to each other: links, `.treadwing` files and packs.

use super::CliError;
use crate::app::format::display_name;
use crate::app::platform::Disk;
use crate::app::profile::Profile;
use crate::app::share::{Share, ShareError};
use crate::data::Bundle;
use crate::package::{Pack, Package};
use std::fs;
use std::path::Path;

/// `None` if `argument` is not a link, such a file, or the name of a built-in pack.
pub fn read_share(argument: &str) -> Result<Option<Share>, CliError> {
    let path = Path::new(argument);
    if !path.exists() {
        let built_in = Bundle::default();
        if let Ok(pack) = Pack::read(&built_in, &format!("levels/packs/{argument}/{}", Pack::FILE))
            && !Path::new(&format!("{argument}.ron")).exists()
        {
            return Ok(Some(Package::collect(&built_in, &pack)?.into()));
        }
        return match Share::from_link(argument) {
            Err(ShareError::Foreign) if !argument.contains("://") => Ok(None),
            Err(_) if Path::new(&format!("{argument}.ron")).exists() => Ok(None),
            share => share.map(Some).map_err(|why| CliError::failed(format!("this link {why}"))),
        };
    }
    let has_extension = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("treadwing"));
    // A chat program may have renamed the file.
    if !has_extension && !Disk::has_magic(path, Share::MAGIC) {
        return Ok(None);
    }
    let failed = |why: &dyn std::fmt::Display| CliError::failed(format!("{argument} {why}"));
    let bytes = Disk::read_path(path, Share::MAX_FILE_BYTES);
    let bytes = bytes.map_err(|why| failed(&format!("cannot be read: {why}")))?;
    if bytes.starts_with(Profile::EXPORT_MAGIC) {
        return Err(failed(&"is exported progress, not a level; import it in the game's settings"));
    }
    Share::from_any(&bytes).map(Some).map_err(|why| failed(&why))
}

/// `None` if `argument` is neither a `pack.ron` nor a folder with levels in it.
pub fn read_pack(argument: &str) -> Result<Option<Pack>, CliError> {
    let (path, disk) = (Path::new(argument), Disk::for_own_levels());
    if path.is_file() && path.ends_with(Pack::FILE) && !Pack::is_level(&disk, argument) {
        return Ok(Some(Pack::read(&disk, argument)?));
    }
    let folder = format!("{}/", argument.trim_end_matches(std::path::is_separator));
    // `mine` means `mine.ron`, even beside a folder `mine/` that holds its tunnels.
    if !path.is_dir() || Path::new(&format!("{argument}.ron")).exists() {
        return Ok(None);
    }
    if path.join(Pack::FILE).is_file() {
        return Ok(Some(Pack::read(&disk, &format!("{folder}{}", Pack::FILE))?));
    }
    let names = fs::read_dir(path).into_iter().flatten().flatten().map(|it| it.file_name());
    let paths = names.map(|name| format!("{folder}{}", name.to_string_lossy()));
    let pack = Pack::of_folder(&folder, paths.filter(|it| Pack::is_level(&disk, it)).collect());
    Ok(Some(pack).filter(|pack| !pack.levels.is_empty()))
}

/// A link is too long to repeat in a message.
pub fn label(argument: &str) -> String {
    let is_link = !Path::new(argument).exists() && argument.contains('#');
    if is_link {
        format!("{}…", display_name(argument).chars().take(32).collect::<String>())
    } else {
        argument.into()
    }
}
