//! `treadwing share`: a level or a pack, and perhaps a run, as a link or a file.

use super::{CliError, driver, output, source};
use crate::app::platform;
use crate::app::share::Share;
use crate::app::{Driver, Run};
use crate::sim::Tuning;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ShareArgs {
    /// A file, a pack's folder, or the name of a built-in level such as 01-first-tracks
    level: String,
    /// Add this run, for the receiver to race
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Write one file, with the whole replay, in place of printing a link
    #[arg(short, long, value_name = "FILE.treadwing")]
    output: Option<PathBuf>,
    /// Where the web game is [default: TREADWING_SITE; with none, the link is a code to paste]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

pub fn run(args: ShareArgs) -> Result<(), CliError> {
    let outputs: Vec<_> = args.output.as_deref().into_iter().collect();
    let found =
        source::find_seeded(&args.level, || driver::seed_of(args.replay.as_deref()), &outputs)?;
    let first = found.load(0, &outputs)?;
    (1..found.pack.levels.len()).try_for_each(|index| found.load(index, &outputs).map(drop))?;
    let mut share = found.to_share()?;
    if let Some(path) = &args.replay {
        output::refuse_overwrite(path, &outputs)?;
        let replay = driver::read_replay(path)?;
        let (tuning, driver) = (Tuning::load(&found.disk)?.into(), Driver::Replay(replay.clone()));
        let run = Run::new(first, tuning, replay.setup, driver);
        if let Some(why) = replay.level_mismatch(&run.sim) {
            return Err(CliError::failed(format!("{}: {why}", path.display())));
        }
        if let Some((_, why)) = run.stale_replay() {
            output::warn(format!("warning: {why}, so its result will be shown as a claim"));
        }
        share.run = Some(replay);
    }
    let Some(path) = &args.output else {
        let link = share.to_link(args.site.or_else(platform::site).as_deref()).map_err(|_| {
            let limit = Share::MAX_LINK_CHARS;
            let help = "write it as a file, with `-o FILE.treadwing`";
            CliError::failed(format!("this does not fit a link of {limit} characters; {help}"))
        })?;
        return output::print(|out| writeln!(out, "{link}"));
    };
    if share.run.as_ref().is_some_and(|run| run.inputs.is_empty()) {
        output::warn("warning: a file holds only a whole replay, so this run is left out");
    }
    let bytes = share.to_file().map_err(|why| CliError::failed(format!("the file {why}")))?;
    output::write(path, |out| out.write_all(&bytes))
}
