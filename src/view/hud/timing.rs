//! The clock, and how the run stands against the ghost.

use super::{FadeTimer, HudParams, with_commas};
use crate::sim::{EventKind, Sim, TICKS_PER_SECOND};
use crate::view::canvas::colour::{CYAN, RED, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::Vec2;

const SMALL: TextStyle = TextStyle::new(13.0, WHITE).bold().outlined();
const LARGE: TextStyle = TextStyle::new(24.0, WHITE).bold().outlined().centred();

/// The line under a race's lap: the last split, or that a gate was missed.
#[derive(Default)]
pub struct Splits {
    missed: FadeTimer,
}

impl Splits {
    pub fn tick(&mut self, sim: &Sim) {
        self.missed.tick(sim.events().iter().any(|it| it.kind == EventKind::GateMissed), 2.0);
    }

    /// Returns its height.
    pub fn draw(&self, canvas: &mut Canvas2d, params: &HudParams, at: Vec2) -> f32 {
        let at = at + Vec2::Y * 6.0;
        if self.missed.0 > 0.0 {
            let colour = faded(RED.lerp(WHITE, 0.35), (4.0 * self.missed.0).min(1.0));
            canvas.text("MISSED THE GATE", at, TextStyle { colour, ..LARGE });
        } else {
            gap(canvas, params, at, 2, LARGE);
        }
        28.0
    }
}

/// A race has its clock in place of the score, and its ghost is not compared by points.
pub fn draw_corner(canvas: &mut Canvas2d, sim: &Sim, params: &HudParams, at: Vec2) {
    if sim.level().race.is_some() {
        return;
    }
    let seconds = sim.ticks() / TICKS_PER_SECOND;
    canvas.text(&format!("{}:{:02}", seconds / 60, seconds % 60), at, SMALL);
    gap(canvas, params, at + Vec2::X * 38.0, 1, SMALL);
    if let Some((name, score)) = params.ghost_score {
        let colour = if score > sim.status().score { WHITE } else { CYAN };
        let text = format!("{name}  {}", with_commas(score));
        canvas.text(&text, at + Vec2::Y * 17.0, TextStyle { colour, ..SMALL });
    }
}

fn gap(canvas: &mut Canvas2d, params: &HudParams, at: Vec2, decimals: usize, style: TextStyle) {
    if let Some(gap) = params.ghost_gap {
        let colour = if gap > 0.0 { RED.lerp(WHITE, 0.35) } else { CYAN };
        let text = format!("{gap:+.decimals$}").replace('-', "−");
        canvas.text(&text, at, TextStyle { colour, ..style });
    }
}

/// Such as `1:38.66`.
pub fn time(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}
