//! Sends each event to the craft, the menus or the author's tools.

use super::{Game, Play};
use crate::app::controls::{Action, Control, Event, Slot};
use crate::app::menu::{self, Command, Page, Screen};
use crate::app::platform::PadButton;
use crate::app::settings::{Setting, Turn};
use crate::app::tools::Tool;
use crate::sound::UiSound;
use glam::Vec2;
use macroquad::miniquad::TouchPhase;

/// The finger that the mouse counts as.
const MOUSE: u64 = u64::MAX;

impl Game {
    pub fn page(&self) -> Option<Page> {
        self.menus.last().map(|front| menu::lay_out(self, front))
    }

    pub fn feel(&mut self, event: &Event) {
        // A key whose release went to another window is reported as repeating when next pressed.
        if let Event::Repeat(control) = event
            && control.key_name().is_some_and(|key| !self.controls.is_key_held(key))
        {
            return self.feel(&Event::Down(control.clone()));
        }
        let was_steering_by_mouse = self.controls.is_mouse_steering();
        self.controls.feel(event, &self.saves.now.settings);
        let pointer = self.controls.pointer().filter(|_| !was_steering_by_mouse);
        let is_click = |control: &Control| control.key_name() == Some(Control::CLICK);
        match event {
            Event::Down(control) if is_click(control) => {
                self.point(TouchPhase::Started, MOUSE, pointer)
            }
            Event::Up(control) if is_click(control) => {
                self.point(TouchPhase::Ended, MOUSE, pointer)
            }
            Event::Pointer(_) => self.point(TouchPhase::Moved, MOUSE, pointer),
            &Event::Touch(phase, finger, at) => self.point(phase, finger, Some(at)),
            Event::Down(control) => self.press(control),
            Event::Repeat(control) => self.repeat(control),
            &Event::Typed(character) => self.type_digit(character),
            Event::FocusLost | Event::Unplugged => {
                self.menus.iter_mut().for_each(|menu| menu.grip = None);
                let is_flying = |play: &Play| play.is_players() && !play.run.is_over();
                if self.play.as_ref().is_some_and(is_flying) && !self.tools.is_frozen {
                    self.pause();
                }
            }
            Event::Up(_) | Event::StickX(_) | Event::StickY(_) => {}
        }
    }

    fn press(&mut self, control: &Control) {
        let key = control.key_name();
        if key == Some("F11") {
            return self.obey(Command::Set(Setting::FullScreen), Turn::By(1));
        }
        if let Some(&Screen::Rebinding(slot)) = self.screen() {
            return self.rebind(slot, control);
        }
        if key.is_some_and(|key| self.use_tool(key)) {
            return;
        }
        let command = match self.screen() {
            None => self.command_in_play(control),
            Some(_) => self.command_in_menu(control),
        };
        if let Some((command, steps)) = command {
            self.obey(command, Turn::By(steps));
        }
    }

    fn use_tool(&mut self, key: &str) -> bool {
        let Some(play) = &mut self.play else { return false };
        let Some(tool) = Tool::of_key(key) else { return false };
        if let Some(text) = self.tools.apply(tool, play, &self.controls, &self.viewport) {
            self.notices.flash(text);
        }
        true
    }

    fn command_in_play(&mut self, control: &Control) -> Option<(Command, i32)> {
        let is_watching =
            self.play.as_ref().is_some_and(|play| !play.is_players()) && self.tools.eye.is_none();
        match self.saves.now.bindings.action_of(control)? {
            Action::Pause => self.pause(),
            Action::Fire if is_watching => self.tools.is_frozen ^= true,
            Action::Left if is_watching => return Some((Command::Speed, -1)),
            Action::Right if is_watching => return Some((Command::Speed, 1)),
            Action::Restart => return Some((Command::Restart, 0)),
            _ => {}
        }
        None
    }

    fn command_in_menu(&mut self, control: &Control) -> Option<(Command, i32)> {
        use Control::Pad;
        let (menu, page) = (self.menus.last()?, self.page()?);
        let action = self.saves.now.bindings.action_of(control);
        let focused = page.items.get(menu.focus).map(|item| (item.command, 1));
        let is_shift_held = self.controls.is_key_held("Shift");
        match (control.key_name(), control, &menu.screen) {
            _ if !menu.is_listening() => None,
            (Some("Enter" | "Space"), ..) | (_, Pad(PadButton::South), _) => focused,
            (Some("Backspace"), _, Screen::Seeds(_)) => Some((Command::Erase, 0)),
            (Some("Esc" | "Backspace"), ..) | (_, Pad(PadButton::East), _) => {
                Some((Command::Back, 0))
            }
            (Some("Tab"), _, Screen::Settings(_)) => {
                Some((Command::Tabs, if is_shift_held { -1 } else { 1 }))
            }
            (_, Pad(PadButton::LeftBumper), Screen::Settings(_)) => Some((Command::Tabs, -1)),
            (_, Pad(PadButton::RightBumper), Screen::Settings(_)) => Some((Command::Tabs, 1)),
            (.., Screen::Pause) if action == Some(Action::Pause) => Some((Command::Back, 0)),
            (_, Pad(PadButton::Start), _) => focused,
            (.., Screen::Pause | Screen::Results(_)) if action == Some(Action::Restart) => {
                Some((Command::Restart, 0))
            }
            (Some(Control::RIGHT_CLICK), ..) => Some((Command::Back, 0)),
            (Some(_), ..) if action == Some(Action::Fire) => focused,
            _ => {
                self.repeat(control);
                None
            }
        }
    }

    /// What a held key goes on doing.
    fn repeat(&mut self, control: &Control) {
        match (control, self.saves.now.bindings.action_of(control)) {
            (Control::Key(key), _) if Tool::of_key(key) == Some(Tool::Step) => {
                self.use_tool(key);
            }
            (Control::Pad(_), _) => self.nudge(menu::way_of_pad(control)),
            (_, Some(Action::Left)) => self.nudge(Vec2::NEG_X),
            (_, Some(Action::Right)) => self.nudge(Vec2::X),
            (_, Some(Action::Up)) => self.nudge(Vec2::NEG_Y),
            (_, Some(Action::Down)) => self.nudge(Vec2::Y),
            _ => {}
        }
    }

    /// Turns the dial in focus, or moves the focus. Y is down.
    fn nudge(&mut self, way: Vec2) {
        if way == Vec2::ZERO {
            return;
        }
        let (Some(page), Some(menu)) = (self.page(), self.menus.last_mut()) else { return };
        let Some(item) = page.items.get(menu.focus) else { return };
        if way.x != 0.0 && item.command.is_dial() {
            self.obey(item.command, Turn::By(way.x as i32));
        } else if menu.is_listening() && menu.focus_on(page.neighbour(menu.focus, way)) {
            self.blips.push(UiSound::Move);
        }
    }

    pub(super) fn advance_menu(&mut self, seconds: f32) {
        let Some(menu) = self.menus.last_mut() else { return };
        self.blips.extend(menu.advance(seconds));
        let way = menu.lean(self.controls.pad(), seconds);
        self.nudge(way);
    }

    /// The mouse or a finger, in logical pixels.
    fn point(&mut self, phase: TouchPhase, finger: u64, at: Option<Vec2>) {
        let Some(at) = at else { return };
        let place = at / self.viewport.scale;
        if let (Some(page), Some(menu)) = (self.page(), self.menus.last_mut()) {
            let focus = menu.focus;
            match menu.point(&page, phase, finger, place) {
                Some((command, turn)) => self.obey(command, turn),
                None if menu.focus != focus && phase == TouchPhase::Moved => {
                    self.blips.push(UiSound::Move)
                }
                None => {}
            }
        } else if phase == TouchPhase::Started
            && self.shows_pause_button()
            && self.viewport.pause_button().contains(place)
        {
            self.pause();
        } else if finger != MOUSE {
            let (area, settings) = (self.viewport.safe_in_pixels(), self.settings().touch());
            self.controls.thumbs.touch(phase, finger, at, area, &settings);
        }
    }

    /// For touch, and for a mouse that has lately moved.
    pub fn shows_pause_button(&self) -> bool {
        self.menus.is_empty() && self.controls.is_pointing()
    }

    fn type_digit(&mut self, character: char) {
        if let (Some(Screen::Seeds(_)), Some(digit)) = (self.screen(), character.to_digit(10)) {
            self.obey(Command::Digit(digit as u8), Turn::By(0));
            // So that Enter flies what was typed.
            self.move_focus(|page| page.find(|command| matches!(command, Command::Seed(_))));
        }
    }

    fn rebind(&mut self, slot: Slot, control: &Control) {
        let is_other_device = slot.is_for_pad() != matches!(control, Control::Pad(_));
        if is_other_device || control.key_name() == Some("Esc") {
            self.obey(Command::Back, Turn::By(0));
        } else if self.saves.now.bindings.bind(slot, control.clone()) {
            self.saves.store();
            self.menus.pop();
            self.blips.push(UiSound::Choose);
        } else {
            self.refuse("That key is kept for another use.");
        }
    }
}
