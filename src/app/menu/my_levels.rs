//! My levels: the player's own and received levels and packs, and the page of each.

use super::layout::{self, Cut, GAP, ROW, centred, is_wide};
use super::page::{BODY, HEADING, MUTED};
use super::{EditCommand, LevelCard, MenuCommand, MenuModel, Page};
use crate::app::library::{LibraryItem, LibraryLevel};
use glam::Vec2;
use macroquad::math::Rect;
use std::rc::Rc;

/// The least room for a card.
const CARD: Vec2 = Vec2::new(150.0, 100.0);
const CARD_GAP: f32 = 9.0;

/// The page that has the item `focused`.
pub fn page(model: &MenuModel, mut area: Rect, items: &[Rc<LibraryItem>], focused: usize) -> Page {
    let mut page = Page::default();
    page.header(&mut area, "My levels");
    let buttons = [
        ("New level", MenuCommand::Edit(EditCommand::New)),
        ("Paste link", MenuCommand::Paste),
        ("Open file", MenuCommand::OpenFile),
    ];
    page.buttons(area.cut_bottom(ROW), &buttons);
    if items.is_empty() {
        let text = "Levels that you make, and those that friends send you, are kept here. \
                    Make a new level, paste a link, or open a .treadwing file.";
        let middle = centred(area, Vec2::new(340.0, 60.0));
        page.paragraph(middle, text, BODY.centred());
    }
    let card = |index: usize| (item_card(model, &items[index]), MenuCommand::Item(index));
    add_cards(&mut page, area, items.len(), focused, card);
    page
}

/// One item's levels, on the page that has the level `focused`.
pub fn item_page(model: &MenuModel, mut area: Rect, item: &LibraryItem, focused: usize) -> Page {
    let mut page = Page::default();
    if item.levels.len() < 2 {
        area = centred(area, Vec2::new(560.0, 400.0));
    }
    let mut row = area.cut_top(ROW);
    page.button(row.cut_right(92.0), "Back", MenuCommand::Back);
    page.line(row, item.title.to_uppercase(), HEADING);
    area.cut_top(0.0);
    let mut buttons = Vec::new();
    if !item.levels.is_empty() {
        buttons.extend(item.run.as_ref().map(|_| ("Race friend", MenuCommand::Race)));
        let edit = if item.is_received { "Edit a copy" } else { "Edit" };
        if item.levels.len() == 1 {
            buttons.push((edit, MenuCommand::Edit(EditCommand::Open)));
        }
        buttons.push(("Share", MenuCommand::Share));
    }
    buttons.push(("Delete", MenuCommand::Delete));
    for row in buttons.rchunks(if is_wide(area) { buttons.len() } else { 2 }) {
        page.buttons(area.cut_bottom(ROW), row);
    }
    if let Some(error) = &item.error {
        super::sharing::add_error(&mut page, area, error);
    }
    let card = |index: usize| {
        let corner = if item.levels.len() > 1 { (index + 1).to_string() } else { "PLAY".into() };
        let card = LevelCard { corner, ..level_card(model, &item.levels[index]) };
        (card, MenuCommand::ItemLevel(index))
    };
    match item.levels.len() {
        1 => {
            let ((card, command), rect) = (card(0), Rect { h: area.h - GAP, ..area });
            page.first_focus = page.items.len();
            page.card(rect, card, command);
        }
        count => add_cards(&mut page, area, count, focused, card),
    }
    page
}

pub fn deleting(area: Rect, item: &LibraryItem) -> Page {
    let mut page = Page::default();
    let mut area = centred(area, Vec2::new(380.0, 170.0));
    page.line(area.cut_top(30.0), "DELETE?", HEADING.centred());
    page.line(area.cut_top(24.0), &item.title, BODY.centred());
    page.line(area.cut_top(20.0), "This cannot be undone. Your records stay.", MUTED.centred());
    let buttons = [("Keep", MenuCommand::Back), ("Delete", MenuCommand::Delete)];
    page.buttons(area.cut_bottom(ROW), &buttons);
    page
}

fn add_cards(
    page: &mut Page,
    mut area: Rect,
    count: usize,
    focused: usize,
    card: impl Fn(usize) -> (LevelCard, MenuCommand),
) {
    area.h -= GAP;
    let grid = |area: Rect| {
        ((area.size() + CARD_GAP) / (CARD + CARD_GAP)).as_uvec2().max(glam::UVec2::ONE)
    };
    let pager = (count > grid(area).element_product() as usize).then(|| area.cut_bottom(ROW));
    let [across, down] = grid(area).to_array().map(|cells| cells as usize);
    let (number, pages) = (focused / (across * down), count.div_ceil(across * down));
    // A few cards are larger than many.
    let across = if is_wide(area) { across.min(count.max(3)) } else { across };
    let down = down.min(count.div_ceil(across).max(if is_wide(area) { 2 } else { 3 }));
    let cells = layout::grid(area, across, down, CARD_GAP);
    for (rect, index) in cells.into_iter().zip(number * across * down..count) {
        let (card, command) = card(index);
        if index == focused {
            page.first_focus = page.items.len();
        }
        page.card(rect, card, command);
    }
    if let Some(row) = pager {
        page.pager(row, number, pages, |number| MenuCommand::ShowLevel(number * across * down));
    }
}

fn level_card(model: &MenuModel, level: &LibraryLevel) -> LevelCard {
    let palettes = &model.session.catalog.palettes;
    LevelCard {
        corner: String::new(),
        is_race: level.is_race,
        name: level.title.clone(),
        best: level.fingerprint.and_then(|it| model.best_of_fingerprint(it)),
        palette: palettes.get(&level.palette).or(palettes.get("dunes")).cloned(),
        seed: level.fingerprint.unwrap_or_default(),
    }
}

fn item_card(model: &MenuModel, item: &LibraryItem) -> LevelCard {
    let name = item.title.clone();
    let whose = if item.is_received { "Received" } else { "Yours" };
    match &item.levels[..] {
        [] => LevelCard { corner: "Damaged".into(), name, ..LevelCard::default() },
        [level] => LevelCard { corner: whose.into(), name, ..level_card(model, level) },
        levels @ [first, ..] => {
            let bests = levels.iter().filter_map(|it| model.best_of_fingerprint(it.fingerprint?));
            let corner = format!("Pack  {} / {}", bests.count(), levels.len());
            LevelCard { corner, name, best: None, is_race: false, ..level_card(model, first) }
        }
    }
}
