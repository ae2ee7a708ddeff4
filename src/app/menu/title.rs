//! The title screen. Its first button starts the next level.

use super::layout::{Cut, GAP, ROW, centred, is_wide};
use super::{Dimming, Graphic, MenuCommand, MenuModel, Page};
use crate::app::{format, platform};
use crate::view::canvas::TextStyle;
use crate::view::canvas::colour::WHITE;
use glam::Vec2;
use macroquad::math::Rect;

const PLAY_HEIGHT: f32 = 54.0;

pub fn page(model: &MenuModel, mut area: Rect) -> Page {
    let mut page = Page { dimming: Dimming::Edge, ..Page::default() };
    let is_wide = is_wide(area);
    if is_wide {
        area.w = (area.w * 0.38).max(290.0);
    }
    let mut buttons = area.cut_bottom(PLAY_HEIGHT + 3.0 * (ROW + GAP));
    let above = if is_wide { area } else { area.cut_top(area.h * 0.45) };
    let logo_height = (above.w * 0.33).min(above.h - 30.0);
    let mut brand = centred(above, Vec2::new(above.w, logo_height + 26.0));
    page.graphics.push((brand.cut_top(logo_height), Graphic::Logo));
    let style = TextStyle::new(13.0, WHITE).spaced().outlined().centred();
    page.line(brand, "FOLLOW THE TRACKS", style);

    let campaign = &model.session.catalog.campaign;
    let next = model.next_in_campaign();
    let level = format!("{}  {}", next + 1, campaign[next].title);
    page.noted_button(buttons.cut_top(PLAY_HEIGHT), "Play", level, MenuCommand::Play);
    let won = format!("{} / {}", model.campaign_bests().flatten().count(), campaign.len());
    let mut row = buttons.cut_top(ROW);
    page.noted_button(row.cut_left(row.w * 0.58), "Levels", won, MenuCommand::Levels);
    let today = format::date(platform::today());
    page.noted_button(buttons.cut_top(ROW), "The hunt", today, MenuCommand::Seeds);
    page.button(row, "My levels", MenuCommand::MyLevels);
    let last = [
        ("Settings", MenuCommand::Settings),
        ("Credits", MenuCommand::Credits),
        ("Quit", MenuCommand::Quit),
    ];
    page.buttons(buttons.cut_top(ROW), &last[..2 + usize::from(platform::CAN_QUIT)]);
    page
}
