//! A QR code, black on white.

use crate::view::canvas::Canvas2d;
use glam::{Vec2, Vec4};
use macroquad::math::Rect;

/// Modules of white around the code, as the standard asks.
const QUIET_ZONE: usize = 4;

/// Each module covers whole pixels, since a camera cannot read blurred or uneven ones.
pub fn qr_code(canvas: &mut Canvas2d, rect: Rect, rows: &[Vec<bool>]) {
    let (pixel, modules) = (1.0 / (canvas.scale() * canvas.density), rows.len() + 2 * QUIET_ZONE);
    let module = (rect.size().min_element() / modules as f32 / pixel).floor().max(1.0) * pixel;
    let side = module * modules as f32;
    let corner = ((rect.center() - side / 2.0) / pixel).round() * pixel;
    canvas.rect(Rect::new(corner.x, corner.y, side, side), Vec4::ONE);
    for (y, row) in rows.iter().enumerate() {
        let mut at = corner + Vec2::new(QUIET_ZONE as f32, (QUIET_ZONE + y) as f32) * module;
        for run in row.chunk_by(bool::eq) {
            let width = run.len() as f32 * module;
            if run[0] {
                canvas.rect(Rect::new(at.x, at.y, width, module), Vec4::W);
            }
            at.x += width;
        }
    }
}
