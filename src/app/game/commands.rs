//! What each button of the menus does.

use super::{Game, SPEEDS};
use crate::app::choice::{Choice, daily_seed};
use crate::app::controls::Bindings;
use crate::app::menu::{Command, Menu, Page, Screen, Tab};
use crate::app::platform;
use crate::app::settings::{Setting, Turn};
use crate::sound::UiSound;

impl Game {
    pub(super) fn push(&mut self, screen: Screen) {
        self.controls.forget_taps();
        self.menus.push(Menu::new(screen));
        self.move_focus(|page| Some(page.first_focus));
    }

    pub(super) fn move_focus(&mut self, find: impl Fn(Page) -> Option<usize>) {
        if let (Some(index), Some(menu)) = (self.page().and_then(find), self.menus.last_mut()) {
            menu.focus = index;
        }
    }

    pub(super) fn pause(&mut self) {
        if self.menus.is_empty() {
            self.push(Screen::Pause);
        }
    }

    /// `turn` is for dials.
    pub(super) fn obey(&mut self, command: Command, turn: Turn) {
        let before = self.saves.now.clone();
        self.blips.push(match command {
            Command::Back => UiSound::Back,
            _ if command.is_dial() => UiSound::Move,
            _ => UiSound::Choose,
        });
        match command {
            Command::Play => self.fly(Choice::Campaign(self.next_in_campaign())),
            Command::Level(index) => self.fly(Choice::Campaign(index)),
            Command::Daily => self.fly(Choice::Seed(daily_seed(platform::today()))),
            Command::Seed(seed) => self.fly(Choice::Seed(seed)),
            Command::Next => self.go_on(),
            Command::Restart => {
                self.menus.clear();
                self.restart();
            }
            Command::Watch => self.rewatch(),
            Command::Back => self.back(),
            Command::Title => self.show_title(),
            Command::Levels => self.push(Screen::Levels),
            Command::Seeds => self.push(Screen::Seeds(None)),
            Command::Settings => self.push(Screen::Settings(Tab::Game)),
            Command::Credits => self.push(Screen::Credits),
            Command::Rebind(slot) if slot.is_fixed() => {
                self.refuse("The arrows and Esc always work.")
            }
            Command::Rebind(slot) => self.push(Screen::Rebinding(slot)),
            Command::ResetKeys => self.saves.now.bindings = Bindings::default(),
            Command::Quit => self.wants_to_quit = true,
            Command::Digit(_) | Command::Erase | Command::Tabs => self.edit_screen(command, turn),
            Command::Speed => {
                self.play.iter_mut().for_each(|play| play.speed = turn.among(&SPEEDS, play.speed));
            }
            Command::Set(setting) => self.turn(setting, turn),
        }
        if self.saves.now != before {
            self.saves.store();
        } else if let (Command::Set(_), Turn::To(_)) = (command, turn) {
            // A finger resting on a slider should not tick.
            self.blips.pop();
        }
        // Whatever leads back to the game sets it going, unless the free camera is out.
        if self.menus.is_empty() && !matches!(command, Command::Speed | Command::Set(_)) {
            self.controls.forget_taps();
            self.tools.is_frozen &= self.tools.eye.is_some();
        }
    }

    pub(super) fn refuse(&mut self, why: &str) {
        self.blips = vec![UiSound::Refuse];
        self.notices.flash(why);
    }

    fn turn(&mut self, setting: Setting, turn: Turn) {
        if let Some(quality) = self.quality.take_if(|_| setting == Setting::Quality) {
            self.saves.now.settings.quality = quality;
        }
        setting.turn(&mut self.saves.now.settings, turn);
    }

    fn go_on(&mut self) {
        if let Some(next) = self.choice.next() {
            self.fly(next);
        } else {
            self.push(Screen::Ending);
        }
    }

    fn back(&mut self) {
        match self.screen() {
            Some(Screen::Results(_)) if self.has_title() => self.show_title(),
            Some(Screen::Title | Screen::Results(_)) => self.blips.clear(),
            _ => drop(self.menus.pop()),
        }
    }

    /// Not with an author's own file, whose folder may hold anything.
    pub fn has_title(&self) -> bool {
        !matches!(self.choice, Choice::File(_))
    }

    fn edit_screen(&mut self, command: Command, turn: Turn) {
        match (self.menus.last_mut().map(|menu| &mut menu.screen), command) {
            (Some(Screen::Settings(tab)), Command::Tabs) => {
                *tab = turn.among(&Tab::ALL, *tab);
                // Whatever had the focus went with the old tab.
                self.move_focus(|page| page.find(|command| command == Command::Tabs));
            }
            (Some(Screen::Seeds(seed)), Command::Erase) => {
                *seed = seed.map(|seed| seed / 10).filter(|&rest| rest > 0);
            }
            (Some(Screen::Seeds(seed)), Command::Digit(digit)) => {
                let longer =
                    seed.unwrap_or(0).checked_mul(10).and_then(|n| n.checked_add(digit.into()));
                *seed = longer.or(*seed);
            }
            _ => {}
        }
    }
}
