//! `treadwing edit`: the editor, on a file.

use super::play::WindowArgs;
use super::{CliError, source};
use crate::app::editor::{Editor, Origin};
use crate::app::game::Launch;
use crate::app::main_loop;
use crate::app::platform::{Disk, write_atomically};
use crate::app::source::LevelSource;
use std::path::Path;

#[derive(clap::Args)]
pub struct EditArgs {
    /// A file. A built-in level or a link is copied to My levels
    #[arg(value_name = "FILE.ron")]
    level: String,
    #[command(flatten)]
    window: WindowArgs,
}

pub fn run(args: EditArgs) -> Result<(), CliError> {
    let found = source::find(&args.level, &[])?;
    let path = found.pack.levels[0].clone();
    if found.share.is_some() || !(path.starts_with(&args.level) && Path::new(&path).is_file()) {
        found.load(0, &[])?;
        let disk = if found.share.is_some() { Disk::for_built_in_levels() } else { found.disk };
        let (level, share) = (Some(LevelSource::File(path)), found.share);
        let launch = Launch { level, share, edits_copy: true, ..args.window.launch(disk)? };
        return Ok(main_loop::play(launch)?);
    }
    let launch = args.window.launch(found.disk)?;
    // Unsaved changes are kept by path, which must not depend on the current folder.
    let path = std::path::absolute(path).map_err(CliError::failed)?;
    let write =
        |path: &str, bytes: &[u8]| write_atomically(Path::new(path), |it| it.write_all(bytes));
    let (files, storage) = (launch.files.clone(), launch.storage.clone());
    let origin = Origin::file(&path.to_string_lossy(), files, Box::new(write), storage);
    Ok(main_loop::play(Launch { editor: Some(Editor::open(origin)?), ..launch })?)
}
