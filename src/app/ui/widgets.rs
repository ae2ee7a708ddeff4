//! Buttons, settings, tabs and keys. Whatever has the focus is cyan.

use super::{card, colours, inset, line};
use crate::app::menu::{MenuItem, Widget};
use crate::app::settings::SettingValue;
use crate::view::canvas::colour::{CYAN, DARK, STEEL, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::{Vec2, Vec4};
use macroquad::math::Rect;

pub fn item(canvas: &mut Canvas2d, item: &MenuItem, has_focus: bool) {
    let [background, strong, muted] = colours(has_focus);
    let rect = item.rect;
    let inside = inset(rect, Vec2::X * 20.0);
    let label = TextStyle::new(if rect.h > 50.0 { 20.0 } else { 15.0 }, strong).bold().spaced();
    match &item.widget {
        Widget::Button(name, None) => {
            canvas.slanted_rect(rect, background);
            let style = TextStyle { size: 14.0, ..label }.centred();
            line(canvas, inset(rect, Vec2::X * 10.0), name, style);
        }
        Widget::Button(name, Some(note)) => {
            canvas.slanted_rect(rect, background);
            let used = line(canvas, inside, name, label) + 12.0;
            let rest = Rect { x: inside.x + used, w: inside.w - used, ..inside };
            line(canvas, rest, note, TextStyle::new(15.0, muted).bold().right());
        }
        Widget::Setting(name, value) => {
            canvas.slanted_rect(rect, background);
            let room = item.track().map_or(inside.w - 60.0, |track| track.x - inside.x - 52.0);
            line(canvas, Rect { w: room, ..inside }, name, TextStyle::new(15.0, strong).bold());
            let accent = if has_focus { DARK } else { CYAN };
            let [left, right] = item.arrows();
            let place = item.track().unwrap_or(Rect { x: left, w: right - left, ..inside });
            setting_value(canvas, place, value, [background, accent, muted]);
        }
        Widget::Tabs(names, open) => {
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
                let style = TextStyle { size: 12.0, colour, ..label }.centred();
                line(canvas, inset(tab, Vec2::X * 8.0), name, style);
            }
        }
        Widget::Key { name, is_dim } => {
            let strength = if *is_dim && !has_focus { 0.5 } else { 1.0 };
            canvas.slanted_rect(rect, faded(background, strength));
            let size = if name.len() == 1 { 18.0 } else { 14.0 };
            let style = TextStyle::new(size, faded(strong, strength)).bold().centred();
            line(canvas, inset(rect, Vec2::X * 6.0), name, style);
        }
        Widget::LevelCard(level) => card::card(canvas, rect, level, has_focus),
    }
}

fn setting_value(
    canvas: &mut Canvas2d,
    rect: Rect,
    value: &SettingValue,
    [background, accent, muted]: [Vec4; 3],
) {
    let (left, right, middle) = (rect.x, rect.right(), rect.center().y);
    let style = TextStyle::new(14.0, muted).bold().right();
    let bar =
        |from: f32, to: f32, height: f32| Rect::new(from, middle - height / 2.0, to - from, height);
    match *value {
        SettingValue::Switch(is_on) => {
            canvas.text(if is_on { "On" } else { "Off" }, Vec2::new(right - 50.0, middle), style);
            let track = if is_on { accent } else { faded(muted, 0.3) };
            canvas.slanted_rect(bar(right - 40.0, right, 18.0), track);
            let (knob, colour) = if is_on {
                (right - 19.0, background.truncate().extend(1.0))
            } else {
                (right - 37.0, muted)
            };
            canvas.slanted_rect(bar(knob, knob + 16.0, 12.0), colour);
        }
        SettingValue::Slider { fraction, ref text } => {
            let knob = left + rect.w * fraction;
            canvas.text(text, Vec2::new(left - 12.0, middle), style);
            canvas.slanted_rect(bar(left, right, 4.0), faded(muted, 0.3));
            canvas.slanted_rect(bar(left, knob, 4.0), accent);
            canvas.slanted_rect(bar(knob - 4.0, knob + 4.0, 20.0), accent);
        }
        SettingValue::Named(ref text) => {
            canvas.text(text, rect.center(), style.centred());
            for (tip, direction) in [(right, 1.0), (left, -1.0)] {
                let corners = [(0.0, 0.0), (-8.0, -6.0), (-8.0, 6.0)];
                let corners = corners.map(|(x, y)| Vec2::new(tip + x * direction, middle + y));
                canvas.polygon(&corners, accent);
            }
        }
    }
}
