//! A level's card: a landscape in its world's colours, with its name and its best.

use super::medal::medal;
use super::{colours, inset, line};
use crate::app::format;
use crate::app::menu::LevelCard;
use crate::app::profile::Best;
use crate::content::Palette;
use crate::view::canvas::colour::{CYAN, DARK, GOLD, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::{Vec2, Vec3};
use macroquad::math::Rect;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const CAPTION_HEIGHT: f32 = 38.0;

pub fn card(canvas: &mut Canvas2d, rect: Rect, card: &LevelCard, has_focus: bool) {
    if has_focus {
        canvas.rect(inset(rect, Vec2::splat(-3.0)), CYAN);
    }
    let picture = Rect { h: rect.h - CAPTION_HEIGHT, ..rect };
    match &card.palette {
        Some(palette) => landscape(canvas, picture, palette, card.seed),
        None => canvas.rect(picture, DARK),
    }
    let number = TextStyle::new(17.0, WHITE).bold().outlined();
    canvas.text(&card.corner, rect.point() + Vec2::new(8.0, 14.0), number);

    let caption = Rect { y: picture.bottom(), h: CAPTION_HEIGHT, ..rect };
    let [background, strong, muted] = colours(has_focus);
    canvas.rect(caption, background);
    let mut row = inset(caption, Vec2::new(7.0, 4.0));
    let has_two_rows = card.best.is_some() || card.is_race;
    row.h /= if has_two_rows { 2.0 } else { 1.0 };
    line(canvas, row, &card.name, TextStyle::new(14.0, strong).bold());
    row.y += row.h + 1.0;
    let Some(Best { record, is_assisted, is_earlier }) = card.best else {
        line(canvas, row, if card.is_race { "race" } else { "" }, TextStyle::new(12.0, muted));
        return;
    };
    let score = TextStyle::new(12.0, if has_focus { DARK } else { GOLD }).bold();
    let used = line(canvas, row, &record.label(), score) + 4.0;
    let note = match (is_earlier, is_assisted) {
        (true, _) => "earlier".into(),
        (_, true) => "assist".into(),
        _ if card.is_race => "race".into(),
        _ => format::time(record.ticks),
    };
    let rest = Rect { x: row.x + used, w: row.w - used, ..row };
    line(canvas, rest, &note, TextStyle::new(12.0, muted).right());
    let radius = (picture.h * 0.26).clamp(13.0, 30.0);
    let centre = Vec2::new(rect.right() - radius - 4.0, rect.y + radius + 4.0);
    medal(canvas, centre, radius, record.medal);
}

fn landscape(canvas: &mut Canvas2d, rect: Rect, palette: &Palette, seed: u64) {
    let mut random = Pcg32::seed_from_u64(seed);
    let at = |x: f32, y: f32| rect.point() + rect.size() * Vec2::new(x, y);
    let [sky, haze, lit, shade] =
        [palette.sky, palette.haze, palette.lit, palette.shade].map(|colour| colour.0);
    let solid = |colour: Vec3| colour.extend(1.0);
    canvas.gradient(Rect { h: rect.h * 0.7, ..rect }, [sky, sky, haze, haze].map(solid));
    let sun = random.random_range(0.3..0.7);
    let centre = at(sun, random.random_range(0.24..0.4));
    canvas.disc(centre, rect.size().min_element() * 0.12, solid(palette.light.0));
    for (peaks, tallest, clearness) in [(5, 0.3, 0.35), (3, 0.42, 0.85)] {
        for peak in 0..peaks {
            let x = (peak as f32 + random.random_range(0.25..0.75)) / peaks as f32;
            // The near hills are lower in the middle, where the trail goes.
            let height = tallest * random.random_range(0.6..1.0) * (0.3 + 1.6 * (x - 0.5).abs());
            let (top, foot) = (at(x, 0.7 - height), at(x + random.random_range(-0.05..0.05), 0.7));
            for side in [-1.0, 1.0] {
                let colour = if (sun - x) * side > 0.0 { lit } else { shade };
                let edge = at((x + side * 0.8 / peaks as f32).clamp(0.0, 1.0), 0.7);
                canvas.polygon(&[top, edge, foot], solid(haze.lerp(colour, clearness)));
            }
        }
    }
    let ground = Rect { y: rect.y + rect.h * 0.7, h: rect.h * 0.3, ..rect };
    let [far, near] = [lit.lerp(haze, 0.3), lit.lerp(shade, 0.25)];
    canvas.gradient(ground, [far, far, near, near].map(solid));
    let bend = random.random_range(-0.25..0.25);
    for step in 1..=10 {
        let near = (step * step) as f32 / 108.0;
        for side in [-1.0, 1.0] {
            let print = at(0.5 + (bend * near + side * 0.07) * near, 0.71 + 0.29 * near);
            let half = Vec2::X * rect.w * 0.03 * near;
            let width = rect.h * 0.022 * near + 0.3;
            canvas.line(print - half, print + half, width, faded(solid(shade * 0.7), 0.85));
        }
    }
}
