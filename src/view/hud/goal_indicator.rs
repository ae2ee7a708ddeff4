//! An arrow that points towards a goal which the player cannot see.

use super::gauges::{boxed_text, outlined_line};
use super::world_to_screen;
use crate::sim::{ArrowReason, Sim};
use crate::view::Eye;
use crate::view::canvas::colour::{RED, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use crate::view::damping::damp;
use glam::{Vec2, Vec3, Vec3Swizzles};
use macroquad::math::Rect;

/// The radii of the ellipse that the arrow moves on, as fractions of the screen.
const ELLIPSE: Vec2 = Vec2::new(0.38, 0.3);
/// Points between that ellipse and what covers the screen.
const AREA_MARGIN: f32 = 20.0;

#[derive(Default)]
pub struct GoalIndicator {
    pub reason: Option<ArrowReason>,
    /// The simulation updates the goal's position only now and then, so this is smoothed.
    goal: Vec3,
    opacity: f32,
    /// Kept while the goal is directly behind, where the shorter turn would flicker between sides.
    turns_right: bool,
}

impl GoalIndicator {
    pub fn tick(&mut self, sim: &Sim) {
        let (craft, before) = (sim.craft(), self.reason);
        let Some(objective) = sim.objective() else { return *self = Self::default() };
        let local = craft.pose.inverse().point(objective.position);
        let way = local.xz().normalize_or_zero();
        if way.y < 0.0 || way.x.abs() > 0.35 {
            self.turns_right = way.x > 0.0;
        }
        self.reason = sim.status().arrow;
        self.opacity = if self.reason.is_some() { damp(self.opacity, 1.0, 0.3) } else { 0.0 };
        let fraction = if before.is_some() { 0.2 } else { 1.0 };
        self.goal = self.goal.lerp(objective.position, fraction);
    }

    pub fn draw(&self, canvas: &mut Canvas2d, eye: &Eye, craft: Vec3, area: Rect) {
        let Some(reason) = self.reason else { return };
        let middle = canvas.size() / 2.0;
        let room = (middle - area.point()).min(area.point() + area.size() - middle) - AREA_MARGIN;
        let ellipse = (canvas.size() * ELLIPSE).min(room.max(Vec2::splat(AREA_MARGIN)));
        let shown = world_to_screen(eye, self.goal, canvas.size()).map(|at| at - middle);
        let (at, way) = match shown.filter(|at| (*at / ellipse).length() < 1.0) {
            Some(at) => (middle + at - Vec2::Y * 12.0, Vec2::Y),
            None => {
                let way = (self.way_to_turn(eye) / ellipse).try_normalize().unwrap_or(Vec2::X);
                (middle + way * ellipse, (way * ellipse).normalize())
            }
        };
        let metres = (self.goal.distance(craft) / 10.0).round() * 10.0;
        let (colour, size, label) = match reason {
            ArrowReason::MovingTarget => {
                // It fades as the target comes onto the screen.
                let outside = shown.map_or(2.0, |at| (at / middle).abs().max_element());
                (faded(RED.lerp(WHITE, 0.2), 8.0 * (outside - 0.85)), 11.0, None)
            }
            ArrowReason::TurnBack => (WHITE, 14.0, Some("TURN BACK".into())),
            ArrowReason::Lost => (WHITE, 10.0, Some(format!("{metres} m"))),
        };
        let colour = faded(colour, self.opacity);
        for tip in [at, at - way * 0.9 * size] {
            let [left, right] = [way.perp(), -way.perp()].map(|side| tip - (way + side) * size);
            outlined_line(canvas, &[left, tip, right], size / 3.0, colour);
        }
        if let Some(label) = label {
            let style = TextStyle::new(size + 1.0, colour).bold();
            let room = Vec2::new(canvas.measure(&label, style) / 2.0, 0.0) + 3.1 * size;
            boxed_text(canvas, &label, at - way * room, style);
        }
    }

    /// A direction on the screen. For a goal behind the eye it points left or right.
    fn way_to_turn(&self, eye: &Eye) -> Vec2 {
        let local = eye.pose.inverse().point(self.goal);
        let side = if self.turns_right { 1.0 } else { -1.0 };
        Vec2::new(local.x + local.z.max(0.0) * side, -local.y)
    }
}
