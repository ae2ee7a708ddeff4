//! The speed and the multiplier, in the corner and again beside the craft, where the player looks.

use super::gauges::progress_bar;
use super::layout::label;
use super::{FadeTimer, edge_glow, world_to_screen};
use crate::sim::{CLEAR_KICK, EventKind, Outcome, Sim};
use crate::view::Eye;
use crate::view::canvas::colour::{CYAN, GOLD, STEEL, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::{Vec2, Vec3};
use macroquad::math::Rect;

const WIDTH: f32 = 104.0;

#[derive(Default)]
pub struct SpeedGauge {
    multiplier: u8,
    raised: FadeTimer,
    lowered: FadeTimer,
    /// The last landing.
    landed: FadeTimer,
    kick: f32,
    on_trail: FadeTimer,
}

impl SpeedGauge {
    pub fn tick(&mut self, sim: &Sim) {
        let multiplier = sim.status().multiplier;
        self.raised.tick(multiplier > self.multiplier.max(1), 0.3);
        self.lowered.tick(multiplier < self.multiplier, 0.45);
        self.multiplier = multiplier;
        let kick = sim.events().iter().find_map(|event| match event.kind {
            EventKind::Landed { kick, .. } if kick.abs() > CLEAR_KICK => Some(kick),
            _ => None,
        });
        self.landed.tick(kick.is_some(), 0.6);
        self.kick = kick.unwrap_or(self.kick);
        self.on_trail.tick(sim.craft().is_on_trail && sim.craft().volume.is_none(), 0.25);
    }

    /// It hops and whitens as it rises, and dips and greys as it falls.
    fn multiplier(&self, canvas: &mut Canvas2d, at: Vec2, size: f32, opacity: f32) {
        let (raised, lowered) = (self.raised.0, self.lowered.0 * (1.0 - self.raised.0));
        let colour = faded(GOLD.lerp(STEEL, lowered).lerp(WHITE, raised), opacity);
        let style = TextStyle::new(size, colour).bold().outlined().right();
        let shift = Vec2::Y * 0.18 * size * (lowered * lowered - raised * raised);
        label(canvas, &format!("×{}", self.multiplier), at + shift, style);
    }

    /// `at` is the right end of the first row. The bar has a segment for each step of the multiplier.
    pub fn draw_corner(&self, canvas: &mut Canvas2d, sim: &Sim, at: Vec2) {
        self.multiplier(canvas, at, 28.0, 1.0);
        let style = TextStyle::new(13.0, WHITE).bold().outlined();
        let speed = format!("{} m/s", sim.craft().speed.floor());
        canvas.text(&speed, at + Vec2::new(-WIDTH, 5.0), style);
        let steps = (sim.tuning().score.top_multiplier - 1.0).clamp(1.0, 16.0).floor();
        let filled = f32::from(self.multiplier) - 1.0 + sim.status().to_next_multiplier;
        let width = WIDTH / steps;
        for step in (0..steps as u8).map(f32::from) {
            let rect = Rect::new(at.x - WIDTH + width * step, at.y + 18.0, width - 3.5, 6.0);
            progress_bar(canvas, rect, filled - step, GOLD.lerp(WHITE, self.raised.0));
        }
    }

    pub fn draw_beside(
        &self,
        canvas: &mut Canvas2d,
        sim: &Sim,
        eye: &Eye,
        craft: Vec3,
        flashes: bool,
    ) {
        let size = canvas.size();
        let at = world_to_screen(eye, craft, size).filter(|_| sim.outcome() == Outcome::Running);
        let Some(at) = at.map(|at| at - Vec2::new(size.min_element() * 0.27, 30.0)) else { return };
        self.multiplier(canvas, at, 24.0, f32::from(self.multiplier > 1) + self.lowered.0);
        let (word, colour) = match self.landed.0 {
            0.0 => ("TRAIL", faded(CYAN, self.on_trail.0)),
            fresh if self.kick > 0.0 => ("KICK", faded(CYAN.lerp(WHITE, fresh), 4.0 * fresh)),
            fresh => ("UPHILL", faded(STEEL, 4.0 * fresh)),
        };
        let style = TextStyle::new(13.0, colour).bold().spaced().outlined().right();
        label(canvas, word, at - Vec2::Y * 24.0, style);
        if flashes {
            edge_glow(canvas, faded(CYAN, (self.landed.0 - 0.6) * self.kick.max(0.0)));
        }
    }
}
