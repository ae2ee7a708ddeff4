//! The stack of open screens. While it is empty, the game is being played.

use super::{MenuCommand, MenuModel, OpenScreen, Page, Tab, Viewport};
use super::{credits, editing, levels, my_levels, pause, results, seeds, settings, sharing, title};
use crate::app::controls::BindingSlot;
use crate::app::library::LibraryItem;
use crate::app::session::RunResult;
use crate::app::settings::Adjustment;
use crate::app::share::Message;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum Screen {
    Title,
    /// Shows the page that has the level with this index.
    Levels(usize),
    /// Today's hunt, and the seed typed so far.
    Seeds(Option<u64>),
    Pause,
    Results(RunResult),
    Settings(Tab),
    Rebinding(BindingSlot),
    Credits,
    Ending,
    /// These two show the page that has the card with this index.
    MyLevels(Rc<[Rc<LibraryItem>]>, usize),
    Item(Rc<LibraryItem>, usize),
    Deleting(Rc<LibraryItem>),
    Share(Rc<Message>),
    /// A level that was just received, waiting at its start.
    Challenge,
    Error(String),
    /// The worlds that a new level can be in.
    Worlds,
}

impl Screen {
    /// The same menu of cards, turned to the page that has this one.
    pub fn showing(&self, card: usize) -> Self {
        match self {
            Self::MyLevels(items, _) => Self::MyLevels(items.clone(), card),
            Self::Item(item, _) => Self::Item(item.clone(), card),
            _ => Self::Levels(card),
        }
    }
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
            Screen::Worlds => editing::worlds(model, area),
            Screen::Pause => pause::page(model, area),
            Screen::Results(result) => results::page(model, area, result, top.age),
            Screen::Settings(tab) => settings::page(model, area, *tab, top.focus),
            Screen::Rebinding(slot) => settings::rebinding(area, *slot),
            Screen::Credits => credits::page(area),
            Screen::Ending => credits::ending(model, area),
            Screen::MyLevels(items, card) => my_levels::page(model, area, items, *card),
            Screen::Item(item, card) => my_levels::item_page(model, area, item, *card),
            Screen::Deleting(item) => my_levels::deleting(area, item),
            Screen::Share(message) => sharing::share_page(area, message),
            Screen::Challenge => sharing::challenge_page(model, area),
            Screen::Error(text) => {
                let below = self.open.iter().nth_back(1).map(|open| &open.screen);
                sharing::error_page(area, text, matches!(below, Some(Screen::Title)))
            }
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
