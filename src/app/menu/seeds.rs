//! Today's hunt, and any other hunt or generated level by its seed.

use super::layout::{self, Cut, GAP, ROW, is_wide};
use super::page::{CAPTION, MUTED};
use super::{LevelCard, MenuCommand, MenuModel, Page, Widget};
use crate::app::source::{LevelSource, daily_seed};
use crate::app::{format, platform};
use crate::level::hunt_world;
use macroquad::math::Rect;

pub fn page(model: &MenuModel, mut area: Rect, typed: Option<u64>) -> Page {
    let mut page = Page::default();
    let is_wide = is_wide(area);
    page.header(&mut area, "The hunt");
    let keypad_height = 14.0 + 4.0 * (ROW + GAP) + 18.0 + GAP;
    let (mut daily, mut keypad) = if is_wide {
        area.h = area.h.min(keypad_height + 90.0);
        let halves = layout::columns(area, 2, 24.0);
        (halves[0], halves[1])
    } else {
        let keypad = area.cut_bottom(keypad_height + 20.0);
        (Rect { h: area.h - 16.0, ..area }, keypad)
    };

    let today = platform::today();
    let todays_seed = daily_seed(today);
    page.line(daily.cut_top(14.0), "TODAY", CAPTION);
    page.line(daily.cut_bottom(18.0), "The same for everyone, until midnight UTC.", MUTED);
    let card = LevelCard {
        is_race: false,
        corner: format::date(today),
        name: "Hunt until the clock runs out".into(),
        best: model.best(&LevelSource::Hunt(todays_seed)),
        palette: model.session.catalog.palettes.get(hunt_world(todays_seed)).cloned(),
        seed: todays_seed,
    };
    page.card(daily, card, MenuCommand::Daily);

    page.line(keypad.cut_top(14.0), "ANY SEED", CAPTION);
    let seed = typed.unwrap_or_default();
    let note = match model.best(&LevelSource::Seed(seed)) {
        Some(best) if best.is_earlier => format!("Your earlier best was {}.", best.record.label()),
        Some(best) => format!("Your best on this seed is {}.", best.record.label()),
        None => "Each number is a level, and a hunt.".into(),
    };
    page.line(keypad.cut_bottom(18.0), note, MUTED);
    let rows = layout::rows(keypad, 4, GAP);
    let mut row = rows[0];
    page.button(row.cut_right(76.0), "Hunt", MenuCommand::Hunt(seed));
    page.noted_button(row, "Fly", format!("Seed {seed}"), MenuCommand::Seed(seed));
    let keys = rows[1..].iter().flat_map(|&row| layout::columns(row, 4, GAP)).collect::<Vec<_>>();
    let key = |name| Widget::Key { name, is_dim: false };
    for (&rect, digit) in keys.iter().zip([1, 2, 3, 4, 5, 6, 7, 8, 9, 0]) {
        page.add(rect, key(digit.to_string()), MenuCommand::Digit(digit));
    }
    page.add(keys[10].combine_with(keys[11]), key("Erase".into()), MenuCommand::Erase);
    page
}
