//! `treadwing` and `treadwing play`: the game in a window.

use super::driver::{self, DriverArgs};
use super::{CliError, output, source};
use crate::app::game::Launch;
use crate::app::main_loop;
use crate::app::platform::{Disk, SaveFolder, write_atomically};
use crate::app::session::{Recorder, ReplayWriter, RunOptions};
use crate::app::settings::QualityChoice;
use crate::app::source::LevelSource;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(clap::Args)]
pub struct WindowArgs {
    /// How rich the picture is [default: the game's setting; high for `shot`]
    #[arg(long)]
    pub quality: Option<QualityChoice>,
    /// Draw as fast as possible
    #[arg(long)]
    no_vsync: bool,
    /// Where save.ron and ghosts are kept [default: the system's usual place]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    /// A file, a link, a pack's folder, or the name of a built-in level such as 01-first-tracks
    level: String,
    #[command(flatten)]
    driver: DriverArgs,
    /// Race this replay in place of your best
    #[arg(long, value_name = "FILE")]
    ghost: Option<PathBuf>,
    /// Write a replay of the last run that ends, or else of the one under way
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    window: WindowArgs,
}

impl WindowArgs {
    pub fn launch(self, disk: Disk) -> Result<Launch, CliError> {
        let folder = self.data.map(SaveFolder::open).or_else(SaveFolder::in_data_dir);
        let folder = folder.ok_or_else(|| {
            CliError::usage("there is no home folder to keep saves in; give one with --data")
        })?;
        let launch = Launch::new(Rc::new(disk), Rc::new(folder));
        Ok(Launch { quality: self.quality, has_vsync: !self.no_vsync, ..launch })
    }
}

pub fn title(window: WindowArgs) -> Result<(), CliError> {
    Ok(main_loop::play(window.launch(Disk::for_built_in_levels())?)?)
}

pub fn run(args: PlayArgs) -> Result<(), CliError> {
    let record = args.record.as_deref();
    if let Some(ghost) = &args.ghost {
        output::refuse_overwrite(ghost, record.as_slice())?;
    }
    let found = args.driver.find(&args.level, record.as_slice())?;
    let is_one_own_level = found.share.is_none() && found.pack.levels.len() == 1;
    if !is_one_own_level {
        found.load(0, record.as_slice())?;
    }
    let source::Found { disk, pack, mut share } = found;
    let path = pack.levels[0].clone();
    if is_one_own_level && record.is_some_and(Path::exists) {
        // The game reports a faulty level itself.
        _ = source::load_refusing_overwrite(&disk, &path, record.as_slice())?;
    }
    let own_pack = if pack.levels.len() > 1 && share.is_none() { pack.levels } else { Vec::new() };
    let options = RunOptions {
        driver: args.driver.driver(record.as_slice())?,
        seed: args.driver.seed(),
        ghost: args.ghost.as_deref().map(driver::read_replay).transpose()?,
        recorder: args.record.map(writer).map(Recorder::new),
        pack: own_pack.into_iter().map(LevelSource::File).collect(),
    };
    // A received level brings its own files, and the rest of the game is as usual.
    let disk = if share.is_some() { Disk::for_built_in_levels() } else { disk };
    // A hunt that nobody sent starts at once.
    let hunt = share.take_if(|it| it.run.is_none() && matches!(it.level, LevelSource::Hunt(_)));
    let launch = Launch {
        level: Some(hunt.map_or(LevelSource::File(path), |it| it.level)),
        share,
        options,
        ..args.window.launch(disk)?
    };
    Ok(main_loop::play(launch)?)
}

fn writer(path: PathBuf) -> ReplayWriter {
    Box::new(move |bytes| {
        write_atomically(&path, |file| file.write_all(bytes))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))
    })
}
