//! Lays out the editor's buttons in rows that wrap, so that they fit any screen.

use crate::app::menu::layout::{Cut, GAP, ROW};
use crate::app::menu::{EditCommand, Graphic, MenuCommand, Page, Widget};
use crate::app::settings::SettingValue;
use crate::view::canvas::colour::{DARK, STEEL, WHITE, faded};
use crate::view::canvas::{TextStyle, elide};
use macroquad::math::Rect;

const LABEL: TextStyle = TextStyle::new(11.0, STEEL).bold().centred();
const VALUE: TextStyle = TextStyle::new(15.0, WHITE).bold().centred();
const KEYBOARD: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.!"];

pub enum Cell {
    Button(String, EditCommand),
    /// A button that would do nothing now.
    Dim(&'static str, EditCommand),
    /// A label, a value, and the commands for a step down and up.
    Stepper(&'static str, String, [EditCommand; 2]),
    /// A button with a note.
    Noted(String, String, EditCommand),
    Slider(f32, String),
}

impl Cell {
    pub fn button(label: impl AsRef<str>, command: EditCommand) -> Self {
        Self::Button(elide(label.as_ref(), 24).to_uppercase(), command)
    }

    pub fn stepper(label: &'static str, value: String, step: impl Fn(i8) -> EditCommand) -> Self {
        Self::Stepper(label, value, [-1, 1].map(step))
    }

    fn width(&self) -> f32 {
        let of = |text: &str| (text.chars().count() as f32 * 10.5 + 24.0).max(ROW);
        match self {
            Self::Button(label, _) => of(label),
            Self::Dim(label, _) => of(label),
            Self::Stepper(..) => 168.0,
            Self::Noted(..) => 235.0,
            Self::Slider(..) => 290.0,
        }
    }

    pub fn add_to(&self, page: &mut Page, mut rect: Rect) {
        let key = |name: &str, is_dim| Widget::Key { name: name.into(), is_dim };
        let (widget, command) = match self {
            Self::Button(label, command) if label.chars().count() == 1 => {
                (key(label, false), *command)
            }
            Self::Button(label, command) => (Widget::Button(label.clone(), None), *command),
            Self::Dim(label, command) => (key(label, true), *command),
            Self::Noted(label, note, command) => {
                (Widget::Button(label.to_uppercase(), Some(elide(note, 22).into())), *command)
            }
            Self::Slider(fraction, text) => {
                let value = SettingValue::Slider { fraction: *fraction, text: text.clone() };
                (Widget::Setting("Show time", value), EditCommand::Seconds)
            }
            Self::Stepper(label, value, [down, up]) => {
                page.graphics.push((rect, Graphic::Bar(1.0, faded(DARK, 0.85))));
                page.add(rect.cut_left(ROW), key("−", false), MenuCommand::Edit(*down));
                page.add(rect.cut_right(ROW), key("+", false), MenuCommand::Edit(*up));
                page.line(Rect { y: rect.y + 4.0, h: 14.0, ..rect }, *label, LABEL);
                return page.line(Rect { y: rect.y + 18.0, h: 22.0, ..rect }, value, VALUE);
            }
        };
        page.add(rect, widget, MenuCommand::Edit(command));
    }
}

pub fn width(cells: &[Cell]) -> f32 {
    cells.iter().map(|cell| cell.width() + GAP).sum::<f32>() - GAP
}

/// `align` is 0 for the left of `area`, and 1 for the right.
pub fn add_row(page: &mut Page, mut area: Rect, cells: &[Cell], align: f32) {
    let squeeze = (area.w / width(cells)).min(1.0);
    area.x += (area.w - width(cells) * squeeze) * align;
    for cell in cells {
        cell.add_to(page, area.cut_left((cell.width() + GAP) * squeeze - GAP));
    }
}

/// Cuts rows from the bottom of `area`. Those past `max_rows` go on further pages, and `number` is shown.
pub fn add_sheet(page: &mut Page, area: &mut Rect, cells: &[Cell], max_rows: usize, number: usize) {
    let more = Cell::button("More", EditCommand::More);
    let wrap = |room: f32| {
        let mut ends = vec![0];
        for end in 1..=cells.len() {
            let start = ends[ends.len() - 1];
            ends.extend((width(&cells[start..end]) > room && end > start + 1).then_some(end - 1));
        }
        ends.push(cells.len());
        ends.windows(2).map(|it| &cells[it[0]..it[1]]).collect::<Vec<_>>()
    };
    let (mut rows, mut room) = (wrap(area.w), area.w);
    if rows.len() > max_rows {
        room -= more.width() + GAP;
        let (x, y) = (area.right() - more.width(), area.bottom() - ROW);
        more.add_to(page, Rect::new(x, y, more.width(), ROW));
        let all = wrap(room);
        rows = all.chunks(max_rows).cycle().nth(number).unwrap_or_default().to_vec();
    }
    for row in rows.into_iter().rev() {
        add_row(page, Rect { w: room, ..area.cut_bottom(ROW) }, row, 0.0);
    }
}

/// For a phone, which has no keys. A text begins with a capital.
pub fn add_keyboard(page: &mut Page, area: &mut Rect, text: &str) {
    let last = [
        ("Erase", EditCommand::Erase),
        ("     Space     ", EditCommand::Key(' ')),
        ("Done", EditCommand::Close),
    ];
    add_row(page, area.cut_bottom(ROW), &last.map(|(label, it)| Cell::button(label, it)), 0.5);
    for row in KEYBOARD.iter().rev() {
        let letters =
            row.chars().map(|it| if text.is_empty() { it.to_ascii_uppercase() } else { it });
        let keys: Vec<_> =
            letters.map(|it| Cell::Button(it.into(), EditCommand::Key(it))).collect();
        add_row(page, area.cut_bottom(ROW), &keys, 0.5);
    }
}
