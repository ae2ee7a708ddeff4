//! Turns keys, gamepads, the mouse and touch into commands and moves of the focus. Y is down.

use super::{MenuCommand, Page, Screen, results};
use crate::app::controls::{Action, KeyOrButton};
use crate::app::platform::PadButton;
use crate::app::settings::Adjustment;
use crate::sound::UiSound;
use glam::Vec2;
use macroquad::miniquad::TouchPhase;

/// Seconds for which the results ignore input, since the player may still be pressing Fire.
const RESULTS_INPUT_DELAY: f32 = 0.5;
/// Seconds before a held stick moves the focus again: the first time, and after that.
const REPEAT_DELAYS: [f32; 2] = [0.4, 0.14];

pub enum Response {
    Command(MenuCommand, Adjustment),
    FocusMoved,
}

pub struct OpenScreen {
    pub screen: Screen,
    pub focus: usize,
    /// Seconds since it opened.
    pub age: f32,
    /// The age until which it ignores input.
    ignores_until: f32,
    /// The finger that is down on the focused item, and whether it is dragging a slider.
    pub(super) pressed_by: Option<(u64, bool)>,
    /// The direction in which a gamepad's stick is held, and the seconds until it repeats.
    stick_repeat: Option<(Vec2, f32)>,
}

impl OpenScreen {
    pub(super) fn new(screen: Screen) -> Self {
        let is_results = matches!(screen, Screen::Results(_));
        let ignores_until = if is_results { RESULTS_INPUT_DELAY } else { 0.0 };
        Self { screen, focus: 0, age: 0.0, ignores_until, pressed_by: None, stick_repeat: None }
    }

    pub fn accepts_input(&self) -> bool {
        self.age >= self.ignores_until
    }

    pub fn advance(&mut self, seconds: f32) -> Option<UiSound> {
        let before = self.age;
        self.age += seconds.min(0.1);
        let Screen::Results(result) = &self.screen else { return None };
        results::count_up_sound(result, before, self.age)
    }

    /// `action` is what `control` is bound to in play.
    pub fn press(
        &mut self,
        page: &Page,
        control: &KeyOrButton,
        action: Option<Action>,
        is_shifted: bool,
    ) -> Option<Response> {
        use KeyOrButton::Pad;
        if !self.accepts_input() && action == Some(Action::Fire) {
            self.ignores_until = self.age + RESULTS_INPUT_DELAY;
        }
        let focused = page.items.get(self.focus).map(|item| (item.command, 1));
        let back = Some((MenuCommand::Back, 0));
        let (command, steps) = match (control.key_name(), control, &self.screen) {
            _ if !self.accepts_input() => None,
            (Some("Enter" | "Space"), ..) | (_, Pad(PadButton::South), _) => focused,
            (Some("Backspace"), _, Screen::Seeds(_)) => Some((MenuCommand::Erase, 0)),
            (Some("Esc" | "Backspace"), ..) | (_, Pad(PadButton::East), _) => back,
            (Some("Tab"), _, Screen::Settings(_)) if is_shifted => Some((MenuCommand::Tabs, -1)),
            (Some("Tab"), _, Screen::Settings(_)) => Some((MenuCommand::Tabs, 1)),
            (_, Pad(PadButton::LeftBumper), Screen::Settings(_)) => Some((MenuCommand::Tabs, -1)),
            (_, Pad(PadButton::RightBumper), Screen::Settings(_)) => Some((MenuCommand::Tabs, 1)),
            (.., Screen::Pause) if action == Some(Action::Pause) => back,
            (_, Pad(PadButton::Start), _) => focused,
            (.., Screen::Pause | Screen::Results(_)) if action == Some(Action::Restart) => {
                Some((MenuCommand::Restart, 0))
            }
            (Some(KeyOrButton::RIGHT_CLICK), ..) => back,
            (Some(_), ..) if action == Some(Action::Fire) => focused,
            _ => return self.repeat(page, control, action),
        }?;
        Some(Response::Command(command, Adjustment::Step(steps)))
    }

    /// Only directions repeat. The direction pad works here whatever it is bound to.
    pub fn repeat(
        &mut self,
        page: &Page,
        control: &KeyOrButton,
        action: Option<Action>,
    ) -> Option<Response> {
        use KeyOrButton::{Key, Pad};
        let direction = match (control, action) {
            (Pad(PadButton::Left), _) | (Key(_), Some(Action::Left)) => Vec2::NEG_X,
            (Pad(PadButton::Right), _) | (Key(_), Some(Action::Right)) => Vec2::X,
            (Pad(PadButton::Up), _) | (Key(_), Some(Action::Up)) => Vec2::NEG_Y,
            (Pad(PadButton::Down), _) | (Key(_), Some(Action::Down)) => Vec2::Y,
            _ => return None,
        };
        self.navigate(page, direction)
    }

    /// Adjusts the focused item, or moves the focus.
    pub fn navigate(&mut self, page: &Page, direction: Vec2) -> Option<Response> {
        let command = page.items.get(self.focus).filter(|_| self.accepts_input())?.command;
        if direction.x != 0.0 && command.is_adjustable() {
            return Some(Response::Command(command, Adjustment::Step(direction.x as i32)));
        }
        self.move_focus(page.neighbour(self.focus, direction))
    }

    fn move_focus(&mut self, index: usize) -> Option<Response> {
        (std::mem::replace(&mut self.focus, index) != index).then_some(Response::FocusMoved)
    }

    /// The direction in which a gamepad's stick navigates in this frame, or zero.
    pub fn stick_direction(&mut self, stick: Vec2, seconds: f32) -> Vec2 {
        let direction = match stick.abs() {
            push if push.max_element() < 0.5 => Vec2::ZERO,
            push if push.x > push.y => Vec2::X * stick.x.signum(),
            _ => Vec2::Y * -stick.y.signum(),
        };
        // A stick that was steering when the screen opened must be released first.
        let (held, wait) = self.stick_repeat.get_or_insert((direction, f32::INFINITY));
        *wait -= seconds;
        if *held == direction && *wait > 0.0 {
            return Vec2::ZERO;
        }
        (*wait, *held) = (REPEAT_DELAYS[usize::from(*held == direction)], direction);
        direction
    }

    /// A button acts when it is released where it was pressed, and a slider while it is held.
    pub fn point(
        &mut self,
        page: &Page,
        phase: TouchPhase,
        finger: u64,
        at: Vec2,
    ) -> Option<Response> {
        let under = page.items.iter().position(|item| item.rect.contains(at));
        match (phase, under, self.pressed_by) {
            _ if !self.accepts_input() => return None,
            (TouchPhase::Started, Some(index), _) => {
                self.pressed_by = Some((finger, page.items[index].is_dragged_at(at)));
                self.focus = index;
            }
            (TouchPhase::Moved, Some(index), None) => return self.move_focus(index),
            (TouchPhase::Ended | TouchPhase::Cancelled, _, Some((id, _))) if id == finger => {
                self.pressed_by = None;
                let item = &page.items[under.filter(|&index| index == self.focus)?];
                let is_chosen = phase == TouchPhase::Ended && item.track().is_none();
                let step = Adjustment::Step(item.step_at(at));
                return is_chosen.then_some(Response::Command(item.command, step));
            }
            _ => {}
        }
        let item =
            page.items.get(self.focus).filter(|_| self.pressed_by == Some((finger, true)))?;
        let fraction = item.track().map(|track| ((at.x - track.x) / track.w).clamp(0.0, 1.0))?;
        Some(Response::Command(item.command, Adjustment::Fraction(fraction)))
    }
}
