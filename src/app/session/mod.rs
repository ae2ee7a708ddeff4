//! The level being played: loading it, restarting it, and reloading it when its files change.

mod active;
mod recorder;

pub use active::{ActiveRun, Presenter, Ranking, RunResult, SPEEDS};
pub use recorder::{Recorder, ReplayWriter};

use super::catalog::Catalog;
use super::log::warn;
use super::platform::{self, LiveFiles};
use super::profile::{Profile, RecordKey, UNKNOWN_VERSION};
use super::replay::Replay;
use super::run::{Driver, Run};
use super::share::Challenge;
use super::source::LevelSource;
use super::watch::FileWatcher;
use crate::data::Files;
use crate::level::Loader;
use crate::sim::{RunSetup, Tuning};
use std::rc::Rc;
use std::sync::Arc;

/// Seconds for which a level's warnings stay on the screen after it loads.
const WARNING_SECONDS: f32 = 10.0;

/// How to play a level. The command line gives these for the first level only.
#[derive(Default)]
pub struct RunOptions {
    pub driver: Driver,
    pub seed: u64,
    /// Raced in place of the player's best.
    pub ghost: Option<Rc<Replay>>,
    pub recorder: Option<Recorder>,
    /// The levels of the pack that this one belongs to, in order.
    pub pack: Vec<LevelSource>,
}

pub struct Session {
    pub catalog: Catalog,
    pub source: LevelSource,
    /// `None` until the level has loaded.
    pub active: Option<ActiveRun>,
    pub watcher: FileWatcher,
    /// For the player. The game takes them every frame.
    pub messages: Vec<String>,
    /// Whether the player races `ace`, from the next start, in place of their own best.
    pub races_ace: bool,
    /// A friend's run. It is raced in place of any other ghost, and is never stored as a record.
    pub challenge: Option<Challenge>,
    pub options: RunOptions,
    loader: Loader,
    /// The level's warnings, and the seconds for which they are still shown.
    warnings: Option<(String, f32)>,
}

impl Session {
    pub fn new(files: Rc<dyn LiveFiles>, built_in: Rc<dyn Files>) -> Self {
        let catalog = Catalog::new(files.clone(), built_in);
        Self {
            source: catalog.campaign[0].source.clone(),
            catalog,
            active: None,
            watcher: FileWatcher::new(files),
            messages: Vec::new(),
            races_ace: false,
            challenge: None,
            options: RunOptions::default(),
            loader: Loader::default(),
            warnings: None,
        }
    }

    pub fn start(&mut self, source: LevelSource, options: RunOptions, profile: &mut Profile) {
        let failure = self.finish_recording().err();
        self.messages.extend(failure);
        (self.options, self.challenge) = (options, None);
        if source == self.source && self.active.is_some() {
            return self.restart(profile);
        }
        (self.source, self.active) = (source, None);
        self.load(profile);
    }

    /// Takes a run of a level that the editor has built. The editor also watches its files.
    pub fn adopt(&mut self, source: LevelSource, run: Run, profile: &mut Profile) {
        (self.source, self.options) = (source, RunOptions::default());
        (self.challenge, self.warnings) = (None, None);
        self.watcher.load(|_| Ok(()));
        self.activate(run, None, profile);
    }

    /// Starts the loaded level again, against a friend's run.
    pub fn race(&mut self, run: Rc<Replay>, profile: &mut Profile) {
        self.challenge = self.active.as_ref().map(|active| Challenge::new(run, &active.run.sim));
        self.restart(profile);
    }

    /// Returns whether the files loaded. If they did not, the last good level keeps running.
    pub fn load(&mut self, profile: &mut Profile) -> bool {
        let had_errors = self.watcher.error_text().is_some();
        let content = self.watcher.load(|files| {
            // Both are read even if one fails, so that both are watched.
            let (loaded, tuning) = (self.source.load(&mut self.loader, files), Tuning::load(files));
            Ok((loaded?, Arc::new(tuning?)))
        });
        let Some((loaded, tuning)) = content else { return false };
        let warnings = Some(loaded.warnings).filter(|warnings| !warnings.is_empty());
        self.warnings = warnings.map(|warnings| (warnings.to_string(), WARNING_SECONDS));
        self.warnings().or(had_errors.then_some("The level loads again.")).inspect(|it| warn(it));
        let (driver, setup) = self.driver_and_setup(profile);
        let run = match &self.active {
            Some(active) if active.result.is_none() => active.run.reloaded(loaded.level, tuning),
            _ => Run::new(loaded.level, tuning, setup, driver),
        };
        if let Some(why) = self.options.ghost.as_ref().and_then(|it| it.level_mismatch(&run.sim)) {
            self.messages.push(format!("The ghost may not fit this level: {why}."));
        }
        self.activate(run, None, profile);
        platform::release_spare_memory();
        true
    }

    pub fn restart(&mut self, profile: &mut Profile) {
        let Some(ActiveRun { mut run, ace, .. }) = self.active.take() else { return };
        let (driver, setup) = self.driver_and_setup(profile);
        if run.can_restart_as(&driver, setup) {
            run.restart();
        } else {
            run = Run::like(&run.sim, setup, driver);
        }
        self.activate(run, ace, profile);
    }

    /// Call it once a frame, after the ticks. It submits the record as soon as the run ends.
    pub fn update(&mut self, seconds: f32, profile: &mut Profile) {
        self.warnings.iter_mut().for_each(|(_, left)| *left -= seconds.min(0.2));
        let Some(active) = &mut self.active else { return };
        self.messages.extend(active.take_stale_message());
        if active.result.is_some() {
            return;
        }
        if let Some(recorder) = &mut self.options.recorder {
            recorder.update(&active.run);
            self.messages.extend(recorder.failure.clone().filter(|_| active.run.is_over()));
        }
        if active.run.is_over() {
            active.finish(profile);
        }
    }

    pub fn warnings(&self) -> Option<&str> {
        self.warnings.as_ref().filter(|(_, left)| *left > 0.0).map(|(text, _)| text.as_str())
    }

    /// The error says why `--record` could not write.
    pub fn finish_recording(&mut self) -> Result<(), String> {
        let Some(recorder) = &mut self.options.recorder else { return Ok(()) };
        if let Some(active) = self.active.as_ref().filter(|active| active.result.is_none()) {
            recorder.write(&active.run);
        }
        recorder.failure.take().map_or(Ok(()), Err)
    }

    fn driver_and_setup(&self, profile: &Profile) -> (Driver, RunSetup) {
        let driver = self.options.driver.clone();
        let assist = driver == Driver::Player && profile.settings().assist;
        (driver, RunSetup { seed: self.options.seed, assist })
    }

    fn activate(&mut self, run: Run, ace: Option<Run>, profile: &mut Profile) {
        let key = self.catalog.key_of_run(&self.source, &run.sim);
        // Format 1 kept a file's record under the file's name, so that is an earlier best too.
        let old_name = matches!(self.source, LevelSource::File(_))
            .then(|| self.source.name(Some(run.sim.level())));
        let mut active = ActiveRun::new(run, key.clone());
        let friend = self.challenge.as_ref().map(|challenge| challenge.run.clone());
        active.is_ghost_friend = friend.is_some();
        active.ghost = friend.or(self.options.ghost.clone());
        if self.races_ace && !active.is_ghost_friend && active.is_player_driven() {
            active.ace = ace.or_else(|| Some(active.run.of_ace()));
        }
        for key in key.either_assist().into_iter().filter(|_| self.options.driver == Driver::Player)
        {
            let old =
                old_name.clone().map(|level| RecordKey { level, version: UNKNOWN_VERSION, ..key });
            let earlier = profile.save.records.earlier(&key).map(|(key, _)| key.clone());
            active.load_ghosts(&key, earlier.or(old), profile);
        }
        self.active = Some(active);
    }
}
