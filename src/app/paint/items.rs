//! Buttons, dials, tabs and keys. Whatever has the focus is cyan.

use super::{card, colours, inset, line};
use crate::app::menu::{Face, Item};
use crate::app::settings::Reading;
use crate::view::canvas::colour::{CYAN, DARK, STEEL, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::{Vec2, Vec4};
use macroquad::math::Rect;

pub fn item(canvas: &mut Canvas2d, item: &Item, has_focus: bool) {
    let [plate, strong, quiet] = colours(has_focus);
    let rect = item.rect;
    let inside = inset(rect, Vec2::X * 20.0);
    let label = TextStyle::new(if rect.h > 50.0 { 20.0 } else { 15.0 }, strong).bold().spaced();
    match &item.face {
        Face::Button(name, None) => {
            canvas.slanted_rect(rect, plate);
            line(
                canvas,
                inset(rect, Vec2::X * 10.0),
                name,
                TextStyle { size: 14.0, ..label }.centred(),
            );
        }
        Face::Button(name, Some(note)) => {
            canvas.slanted_rect(rect, plate);
            let used = line(canvas, inside, name, label) + 12.0;
            let rest = Rect { x: inside.x + used, w: inside.w - used, ..inside };
            line(canvas, rest, note, TextStyle::new(15.0, quiet).bold().right());
        }
        Face::Dial(name, reading) => {
            canvas.slanted_rect(rect, plate);
            let room = item.track().map_or(inside.w - 60.0, |track| track.x - inside.x - 52.0);
            line(canvas, Rect { w: room, ..inside }, name, TextStyle::new(15.0, strong).bold());
            let accent = if has_focus { DARK } else { CYAN };
            dial(canvas, item.track().unwrap_or(inside), reading, [plate, accent, quiet]);
        }
        Face::Tabs(names, open) => {
            let width = rect.w / names.len() as f32;
            for (index, name) in names.iter().enumerate() {
                let tab = Rect { x: rect.x + index as f32 * width, w: width, ..rect };
                let colour = match (index == *open, has_focus) {
                    (false, _) => STEEL,
                    (true, true) => {
                        canvas.slanted_rect(inset(tab, Vec2::X * 2.0), CYAN);
                        DARK
                    }
                    (true, false) => {
                        let underline = Rect { y: tab.bottom() - 8.0, h: 3.0, ..tab };
                        canvas.slanted_rect(inset(underline, Vec2::X * 10.0), CYAN);
                        CYAN
                    }
                };
                line(
                    canvas,
                    inset(tab, Vec2::X * 8.0),
                    name,
                    TextStyle { size: 12.0, colour, ..label }.centred(),
                );
            }
        }
        Face::Key { name, is_dim } => {
            let strength = if *is_dim && !has_focus { 0.5 } else { 1.0 };
            canvas.slanted_rect(rect, faded(plate, strength));
            let size = if name.len() == 1 { 18.0 } else { 14.0 };
            line(
                canvas,
                inset(rect, Vec2::X * 6.0),
                name,
                TextStyle::new(size, faded(strong, strength)).bold().centred(),
            );
        }
        Face::Card(level) => card::card(canvas, rect, level, has_focus),
    }
}

fn dial(canvas: &mut Canvas2d, rect: Rect, reading: &Reading, [plate, accent, quiet]: [Vec4; 3]) {
    let (left, right, middle) = (rect.x, rect.right(), rect.center().y);
    let value = TextStyle::new(14.0, quiet).bold().right();
    let bar =
        |from: f32, to: f32, height: f32| Rect::new(from, middle - height / 2.0, to - from, height);
    match *reading {
        Reading::Switch(is_on) => {
            canvas.text(if is_on { "On" } else { "Off" }, Vec2::new(right - 50.0, middle), value);
            canvas.slanted_rect(
                bar(right - 40.0, right, 18.0),
                if is_on { accent } else { faded(quiet, 0.3) },
            );
            let (knob, colour) = if is_on {
                (right - 19.0, plate.truncate().extend(1.0))
            } else {
                (right - 37.0, quiet)
            };
            canvas.slanted_rect(bar(knob, knob + 16.0, 12.0), colour);
        }
        Reading::Slider { share, ref text } => {
            let knob = left + rect.w * share;
            canvas.text(text, Vec2::new(left - 12.0, middle), value);
            canvas.slanted_rect(bar(left, right, 4.0), faded(quiet, 0.3));
            canvas.slanted_rect(bar(left, knob, 4.0), accent);
            canvas.slanted_rect(bar(knob - 4.0, knob + 4.0, 20.0), accent);
        }
        Reading::Choice(ref text) => {
            let width = canvas.text(text, Vec2::new(right - 16.0, middle), value);
            for (tip, way) in [(right, 1.0), (right - width - 32.0, -1.0)] {
                let corners = [(0.0, 0.0), (-8.0, -6.0), (-8.0, 6.0)];
                canvas.polygon(&corners.map(|(x, y)| Vec2::new(tip + x * way, middle + y)), accent);
            }
        }
    }
}
