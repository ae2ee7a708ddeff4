//! The campaign's levels, by world.

use super::layout::{self, Cut, GAP, is_wide};
use super::page::{CAPTION, QUIET};
use super::{Card, Command, Face, Page};
use crate::app::choice::Choice;
use crate::app::game::Game;
use crate::app::saves::Record;
use crate::data::Bundle;
use crate::view::hud::with_commas;
use macroquad::math::Rect;

const WORLDS: [&str; 4] = ["dunes", "tundra", "ember", "night"];
const LEVELS_IN_A_WORLD: usize = 3;

/// Of each level of the campaign that has been won.
pub fn bests(game: &Game) -> impl Iterator<Item = Record> {
    Bundle::campaign().into_iter().filter_map(|level| Some(game.saves.best(level)?.0))
}

pub fn total(game: &Game) -> String {
    with_commas(bests(game).fold(0, |total: u32, best| total.saturating_add(best.score)))
}

pub fn page(game: &Game, mut area: Rect) -> Page {
    let mut page = Page::default();
    let is_wide = is_wide(area);
    let mut between = page.header(&mut area, "Levels");
    if is_wide && bests(game).next().is_some() {
        between.cut_right(12.0);
        page.line(between, format!("{} points in all", total(game)), QUIET.right());
    }
    let campaign = Bundle::campaign();
    let [across, along] =
        if is_wide { [layout::columns, layout::rows] } else { [layout::rows, layout::columns] };
    let mut levels = campaign.iter().enumerate();
    for (world, mut block) in WORLDS.into_iter().zip(across(area, WORLDS.len(), 10.0)) {
        page.line(block.cut_top(14.0), world.to_uppercase(), CAPTION);
        for (rect, (index, level)) in
            along(block, LEVELS_IN_A_WORLD, GAP + 2.0).into_iter().zip(&mut levels)
        {
            let card = Card {
                corner: (index + 1).to_string(),
                name: game.level_names[index].clone(),
                best: game.saves.best(level),
                palette: game.palettes.get(world).cloned(),
                seed: index as u64,
            };
            if game.choice == Choice::Campaign(index) {
                page.first_focus = page.items.len();
            }
            page.add(rect, Face::Card(card), Command::Level(index));
        }
    }
    page
}
