//! What a screen holds, and how the focus moves among it.

use super::Command;
use super::layout::{self, Cut, GAP, ROW};
use crate::app::saves::Record;
use crate::app::settings::{Reading, Setting, Settings};
use crate::content::Palette;
use crate::sim::Medal;
use crate::view::canvas::TextStyle;
use crate::view::canvas::colour::{STEEL, WHITE};
use glam::{Vec2, Vec4};
use macroquad::math::Rect;

pub const HEADING: TextStyle = TextStyle::new(24.0, WHITE).bold().spaced();
pub const CAPTION: TextStyle = TextStyle::new(12.0, STEEL).bold().spaced();
pub const BODY: TextStyle = TextStyle::new(15.0, WHITE);
pub const QUIET: TextStyle = TextStyle::new(14.0, STEEL);

/// How much of the world behind a page is dimmed.
#[derive(Clone, Copy, Debug, Default)]
pub enum Veil {
    #[default]
    Whole,
    /// Only the edges that hold the title's buttons.
    Edge,
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub veil: Veil,
    pub art: Vec<(Rect, Art)>,
    pub items: Vec<Item>,
    pub first_focus: usize,
}

/// What is only looked at.
#[derive(Clone, Debug)]
pub enum Art {
    /// One line, made smaller if it would not fit.
    Line(String, TextStyle),
    Paragraph(String, TextStyle),
    Logo,
    Emblem,
    Medal(Medal),
    /// Filled to a share.
    Bar(f32, Vec4),
    Rule,
}

/// What can be pressed.
#[derive(Clone, Debug)]
pub struct Item {
    pub rect: Rect,
    pub face: Face,
    pub command: Command,
}

#[derive(Clone, Debug)]
pub enum Face {
    /// A label, and a quieter note at the right. With no note the label is centred.
    Button(String, Option<String>),
    Dial(&'static str, Reading),
    /// Their names, and which is open.
    Tabs(Vec<&'static str>, usize),
    /// A key's cap, dimmed if it cannot be changed.
    Key {
        name: String,
        is_dim: bool,
    },
    Card(Card),
}

/// A level, as a picture postcard.
#[derive(Clone, Debug)]
pub struct Card {
    pub corner: String,
    pub name: String,
    /// With whether it was assisted.
    pub best: Option<(Record, bool)>,
    pub palette: Option<Palette>,
    /// Shapes its hills.
    pub seed: u64,
}

impl Item {
    /// The stretch that a slider's knob, or the choice among tabs, runs along.
    pub fn track(&self) -> Option<Rect> {
        let Rect { x, w, .. } = self.rect;
        match self.face {
            Face::Dial(_, Reading::Slider { .. }) => {
                Some(Rect { x: x + w * 0.58, w: w * 0.42 - 24.0, ..self.rect })
            }
            Face::Tabs(..) => Some(self.rect),
            _ => None,
        }
    }

    /// A press on a slider's name only gives it the focus.
    pub fn is_dragged_at(&self, at: Vec2) -> bool {
        self.track().is_some_and(|track| at.x >= track.x - 20.0)
    }
}

impl Page {
    pub fn add(&mut self, rect: Rect, face: Face, command: Command) {
        self.items.push(Item { rect, face, command });
    }

    pub fn button(&mut self, rect: Rect, label: &str, command: Command) {
        self.add(rect, Face::Button(label.to_uppercase(), None), command);
    }

    /// Side by side.
    pub fn buttons(&mut self, row: Rect, buttons: &[(&str, Command)]) {
        for (rect, &(label, command)) in
            layout::columns(row, buttons.len(), GAP).into_iter().zip(buttons)
        {
            self.button(rect, label, command);
        }
    }

    pub fn dial(&mut self, rect: Rect, setting: Setting, settings: Settings) {
        let (name, reading) = setting.read(settings);
        self.add(rect, Face::Dial(name, reading), Command::Set(setting));
    }

    pub fn line(&mut self, rect: Rect, text: impl Into<String>, style: TextStyle) {
        self.art.push((rect, Art::Line(text.into(), style)));
    }

    /// Takes a heading and a way back off the top of `area`, and returns the room between them.
    pub fn header(&mut self, area: &mut Rect, heading: &str) -> Rect {
        let mut row = area.cut_top(ROW);
        self.button(row.cut_right(92.0), "Back", Command::Back);
        self.line(row.cut_left(160.0), heading.to_uppercase(), HEADING);
        self.first_focus = self.items.len();
        area.cut_top(0.0);
        row
    }

    pub fn find(&self, is_wanted: impl Fn(Command) -> bool) -> Option<usize> {
        self.items.iter().position(|item| is_wanted(item.command))
    }

    /// The item that lies `way` from another, with Y down. Past the top or the bottom it is the
    /// one before or after, which joins a list's columns and its ends.
    pub fn neighbour(&self, from: usize, way: Vec2) -> usize {
        let here = self.items[from].rect;
        if matches!(self.items[from].face, Face::Tabs(..)) && way.y > 0.0 {
            return from + 1;
        }
        let cost = |there: Rect| {
            let offset = there.center() - here.center();
            let apart = offset.abs() - (there.size() + here.size()) / 2.0;
            let (ahead, aside) = (apart.dot(way.abs()), apart.dot(way.perp().abs()));
            let is_in_line = aside < 0.0 || way.x == 0.0;
            let sideways = offset.dot(way.perp()).abs();
            (offset.dot(way) > 0.0 && ahead > -1.0 && is_in_line)
                .then_some(ahead + 3.0 * aside.max(0.0) + 0.01 * sideways)
        };
        let costs = self
            .items
            .iter()
            .enumerate()
            .filter_map(|(index, item)| Some((cost(item.rect)?, index)));
        let in_order = (from as i32 + way.y as i32).rem_euclid(self.items.len() as i32) as usize;
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(in_order, |(_, index)| index)
    }
}
