//! Routes each input event to the craft, the menus or the author's tools.

use super::Game;
use crate::app::controls::{Action, BindingSlot, Device, InputEvent, KeyOrButton};
use crate::app::menu::{MenuCommand, OpenScreen, Page, Response, Screen};
use crate::app::platform::BackAction;
use crate::app::settings::{Adjustment, Setting};
use crate::app::tools::Tool;
use crate::sound::UiSound;
use glam::Vec2;
use macroquad::miniquad::TouchPhase;

/// The touch id that the mouse uses.
const MOUSE: u64 = u64::MAX;
/// These pause, and never resume. The page sends the first for Back, and for a lost pointer lock.
const PAUSE_KEYS: [&str; 2] = ["Pause", KeyOrButton::MIDDLE_CLICK];

impl Game {
    pub fn handle_event(&mut self, event: &InputEvent) {
        let was_steering_by_mouse = self.controls.is_mouse_steering();
        self.controls.handle_event(event, &self.profile.save.settings);
        let pointer = self.controls.pointer().filter(|_| !was_steering_by_mouse);
        let is_click = |control: &KeyOrButton| control.key_name() == Some(KeyOrButton::CLICK);
        match event {
            _ if self.send_to_editor(event) => {}
            InputEvent::Down(it) if is_click(it) => self.point(TouchPhase::Started, MOUSE, pointer),
            InputEvent::Up(it) if is_click(it) => self.point(TouchPhase::Ended, MOUSE, pointer),
            InputEvent::Pointer(_) => self.point(TouchPhase::Moved, MOUSE, pointer),
            &InputEvent::Touch(phase, finger, at) => self.point(phase, finger, Some(at)),
            InputEvent::Down(control) => self.press(control),
            InputEvent::Repeat(control) => self.repeat(control),
            &InputEvent::Typed(character) => self.type_digit(character),
            InputEvent::FocusLost | InputEvent::Unplugged => {
                self.screens.release_pointer();
                if self.is_in_run() && self.screens.is_empty() && !self.tools.is_frozen {
                    self.open(Screen::Pause);
                }
            }
            InputEvent::Up(_)
            | InputEvent::Wheel(_)
            | InputEvent::StickX(_)
            | InputEvent::StickY(_) => {}
        }
    }

    /// Whether the player has a run under way, paused or not.
    pub(super) fn is_in_run(&self) -> bool {
        self.session.active.as_ref().is_some_and(|it| it.is_player_driven() && !it.run.is_over())
    }

    fn is_watching(&self) -> bool {
        self.session.active.as_ref().is_some_and(|it| !it.is_player_driven())
            && self.tools.eye.is_none()
    }

    pub fn back_action(&self) -> BackAction {
        // A browser refuses to bind these, but an older or imported save may have them.
        let is_in_use = |key: &&str| {
            self.controls.is_key_held(key)
                && self.profile.save.bindings.action_of(&KeyOrButton::key(key)).is_some()
        };
        match self.screens.screen() {
            None if KeyOrButton::SHORTCUT_KEYS.iter().any(is_in_use) => BackAction::Confirm,
            _ if self.controls.device != Device::Touch => BackAction::Leave,
            Some(Screen::Title) => BackAction::Leave,
            None | Some(Screen::Pause) => BackAction::Pause,
            Some(_) => BackAction::CloseMenu,
        }
    }

    /// For touch, and for a mouse that has moved recently.
    pub fn shows_pause_button(&self) -> bool {
        self.screens.is_empty() && self.controls.is_pointing() && !self.is_editing()
    }

    pub(super) fn advance_menu(&mut self, seconds: f32) {
        let Some(top) = self.screens.top_mut() else { return };
        self.sounds.extend(top.advance(seconds));
        let direction = top.stick_direction(self.controls.pad(), seconds);
        if direction != Vec2::ZERO {
            self.send_to_menu(|top, page| top.navigate(page, direction));
        }
    }

    fn send_to_menu(&mut self, input: impl FnOnce(&mut OpenScreen, &Page) -> Option<Response>) {
        let (Some(page), Some(top)) = (self.page(), self.screens.top_mut()) else { return };
        match input(top, &page) {
            Some(Response::Command(command, adjustment)) => self.execute(command, adjustment),
            Some(Response::FocusMoved) => self.sounds.push(UiSound::Move),
            None => {}
        }
    }

    fn press(&mut self, control: &KeyOrButton) {
        let (key, action) = (control.key_name(), self.profile.save.bindings.action_of(control));
        let is_shifted = self.controls.is_key_held("Shift");
        let is_commanded =
            ["Ctrl", "LeftSuper", "RightSuper"].map(|it| self.controls.is_key_held(it));
        let is_commanded = is_commanded.contains(&true);
        match (self.screens.screen(), key.and_then(Tool::of_key)) {
            _ if key == Some("F11") => {
                self.execute(MenuCommand::Set(Setting::FullScreen), Adjustment::Step(1))
            }
            (Some(&Screen::Rebinding(slot)), _) => self.rebind(slot, control),
            (Some(_), _) if control.name() == "V" && is_commanded => self.wants_paste = true,
            (_, Some(tool)) => self.use_tool(tool),
            (Some(_), _) => {
                self.send_to_menu(|top, page| top.press(page, control, action, is_shifted))
            }
            (None, _) if self.is_editing() => {}
            (None, _) if action.is_none() && key.is_some_and(|it| PAUSE_KEYS.contains(&it)) => {
                self.open(Screen::Pause)
            }
            (None, _) => self.press_in_play(action),
        }
    }

    fn press_in_play(&mut self, action: Option<Action>) {
        let is_watching = self.is_watching();
        match action {
            Some(Action::Pause) => self.open(Screen::Pause),
            Some(Action::Fire) if is_watching => self.tools.is_frozen ^= true,
            Some(Action::Left) if is_watching => {
                self.execute(MenuCommand::ReplaySpeed, Adjustment::Step(-1))
            }
            Some(Action::Right) if is_watching => {
                self.execute(MenuCommand::ReplaySpeed, Adjustment::Step(1))
            }
            Some(Action::Restart) => self.execute(MenuCommand::Restart, Adjustment::Step(0)),
            _ => {}
        }
    }

    fn repeat(&mut self, control: &KeyOrButton) {
        if control.key_name().and_then(Tool::of_key) == Some(Tool::Step) {
            return self.use_tool(Tool::Step);
        }
        let action = self.profile.save.bindings.action_of(control);
        self.send_to_menu(|top, page| top.repeat(page, control, action));
    }

    fn use_tool(&mut self, tool: Tool) {
        let Some(active) = &mut self.session.active else { return };
        if let Some(text) = self.tools.apply(tool, active, &self.controls, &self.screens.viewport) {
            self.notices.flash(text);
        }
        // A jump moves the editor's camera, which is the free camera.
        let editor = self.editor.as_mut().filter(|it| it.is_editing() && tool == Tool::Jump);
        editor
            .into_iter()
            .zip(self.tools.eye)
            .for_each(|(it, eye)| it.overlook(eye.zone, eye.pose));
    }

    /// The mouse or a finger, in logical pixels.
    fn point(&mut self, phase: TouchPhase, finger: u64, at: Option<Vec2>) {
        let (Some(at), viewport) = (at, self.screens.viewport) else { return };
        let point = at / viewport.scale;
        // Fingers are followed under a menu too, so that one which is already down works after it.
        if finger != MOUSE {
            let (area, settings) = (viewport.safe_in_pixels(), self.profile.settings().touch());
            self.controls.touch.touch(phase, finger, at, area, &settings);
        }
        let is_stray =
            phase != TouchPhase::Moved && self.tap_guard.is_stray(point, self.screens.top());
        match phase {
            TouchPhase::Started if is_stray => {}
            _ if !self.screens.is_empty() => {
                self.send_to_menu(|top, page| top.point(page, phase, finger, point))
            }
            _ if self.point_in_editor(phase, finger, point) => {}
            TouchPhase::Started
                if self.shows_pause_button() && viewport.pause_button().contains(point) =>
            {
                self.open(Screen::Pause)
            }
            TouchPhase::Started if finger != MOUSE && self.is_watching() => {
                self.tools.is_frozen ^= true
            }
            _ => {}
        }
    }

    fn type_digit(&mut self, character: char) {
        if let (Some(Screen::Seeds(_)), Some(digit)) =
            (self.screens.screen(), character.to_digit(10))
        {
            self.execute(MenuCommand::Digit(digit as u8), Adjustment::Step(0));
            // Enter then plays the seed that was typed.
            self.focus(|command| matches!(command, MenuCommand::Seed(_)));
        }
    }

    fn rebind(&mut self, slot: BindingSlot, control: &KeyOrButton) {
        let is_other_device = slot.is_for_pad() != matches!(control, KeyOrButton::Pad(_));
        let held_by = self.profile.save.bindings.action_of(control);
        if is_other_device || control.key_name() == Some("Esc") {
            self.execute(MenuCommand::Back, Adjustment::Step(0));
        } else if self.profile.save.bindings.bind(slot, control.clone()) {
            if let Some(loser) = held_by.filter(|&action| action != slot.action) {
                let left = self.profile.save.bindings.name(loser, slot.is_for_pad());
                let taken = control.name();
                self.notices
                    .flash(format!("{taken} was taken from {loser:?}, which is now {left}."));
            }
            self.profile.store();
            self.screens.pop();
            self.sounds.push(UiSound::Choose);
        } else {
            self.refuse("That key is kept for another use.");
        }
    }
}
