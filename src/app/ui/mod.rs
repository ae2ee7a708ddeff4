//! Draws the menus and everything else above the HUD. It changes no state.

mod author;
mod card;
mod editor;
mod hunt_map;
mod medal;
mod qr_code;
mod widgets;

pub use author::{Timings, labels, overlay, problems, problems_height};
pub use editor::editor;

use super::format;
use super::menu::{Dimming, Graphic, OpenScreen, Page};
use super::run::Driver;
use super::session::ActiveRun;
use crate::sim::TICKS_PER_SECOND;
use crate::view::canvas::colour::{CYAN, DARK, GOLD, STEEL, WHITE, faded};
use crate::view::canvas::{Align, Canvas2d, TextStyle};
use glam::{Vec2, Vec4};
use macroquad::math::Rect;

/// Seconds that a page takes to slide into place.
const SLIDE_IN: f32 = 0.22;
/// The top and bottom of the dimmed background, blue enough that sand does not turn it brown.
const DIM_TOP: Vec4 = Vec4::new(0.07, 0.05, 0.2, 0.8);
const DIM_BOTTOM: Vec4 = Vec4::new(0.02, 0.03, 0.17, 0.88);
/// A little lighter than the dimmed background, so that it shows there and over the world.
const BUTTON: Vec4 = Vec4::new(0.22, 0.2, 0.42, 0.92);

pub fn page(canvas: &mut Canvas2d, page: &Page, screen: &OpenScreen) {
    dimming(canvas, page.dimming);
    // Lower items slide in later.
    let height = canvas.size().y;
    let placed = |rect: Rect| {
        let left = (1.0 - screen.age / SLIDE_IN + 0.4 * rect.y / height).clamp(0.0, 1.0);
        rect.offset(Vec2::X * -16.0 * left * left)
    };
    for (rect, graphic) in &page.graphics {
        self::graphic(canvas, placed(*rect), graphic);
    }
    for (index, item) in page.items.iter().enumerate() {
        let mut item = item.clone();
        item.rect = placed(item.rect);
        widgets::item(canvas, &item, index == screen.focus);
    }
}

fn dimming(canvas: &mut Canvas2d, dimming: Dimming) {
    let size = canvas.size();
    let [dark, clear] = [0.72, 0.0].map(|fraction| faded(DARK, fraction));
    match dimming {
        Dimming::Whole => canvas.gradient(
            Rect::new(0.0, 0.0, size.x, size.y),
            [DIM_TOP, DIM_TOP, DIM_BOTTOM, DIM_BOTTOM],
        ),
        Dimming::Edge if size.x > size.y => {
            canvas.gradient(Rect::new(0.0, 0.0, size.x * 0.56, size.y), [dark, clear, clear, dark]);
        }
        Dimming::Edge => {
            let third = Rect::new(0.0, 0.0, size.x, size.y * 0.36);
            canvas.gradient(third, [dark, dark, clear, clear]);
            canvas.gradient(Rect { y: size.y - third.h, ..third }, [clear, clear, dark, dark]);
        }
    }
}

fn graphic(canvas: &mut Canvas2d, rect: Rect, graphic: &Graphic) {
    match *graphic {
        Graphic::Line(ref text, style) => drop(line(canvas, rect, text, style)),
        Graphic::Paragraph(ref text, style) => paragraph(canvas, rect, text, style),
        Graphic::Logo => canvas.logo(rect.center(), rect.w.min(rect.h / 0.36), 1.0),
        Graphic::Emblem => canvas.emblem(rect.center(), rect.size().min_element(), 1.0),
        Graphic::Medal(won) => {
            medal::medal(canvas, rect.center(), rect.size().min_element() / 2.0, won)
        }
        Graphic::Bar(fraction, colour) => {
            canvas.slanted_rect(rect, faded(WHITE, 0.18));
            canvas.slanted_rect(Rect { w: rect.w * fraction, ..rect }, colour);
        }
        Graphic::QrCode(ref rows) => qr_code::qr_code(canvas, rect, rows),
        Graphic::HuntMap(ref map, drawn) => hunt_map::draw(canvas, rect, map, drawn),
        Graphic::Rule => {
            canvas.rect(Rect { y: rect.bottom(), h: 0.75, ..rect }, faded(WHITE, 0.14))
        }
    }
}

/// Text that is made smaller until it fits, in whole points, since each size is rasterised anew.
/// Returns its width.
fn line(canvas: &mut Canvas2d, rect: Rect, text: &str, style: TextStyle) -> f32 {
    let fitting = (style.size * rect.w / canvas.measure(text, style)).floor();
    let x = match style.align {
        Align::Left => rect.x,
        Align::Centre => rect.center().x,
        Align::Right => rect.right(),
    };
    let size = style.size.min(fitting.max(7.0));
    canvas.text(text, Vec2::new(x, rect.center().y), TextStyle { size, ..style })
}

fn paragraph(canvas: &mut Canvas2d, rect: Rect, text: &str, style: TextStyle) {
    let mut row = Rect { h: style.size * 1.35, ..rect };
    for words in canvas.wrap(text, style, rect.w) {
        line(canvas, row, words, style);
        row.y += row.h;
    }
}

/// A button's background, its strong text and its muted text.
fn colours(has_focus: bool) -> [Vec4; 3] {
    if has_focus { [CYAN, DARK, DARK] } else { [BUTTON, WHITE, STEEL] }
}

fn inset(rect: Rect, by: Vec2) -> Rect {
    Rect::new(rect.x + by.x, rect.y + by.y, rect.w - 2.0 * by.x, rect.h - 2.0 * by.y)
}

pub fn pause_button(canvas: &mut Canvas2d, rect: Rect) {
    let centre = rect.center();
    canvas.disc(centre, 17.0, faded(DARK, 0.4));
    for side in [-6.5, 2.0] {
        canvas.rect(Rect::new(centre.x + side, centre.y - 7.0, 4.5, 14.0), WHITE);
    }
}

/// Three, two, one, with `seconds` to go.
pub fn count_in(canvas: &mut Canvas2d, seconds: f32) {
    let style = TextStyle::new(56.0, WHITE).bold().outlined().centred();
    canvas.text(&(2.0 * seconds).ceil().to_string(), canvas.size() * Vec2::new(0.5, 0.4), style);
}

/// A label for a run that is frozen, is not live, or starts against an earlier best.
pub fn playback(canvas: &mut Canvas2d, active: &ActiveRun, is_frozen: bool, is_touch: bool) {
    let state = if is_frozen && is_touch && !active.is_player_driven() {
        "FROZEN  ·  TAP TO GO ON".into()
    } else if is_frozen {
        format!("FROZEN AT TICK {}  ·  F6 GOES ON", active.run.elapsed())
    } else if active.run.is_replay() || !active.is_at_full_speed() {
        let what = if matches!(active.run.driver(), Driver::Pilot(_)) { "PILOT" } else { "REPLAY" };
        let hint = if is_touch { "  ·  TAP TO FREEZE" } else { "" };
        format!("{what}  {}{hint}", format::speed(active.speed))
    } else if active.is_ghost_earlier
        && !active.is_racing_ace()
        && active.run.elapsed() < 4 * TICKS_PER_SECOND
    {
        "THE GHOST IS YOUR EARLIER BEST".into()
    } else {
        return;
    };
    let (safe, style) = (canvas.safe_area(), TextStyle::new(12.0, WHITE).bold().spaced().centred());
    let width = canvas.measure(&state, style) + 28.0;
    let tag = Rect::new(safe.center().x - width / 2.0, safe.bottom() - 32.0, width, 22.0);
    canvas.slanted_rect(tag, faded(DARK, 0.7));
    canvas.text(&state, tag.center(), style);
}

pub fn notice(canvas: &mut Canvas2d, text: &str, is_at_top: bool) {
    let safe = canvas.safe_area();
    let top = |height| if is_at_top { safe.y + 16.0 } else { safe.bottom() - height - 48.0 };
    notice_at(canvas, text, GOLD, top);
}

/// `top` gives its place from its height.
fn notice_at(canvas: &mut Canvas2d, text: &str, colour: Vec4, top: impl Fn(f32) -> f32) {
    let (safe, style) = (canvas.safe_area(), TextStyle::new(14.0, WHITE));
    let longest = text.lines().map(|line| canvas.measure(line, style)).fold(0.0, f32::max);
    let width = (longest + 1.0).min(safe.w - 56.0).min(560.0);
    let height = canvas.wrap(text, style, width).len() as f32 * style.size * 1.35;
    let words = Rect::new(safe.center().x - width / 2.0, top(height), width, height);
    let panel = inset(words, Vec2::new(-14.0, -8.0));
    canvas.rect(panel, faded(DARK, 0.94));
    canvas.rect(Rect { w: 3.0, ..panel }, colour);
    paragraph(canvas, words, text, style);
}
