//! The whole game as plain state that takes events and time. It needs no window.
//!
//! [`Game`] joins three parts that do not call it: the [`Session`] being played, the
//! [`ScreenStack`] over it, and the player's [`Profile`].

mod commands;
mod editing;
mod input;
mod sharing;

use super::controls::{Controls, Device};
use super::editor::Editor;
use super::idle::IdleThrottle;
use super::library::Library;
use super::menu::{EditCommand, MenuModel, Page, Screen, ScreenStack, TapGuard};
use super::notices::Notices;
use super::platform::{self, Downloads, FileTransfer, LiveFiles, Storage};
use super::profile::Profile;
use super::session::{ActiveRun, Presenter, RunOptions, Session};
use super::settings::QualityChoice;
use super::share::Share;
use super::source::LevelSource;
use super::tools::Tools;
use crate::data::{Bundle, Files};
use crate::level::Volume;
use crate::sound::UiSound;
use std::rc::Rc;

/// What the game starts with.
pub struct Launch {
    pub files: Rc<dyn LiveFiles>,
    /// The game's files as released, to tell when `files` has changed them.
    pub built_in: Rc<dyn Files>,
    pub storage: Rc<dyn Storage>,
    pub transfer: Rc<dyn FileTransfer>,
    /// `None` opens the title.
    pub level: Option<LevelSource>,
    /// A link or a file, which is opened in place of `level`.
    pub share: Option<Share>,
    /// Opened in place of `level`.
    pub editor: Option<Editor>,
    /// Whether to edit a copy of the level.
    pub edits_copy: bool,
    pub options: RunOptions,
    /// Overrides the setting.
    pub quality: Option<QualityChoice>,
    pub has_vsync: bool,
}

impl Launch {
    pub fn new(files: Rc<dyn LiveFiles>, storage: Rc<dyn Storage>) -> Self {
        let (built_in, transfer) = (Rc::new(Bundle::default()), Rc::new(Downloads::default()));
        let (level, share, editor, edits_copy, options, quality) = Default::default();
        Self {
            files,
            built_in,
            storage,
            transfer,
            level,
            share,
            editor,
            edits_copy,
            options,
            quality,
            has_vsync: true,
        }
    }
}

pub struct Game {
    pub session: Session,
    pub screens: ScreenStack,
    pub profile: Profile,
    pub library: Rc<Library>,
    pub controls: Controls,
    pub tools: Tools,
    /// It stays open while its level is played.
    pub editor: Option<Editor>,
    pub notices: Notices,
    pub wants_to_quit: bool,
    /// The main loop takes these two: whether to read the clipboard, and a message to send.
    pub wants_paste: bool,
    pub outgoing: Option<String>,
    pub tap_guard: TapGuard,
    /// Seconds until a resumed run moves.
    pub count_in: f32,
    pub idle: IdleThrottle,
    transfer: Rc<dyn FileTransfer>,
    sounds: Vec<UiSound>,
}

impl Game {
    pub fn new(launch: Launch) -> Self {
        let library = Rc::new(Library::new(launch.storage.clone(), launch.files));
        let mut game = Self {
            session: Session::new(library.clone(), launch.built_in),
            screens: ScreenStack::default(),
            profile: Profile::open(launch.storage),
            library,
            controls: Controls::default(),
            tools: Tools::default(),
            editor: None,
            notices: Notices::default(),
            wants_to_quit: false,
            wants_paste: false,
            outgoing: None,
            tap_guard: TapGuard::default(),
            count_in: 0.0,
            idle: IdleThrottle::default(),
            transfer: launch.transfer,
            sounds: Vec::new(),
        };
        game.profile.quality_override = launch.quality;
        if platform::is_handheld() {
            game.controls.device = Device::Touch;
        }
        // A page's address may hold a link.
        game.poll_import();
        launch.editor.into_iter().for_each(|editor| game.open_editor(editor));
        match (launch.share, launch.level) {
            _ if game.session.active.is_some() => {}
            (Some(share), _) => {
                game.open_share(&share, launch.options);
                // `play` starts at once, unless there is a result to show first.
                if share.run.is_none() {
                    game.screens.clear();
                }
            }
            (_, Some(level)) => game.start(game.session.catalog.resolve(level), launch.options),
            _ => game.show_title(),
        }
        if launch.edits_copy {
            game.edit_chosen_level();
        }
        if let (Some(problems), true) = (&game.session.catalog.problems, game.model().has_title()) {
            super::log::warn(problems);
            game.notices.push("The campaign's file has errors, so the built-in campaign is used.");
        }
        game
    }

    pub fn model(&self) -> MenuModel<'_> {
        let (device, has_editor) = (self.controls.device, self.editor.is_some());
        MenuModel { profile: &self.profile, session: &self.session, device, has_editor }
    }

    /// The layout of the top screen.
    pub fn page(&self) -> Option<Page> {
        self.screens.page(&self.model())
    }

    /// Runs one frame.
    pub fn advance(&mut self, seconds: f32, presenter: &mut impl Presenter) {
        if self.session.watcher.has_changed(seconds) {
            self.reload();
        }
        self.advance_menu(seconds);
        self.controls.advance(seconds);
        self.tap_guard.advance(seconds);
        self.count_in = (self.count_in - seconds).max(0.0);
        self.advance_editor(seconds);
        self.run_ticks(seconds, presenter);
        self.session.update(seconds, &mut self.profile);
        match (self.screens.root(), self.session.active.as_ref().and_then(ActiveRun::due_result)) {
            (Some(Screen::Title), Some(_)) => self.session.restart(&mut self.profile),
            (None, Some(_)) => {
                self.record_authors_win();
                let result = self.session.active.as_ref().and_then(|it| it.result.clone());
                result.into_iter().for_each(|result| self.open(Screen::Results(result)));
            }
            _ => {}
        }
        let is_flying = self.screens.is_empty()
            && self.session.active.as_ref().is_some_and(ActiveRun::is_player_driven)
            && !self.tools.needs_pointer();
        self.controls.set_mouse_steering(is_flying && self.profile.settings().mouse_steering);
        self.advance_sharing(seconds);
        self.profile.advance(seconds);
        self.sounds.drain(..).for_each(|sound| presenter.play_ui(sound));
        self.profile.take_warnings().iter().for_each(|text| self.notices.push(text));
        self.session.messages.drain(..).for_each(|text| self.notices.push(&text));
        self.notices.advance(seconds);
    }

    /// Switching to an editor paused the game, and the pause screen would hide the edit.
    pub fn unpause_for_reload(&mut self) {
        if matches!(self.screens.screen(), Some(Screen::Pause)) && self.session.active.is_some() {
            self.screens.clear();
            self.tools.is_frozen = true;
        }
    }

    /// Whether a menu, the editor or a frozen run is waiting for the player.
    pub fn is_waiting(&self) -> bool {
        let is_still = match self.editor.as_ref().filter(|editor| editor.is_editing()) {
            Some(editor) => !editor.is_testing(),
            None => self.tools.is_frozen && self.tools.eye.is_none(),
        };
        is_still || !self.screens.is_empty()
    }

    fn reload(&mut self) {
        self.idle.wake();
        self.unpause_for_reload();
        let was_running = self.session.active.as_ref().is_some_and(|it| it.result.is_none());
        if !self.session.load(&mut self.profile) {
            return;
        }
        self.session.active.iter().for_each(|it| self.tools.forget_lost_zones(&it.run.sim));
        if was_running {
            self.notices.flash("Reloaded");
        } else if matches!(self.screens.root(), Some(Screen::Results(_))) {
            self.screens.clear();
        }
    }

    fn run_ticks(&mut self, seconds: f32, presenter: &mut impl Presenter) {
        let Some(active) = &mut self.session.active else { return };
        active.show(presenter);
        if self.screens.is_empty() && self.editor.as_ref().is_none_or(|it| !it.is_editing()) {
            self.tools.advance(seconds, &self.controls, &active.run.sim);
        }
        let ticks = match self.tools.take_steps() {
            _ if matches!(self.screens.root(), Some(Screen::Pause | Screen::Challenge)) => 0,
            _ if self.count_in > 0.0 || self.idle.is_idle() => 0,
            Some(steps) => {
                active.was_stepped |= steps > 0;
                steps
            }
            None => active.ticks_for(seconds),
        };
        for _ in 0..ticks {
            let (save, craft) = (&self.profile.save, active.run.sim.craft());
            let volume = craft.volume.map(|id| active.run.sim.level()[id]);
            let mut settings = save.settings;
            // Seen from above, the stick points the way to go.
            settings.invert_y &= !matches!(volume, Some(Volume::Arena { .. }));
            let input = self.controls.next_input(&settings, &save.bindings, craft.target.is_some());
            active.tick(self.tools.eye.map_or(input, |_| Default::default()), presenter);
            let author = self.editor.as_mut().filter(|_| active.is_player_driven());
            if author.is_some_and(|editor| editor.observe(&active.run.sim)) {
                self.execute_edit(EditCommand::Resume);
                return self.run_ticks(0.0, presenter);
            }
        }
    }
}
