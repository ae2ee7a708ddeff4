//! A camera that goes anywhere, through mouths too.

use crate::app::controls::Controls;
use crate::geom::{Pose, angle};
use crate::level::Level;
use crate::view::Eye;
use glam::{Vec2, Vec3};

pub const HELP: &str = "WASD moves, Q and E sink and rise, arrows or a drag look, Shift is fast";

/// Metres a second, without Shift and with it.
const SPEEDS: [f32; 2] = [70.0, 350.0];
/// Radians for a second of an arrow key, and for a logical pixel of drag.
const KEY_TURN: f32 = 1.6;
const DRAG_TURN: f32 = 0.004;

/// With `level_pace`, it goes that many times as fast, and W and S keep its height.
pub fn fly(
    eye: &mut Eye,
    level: &Level,
    controls: &Controls,
    dragged: Vec2,
    seconds: f32,
    level_pace: Option<f32>,
) {
    let seconds = seconds.min(0.1);
    let axis =
        |less, more| f32::from(controls.is_key_held(more)) - f32::from(controls.is_key_held(less));
    let turn = Vec2::new(axis("Left", "Right"), axis("Up", "Down")) * KEY_TURN * seconds
        + dragged * DRAG_TURN;
    let pitch = (angle::pitch_of(eye.pose.forward()) - turn.y).clamp(-1.5, 1.5);
    let from = eye.pose.position;
    eye.pose = Pose::angled(from, eye.pose.heading() + turn.x, pitch, 0.0);
    let axes = level_pace.map_or(eye.pose, |_| Pose::angled(from, eye.pose.heading(), 0.0, 0.0));
    let direction =
        axes.vector(Vec3::new(axis("A", "D"), 0.0, axis("W", "S"))) + Vec3::Y * axis("Q", "E");
    let speed = SPEEDS[usize::from(controls.is_key_held("Shift"))] * level_pace.unwrap_or(1.0);
    eye.pose.position += direction * speed * seconds;
    if let Some((crossing, _)) = level.crossing(eye.zone, from, eye.pose.position) {
        (eye.zone, eye.pose) = (crossing.to, crossing.transform * eye.pose);
    }
}
