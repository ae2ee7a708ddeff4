//! Shields and boost at the top left, and the score at the top right.

use super::layout::on_screen;
use super::speed::SpeedGauge;
use super::{FadeTimer, HudParams, timing, with_commas};
use crate::sim::{CraftSnapshot, EventKind, Sim};
use crate::view::canvas::colour::{CYAN, DARK, RED, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use crate::view::damping::damp;
use glam::{Vec2, Vec4};
use macroquad::math::Rect;
use std::cmp::Ordering;

pub const MARGIN: f32 = 16.0;
const WIDTH: f32 = 108.0;
/// Left free at the top right for the pause button.
const PAUSE_BUTTON: f32 = 44.0;

#[derive(Default)]
pub struct Gauges {
    /// The score as shown, which counts up to the real one.
    score: f32,
    hurt: FadeTimer,
}

impl Gauges {
    pub fn tick(&mut self, sim: &Sim) {
        let (status, kinds) = (sim.status(), || sim.events().iter().map(|event| event.kind));
        self.score = damp(self.score, status.score as f32, 0.08);
        self.hurt.tick(kinds().any(|kind| matches!(kind, EventKind::ShieldLost { .. })), 0.9);
    }

    pub fn draw(&self, canvas: &mut Canvas2d, sim: &Sim, params: &HudParams, speed: &SpeedGauge) {
        let safe = canvas.safe_area();
        let left = safe.point() + MARGIN;
        self.shields(canvas, &sim.craft(), left);
        timing::draw_corner(canvas, sim, params, left + Vec2::new(-3.0, 36.0));
        let right = Vec2::new(safe.right() - MARGIN - PAUSE_BUTTON, left.y + 4.0);
        let score = match sim.level().race {
            Some(_) => timing::time(sim.ticks()),
            None => with_commas(self.score.round() as u32),
        };
        canvas.text(&score, right, TextStyle::new(20.0, WHITE).bold().outlined().right());
        speed.draw_corner(canvas, sim, right + Vec2::Y * 25.0);
    }

    fn shields(&self, canvas: &mut Canvas2d, craft: &CraftSnapshot, corner: Vec2) {
        let step = (WIDTH + 5.0) / f32::from(craft.max_shields.max(1));
        for shield in 0..craft.max_shields {
            let rect = Rect::new(corner.x + step * f32::from(shield), corner.y, step - 5.0, 11.0);
            match shield.cmp(&craft.shields) {
                Ordering::Less if craft.shields == 1 => progress_bar(canvas, rect, 1.0, RED),
                Ordering::Less => progress_bar(canvas, rect, 1.0, CYAN),
                Ordering::Equal => progress_bar(canvas, rect, 1.0, faded(RED, self.hurt.0)),
                Ordering::Greater => progress_bar(canvas, rect, 0.0, CYAN),
            }
        }
        let boost = Rect::new(corner.x - 3.0, corner.y + 17.0, WIDTH, 4.0);
        progress_bar(canvas, boost, craft.boost, if craft.is_boosting { CYAN } else { WHITE });
        for life in 1..craft.lives {
            let centre = corner + Vec2::new(WIDTH + 4.0 - 14.0 * f32::from(life), 36.0);
            let wing = [(-5.0, 3.0), (0.0, -2.0), (5.0, 3.0)].map(|at| centre + Vec2::from(at));
            outlined_line(canvas, &wing, 2.2, WHITE);
        }
    }
}

/// A bar on a dark background, filled to `fraction`.
pub fn progress_bar(canvas: &mut Canvas2d, rect: Rect, fraction: f32, colour: Vec4) {
    let edge = 1.3;
    let ground = Rect::new(rect.x - edge, rect.y - edge, rect.w + 2.0 * edge, rect.h + 2.0 * edge);
    canvas.slanted_rect(ground, faded(DARK, 0.6));
    canvas.slanted_rect(rect, faded(WHITE, 0.14));
    if fraction * rect.w > 0.5 {
        canvas.slanted_rect(Rect { w: rect.w * fraction.min(1.0), ..rect }, colour);
    }
}

/// Text on a dark box, centred on `at`.
pub fn boxed_text(canvas: &mut Canvas2d, text: &str, at: Vec2, style: TextStyle) {
    let size = Vec2::new(canvas.measure(text, style), 0.2 * style.size) + 1.3 * style.size;
    let at = on_screen(canvas, at, size.x / 2.0, size.x / 2.0);
    let corner = at - size / 2.0;
    canvas.slanted_rect(
        Rect::new(corner.x, corner.y, size.x, size.y),
        faded(DARK, 0.7 * style.colour.w),
    );
    canvas.text(text, at, style.centred());
}

/// A line with a dark outline, so that it shows on any background.
pub fn outlined_line(canvas: &mut Canvas2d, points: &[Vec2], width: f32, colour: Vec4) {
    canvas.stroke(points, false, width + 2.0, faded(DARK, 0.7 * colour.w));
    canvas.stroke(points, false, width, colour);
}
