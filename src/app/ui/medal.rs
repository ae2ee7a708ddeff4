//! Medals. Each has one chevron more than the last, so that colour is not the only cue.

use crate::geom::angle;
use crate::sim::Medal;
use crate::view::canvas::Canvas2d;
use crate::view::canvas::colour::{DARK, GOLD, WHITE, faded};
use glam::{Vec2, Vec3Swizzles, Vec4};

pub fn medal(canvas: &mut Canvas2d, centre: Vec2, radius: f32, medal: Medal) {
    let hexagon = |fraction: f32| {
        [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|corner| {
            let outwards = angle::direction(corner * std::f32::consts::FRAC_PI_3, 0.0).xz();
            centre + outwards * radius * fraction
        })
    };
    let (colour, chevrons) = match medal {
        Medal::None => return canvas.stroke(&hexagon(0.92), true, 1.5, faded(WHITE, 0.3)),
        Medal::Bronze => (Vec4::new(0.86, 0.53, 0.32, 1.0), 1),
        Medal::Silver => (Vec4::new(0.84, 0.88, 0.95, 1.0), 2),
        Medal::Gold => (GOLD, 3),
        Medal::Platinum => (Vec4::new(0.62, 0.95, 1.0, 1.0), 4),
    };
    canvas.polygon(&hexagon(1.0), DARK);
    let rim = hexagon(0.92);
    for (side, light) in [0.95, 0.72, 0.6, 0.72, 0.95, 1.15].into_iter().enumerate() {
        let lit = (colour.truncate() * light).extend(1.0).min(Vec4::ONE);
        canvas.polygon(&[centre, rim[side], rim[(side + 1) % 6]], lit);
    }
    canvas.polygon(&hexagon(0.72), colour);
    for chevron in 0..chevrons {
        let top = (chevron as f32 - chevrons as f32 / 2.0) * 0.28 - 0.1;
        for side in [-1.0, 1.0] {
            let corners = [(0.0, 0.0), (0.38, 0.24), (0.38, 0.41), (0.0, 0.17)];
            let corners = corners.map(|(x, y)| centre + Vec2::new(x * side, top + y) * radius);
            canvas.polygon(&corners, DARK);
        }
    }
}
