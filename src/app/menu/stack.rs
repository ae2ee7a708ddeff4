//! The stack of open screens. While it is empty, the game is being played.

use super::{MenuCommand, MenuModel, OpenScreen, Page, Tab, Viewport};
use super::{credits, levels, pause, results, seeds, settings, title};
use crate::app::controls::BindingSlot;
use crate::app::session::RunResult;
use crate::app::settings::Adjustment;

#[derive(Clone, Debug)]
pub enum Screen {
    Title,
    /// Shows the page that has the level with this index.
    Levels(usize),
    /// The daily run, and the seed typed so far.
    Seeds(Option<u64>),
    Pause,
    Results(RunResult),
    Settings(Tab),
    Rebinding(BindingSlot),
    Credits,
    Ending,
}

#[derive(Default)]
pub struct ScreenStack {
    pub viewport: Viewport,
    open: Vec<OpenScreen>,
}

impl ScreenStack {
    pub fn push(&mut self, screen: Screen) {
        self.open.push(OpenScreen::new(screen));
    }

    pub fn pop(&mut self) {
        self.open.pop();
    }

    pub fn clear(&mut self) {
        self.open.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn top(&self) -> Option<&OpenScreen> {
        self.open.last()
    }

    pub fn top_mut(&mut self) -> Option<&mut OpenScreen> {
        self.open.last_mut()
    }

    pub fn screen(&self) -> Option<&Screen> {
        self.top().map(|top| &top.screen)
    }

    /// The bottom screen, which decides what happens behind the menus.
    pub fn root(&self) -> Option<&Screen> {
        self.open.first().map(|bottom| &bottom.screen)
    }

    pub fn set_focus(&mut self, index: Option<usize>) {
        self.top_mut().into_iter().zip(index).for_each(|(top, index)| top.focus = index);
    }

    pub fn release_pointer(&mut self) {
        self.open.iter_mut().for_each(|open| open.pressed_by = None);
    }

    pub fn page(&self, model: &MenuModel) -> Option<Page> {
        let (top, area) = (self.top()?, self.viewport.content());
        Some(match &top.screen {
            Screen::Title => title::page(model, area),
            Screen::Levels(index) => levels::page(model, area, *index),
            Screen::Seeds(typed) => seeds::page(model, area, *typed),
            Screen::Pause => pause::page(model, area),
            Screen::Results(result) => results::page(model, area, result, top.age),
            Screen::Settings(tab) => settings::page(model, area, *tab, top.focus),
            Screen::Rebinding(slot) => settings::rebinding(area, *slot),
            Screen::Credits => credits::page(area),
            Screen::Ending => credits::ending(model, area),
        })
    }

    /// Executes a command that changes only the top screen.
    pub fn edit(&mut self, command: MenuCommand, adjustment: Adjustment) {
        match (self.top_mut().map(|top| &mut top.screen), command) {
            (Some(Screen::Settings(tab)), MenuCommand::Tabs) => {
                *tab = adjustment.apply_to(&Tab::ALL, *tab)
            }
            (Some(Screen::Seeds(seed)), MenuCommand::Erase) => {
                *seed = seed.map(|seed| seed / 10).filter(|&rest| rest > 0);
            }
            (Some(Screen::Seeds(seed)), MenuCommand::Digit(digit)) => {
                let shifted = seed.unwrap_or(0).checked_mul(10);
                *seed = shifted.and_then(|it| it.checked_add(digit.into())).or(*seed);
            }
            _ => {}
        }
    }
}
