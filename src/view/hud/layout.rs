//! Keeps what the HUD draws on the screen, and out from under the thumbs.

use crate::view::canvas::{Align, Canvas2d, TextStyle};
use glam::Vec2;
use macroquad::math::Rect;

/// Points that the HUD takes from the top of the picture's middle: sideways, and upright.
const HUD_DEPTH: (f32, f32) = (40.0, 125.0);
/// Points that the gauges take from each top corner, across.
pub const GAUGES_WIDTH: f32 = 170.0;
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
