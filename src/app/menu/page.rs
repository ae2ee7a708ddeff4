//! A screen's layout, and how the focus moves between its items.

use super::MenuCommand;
use super::layout::{self, Cut, GAP, ROW};
use crate::app::profile::Best;
use crate::app::replay::HuntMap;
use crate::app::settings::{Setting, SettingValue, Settings};
use crate::app::share::QrModules;
use crate::content::Palette;
use crate::sim::Medal;
use crate::view::canvas::TextStyle;
use crate::view::canvas::colour::{STEEL, WHITE};
use glam::{Vec2, Vec4};
use macroquad::math::Rect;
use std::rc::Rc;

pub const HEADING: TextStyle = TextStyle::new(24.0, WHITE).bold().spaced();
pub const CAPTION: TextStyle = TextStyle::new(12.0, STEEL).bold().spaced();
pub const BODY: TextStyle = TextStyle::new(15.0, WHITE);
pub const MUTED: TextStyle = TextStyle::new(14.0, STEEL);

/// How much of the world behind a page is dimmed.
#[derive(Clone, Copy, Debug, Default)]
pub enum Dimming {
    #[default]
    Whole,
    /// Only the edges that hold the title's buttons.
    Edge,
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub dimming: Dimming,
    pub graphics: Vec<(Rect, Graphic)>,
    pub items: Vec<MenuItem>,
    pub first_focus: usize,
}

/// A part of a page that cannot be pressed.
#[derive(Clone, Debug)]
pub enum Graphic {
    /// One line, made smaller if it would not fit.
    Line(String, TextStyle),
    Paragraph(String, TextStyle),
    Logo,
    Emblem,
    Medal(Medal),
    /// Filled to a fraction.
    Bar(f32, Vec4),
    Rule,
    /// With the fraction of its route that is drawn so far.
    HuntMap(Rc<HuntMap>, f32),
    QrCode(QrModules),
}

/// A part of a page that can be pressed.
#[derive(Clone, Debug)]
pub struct MenuItem {
    pub rect: Rect,
    pub widget: Widget,
    pub command: MenuCommand,
}

#[derive(Clone, Debug)]
pub enum Widget {
    /// A label, and a muted note at the right. With no note the label is centred.
    Button(String, Option<String>),
    Setting(&'static str, SettingValue),
    /// Their names, and which is open.
    Tabs(Vec<&'static str>, usize),
    /// A key, dimmed if it cannot be changed.
    Key {
        name: String,
        is_dim: bool,
    },
    LevelCard(Box<LevelCard>),
}

/// A level's button, with a picture of its world.
#[derive(Clone, Debug, Default)]
pub struct LevelCard {
    pub corner: String,
    pub is_race: bool,
    pub name: String,
    pub best: Option<Best>,
    pub palette: Option<Palette>,
    /// Seeds the hills in the picture.
    pub seed: u64,
}

impl MenuItem {
    /// The range in which a slider's knob, or the choice of tab, is dragged.
    pub fn track(&self) -> Option<Rect> {
        let Rect { x, w, .. } = self.rect;
        match self.widget {
            Widget::Setting(_, SettingValue::Slider { .. }) => {
                Some(Rect { x: x + w * 0.58, w: w * 0.42 - 24.0, ..self.rect })
            }
            Widget::Tabs(..) => Some(self.rect),
            _ => None,
        }
    }

    /// The left and right tips of the arrows around a named value.
    pub fn arrows(&self) -> [f32; 2] {
        [132.0, 20.0].map(|inset| self.rect.right() - inset)
    }

    /// −1 for a press on a named value's left arrow, and otherwise 1.
    pub fn step_at(&self, at: Vec2) -> i32 {
        let is_named = matches!(self.widget, Widget::Setting(_, SettingValue::Named(_)));
        if is_named && (-14.0..ROW).contains(&(at.x - self.arrows()[0])) { -1 } else { 1 }
    }

    /// A press on a slider's name only gives it the focus.
    pub fn is_dragged_at(&self, at: Vec2) -> bool {
        self.track().is_some_and(|track| at.x >= track.x - 20.0)
    }
}

impl Page {
    pub fn add(&mut self, rect: Rect, widget: Widget, command: MenuCommand) {
        self.items.push(MenuItem { rect, widget, command });
    }

    pub fn button(&mut self, rect: Rect, label: &str, command: MenuCommand) {
        self.add(rect, Widget::Button(label.to_uppercase(), None), command);
    }

    /// A button with a muted note at its right.
    pub fn noted_button(&mut self, rect: Rect, label: &str, note: String, command: MenuCommand) {
        self.add(rect, Widget::Button(label.to_uppercase(), Some(note)), command);
    }

    pub fn card(&mut self, rect: Rect, card: LevelCard, command: MenuCommand) {
        self.add(rect, Widget::LevelCard(card.into()), command);
    }

    /// Side by side.
    pub fn buttons(&mut self, row: Rect, buttons: &[(&str, MenuCommand)]) {
        let cells = layout::columns(row, buttons.len(), GAP);
        for (rect, &(label, command)) in cells.into_iter().zip(buttons) {
            self.button(rect, label, command);
        }
    }

    /// Previous, the page's number, and Next. `turn` gives the command that shows a page.
    pub fn pager(
        &mut self,
        row: Rect,
        number: usize,
        pages: usize,
        turn: impl Fn(usize) -> MenuCommand,
    ) {
        let cells = layout::columns(row, 3, GAP);
        self.button(cells[0], "Previous", turn((number + pages - 1) % pages));
        self.line(cells[1], format!("{} / {pages}", number + 1), BODY.centred());
        self.button(cells[2], "Next", turn((number + 1) % pages));
    }

    pub fn setting(&mut self, rect: Rect, setting: Setting, settings: Settings) {
        let (name, value) = setting.read(settings);
        self.add(rect, Widget::Setting(name, value), MenuCommand::Set(setting));
    }

    pub fn line(&mut self, rect: Rect, text: impl Into<String>, style: TextStyle) {
        self.graphics.push((rect, Graphic::Line(text.into(), style)));
    }

    pub fn paragraph(&mut self, rect: Rect, text: impl Into<String>, style: TextStyle) {
        self.graphics.push((rect, Graphic::Paragraph(text.into(), style)));
    }

    /// Cuts a heading and a Back button from the top of `area`. Returns the space between them.
    pub fn header(&mut self, area: &mut Rect, heading: &str) -> Rect {
        let mut row = area.cut_top(ROW);
        self.button(row.cut_right(92.0), "Back", MenuCommand::Back);
        self.line(row.cut_left(160.0), heading.to_uppercase(), HEADING);
        self.first_focus = self.items.len();
        area.cut_top(0.0);
        row
    }

    pub fn find(&self, is_wanted: impl Fn(MenuCommand) -> bool) -> Option<usize> {
        self.items.iter().position(|item| is_wanted(item.command))
    }

    /// The nearest item in `direction`, with Y down. Past the top or the bottom it is the previous
    /// or next item in order, so that the focus wraps between columns.
    pub fn neighbour(&self, from: usize, direction: Vec2) -> usize {
        let here = self.items[from].rect;
        if matches!(self.items[from].widget, Widget::Tabs(..)) && direction.y > 0.0 {
            return from + 1;
        }
        let cost = |there: Rect| {
            let offset = there.center() - here.center();
            let apart = offset.abs() - (there.size() + here.size()) / 2.0;
            let (ahead, aside) = (apart.dot(direction.abs()), apart.dot(direction.perp().abs()));
            let is_in_line = aside < 0.0 || direction.x == 0.0;
            let sideways = offset.dot(direction.perp()).abs();
            (offset.dot(direction) > 0.0 && ahead > -1.0 && is_in_line)
                .then_some(ahead + 3.0 * aside.max(0.0) + 0.01 * sideways)
        };
        let items = self.items.iter().enumerate();
        let costs = items.filter_map(|(index, item)| Some((cost(item.rect)?, index)));
        let in_order =
            (from as i32 + direction.y as i32).rem_euclid(self.items.len() as i32) as usize;
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(in_order, |(_, index)| index)
    }
}
