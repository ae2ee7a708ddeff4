//! The credits, and the ending that follows the campaign.

use super::layout::{self, Cut, ROW, centred};
use super::page::{BODY, CAPTION, HEADING, MUTED};
use super::{Graphic, MenuCommand, MenuModel, Page};
use crate::view::canvas::TextStyle;
use crate::view::canvas::colour::GOLD;
use glam::Vec2;
use macroquad::math::Rect;

const CREDITS: [(&str, &str); 4] = [
    (
        "FREE SOFTWARE",
        concat!("Version ", env!("CARGO_PKG_VERSION"), ", under the MIT or Apache 2.0 licence"),
    ),
    ("MADE WITH", "Rust, macroquad, glam, hecs, serde and ron"),
    ("TYPE", "Ubuntu, under the Ubuntu Font Licence"),
    ("PICTURE AND SOUND", "Drawn and synthesised as you play"),
];

pub fn page(area: Rect) -> Page {
    let mut page = Page::default();
    let mut area = centred(area, Vec2::new(420.0, 420.0));
    page.button(centred(area.cut_bottom(ROW), Vec2::new(180.0, ROW)), "Back", MenuCommand::Back);
    page.graphics.push((area.cut_top(area.h * 0.3), Graphic::Logo));
    area.cut_top(4.0);
    for (row, (heading, text)) in layout::rows(area, CREDITS.len(), 0.0).into_iter().zip(CREDITS) {
        let mut row = centred(row, Vec2::new(row.w, 36.0));
        page.line(row.cut_top(12.0), heading, CAPTION.centred());
        page.line(row, text, BODY.centred());
    }
    page
}

pub fn ending(model: &MenuModel, area: Rect) -> Page {
    let mut page = Page::default();
    let mut area = centred(area, Vec2::new(520.0, 400.0));
    let buttons = [
        ("Levels", MenuCommand::Levels),
        ("The hunt", MenuCommand::Seeds),
        ("Title", MenuCommand::Title),
    ];
    page.buttons(area.cut_bottom(ROW), &buttons);
    page.graphics.push((area.cut_top(area.h - 225.0), Graphic::Emblem));
    page.line(area.cut_top(34.0), "THE TRAIL ENDS HERE", HEADING.centred());
    let story = "The last engine has stopped.\nThe wind is filling in the prints.\nThe only tracks left are yours.";
    page.paragraph(area.cut_top(62.0), story, BODY.centred());
    let cells = layout::columns(area.cut_top(34.0), model.session.catalog.campaign.len(), 0.0);
    for (rect, best) in cells.into_iter().zip(model.campaign_bests()) {
        let medal = best.map(|best| best.record.medal);
        page.graphics.push((rect, Graphic::Medal(medal.unwrap_or_default())));
    }
    let total = format!("{} points", model.campaign_score());
    page.line(area.cut_top(30.0), total, TextStyle::new(22.0, GOLD).bold().centred());
    page.line(area.cut_top(16.0), "Thank you for playing.", MUTED.centred());
    page
}
