//! The logo: a wing that leaves a chevron print, and the name in leaning capitals.

use super::colour::{CYAN, DARK, WHITE, faded};
use super::{Canvas2d, shapes::SLANT};
use glam::{Vec2, Vec4};
use macroquad::miniquad::conf::Icon;

/// Clockwise on the screen.
type LogoQuad = [(f32, f32); 4];

/// The right half of the emblem, which is 2 units square about its centre.
const EMBLEM: [(LogoQuad, Vec4); 4] = [
    ([(0.0, -0.92), (0.24, -0.4), (0.24, -0.02), (0.0, -0.14)], WHITE),
    ([(0.0, -0.56), (0.86, -0.14), (1.0, 0.34), (0.0, -0.14)], WHITE),
    ([(0.0, 0.04), (0.58, 0.32), (0.58, 0.56), (0.0, 0.28)], CYAN),
    ([(0.0, 0.46), (0.4, 0.65), (0.4, 0.89), (0.0, 0.7)], CYAN),
];

const fn bar(left: f32, top: f32, right: f32, bottom: f32) -> LogoQuad {
    [(left, top), (right, top), (right, bottom), (left, bottom)]
}

/// A stroke from the top of the line to the bottom.
const fn slant(top: f32, bottom: f32) -> LogoQuad {
    [(top, 0.0), (top + 2.5, 0.0), (bottom + 2.5, 10.0), (bottom, 10.0)]
}

const STEM: LogoQuad = slant(0.0, 0.0);
const SHOULDER: LogoQuad = [(0.0, 0.0), (7.3, 0.0), (9.5, 2.2), (0.0, 2.2)];
const HEEL: LogoQuad = [(0.0, 7.8), (9.5, 7.8), (7.3, 10.0), (0.0, 10.0)];

/// Each letter's width and pieces, 10 units high. The E is three track links.
const NAME: [(f32, &[LogoQuad]); 9] = [
    (9.5, &[bar(0.0, 0.0, 9.5, 2.2), slant(3.5, 3.5)]),
    (
        9.8,
        &[
            STEM,
            SHOULDER,
            [(7.0, 0.0), (9.5, 2.2), (9.5, 4.4), (7.0, 6.6)],
            [(0.0, 4.4), (9.5, 4.4), (7.3, 6.6), (0.0, 6.6)],
            [(3.6, 5.0), (6.5, 5.0), (9.8, 10.0), (6.9, 10.0)],
        ],
    ),
    (7.8, &[bar(0.0, 0.0, 8.6, 2.2), bar(0.0, 3.9, 8.6, 6.1), bar(0.0, 7.8, 8.6, 10.0)]),
    (11.0, &[slant(4.4, 0.0), slant(4.4, 8.8)]),
    (9.0, &[STEM, SHOULDER, HEEL, [(7.0, 0.0), (9.5, 2.2), (9.5, 7.8), (7.0, 10.0)]]),
    (15.3, &[slant(0.0, 3.2), slant(6.4, 3.2), slant(6.4, 9.6), slant(12.8, 9.6)]),
    (2.9, &[STEM]),
    (9.5, &[STEM, slant(0.4, 6.6), slant(7.0, 7.0)]),
    (
        9.5,
        &[
            [(2.2, 0.0), (9.5, 0.0), (9.5, 2.2), (0.0, 2.2)],
            [(0.0, 2.2), (2.5, 0.0), (2.5, 10.0), (0.0, 7.8)],
            [(0.0, 7.8), (9.5, 7.8), (9.5, 10.0), (2.2, 10.0)],
            bar(7.0, 4.2, 9.5, 10.0),
            bar(4.8, 4.2, 9.5, 6.2),
        ],
    ),
];
const LETTER_GAP: f32 = 1.7;
const LETTERS_IN_TREAD: usize = 5;

/// Both halves. They overlap a little, so that no seam shows between them.
fn emblem() -> impl Iterator<Item = ([Vec2; 4], Vec4)> {
    EMBLEM.into_iter().flat_map(|(piece, colour)| {
        [1.0, -1.0].map(|side| (piece.map(|(x, y)| Vec2::new((x - 0.012) * side, y)), colour))
    })
}

impl Canvas2d {
    /// The emblem alone, `size` points square.
    pub fn emblem(&mut self, centre: Vec2, size: f32, opacity: f32) {
        for (piece, colour) in emblem() {
            self.polygon(&piece.map(|at| centre + at * size / 2.0), faded(colour, opacity));
        }
    }

    /// The emblem over the name, `width` points wide and 0.36 times as high.
    pub fn logo(&mut self, centre: Vec2, width: f32, opacity: f32) {
        let units = NAME.iter().map(|(width, _)| width + LETTER_GAP).sum::<f32>() - LETTER_GAP;
        let unit = width / units;
        self.emblem(centre - Vec2::Y * 6.5 * unit, 22.0 * unit, opacity);
        for is_shadow in [true, false] {
            let mut cursor = Vec2::new(-units / 2.0, 7.5) + if is_shadow { 0.5 } else { 0.0 };
            for (index, (advance, pieces)) in NAME.into_iter().enumerate() {
                let face = if index < LETTERS_IN_TREAD { WHITE } else { CYAN };
                let colour = faded(if is_shadow { DARK } else { face }, opacity);
                for piece in pieces {
                    let leaning = piece.map(|(x, y)| Vec2::new(x + (5.0 - y) * SLANT, y));
                    self.polygon(&leaning.map(|at| centre + (cursor + at) * unit), colour);
                }
                cursor.x += advance + LETTER_GAP;
            }
        }
    }
}

/// The emblem on a dark square, as rows of RGBA. It needs no window.
pub fn icon_pixels(side: usize) -> Vec<u8> {
    let colour_at = |at: Vec2| {
        let holds = |piece: &[Vec2; 4]| {
            let turns =
                [0, 1, 2, 3].map(|i| (piece[(i + 1) % 4] - piece[i]).perp_dot(at - piece[i]));
            turns.iter().all(|&turn| turn >= 0.0) || turns.iter().all(|&turn| turn <= 0.0)
        };
        emblem().find(|(piece, _)| holds(piece)).map_or(DARK, |(_, colour)| colour)
    };
    let pixel = |index: usize| {
        let corner = Vec2::new((index % side) as f32, (index / side) as f32);
        let samples = [(0.375, 0.125), (0.875, 0.375), (0.625, 0.875), (0.125, 0.625)]
            .map(|within| colour_at(((corner + Vec2::from(within)) / side as f32 - 0.5) * 2.6));
        (samples.iter().sum::<Vec4>() / 4.0 * 255.0).to_array().map(|channel| channel as u8)
    };
    (0..side * side).flat_map(pixel).collect()
}

pub fn window_icon() -> Icon {
    fn sized<const BYTES: usize>() -> [u8; BYTES] {
        let pixels = icon_pixels((BYTES / 4).isqrt());
        std::array::from_fn(|index| pixels[index])
    }
    Icon { small: sized(), medium: sized(), big: sized() }
}
