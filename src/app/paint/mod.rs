//! Draws the menus and whatever else lies over the HUD. It decides nothing.

mod author;
mod card;
mod items;
mod medal;

pub use author::{Timings, labels, overlay, problems};

use super::game::{Game, Play};
use super::menu::{Art, Menu, Page, Veil};
use super::{Driver, words};
use crate::view::ink::colour::{CYAN, DARK, GOLD, STEEL, WHITE, faded};
use crate::view::ink::{Align, Ink, Type};
use glam::{Vec2, Vec4};
use macroquad::math::Rect;

/// Seconds that a page takes to slide into place.
const ENTRANCE: f32 = 0.22;
/// A veil's top and bottom: blue enough that sand does not turn it brown.
const DUSK: Vec4 = Vec4::new(0.07, 0.05, 0.2, 0.8);
const NIGHT: Vec4 = Vec4::new(0.02, 0.03, 0.17, 0.88);
/// A little lighter than a veil, so that it shows on one and on the world alike.
const PLATE: Vec4 = Vec4::new(0.22, 0.2, 0.42, 0.92);

pub fn page(ink: &mut Ink, page: &Page, menu: &Menu) {
    veil(ink, page.veil);
    // The lower a thing is the later it arrives, so that the page lands like a hand of cards.
    let height = ink.size().y;
    let placed = |rect: Rect| {
        let left = (1.0 - menu.age / ENTRANCE + 0.4 * rect.y / height).clamp(0.0, 1.0);
        rect.offset(Vec2::X * -16.0 * left * left)
    };
    for (rect, art) in &page.art {
        self::art(ink, placed(*rect), art);
    }
    for (index, item) in page.items.iter().enumerate() {
        let mut item = item.clone();
        item.rect = placed(item.rect);
        items::item(ink, &item, index == menu.focus);
    }
}

fn veil(ink: &mut Ink, veil: Veil) {
    let size = ink.size();
    let [dark, clear] = [0.72, 0.0].map(|share| faded(DARK, share));
    match veil {
        Veil::Whole => {
            ink.gradient(Rect::new(0.0, 0.0, size.x, size.y), [DUSK, DUSK, NIGHT, NIGHT])
        }
        Veil::Edge if size.x > size.y => {
            ink.gradient(Rect::new(0.0, 0.0, size.x * 0.56, size.y), [dark, clear, clear, dark]);
        }
        Veil::Edge => {
            let third = Rect::new(0.0, 0.0, size.x, size.y * 0.36);
            ink.gradient(third, [dark, dark, clear, clear]);
            ink.gradient(Rect { y: size.y - third.h, ..third }, [clear, clear, dark, dark]);
        }
    }
}

fn art(ink: &mut Ink, rect: Rect, art: &Art) {
    match *art {
        Art::Line(ref text, style) => drop(line(ink, rect, text, style)),
        Art::Paragraph(ref text, style) => paragraph(ink, rect, text, style),
        Art::Logo => ink.logo(rect.center(), rect.w.min(rect.h / 0.36), 1.0),
        Art::Emblem => ink.emblem(rect.center(), rect.size().min_element(), 1.0),
        Art::Medal(won) => medal::medal(ink, rect.center(), rect.size().min_element() / 2.0, won),
        Art::Bar(share, colour) => {
            ink.slab(rect, faded(WHITE, 0.18));
            ink.slab(Rect { w: rect.w * share, ..rect }, colour);
        }
        Art::Rule => ink.rect(Rect { y: rect.bottom(), h: 0.75, ..rect }, faded(WHITE, 0.14)),
    }
}

/// Text that is made smaller until it fits, in whole points, since each size is rasterised anew.
/// Returns its width.
fn line(ink: &mut Ink, rect: Rect, text: &str, style: Type) -> f32 {
    let fitting = (style.size * rect.w / ink.measure(text, style)).floor();
    let x = match style.align {
        Align::Left => rect.x,
        Align::Centre => rect.center().x,
        Align::Right => rect.right(),
    };
    ink.text(
        text,
        Vec2::new(x, rect.center().y),
        Type { size: style.size.min(fitting.max(7.0)), ..style },
    )
}

fn paragraph(ink: &mut Ink, rect: Rect, text: &str, style: Type) {
    let mut row = Rect { h: style.size * 1.35, ..rect };
    for words in ink.wrap(text, style, rect.w) {
        line(ink, row, words, style);
        row.y += row.h;
    }
}

/// A button's plate, its strong text and its quiet text.
fn colours(has_focus: bool) -> [Vec4; 3] {
    if has_focus { [CYAN, DARK, DARK] } else { [PLATE, WHITE, STEEL] }
}

fn inset(rect: Rect, by: Vec2) -> Rect {
    Rect::new(rect.x + by.x, rect.y + by.y, rect.w - 2.0 * by.x, rect.h - 2.0 * by.y)
}

pub fn pause_button(ink: &mut Ink, rect: Rect) {
    let centre = rect.center();
    ink.disc(centre, 17.0, faded(DARK, 0.4));
    for side in [-6.5, 2.0] {
        ink.rect(Rect::new(centre.x + side, centre.y - 7.0, 4.5, 14.0), WHITE);
    }
}

/// Says so if the run is frozen, or is not live.
pub fn playback(ink: &mut Ink, game: &Game, play: &Play) {
    let state = if game.tools.is_frozen {
        format!("FROZEN AT TICK {}  ·  F6 GOES ON", play.run.elapsed())
    } else if play.run.is_replay() || !play.is_at_full_speed() {
        let what = if matches!(play.run.driver(), Driver::Pilot(_)) { "PILOT" } else { "REPLAY" };
        format!("{what}  {}", words::speed(play.speed))
    } else {
        return;
    };
    let (safe, style) = (ink.safe(), Type::new(12.0, WHITE).bold().spaced().centred());
    let width = ink.measure(&state, style) + 28.0;
    let tag = Rect::new(safe.center().x - width / 2.0, safe.bottom() - 32.0, width, 22.0);
    ink.slab(tag, faded(DARK, 0.7));
    ink.text(&state, tag.center(), style);
}

pub fn notice(ink: &mut Ink, text: &str, is_at_top: bool) {
    let (safe, style) = (ink.safe(), Type::new(14.0, WHITE));
    let width = (ink.measure(text, style) + 1.0).min(safe.w - 56.0).min(560.0);
    let height = ink.wrap(text, style, width).len() as f32 * style.size * 1.35;
    let top = if is_at_top { safe.y + 16.0 } else { safe.bottom() - height - 48.0 };
    let words = Rect::new(safe.center().x - width / 2.0, top, width, height);
    let panel = inset(words, Vec2::new(-14.0, -8.0));
    ink.rect(panel, faded(DARK, 0.94));
    ink.rect(Rect { w: 3.0, ..panel }, GOLD);
    paragraph(ink, words, text, style);
}
