//! `treadwing check`: every problem in some levels and the assets, without playing them.

use super::{CliError, output, source};
use crate::app::platform::Disk;
use crate::content::Content;
use crate::data::{Files, Problems};
use crate::level::Loader;
use crate::sim::Tuning;
use crate::view::things::Things;

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Files, or the names of built-in levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<String>,
}

pub fn run(args: CheckArgs) -> Result<(), CliError> {
    let mut faulty = 0;
    for level in &args.levels {
        match check(level) {
            Ok(verdict) => output::print(|out| writeln!(out, "{level}: {verdict}"))?,
            Err(CliError::Failed(report) | CliError::Usage(report)) => {
                output::warn(format!("{report}\n"));
                faulty += 1;
            }
        }
    }
    let faulty_assets = assets(&Disk::for_built_in_levels());
    faulty_assets.iter().for_each(|problems| output::warn(format!("{problems}\n")));
    match (faulty, &args.levels[..]) {
        (0, _) if faulty_assets.is_empty() => Ok(()),
        (0, _) => Err(CliError::Failed("the game's assets do not load".to_owned())),
        (_, [level]) => Err(CliError::Failed(format!("{level} does not load"))),
        (_, all) => Err(CliError::Failed(format!("{faulty} of {} levels do not load", all.len()))),
    }
}

/// In a checkout the assets are read from the disk, and no level plays if one is faulty.
fn assets(files: &dyn Files) -> Vec<Problems> {
    [Tuning::load(files).err(), Content::load(files).err(), Things::new(files).err()]
        .into_iter()
        .flatten()
        .collect()
}

fn check(level: &str) -> Result<&'static str, CliError> {
    let (disk, path) = source::locate(level)?;
    let warnings = Loader::default().load(&disk, &path)?.warnings;
    if warnings.is_empty() {
        return Ok("ok");
    }
    output::warn(format!("{warnings}\n"));
    Ok("plays, but see the above")
}
