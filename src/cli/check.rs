//! `treadwing check`: every problem in some levels, without playing them.

use super::{Failure, output, source};
use crate::level::Loader;

#[derive(clap::Args)]
pub struct Args {
    /// Files, or the names of built-in levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut faulty = 0;
    for level in &args.levels {
        match check(level) {
            Ok(verdict) => output::print(|out| writeln!(out, "{level}: {verdict}"))?,
            Err(Failure::Faulty(report) | Failure::WrongCall(report)) => {
                output::warn(format!("{report}\n"));
                faulty += 1;
            }
        }
    }
    match (faulty, &args.levels[..]) {
        (0, _) => Ok(()),
        (_, [level]) => Err(Failure::Faulty(format!("{level} does not load"))),
        (_, all) => Err(Failure::Faulty(format!("{faulty} of {} levels do not load", all.len()))),
    }
}

fn check(level: &str) -> Result<&'static str, Failure> {
    let (disk, path) = source::locate(level)?;
    let warnings = Loader::default().load(&disk, &path)?.warnings;
    if warnings.is_empty() {
        return Ok("ok");
    }
    output::warn(format!("{warnings}\n"));
    Ok("plays, but see the above")
}
