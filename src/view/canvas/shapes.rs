//! Shapes whose edges fade over one pixel, so that they are smooth with no multisampling.

use super::atlas::SOLID_TEXEL;
use super::{Canvas2d, colour::faded};
use crate::geom::angle;
use glam::{Vec2, Vec4};
use macroquad::math::Rect;
use std::f32::consts::TAU;
use std::ops::Range;

/// The slant of panels and the logo: points to the right for each point up.
pub(super) const SLANT: f32 = 0.25;

impl Canvas2d {
    pub fn rect(&mut self, rect: Rect, colour: Vec4) {
        self.gradient(rect, [colour; 4]);
    }

    /// Colours go clockwise from the top left.
    pub fn gradient(&mut self, rect: Rect, colours: [Vec4; 4]) {
        let fractions = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        self.fill([0, 1, 2, 3].map(|i| (rect.point() + rect.size() * fractions[i], colours[i])));
    }

    /// The shape of the game's buttons and bars.
    pub fn slanted_rect(&mut self, rect: Rect, colour: Vec4) {
        let lean = rect.h * SLANT / 2.0;
        let corners = [
            Vec2::new(rect.left() + lean, rect.top()),
            Vec2::new(rect.right() + lean, rect.top()),
            Vec2::new(rect.right() - lean, rect.bottom()),
            Vec2::new(rect.left() - lean, rect.bottom()),
        ];
        self.polygon(&corners, colour);
    }

    /// Convex, in either order.
    pub fn polygon(&mut self, corners: &[Vec2], colour: Vec4) {
        let count = corners.len();
        let turning = (0..count).map(|i| corners[i].perp_dot(corners[(i + 1) % count]));
        let half = -self.pixel() / 2.0 * turning.sum::<f32>().signum();
        let edge = |i: usize, side: f32| {
            corners[i % count] + mitre(corners, i % count, true) * half * side
        };
        let clear = faded(colour, 0.0);
        for i in 0..count {
            let (here, next) = (edge(i, -1.0), edge(i + 1, -1.0));
            if i > 0 && i + 1 < count {
                self.fill([edge(0, -1.0), here, next, next].map(|at| (at, colour)));
            }
            self.fill([
                (here, colour),
                (next, colour),
                (edge(i + 1, 1.0), clear),
                (edge(i, 1.0), clear),
            ]);
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Vec4) {
        self.stroke(&[from, to], false, width, colour);
    }

    pub fn stroke(&mut self, points: &[Vec2], is_closed: bool, width: f32, colour: Vec4) {
        let (count, pixel) = (points.len(), self.pixel());
        let core = ((width - pixel) / 2.0).max(0.0);
        let (solid, clear) = (faded(colour, width / pixel), faded(colour, 0.0));
        let bands = [(-core - pixel, clear), (-core, solid), (core, solid), (core + pixel, clear)];
        for i in 0..count.saturating_sub(usize::from(!is_closed)) {
            let [here, next] = [i, (i + 1) % count].map(|i| {
                let across = mitre(points, i, is_closed);
                bands.map(|(offset, colour)| (points[i] + across * offset, colour))
            });
            for band in 0..3 {
                self.fill([here[band], next[band], next[band + 1], here[band + 1]]);
            }
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Vec4) {
        self.polygon(&self.circle_points(centre, radius, 0.0..1.0)[1..], colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Vec4) {
        self.stroke(&self.circle_points(centre, radius, 0.0..1.0)[1..], true, width, colour);
    }

    /// Part of a ring, in turns clockwise from the top.
    pub fn arc(&mut self, centre: Vec2, radius: f32, turns: Range<f32>, width: f32, colour: Vec4) {
        self.stroke(&self.circle_points(centre, radius, turns), false, width, colour);
    }

    fn circle_points(&self, centre: Vec2, radius: f32, turns: Range<f32>) -> Vec<Vec2> {
        let span = turns.end - turns.start;
        let steps = (span.abs() * 5.0 * (radius / self.pixel()).sqrt()).ceil().clamp(6.0, 96.0);
        let turn = |step| turns.start + span * step as f32 / steps;
        (0..=steps as u32).map(|step| centre + angle::flat(turn(step) * TAU) * radius).collect()
    }

    fn fill(&mut self, corners: [(Vec2, Vec4); 4]) {
        self.quad(corners.map(|(at, colour)| (at, SOLID_TEXEL, colour)));
    }
}

/// The offset of a corner that moves both of its edges one unit sideways.
fn mitre(points: &[Vec2], index: usize, is_closed: bool) -> Vec2 {
    let last = points.len() - 1;
    let (before, after) = match is_closed {
        true => ((index + last) % points.len(), (index + 1) % points.len()),
        false => (index.saturating_sub(1), (index + 1).min(last)),
    };
    let inward = (points[index] - points[before]).normalize_or_zero().perp();
    let onward = (points[after] - points[index]).normalize_or_zero().perp();
    (inward + onward) / (1.0 + inward.dot(onward)).max(0.2)
}
