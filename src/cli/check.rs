//! `treadwing check`: every problem in some levels and the assets, without playing them.

use super::received::label;
use super::{CliError, output, source};
use crate::app::platform::Disk;
use crate::app::share::{Challenge, Proof, result};
use crate::content::{Campaign, Content};
use crate::data::{Files, Problems};
use crate::level::Loaded;
use crate::sim::{Sim, Tuning};
use crate::view::things::Things;

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Files, links, packs, or the names of built-in levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<String>,
}

pub fn run(args: CheckArgs) -> Result<(), CliError> {
    check_assets(&Disk::for_built_in_levels())?;
    let mut faulty = 0;
    for level in &args.levels {
        match check(level) {
            Ok(verdict) => output::print(|out| writeln!(out, "{}: {verdict}", label(level)))?,
            Err(CliError::Failed(report) | CliError::Usage(report)) => {
                output::warn(format!("{report}\n"));
                faulty += 1;
            }
        }
    }
    match (faulty, &args.levels[..]) {
        (0, _) => Ok(()),
        (_, [level]) => Err(CliError::Failed(format!("{} does not load", label(level)))),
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

/// Of a pack, every level. A run that came with it is played again.
fn check(level: &str) -> Result<String, CliError> {
    let found = source::find(level, &[])?;
    let (mut verdict, mut run) = ("ok", found.share.as_ref().and_then(|it| it.run.clone()));
    let mut about_run = String::new();
    for index in 0..found.pack.levels.len() {
        let Loaded { level, warnings, .. } = found.load_quietly(index, &[])?;
        if !warnings.is_empty() {
            output::warn(format!("{warnings}\n"));
            verdict = "plays, but see the above";
        }
        if let Some(run) = run.take() {
            let sim = Sim::new(level, Tuning::load(&found.disk)?.into(), run.setup);
            let mut challenge = Challenge::new(run, &sim);
            challenge.verify(f64::INFINITY);
            about_run =
                format!("\nIts run: {}. {}", result(&challenge.run), challenge.proof.describe());
            if challenge.proof == Proof::Refuted {
                return Err(CliError::failed(about_run.trim_start()));
            }
        }
    }
    Ok(format!("{verdict}{about_run}"))
}
