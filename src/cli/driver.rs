//! The options that choose the source of input: a pilot, a replay or a script.

use super::source::{self, Found};
use super::{CliError, output, received};
use crate::app::platform::Disk;
use crate::app::replay::Replay;
use crate::app::script::Script;
use crate::app::trial::TICK_LIMIT;
use crate::app::{Driver, Run};
use crate::data::{FileError, Files};
use crate::level::Level;
use crate::pilot::PilotKind;
use crate::sim::{RunSetup, Tuning};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct DriverArgs {
    /// Let a program fly
    #[arg(long, group = "flier", value_parser = pilots())]
    pub pilot: Option<PilotKind>,
    /// Fly a recording
    #[arg(long, group = "flier", value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Fly a file with one `TICKS X Y [fire] [boost]` a line
    #[arg(long, group = "flier", value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Seed the run, or choose the hunt [default: 0, or the replay's]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn pilots() -> impl TypedValueParser<Value = PilotKind> {
    let names = PossibleValuesParser::new(["ace", "regular", "novice", "random", "idle"]);
    names.map(|name| match name.as_str() {
        "ace" => PilotKind::Ace,
        "regular" => PilotKind::Regular,
        "novice" => PilotKind::Novice,
        "random" => PilotKind::Random,
        _ => PilotKind::Idle,
    })
}

impl DriverArgs {
    pub fn is_given(&self) -> bool {
        self.pilot.is_some() || self.replay.is_some() || self.inputs.is_some()
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_default()
    }

    /// Finds LEVEL. The seed, or else the replay's, chooses a hunt.
    pub fn find(&self, level: &str, outputs: &[&Path]) -> Result<Found, CliError> {
        let seed = || self.seed.map_or_else(|| seed_of(self.replay.as_deref()), Ok);
        source::find_seeded(level, seed, outputs)
    }

    pub fn driver(&self, outputs: &[&Path]) -> Result<Driver, CliError> {
        if let Some(path) = &self.replay {
            output::refuse_overwrite(path, outputs)?;
            let replay = read_replay(path)?;
            if replay.inputs.is_empty() && replay.summary.ticks > 0 {
                return Err(CliError::failed("a link's run has no inputs; race it with `--ghost`"));
            }
            let recorded = replay.setup.seed;
            if self.seed.is_some_and(|seed| seed != recorded) {
                let cause = format!("{} was recorded with --seed {recorded}", path.display());
                return Err(CliError::usage(cause));
            }
            Ok(Driver::Replay(replay))
        } else if let Some(path) = &self.inputs {
            output::refuse_overwrite(path, outputs)?;
            let script = Script::parse(&path.to_string_lossy(), &read(path, Script::SIZE_LIMIT)?);
            Ok(Driver::Script(Rc::new(script?)))
        } else {
            Ok(self.pilot.map_or(Driver::Player, Driver::Pilot))
        }
    }

    pub fn start(
        &self,
        level: Arc<Level>,
        files: &dyn Files,
        outputs: &[&Path],
    ) -> Result<Run, CliError> {
        let setup = RunSetup { seed: self.seed(), assist: false };
        Ok(Run::new(level, Arc::new(Tuning::load(files)?), setup, self.driver(outputs)?))
    }
}

/// 0 with no replay.
pub fn seed_of(replay: Option<&Path>) -> Result<u64, CliError> {
    replay.map_or(Ok(0), |path| Ok(read_replay(path)?.setup.seed))
}

/// The tick at which to stop a run, since a pilot may never finish. A hunt always does.
pub fn tick_limit(run: &Run) -> u32 {
    if run.is_replay() || run.sim.level().hunt.is_some() { u32::MAX } else { TICK_LIMIT }
}

/// Warns if a replay could not be simulated, so that its recorded poses were shown.
pub fn warn_if_stale(run: &Run) {
    if let Some((_, why)) = run.stale_replay() {
        output::warn(format!("warning: {why}; showing its recorded flight and result"));
    }
}

/// A link or a `.treadwing` file gives the run that it holds.
pub fn read_replay(path: &Path) -> Result<Rc<Replay>, CliError> {
    if let Some(share) = received::read_share(&path.to_string_lossy())? {
        let name = received::label(&path.to_string_lossy());
        return share.run.ok_or_else(|| CliError::failed(format!("{name} holds no run")));
    }
    let replay = Replay::from_bytes(&read(path, Replay::SIZE_LIMIT)?);
    replay.map(Rc::new).map_err(|cause| CliError::failed(format!("{}: {cause}", path.display())))
}

fn read(path: &Path, limit: u64) -> Result<Arc<[u8]>, CliError> {
    Disk::read_path(path, limit).map_err(|cause| {
        let most =
            (cause == FileError::TooLarge).then(|| format!(": the limit is {} MB", limit >> 20));
        CliError::failed(format!("{}: {cause}{}", path.display(), most.unwrap_or_default()))
    })
}
