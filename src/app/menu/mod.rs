//! The screens, as plain data: each is laid out as a [`Page`], which is both drawn and pointed at.

mod credits;
mod layout;
mod levels;
mod page;
mod pause;
mod results;
mod seeds;
mod settings;
mod title;

pub use layout::Viewport;
pub use page::{Art, Card, Face, Item, Page, Veil};
pub use settings::Tab;

use super::controls::{Control, Slot};
use super::game::{Game, Verdict};
use super::platform::PadButton;
use super::settings::{Reading, Setting, Settings, Turn};
use crate::sound::UiSound;
use glam::Vec2;
use macroquad::miniquad::TouchPhase;

/// Seconds for which the results ignore buttons, since Fire may still be being hammered.
const DEAF: f32 = 0.5;
/// Seconds before a held stick moves the focus again, at first and from then on.
const LEAN_DELAYS: [f32; 2] = [0.4, 0.14];

#[derive(Clone, Debug)]
pub enum Screen {
    Title,
    Levels,
    /// The daily run, and the seed typed so far.
    Seeds(Option<u64>),
    Pause,
    Results(Verdict),
    Settings(Tab),
    Rebinding(Slot),
    Credits,
    Ending,
}

impl Screen {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title => "Title",
            Self::Levels => "Levels",
            Self::Seeds(_) => "Seeds",
            Self::Pause => "Pause",
            Self::Results(_) => "Results",
            Self::Settings(_) => "Settings",
            Self::Rebinding(_) => "Rebinding",
            Self::Credits => "Credits",
            Self::Ending => "Ending",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Whichever level of the campaign is next.
    Play,
    Level(usize),
    Daily,
    Seed(u64),
    Digit(u8),
    Erase,
    /// The level after this one, or the ending.
    Next,
    Restart,
    Watch,
    Speed,
    Back,
    Title,
    Levels,
    Seeds,
    Settings,
    Credits,
    Tabs,
    Set(Setting),
    Rebind(Slot),
    ResetKeys,
    Quit,
}

impl Command {
    /// Whether left and right turn it, instead of moving the focus.
    pub fn is_dial(self) -> bool {
        match self {
            Self::Set(setting) => {
                !matches!(setting.read(Settings::default()).1, Reading::Switch(_))
            }
            _ => matches!(self, Self::Tabs | Self::Speed),
        }
    }
}

/// An open screen.
#[derive(Clone, Debug)]
pub struct Menu {
    pub screen: Screen,
    pub focus: usize,
    /// Seconds since it opened.
    pub age: f32,
    /// The finger that came down on the item in focus, and whether it is dragging a slider.
    pub grip: Option<(u64, bool)>,
    /// The way that a gamepad's stick is held, and the seconds until that counts again.
    lean: Option<(Vec2, f32)>,
}

pub fn lay_out(game: &Game, menu: &Menu) -> Page {
    let area = game.viewport.content();
    match &menu.screen {
        Screen::Title => title::page(game, area),
        Screen::Levels => levels::page(game, area),
        Screen::Seeds(typed) => seeds::page(game, area, *typed),
        Screen::Pause => pause::page(game, area),
        Screen::Results(verdict) => results::page(game, area, verdict, menu.age),
        Screen::Settings(tab) => settings::page(game, area, *tab, menu.focus),
        Screen::Rebinding(slot) => settings::rebinding(area, *slot),
        Screen::Credits => credits::page(area),
        Screen::Ending => credits::ending(game, area),
    }
}

/// The direction pad moves the focus whatever it is bound to. Y is down.
pub fn way_of_pad(control: &Control) -> Vec2 {
    match control {
        Control::Pad(PadButton::Left) => Vec2::NEG_X,
        Control::Pad(PadButton::Right) => Vec2::X,
        Control::Pad(PadButton::Up) => Vec2::NEG_Y,
        Control::Pad(PadButton::Down) => Vec2::Y,
        _ => Vec2::ZERO,
    }
}

impl Menu {
    pub fn new(screen: Screen) -> Self {
        Self { screen, focus: 0, age: 0.0, grip: None, lean: None }
    }

    pub fn is_listening(&self) -> bool {
        self.age > DEAF || !matches!(self.screen, Screen::Results(_))
    }

    /// Says whether the focus moved.
    pub fn focus_on(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.focus, index) != index
    }

    pub fn advance(&mut self, seconds: f32) -> Option<UiSound> {
        let before = self.age;
        self.age += seconds.min(0.1);
        let Screen::Results(verdict) = &self.screen else { return None };
        results::blip(verdict, before, self.age)
    }

    /// The way that a gamepad's stick moves the focus in this frame, if any. Y is down.
    pub fn lean(&mut self, stick: Vec2, seconds: f32) -> Vec2 {
        let way = match stick.abs() {
            push if push.max_element() < 0.5 => Vec2::ZERO,
            push if push.x > push.y => Vec2::X * stick.x.signum(),
            _ => Vec2::Y * -stick.y.signum(),
        };
        // A stick that was steering when the screen opened must come back first.
        let (held, wait) = self.lean.get_or_insert((way, f32::INFINITY));
        *wait -= seconds;
        if *held == way && *wait > 0.0 {
            return Vec2::ZERO;
        }
        *wait = LEAN_DELAYS[usize::from(*held == way)];
        *held = way;
        way
    }

    /// A button acts when it is let go of where it was pressed, and a slider while it is held.
    pub fn point(
        &mut self,
        page: &Page,
        phase: TouchPhase,
        finger: u64,
        at: Vec2,
    ) -> Option<(Command, Turn)> {
        let under = page.items.iter().position(|item| item.rect.contains(at));
        let grip = self.grip.filter(|&(holder, _)| holder == finger);
        match (phase, under, grip) {
            _ if !self.is_listening() => return None,
            (TouchPhase::Started, Some(index), _) => {
                self.grip = Some((finger, page.items[index].is_dragged_at(at)));
                self.focus = index;
            }
            (TouchPhase::Moved, Some(index), _) if self.grip.is_none() => self.focus = index,
            (TouchPhase::Ended | TouchPhase::Cancelled, _, Some((_, is_dragging))) => {
                self.grip = None;
                let is_chosen =
                    phase == TouchPhase::Ended && under == Some(self.focus) && !is_dragging;
                let item =
                    page.items.get(self.focus).filter(|item| is_chosen && item.track().is_none());
                return item.map(|item| (item.command, Turn::By(1)));
            }
            _ => {}
        }
        let item = page.items.get(self.focus).filter(|_| self.grip == Some((finger, true)))?;
        let track = item.track()?;
        Some((item.command, Turn::To(((at.x - track.x) / track.w).clamp(0.0, 1.0))))
    }
}
