//! Cutting the window into rows and columns, in points.

use glam::{Vec2, Vec2Swizzles};
use macroquad::math::Rect;

/// The minimum height and width of anything that is pressed. On a phone a point is a CSS pixel.
pub const ROW: f32 = 44.0;
pub const GAP: f32 = 5.0;
/// The smallest wide screen that the menus are laid out for.
const SMALLEST: Vec2 = Vec2::new(640.0, 360.0);

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub size: Vec2,
    /// The part that no notch hides.
    pub safe: Rect,
    /// Logical pixels in a point.
    pub scale: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { size: Vec2::new(960.0, 540.0), safe: Rect::new(0.0, 0.0, 960.0, 540.0), scale: 1.0 }
    }
}

impl Viewport {
    /// Where menus go: in the middle, and with a maximum size.
    pub fn content(&self) -> Rect {
        let room = self.safe.size() - Vec2::new(32.0, 24.0);
        let most = if room.x > room.y { Vec2::new(850.0, 460.0) } else { Vec2::new(440.0, 720.0) };
        centred(self.safe, room.min(most))
    }

    /// What is left over a panel of this height, zoomed out until every menu fits in it.
    pub fn above(self, panel: f32) -> Self {
        let (corner, room) = (self.safe.point(), self.safe.size() - Vec2::Y * panel);
        let least = if room.x > room.y { SMALLEST } else { SMALLEST.yx() };
        let zoom = (room / least).min_element().clamp(0.1, 1.0);
        let [corner, room, size] = [corner, room, self.size].map(|it| it / zoom);
        Self { size, safe: Rect::new(corner.x, corner.y, room.x, room.y), scale: self.scale * zoom }
    }

    pub fn safe_in_pixels(&self) -> Rect {
        let Rect { x, y, w, h } = self.safe;
        Rect::new(x * self.scale, y * self.scale, w * self.scale, h * self.scale)
    }

    pub fn pause_button(&self) -> Rect {
        Rect::new(self.safe.right() - 56.0, self.safe.y, 56.0, 56.0)
    }
}

pub fn is_wide(area: Rect) -> bool {
    area.w > area.h
}

pub fn centred(within: Rect, size: Vec2) -> Rect {
    let size = size.min(within.size());
    let corner = within.center() - size / 2.0;
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// Each method removes a piece and a gap from one side, and returns the piece.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let piece = Rect { h: height, ..*self };
        (self.y, self.h) = (self.y + height + GAP, self.h - height - GAP);
        piece
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        self.h -= height + GAP;
        Rect { y: self.bottom() + GAP, h: height, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let piece = Rect { w: width, ..*self };
        (self.x, self.w) = (self.x + width + GAP, self.w - width - GAP);
        piece
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        self.w -= width + GAP;
        Rect { x: self.right() + GAP, w: width, ..*self }
    }
}

pub fn columns(area: Rect, count: usize, gap: f32) -> Vec<Rect> {
    let step = (area.w + gap) / count as f32;
    let column = |index| Rect { x: area.x + index as f32 * step, w: step - gap, ..area };
    (0..count).map(column).collect()
}

pub fn rows(area: Rect, count: usize, gap: f32) -> Vec<Rect> {
    let step = (area.h + gap) / count as f32;
    let row = |index| Rect { y: area.y + index as f32 * step, h: step - gap, ..area };
    (0..count).map(row).collect()
}

/// Row by row.
pub fn grid(area: Rect, across: usize, down: usize, gap: f32) -> Vec<Rect> {
    rows(area, down, gap).into_iter().flat_map(|row| columns(row, across, gap)).collect()
}

/// Rows for a list: one column upright, and two on a wide screen.
pub fn list(area: Rect, count: usize, is_wide: bool) -> Vec<Rect> {
    let across = if is_wide { 2 } else { 1 };
    let down = count.div_ceil(across);
    let column = |mut column: Rect| (0..down).map(move |_| column.cut_top(ROW));
    columns(area, across, 20.0).into_iter().flat_map(column).take(count).collect()
}
