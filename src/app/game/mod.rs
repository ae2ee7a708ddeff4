//! The whole game as plain state: events go in, and time passes. It needs no window.

mod commands;
mod input;
mod loading;
mod notices;
mod play;
mod recorder;
mod report;

pub use play::{Play, SPEEDS, Standing, Verdict};
pub use recorder::Writer;

use super::choice::{Choice, campaign_names};
use super::controls::{Controls, Device, legend};
use super::menu::{Menu, Screen, Viewport};
use super::replay::Replay;
use super::saves::Saves;
use super::settings::{QualityChoice, Settings};
use super::tools::Tools;
use super::watch::Watch;
use super::{Driver, Launch, Opening, Run, platform};
use crate::content::Content;
use crate::content::Palette;
use crate::data::Bundle;
use crate::level::Loader;
use crate::sim::Outcome;
use crate::sound::UiSound;
use crate::view::hud::ControlNames;
use notices::Notices;
use recorder::Recorder;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Whatever shows the game and sounds it.
pub trait Audience {
    /// After a new level, a reload or a restart.
    fn show(&mut self, run: &Run);
    fn tick(&mut self, run: &Run);
    fn blip(&mut self, blip: UiSound);
}

/// What the command line asked of the first level. It lapses when another is chosen.
#[derive(Default)]
struct Request {
    driver: Driver,
    seed: u64,
    ghost: Option<Rc<Replay>>,
    recorder: Option<Recorder>,
}

pub struct Game {
    pub saves: Saves,
    pub controls: Controls,
    pub tools: Tools,
    pub notices: Notices,
    pub viewport: Viewport,
    pub choice: Choice,
    /// Nothing until the chosen level has loaded.
    pub play: Option<Play>,
    /// The last is in front. With none, the game is being played.
    pub menus: Vec<Menu>,
    /// The campaign's, in order.
    pub level_names: Vec<String>,
    /// For the level cards.
    pub palettes: BTreeMap<String, Palette>,
    pub wants_to_quit: bool,
    /// From the command line, until the player changes the setting.
    quality: Option<QualityChoice>,
    request: Request,
    watch: Watch,
    loader: Loader,
    blips: Vec<UiSound>,
}

impl Game {
    pub fn new(launch: Launch) -> Self {
        let Launch { files, storage, opening, driver, seed, ghost, record, quality, .. } = launch;
        let mut game = Self {
            saves: Saves::open(storage),
            controls: Controls::default(),
            tools: Tools::default(),
            notices: Notices::default(),
            viewport: Viewport::default(),
            choice: Choice::Campaign(0),
            play: None,
            menus: Vec::new(),
            level_names: campaign_names(&*files),
            palettes: Content::load(&*files).map(|it| it.worlds.palettes).unwrap_or_default(),
            wants_to_quit: false,
            quality,
            request: Request { driver, seed, ghost, recorder: record.map(Recorder::new) },
            watch: Watch::new(files),
            loader: Loader::default(),
            blips: Vec::new(),
        };
        if platform::is_handheld() {
            game.controls.device = Device::Touch;
        }
        match opening {
            Opening::Title => game.show_title(),
            Opening::File(path) => game.open(Choice::of_path(path)),
            Opening::Seed(seed) => game.open(Choice::Seed(seed)),
        }
        game
    }

    pub fn settings(&self) -> Settings {
        let settings = self.saves.now.settings;
        Settings { quality: self.quality.unwrap_or(settings.quality), ..settings }
    }

    pub fn legend(&self) -> ControlNames<'_> {
        legend(self.controls.device, &self.settings(), &self.saves.now.bindings)
    }

    pub fn screen(&self) -> Option<&Screen> {
        self.menus.last().map(|menu| &menu.screen)
    }

    /// The screen that the others were opened from, which decides what goes on behind them.
    pub fn root(&self) -> Option<&Screen> {
        self.menus.first().map(|menu| &menu.screen)
    }

    /// The chosen level's files, and what is wrong with them.
    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    /// The first level not yet won, or else the first without gold.
    pub fn next_in_campaign(&self) -> usize {
        let campaign = Bundle::campaign();
        let medal = |index: &usize| self.saves.best(campaign[*index]).map(|(best, _)| best.medal);
        (0..campaign.len()).min_by_key(medal).unwrap_or_default()
    }

    /// One frame.
    pub fn advance(&mut self, seconds: f32, audience: &mut impl Audience) {
        if self.watch.has_changed(seconds) {
            self.lift_pause_for_reload();
            self.load();
        }
        self.advance_menu(seconds);
        self.controls.advance(seconds);
        self.advance_play(seconds, audience);
        let is_flying = self.menus.is_empty()
            && self.play.as_ref().is_some_and(Play::is_players)
            && !self.tools.needs_pointer();
        self.controls.set_mouse_steering(is_flying && self.settings().mouse_steering);
        self.blips.drain(..).for_each(|blip| audience.blip(blip));
        self.saves.take_news().iter().for_each(|news| self.notices.tell(news));
        self.notices.advance(seconds);
    }

    fn advance_play(&mut self, seconds: f32, audience: &mut impl Audience) {
        let is_paused = matches!(self.root(), Some(Screen::Pause));
        let Some(play) = &mut self.play else { return };
        play.show(audience);
        if self.menus.is_empty() {
            self.tools.advance(seconds, &self.controls, &play.run.sim);
        }
        let ticks = match self.tools.take_steps() {
            _ if is_paused => 0,
            Some(steps) => {
                play.was_stepped |= steps > 0;
                steps
            }
            None => play.ticks_for(seconds),
        };
        let (was_over, was_stale) = (play.run.is_over(), play.run.stale_replay().is_some());
        for _ in 0..ticks {
            let (save, has_target) = (&self.saves.now, play.run.sim.craft().target.is_some());
            let input = self.controls.take(&save.settings, &save.bindings, has_target);
            play.tick(self.tools.eye.map_or(input, |_| Default::default()), audience);
        }
        if let Some(recorder) = &mut self.request.recorder
            && play.verdict.is_none()
        {
            recorder.follow(&play.run);
        }
        let (is_over, has_lingered) = (play.run.is_over(), play.has_lingered());
        if !was_stale {
            self.tell_if_stale();
        }
        match self.root() {
            Some(Screen::Title) if has_lingered => self.restart(),
            None if is_over && (!was_over || has_lingered) => self.conclude(has_lingered),
            _ => {}
        }
    }

    /// The record is kept at once, and the results wait until the end has been seen.
    fn conclude(&mut self, shows_results: bool) {
        let Some(play) = &mut self.play else { return };
        if play.verdict.is_none() {
            let key = self.choice.key(Some(play.run.sim.level()));
            let verdict = play.judge(self.saves.now.best(&key, play.run.sim.setup().assist));
            if matches!(verdict.standing, Standing::NewBest(_) | Standing::Behind(_))
                && verdict.replay.summary.outcome == Outcome::Won
            {
                self.saves.offer(&key, verdict.replay.clone());
            }
            if let Some(recorder) = &mut self.request.recorder {
                recorder.keep(&play.run);
                recorder.failure.iter().for_each(|failure| self.notices.tell(failure));
            }
            play.verdict = Some(verdict);
        }
        if let (Some(verdict), true) = (play.verdict.clone(), shows_results) {
            self.push(Screen::Results(verdict));
        }
    }

    /// When the window closes, or another level is chosen. The error says why `--record` could
    /// not write.
    pub fn finish_recording(&mut self) -> Result<(), String> {
        let Some(recorder) = &mut self.request.recorder else { return Ok(()) };
        if let Some(play) = self.play.as_ref().filter(|play| play.verdict.is_none()) {
            recorder.keep(&play.run);
        }
        recorder.failure.take().map_or(Ok(()), Err)
    }
}
