//! The map's background: shaded terrain or tunnel walls, the grid and the title.

use super::image::{BACKGROUND, DIM_TEXT, LINE_HEIGHT, MapImage, TEXT};
use super::panel::{Bounds, MAX_LABEL_CHARS, ZonePanel};
use crate::content::Colour;
use crate::geom::tube::Tube;
use crate::level::{CRAFT_RADIUS, Land, Level, Space, ZoneId};
use crate::view::canvas::elide;
use glam::{Vec2, Vec3};

/// The same in every world, and dull, so that the marks stand out.
const LOW: Colour = Colour::hex(0x5e6b66);
const MIDDLE: Colour = Colour::hex(0x94866e);
const HIGH: Colour = Colour::hex(0xe6ddd0);
pub const CLIFF: Colour = Colour::hex(0x7a4a52);
const WALL: Colour = Colour::hex(0x45436e);

pub fn draw(image: &mut MapImage, level: &Level, panel: &ZonePanel) {
    let zone = &level[panel.zone];
    let name = if panel.zone == ZoneId::SURFACE { &level.name } else { &zone.name };
    let name = elide(name, MAX_LABEL_CHARS);
    let title = match &zone.space {
        Space::Land(land) => {
            let (low, high) = land.floor.range();
            let contours = round_step((high - low) / 12.0);
            image.paint(panel.frame, |pixel| (shaded_relief(land, panel, pixel, contours), 1.0));
            format!("{name}: {low:.0} to {high:.0} m high, a contour every {contours} m")
        }
        Space::Tunnel(tunnel) => {
            let tube = &tunnel.tube;
            let Bounds { min, max } = panel.frame;
            for x in (min.x as u32..max.x as u32).map(|x| x as f32) {
                let colour = cross_section(tube, panel.metres(min.with_x(x + 0.5)).x);
                let column = Bounds { min: min.with_x(x), max: max.with_x(x + 1.0) };
                image.paint(column, |pixel| (colour(panel.metres(pixel).y), 1.0));
            }
            format!("{name}: a tunnel {:.0} m long, from above", tube.length())
        }
    };
    image.text(panel.frame.min - Vec2::Y * 2.3 * LINE_HEIGHT, &title, TEXT);
    grid(image, panel);
}

fn shaded_relief(land: &Land, panel: &ZonePanel, pixel: Vec2, contours: f32) -> Vec3 {
    let (ground, place) = (&land.floor, panel.metres(pixel));
    let (height, (low, high)) = (ground.grid_height(place), ground.range());
    if land.roof.as_ref().is_some_and(|roof| roof.grid_height(place) < height + 4.0 * CRAFT_RADIUS)
    {
        return BACKGROUND.0 * 1.6;
    }
    let reach = 1.0 / panel.scale;
    let slope =
        Vec2::from(Vec2::AXES.map(|axis| ground.grid_height(place + axis * reach) - height))
            / reach;
    let fraction = 2.0 * (height - low) / (high - low).max(40.0);
    let tint = LOW.0.lerp(MIDDLE.0, fraction.min(1.0)).lerp(HIGH.0, (fraction - 1.0).max(0.0));
    let tint = if slope.length() > 1.0 { tint.lerp(CLIFF.0, 0.6) } else { tint };
    let light = Vec3::new(-slope.x, 1.0, -slope.y).normalize().dot(Vec3::new(-0.5, 0.7, -0.5));
    let to_contour = (height - ((height / contours).floor() + 0.5) * contours).abs();
    let is_contour = contours / 2.0 - to_contour < slope.length() * reach / 2.0;
    tint * (0.42 + 0.72 * light.max(0.0)) * if is_contour { 0.84 } else { 1.0 }
}

/// The colour at each distance to the right, at one depth.
fn cross_section(tube: &Tube, depth: f32) -> impl Fn(f32) -> Vec3 {
    let (segment, centre, radius) =
        (tube.segment_at(depth), tube.centre(depth), tube.clear_radius(depth));
    let is_spinning = tube.segments()[segment].spin != 0.0;
    let wall = (if is_spinning { CLIFF.0 } else { WALL.0 }) * (1.0 + 0.15 * (segment % 2) as f32);
    move |right| if (right - centre.x).abs() > radius { BACKGROUND.0 * 1.6 } else { wall }
}

fn grid(image: &mut MapImage, panel: &ZonePanel) {
    let step = round_step(64.0 / panel.scale);
    for axis in 0..2 {
        let (first, last) = (panel.shown.min[axis] / step, panel.shown.max[axis] / step);
        for metres in (first.ceil() as i32..=last.floor() as i32).map(|line| line as f32 * step) {
            let mut line = panel.frame;
            line.min[axis] =
                (line.min[axis] + (metres - panel.shown.min[axis]) * panel.scale).floor();
            line.max[axis] = line.min[axis] + 1.0;
            image.paint(line, |_| (TEXT.0, 0.2));
            let number = metres.to_string();
            let size = Vec2::new(image.width_of(&number), LINE_HEIGHT);
            let back =
                if axis == 0 { size * Vec2::new(0.5, 1.0) } else { Vec2::new(size.x + 4.0, 8.0) };
            image.text(line.min - back, &number, DIM_TEXT);
        }
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_step(least: f32) -> f32 {
    let tens = std::iter::successors(Some(1.0_f32), |ten| Some(ten * 10.0));
    let mut steps = tens.flat_map(|ten| [ten, 2.0 * ten, 5.0 * ten]);
    steps.find(|&step| step >= least).unwrap_or(least)
}
