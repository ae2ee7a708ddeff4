//! Keeps what the HUD draws on the screen, and out from under the thumbs.

use crate::sim::{BodySnapshot, Sim};
use crate::view::canvas::{Align, Canvas2d, TextStyle};
use glam::Vec2;
use macroquad::math::Rect;

/// Points that the HUD takes from the top of the picture's middle: sideways, and upright.
const HUD_DEPTH: (f32, f32) = (40.0, 125.0);
/// Points that the gauges take from each top corner, across.
pub const GAUGES_WIDTH: f32 = 170.0;
const GAUGES_DEPTH: f32 = 80.0;
/// A panel fades to this opacity over this many points, as a subject comes near it.
const FADED: (f32, f32) = (0.25, 24.0);
const EDGE: f32 = 6.0;

/// What neither the HUD nor the touch controls cover. Those take `extent` from each bottom corner,
/// across and up. A point of the HUD is `scale` of the same units.
pub fn clear_area(safe: Rect, extent: f32, scale: f32) -> Rect {
    let (side, top, bottom) = if safe.w > safe.h {
        (extent.max(GAUGES_WIDTH * scale).min(0.3 * safe.w), HUD_DEPTH.0 * scale, 0.0)
    } else {
        (0.0, HUD_DEPTH.1 * scale, extent)
    };
    let height = (safe.h - top - bottom).max(0.3 * safe.h);
    Rect::new(safe.x + side, safe.y + top, safe.w - 2.0 * side, height)
}

/// What the player must be able to see: the target, and whatever is announcing an attack.
pub fn subjects(sim: &Sim) -> Vec<BodySnapshot> {
    let craft = sim.craft();
    let mut subjects = Vec::from_iter(craft.target.filter(|target| target.zone == craft.zone));
    sim.dynamic_bodies(craft.zone, |it| subjects.extend((it.warning > 0.0).then_some(it)));
    subjects
}

/// A chase camera cannot be moved to clear the HUD, so a panel lets any subject show through.
pub fn opacity_over(panel: Rect, subjects: &[Vec2]) -> f32 {
    let gap = |at: &Vec2| at.distance(at.clamp(panel.point(), panel.point() + panel.size()));
    subjects.iter().map(|at| FADED.0 + gap(at) / FADED.1).fold(1.0, f32::min)
}

pub fn gauge_opacity(safe: Rect, subjects: &[Vec2]) -> f32 {
    let corner = |x| opacity_over(Rect::new(x, safe.y, GAUGES_WIDTH, GAUGES_DEPTH), subjects);
    corner(safe.x).min(corner(safe.right() - GAUGES_WIDTH))
}

/// `at`, moved across until the span from `before` it to `after` it is on the screen.
pub fn on_screen(canvas: &Canvas2d, at: Vec2, before: f32, after: f32) -> Vec2 {
    let safe = canvas.safe_area();
    at.with_x(at.x.min(safe.right() - EDGE - after).max(safe.left() + EDGE + before))
}

/// Text that follows something in the world, and so may come near the screen's edge.
pub fn label(canvas: &mut Canvas2d, text: &str, at: Vec2, style: TextStyle) {
    let width = canvas.measure(text, style);
    let before = match style.align {
        Align::Left => 0.0,
        Align::Centre => width / 2.0,
        Align::Right => width,
    };
    canvas.text(text, on_screen(canvas, at, before, width - before), style);
}
