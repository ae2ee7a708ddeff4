//! Sends and opens links and files, and runs the commands of My levels.

use super::Game;
use crate::app::format::display_name;
use crate::app::library::{LibraryItem, file_stem};
use crate::app::menu::{MenuCommand, Screen};
use crate::app::platform::site;
use crate::app::profile::Profile;
use crate::app::run::Driver;
use crate::app::session::{Ranking, RunOptions};
use crate::app::share::{Message, Share, ShareError};
use crate::app::source::LevelSource;
use crate::data::Problems;

/// Seconds of each frame, under a menu, in which a friend's replay is checked.
const VERIFY_SECONDS: f64 = 0.012;

impl Game {
    pub(super) fn execute_sharing(&mut self, command: MenuCommand) {
        match (command, self.screens.screen().cloned()) {
            (MenuCommand::MyLevels, _) => {
                self.open(Screen::MyLevels(self.library.items().into(), 0))
            }
            (MenuCommand::Item(index), Some(Screen::MyLevels(items, _))) => {
                self.open(Screen::Item(items[index].clone(), 0));
            }
            (MenuCommand::ItemLevel(index), Some(Screen::Item(item, _))) => {
                let pack = item.levels.iter().map(|level| level.source.clone()).collect();
                let options = RunOptions { pack, ..RunOptions::default() };
                self.start(item.levels[index].source.clone(), options);
            }
            (MenuCommand::Race, Some(Screen::Item(item, _))) => {
                let share = Share { level: item.levels[0].source.clone(), run: item.run.clone() };
                self.load_share(&share, RunOptions::default());
            }
            (MenuCommand::Race, _) => self.screens.clear(),
            (MenuCommand::Delete, Some(Screen::Item(item, _))) => self.open(Screen::Deleting(item)),
            (MenuCommand::Delete, Some(Screen::Deleting(item))) => {
                self.library.remove(&item.path);
                // This question, the item's page and the list, which is then read again.
                (0..3).for_each(|_| self.screens.pop());
                if item.levels.iter().any(|level| level.source == self.session.source) {
                    self.show_title();
                }
                self.execute_sharing(MenuCommand::MyLevels);
            }
            (MenuCommand::Share, Some(Screen::Share(message))) => self.outgoing = message.line(),
            (MenuCommand::Share, Some(Screen::Item(item, _))) => {
                let message = |share| Message::new(share, &item.title, None, site().as_deref());
                self.offer(self.library.share(&item).map(message));
            }
            (MenuCommand::Share, _) => self.share_session(),
            (MenuCommand::SaveFile, Some(Screen::Share(message))) => self.save_file(&message),
            (MenuCommand::OpenFile, _) => {
                self.transfer.request_import(Share::MAGIC, Share::MAX_FILE_BYTES);
            }
            (MenuCommand::Paste, _) => self.wants_paste = true,
            _ => {}
        }
    }

    /// The level being played, and its last run if the player flew that fairly.
    fn share_session(&mut self) {
        let Some(active) = &self.session.active else { return };
        let is_fair = |ranking| matches!(ranking, Ranking::NewBest(_) | Ranking::Behind(_));
        let run =
            active.result.as_ref().filter(|it| is_fair(it.ranking)).map(|it| it.replay.clone());
        let (title, answered) = (&active.run.sim.level().name, self.session.challenge.as_ref());
        let share = Share::new(&self.session.source, &*self.library, run);
        self.offer(share.map(|share| Message::new(share, title, answered, site().as_deref())));
    }

    fn offer(&mut self, message: Result<Message, Problems>) {
        match message {
            Ok(message) => {
                self.outgoing = message.line();
                self.open(Screen::Share(message.into()));
            }
            Err(problems) => self.show_error(format!("This cannot be shared yet.\n{problems}")),
        }
    }

    fn save_file(&mut self, message: &Message) {
        let bytes = message.share.to_file().map_err(|why| format!("it {why}"));
        let stem = file_stem(&message.title);
        match bytes.and_then(|it| self.transfer.export(&stem, &it).map_err(|it| it.to_string())) {
            Ok(place) => self.notices.flash(format!("Saved to {place}")),
            Err(why) => self.refuse(&format!("The file could not be saved: {why}.")),
        }
    }

    pub(super) fn advance_sharing(&mut self, seconds: f32) {
        self.poll_import();
        self.library.advance(seconds).inspect(|warning| self.notices.push(warning));
        if let Some(challenge) =
            self.session.challenge.as_mut().filter(|_| !self.screens.is_empty())
        {
            challenge.verify(VERIFY_SECONDS);
        }
    }

    pub(super) fn poll_import(&mut self) {
        match self.transfer.take_import() {
            Some(Ok((name, bytes))) => self.receive(&name, &bytes),
            Some(Err(error)) => self.refuse(&format!("Nothing was opened: {error}.")),
            None => {}
        }
    }

    /// Opens a file that was dropped or chosen, or text with a link. Text has no `name`.
    pub fn receive(&mut self, name: &str, bytes: &[u8]) {
        let (is_level, name) = (name.ends_with(".ron"), display_name(name));
        if bytes.starts_with(Profile::EXPORT_MAGIC) {
            return self.import_progress(&name, bytes);
        }
        let share =
            if is_level { Ok(Share::of_lone_file(&name, bytes)) } else { Share::from_any(bytes) };
        match (share, name.is_empty()) {
            (Ok(share), _) => self.open_share(&share, RunOptions::default()),
            (Err(ShareError::Foreign), true) => {
                self.show_error("There is no Treadwing link in that text.".into());
            }
            (Err(why), true) => self.show_error(format!("This link {why}.")),
            (Err(why), false) => self.show_error(format!("{name} {why}.")),
        }
    }

    /// Loads a level that was received, and keeps it in My levels.
    pub(super) fn open_share(&mut self, share: &Share, options: RunOptions) {
        if self.load_share(share, options)
            && let LevelSource::Package(package, _) = &share.level
        {
            self.library.keep(share);
            if package.levels.len() > 1 {
                let title = LibraryItem::of_package(package).title;
                self.notices.flash(format!("All of {title} is now in My levels."));
            }
        }
    }

    /// Returns whether the level loaded. It then waits for one tap.
    fn load_share(&mut self, share: &Share, options: RunOptions) -> bool {
        let is_played = options.driver == Driver::Player;
        let run = share.run.clone().filter(|_| is_played && options.ghost.is_none());
        let seed = run.as_ref().map_or(options.seed, |run| run.setup.seed);
        self.start(share.level.clone(), RunOptions { seed, pack: share.pack(), ..options });
        if let Some(problems) = self.session.watcher.problems().cloned() {
            self.show_title();
            self.show_error(format!("This level does not load.\n{problems}"));
            return false;
        }
        run.into_iter().for_each(|run| self.session.race(run, &mut self.profile));
        if is_played {
            self.open(Screen::Challenge);
        }
        true
    }

    fn show_error(&mut self, text: String) {
        if self.session.active.is_none() {
            self.show_title();
        } else if self.screens.is_empty() && !self.is_editing() {
            self.open(Screen::Pause);
        } else if matches!(self.screens.screen(), Some(Screen::Error(_))) {
            self.screens.pop();
        }
        self.open(Screen::Error(text));
    }
}
