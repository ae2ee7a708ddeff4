//! The touch controls, faint until they are touched.

use super::layout::TouchLayout;
use super::{TouchButton, TouchControls, TouchSettings};
use crate::view::canvas::colour::{CYAN, DARK, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::Vec2;
use macroquad::math::Rect;

impl TouchControls {
    pub fn draw(&self, canvas: &mut Canvas2d, area: Rect, settings: &TouchSettings) {
        let layout = TouchLayout::new(area, settings);
        let scale = canvas.scale();
        let centre = self.stick.and_then(|stick| stick.centre).unwrap_or(layout.rest);
        let offset = self.stick.map_or(Vec2::ZERO, |stick| stick.offset);
        draw_stick(canvas, centre / scale, layout.travel / scale, offset, self.stick.is_some());
        if self.stick.is_none() {
            let style = TextStyle::new(12.0, faded(WHITE, 0.9)).bold().outlined().centred();
            let rim = (centre + Vec2::Y * layout.travel) / scale;
            canvas.text("STEER", rim + Vec2::Y * 12.0, style);
        }
        for (button, centre, radius) in layout.buttons {
            draw_button(canvas, button, centre / scale, radius / scale, self.is_held(button));
        }
    }
}

/// Dark under light, so that it shows on snow and at night.
fn draw_pad(canvas: &mut Canvas2d, centre: Vec2, radius: f32, is_held: bool) {
    canvas.disc(centre, radius, faded(DARK, if is_held { 0.5 } else { 0.28 }));
    canvas.ring(centre, radius, 2.0, if is_held { CYAN } else { faded(WHITE, 0.6) });
}

fn draw_stick(canvas: &mut Canvas2d, centre: Vec2, travel: f32, offset: Vec2, is_held: bool) {
    draw_pad(canvas, centre, travel, is_held);
    for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let tip = centre + direction * travel * 0.84;
        let [base, across] = [tip - direction * travel * 0.14, direction.perp() * travel * 0.12];
        canvas.polygon(&[tip, base + across, base - across], faded(WHITE, 0.6));
    }
    let colour = if is_held { faded(CYAN, 0.85) } else { faded(WHITE, 0.4) };
    canvas.disc(centre + offset * travel, travel * 0.42, colour);
}

fn draw_button(
    canvas: &mut Canvas2d,
    button: TouchButton,
    centre: Vec2,
    radius: f32,
    is_held: bool,
) {
    draw_pad(canvas, centre, radius, is_held);
    let colour = if is_held { CYAN } else { faded(WHITE, 0.9) };
    let at = |x: f32, y: f32| centre + Vec2::new(x, y) * radius;
    let label = match button {
        TouchButton::Fire => {
            canvas.ring(at(0.0, -0.22), 0.27 * radius, 0.08 * radius, colour);
            canvas.disc(at(0.0, -0.22), 0.1 * radius, colour);
            "FIRE"
        }
        TouchButton::Boost => {
            for y in [-0.5, -0.24] {
                let chevron = [at(-0.28, y + 0.24), at(0.0, y), at(0.28, y + 0.24)];
                canvas.stroke(&chevron, false, 0.1 * radius, colour);
            }
            "BOOST"
        }
    };
    canvas.text(label, at(0.0, 0.38), TextStyle::new(0.31 * radius, colour).bold().centred());
}
