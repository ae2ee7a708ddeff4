//! Starting, restarting and reloading a level.

use super::{Game, Play, Request};
use crate::app::choice::Choice;
use crate::app::menu::{Menu, Screen};
use crate::app::replay::Replay;
use crate::app::{Driver, Run, platform, warn};
use crate::level::Level;
use crate::pilot::PilotKind;
use crate::sim::{Setup, Tuning};
use std::rc::Rc;
use std::sync::Arc;

impl Game {
    /// `ace` flies the level that is next behind it, so that it starts with nothing to load.
    pub(super) fn show_title(&mut self) {
        self.drop_request();
        self.menus = vec![Menu::new(Screen::Title)];
        self.open(Choice::Campaign(self.next_in_campaign()));
    }

    pub(super) fn fly(&mut self, choice: Choice) {
        self.drop_request();
        self.menus.clear();
        self.tools.leave_level();
        if choice == self.choice && self.play.is_some() {
            self.restart()
        } else {
            self.open(choice)
        }
    }

    fn drop_request(&mut self) {
        if let Err(failure) = self.finish_recording() {
            self.notices.tell(&failure);
        }
        self.request = Request::default();
    }

    pub(super) fn open(&mut self, choice: Choice) {
        (self.choice, self.play) = (choice, None);
        self.tools.leave_level();
        self.load();
    }

    /// Going to the editor paused the game, and the pause screen would hide what was saved.
    pub fn lift_pause_for_reload(&mut self) {
        if matches!(self.screen(), Some(Screen::Pause)) && self.play.is_some() {
            self.menus.clear();
            self.tools.is_frozen = true;
        }
    }

    /// A fault leaves the last good level running.
    pub(super) fn load(&mut self) {
        let had_problems = self.watch.lasting_problems().is_some();
        let content = self.watch.attempt(|files| {
            // Both are read whatever happens, so that both are watched.
            let (loaded, tuning) = (self.choice.load(&mut self.loader, files), Tuning::load(files));
            Ok((loaded?, Arc::new(tuning?)))
        });
        let Some((loaded, tuning)) = content else { return };
        if !loaded.warnings.is_empty() {
            warn(&loaded.warnings);
        } else if had_problems {
            warn("The level loads again.");
        }
        let run = match &self.play {
            // After the end there is no place worth keeping.
            Some(play) if play.verdict.is_none() => {
                let warned =
                    if loaded.warnings.is_empty() { "" } else { ", with warnings in the terminal" };
                self.notices.flash(format!("Reloaded{warned}"));
                play.run.reloaded(loaded.level, tuning)
            }
            _ => self.new_run(loaded.level, tuning),
        };
        if matches!(self.root(), Some(Screen::Results(_))) {
            self.menus.clear();
        }
        self.begin(run);
        platform::release_spare_memory();
    }

    pub(super) fn restart(&mut self) {
        let Some(Play { mut run, .. }) = self.play.take() else { return };
        let (driver, setup) = self.terms();
        if run.has_terms(&driver, setup) {
            run.restart();
        } else {
            run = self.new_run(run.sim.level().clone(), run.sim.tuning().clone());
        }
        self.begin(run);
    }

    /// Shows the run that has just ended again, and then its results.
    pub(super) fn rewatch(&mut self) {
        let Some(Play { run, verdict: Some(verdict), .. }) = &self.play else { return };
        let (sim, driver) = (&run.sim, Driver::Replay(verdict.replay.clone()));
        let mut play = Play::new(
            Run::new(sim.level().clone(), sim.tuning().clone(), sim.setup(), driver),
            None,
        );
        play.verdict = Some(verdict.clone());
        self.play = Some(play);
        self.menus.clear();
    }

    /// Who flies, and how.
    fn terms(&self) -> (Driver, Setup) {
        let is_title = matches!(self.root(), Some(Screen::Title));
        let driver =
            if is_title { Driver::Pilot(PilotKind::Ace) } else { self.request.driver.clone() };
        let assist = matches!(driver, Driver::Player) && self.settings().assist;
        (driver, Setup { seed: self.request.seed, assist })
    }

    fn new_run(&self, level: Arc<Level>, tuning: Arc<Tuning>) -> Run {
        let (driver, setup) = self.terms();
        Run::new(level, tuning, setup, driver)
    }

    fn begin(&mut self, run: Run) {
        let ghost = self.request.ghost.clone().or_else(|| self.best_ghost(&run));
        self.tools.forget_lost_zones(&run.sim);
        self.play = Some(Play::new(run, ghost));
        self.tell_if_stale();
    }

    fn best_ghost(&mut self, run: &Run) -> Option<Rc<Replay>> {
        let (key, assist) = (self.choice.key(Some(run.sim.level())), run.sim.setup().assist);
        let is_players = matches!(run.driver(), Driver::Player);
        is_players
            .then(|| self.saves.ghost(&key, assist).or_else(|| self.saves.ghost(&key, !assist)))?
    }

    pub(super) fn tell_if_stale(&mut self) {
        if let Some((_, why)) = self.play.as_ref().and_then(|play| play.run.stale_replay()) {
            self.notices.tell(&format!("Showing the recorded flight: {why}."));
        }
    }
}
