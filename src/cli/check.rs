//! `treadwing check`: every problem in some levels and the assets, without playing them.

use super::{CliError, output, source};
use crate::app::platform::Disk;
use crate::content::{Campaign, Content};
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
    check_assets(&Disk::for_built_in_levels())?;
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
    match (faulty, &args.levels[..]) {
        (0, _) => Ok(()),
        (_, [level]) => Err(CliError::Failed(format!("{level} does not load"))),
        (_, all) => Err(CliError::Failed(format!("{faulty} of {} levels do not load", all.len()))),
    }
}

/// In a checkout the assets are read from the disk, and no level plays if one is faulty.
fn check_assets(files: &dyn Files) -> Result<(), CliError> {
    let content = Content::load(files).and_then(|_| Campaign::load(files)).err();
    let all = [Tuning::load(files).err(), content, Things::new(files).err()];
    let mut reports: Vec<_> = all.iter().flatten().map(Problems::to_string).collect();
    // Both the content and the view read the models.
    reports.dedup();
    if reports.is_empty() {
        return Ok(());
    }
    Err(CliError::Failed(format!("{}\n\nthe game's assets do not load", reports.join("\n\n"))))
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
