//! Executes the commands that the menus return.

use super::Game;
use crate::app::controls::Bindings;
use crate::app::menu::{EditCommand, MenuCommand, Screen, Tab};
use crate::app::platform;
use crate::app::profile::Profile;
use crate::app::run::Driver;
use crate::app::session::{RunOptions, SPEEDS};
use crate::app::settings::{Adjustment, Setting};
use crate::app::source::{LevelSource, daily_seed};
use crate::pilot::PilotKind;
use crate::sound::UiSound;

/// Seconds to get the thumbs back in place after Resume.
const COUNT_IN: f32 = 1.5;

impl Game {
    pub(super) fn execute(&mut self, command: MenuCommand, adjustment: Adjustment) {
        let before = self.profile.save.clone();
        self.sounds.push(match command {
            MenuCommand::Back => UiSound::Back,
            _ if command.is_adjustable() => UiSound::Move,
            _ => UiSound::Choose,
        });
        let is_resuming = command == MenuCommand::Back
            && matches!(self.screens.screen(), Some(Screen::Pause))
            && self.is_in_run()
            && !self.is_editing();
        self.count_in = if is_resuming && self.controls.is_pointing() { COUNT_IN } else { 0.0 };
        let active = self.session.active.as_mut();
        match command {
            MenuCommand::Play => self.play(self.campaign_level(self.model().next_in_campaign())),
            MenuCommand::Level(index) => self.play(self.campaign_level(index)),
            MenuCommand::Daily => self.play(LevelSource::Hunt(daily_seed(platform::today()))),
            MenuCommand::Hunt(seed) => self.play(LevelSource::Hunt(seed)),
            MenuCommand::Seed(seed) => self.play(LevelSource::Seed(seed)),
            MenuCommand::Next => match self.model().following_level() {
                Some(level) => {
                    let pack = self.session.options.pack.clone();
                    self.start(level, RunOptions { pack, ..RunOptions::default() });
                }
                None => self.open(Screen::Ending),
            },
            MenuCommand::Restart => {
                self.screens.clear();
                self.session.restart(&mut self.profile);
            }
            MenuCommand::SwapGhost => {
                self.session.races_ace ^= true;
                if let Some(Screen::Results(_)) = self.screens.screen() {
                    return self.execute(MenuCommand::Restart, adjustment);
                }
            }
            MenuCommand::WatchReplay | MenuCommand::WatchEarlier => {
                self.screens.clear();
                active.into_iter().for_each(|it| it.watch(command == MenuCommand::WatchEarlier));
            }
            MenuCommand::ReplaySpeed => {
                active.into_iter().for_each(|it| it.speed = adjustment.apply_to(&SPEEDS, it.speed));
            }
            MenuCommand::LeaveReplay => {
                self.screens.clear();
                if let Some(result) = active.and_then(|it| it.result.clone()) {
                    self.open(Screen::Results(result));
                }
            }
            MenuCommand::Back => match self.screens.screen() {
                Some(Screen::Results(_)) if self.editor.is_some() => {
                    self.execute_edit(EditCommand::Resume);
                }
                Some(Screen::Results(_) | Screen::Challenge) if self.model().has_title() => {
                    self.show_title()
                }
                Some(Screen::Title | Screen::Results(_)) => self.sounds.clear(),
                _ => self.screens.pop(),
            },
            MenuCommand::Title => self.show_title(),
            MenuCommand::Levels => {
                self.open(Screen::Levels(self.model().campaign_index().unwrap_or(0)))
            }
            MenuCommand::ShowLevel(index) => {
                let turned = self.screens.screen().map(|screen| screen.showing(index));
                self.screens.pop();
                turned.into_iter().for_each(|screen| self.open(screen));
            }
            MenuCommand::Seeds => self.open(Screen::Seeds(None)),
            MenuCommand::Settings => self.open(Screen::Settings(Tab::Game)),
            MenuCommand::Credits => self.open(Screen::Credits),
            MenuCommand::Rebind(slot) if slot.is_fixed() => {
                self.refuse("The arrows and Esc always work.")
            }
            MenuCommand::Rebind(slot) => self.open(Screen::Rebinding(slot)),
            MenuCommand::ResetKeys => self.profile.save.bindings = Bindings::default(),
            MenuCommand::Export => {
                match self.profile.export().and_then(|it| self.transfer.export("progress", &it)) {
                    Ok(place) => self.notices.flash(format!("Progress was exported to {place}")),
                    Err(error) => self.refuse(&format!("Progress could not be exported: {error}.")),
                }
            }
            MenuCommand::Import => {
                self.transfer.request_import(Profile::EXPORT_MAGIC, Profile::MAX_IMPORT_BYTES)
            }
            MenuCommand::MyLevels
            | MenuCommand::Item(_)
            | MenuCommand::ItemLevel(_)
            | MenuCommand::Delete
            | MenuCommand::Share
            | MenuCommand::SaveFile
            | MenuCommand::OpenFile
            | MenuCommand::Paste
            | MenuCommand::Race => self.execute_sharing(command),
            MenuCommand::Edit(command) => _ = self.execute_edit(command),
            MenuCommand::Quit => self.wants_to_quit = true,
            MenuCommand::Digit(_) | MenuCommand::Erase => self.screens.edit(command, adjustment),
            MenuCommand::Tabs => {
                self.screens.edit(command, adjustment);
                // The item that had the focus belonged to the old tab.
                self.focus(|command| command == MenuCommand::Tabs);
            }
            MenuCommand::Set(setting) => {
                let Profile { save, quality_override, .. } = &mut self.profile;
                let quality = quality_override.take_if(|_| setting == Setting::Quality);
                save.settings.quality = quality.unwrap_or(save.settings.quality);
                setting.adjust(&mut save.settings, adjustment);
            }
        }
        if self.profile.save != before {
            self.profile.store();
        } else if let (MenuCommand::Set(_), Adjustment::Fraction(_)) = (command, adjustment) {
            // A finger that rests on a slider makes no sound.
            self.sounds.pop();
        }
        // Returning to the game unfreezes it, unless the free camera is on.
        if self.screens.is_empty()
            && !matches!(command, MenuCommand::ReplaySpeed | MenuCommand::Set(_))
        {
            self.controls.clear_taps();
            self.tools.is_frozen &= self.tools.eye.is_some();
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.controls.clear_taps();
        self.screens.push(screen);
        self.screens.set_focus(self.page().map(|page| page.first_focus));
    }

    pub(super) fn focus(&mut self, is_wanted: impl Fn(MenuCommand) -> bool) {
        self.screens.set_focus(self.page().and_then(|page| page.find(is_wanted)));
    }

    /// `ace` flies the next level behind the title, so that playing it needs no loading.
    pub(super) fn show_title(&mut self) {
        let options = RunOptions { driver: Driver::Pilot(PilotKind::Ace), ..RunOptions::default() };
        self.start(self.campaign_level(self.model().next_in_campaign()), options);
        self.screens.push(Screen::Title);
    }

    fn campaign_level(&self, index: usize) -> LevelSource {
        self.session.catalog.campaign[index].source.clone()
    }

    fn play(&mut self, level: LevelSource) {
        self.start(level, RunOptions::default());
    }

    pub(super) fn start(&mut self, level: LevelSource, options: RunOptions) {
        self.screens.clear();
        self.tools.leave_level();
        self.editor = None;
        self.session.start(level, options, &mut self.profile);
    }

    pub(super) fn refuse(&mut self, why: &str) {
        self.sounds = vec![UiSound::Refuse];
        self.notices.flash(why);
    }

    pub(super) fn import_progress(&mut self, name: &str, bytes: &[u8]) {
        match self.profile.import(bytes) {
            Ok(count) => {
                self.notices.flash(format!("Imported {name}. New or better records: {count}."))
            }
            Err(why) => self.refuse(&format!("Nothing was imported: {name} {why}.")),
        }
    }
}
