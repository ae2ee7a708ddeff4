//! A whole hunt as one picture: its lands in rows, which run back and forth.

use crate::app::replay::{HuntMap, LandMap};
use crate::view::canvas::colour::{CYAN, DARK, GOLD, RED, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::Vec2;
use macroquad::math::Rect;

/// A land's panel is this many times as wide as it is high.
const ASPECT: f32 = 2.3;
/// Points between panels.
const GAP: f32 = 6.0;

/// `drawn` is the fraction of the route that is shown so far.
pub fn draw(canvas: &mut Canvas2d, area: Rect, map: &HuntMap, drawn: f32) {
    let count = map.lands.len();
    let width_of = |columns: usize| {
        (area.w / columns as f32).min(ASPECT * area.h / count.div_ceil(columns) as f32)
    };
    let Some(columns) = (1..=count).max_by(|&a, &b| width_of(a).total_cmp(&width_of(b))) else {
        return;
    };
    let cell = Vec2::new(1.0, 1.0 / ASPECT) * width_of(columns);
    let corner =
        area.center() - cell * Vec2::new(columns as f32, count.div_ceil(columns) as f32) / 2.0;
    let panels = map.lands.iter().enumerate().map(|(index, land)| {
        let (row, is_reversed) = (index / columns, index / columns % 2 == 1);
        let column = if is_reversed { columns - 1 - index % columns } else { index % columns };
        let at = corner + cell * Vec2::new(column as f32, row as f32) + GAP / 2.0;
        Panel::new(land, Rect::new(at.x, at.y, cell.x - GAP, cell.y - GAP), is_reversed)
    });
    let panels: Vec<_> = panels.collect();
    (1..).zip(&panels).for_each(|(number, panel)| panel.draw(canvas, number));

    let route = panels.iter().flat_map(|panel| {
        let points = panel.land.route.iter().enumerate();
        points.map(|(index, &(at, is_tread))| (panel.place(at), is_tread, index == 0))
    });
    let mut route: Vec<_> = route.collect();
    route.truncate((route.len() as f32 * drawn).ceil() as usize);
    for pair in route.windows(2) {
        let ((from, ..), (to, is_tread, is_tunnel)) = (pair[0], pair[1]);
        let (width, colour) = match (is_tunnel, is_tread) {
            (true, _) => (1.0, faded(CYAN, 0.55)),
            (_, true) => (2.6, WHITE),
            _ => (1.6, CYAN),
        };
        canvas.line(from, to, width, colour);
    }
    route.last().into_iter().for_each(|&(end, ..)| canvas.ring(end, 5.0, 2.0, WHITE));
}

struct Panel<'a> {
    land: &'a LandMap,
    rect: Rect,
    /// The land's middle, and points for each of its metres.
    middle: Vec2,
    scale: f32,
}

impl<'a> Panel<'a> {
    fn new(land: &'a LandMap, rect: Rect, is_reversed: bool) -> Self {
        let prints = land.prints.iter().map(|(ends, _)| ends[0]);
        let places = prints.chain(land.route.iter().map(|(at, _)| *at));
        let min = places.clone().fold(Vec2::ZERO, Vec2::min);
        let max = places.fold(Vec2::ONE, Vec2::max);
        let scale = (0.92 * rect.size() / (max - min)).min_element();
        let scale = if is_reversed { -scale } else { scale };
        Self { land, rect, middle: min.midpoint(max), scale }
    }

    fn place(&self, at: Vec2) -> Vec2 {
        self.rect.center() + (at - self.middle) * self.scale
    }

    fn draw(&self, canvas: &mut Canvas2d, number: u32) {
        let palette = &self.land.palette;
        let [top, bottom] =
            [palette.lit.0, palette.shade.0].map(|it| DARK.lerp(it.extend(1.0), 0.42));
        canvas.gradient(self.rect, [top, top, bottom, bottom]);
        let label = TextStyle::new(11.0, faded(WHITE, 0.7)).bold();
        canvas.text(&number.to_string(), self.rect.point() + Vec2::new(4.0, 9.0), label);
        for &(ends, tracks) in &self.land.prints {
            let [from, to] = ends.map(|end| self.place(end));
            let width = (12.0 * tracks * self.scale.abs()).max(0.8);
            canvas.line(from, from + (to - from) * 2.2, width, RED.lerp(WHITE, 0.2));
        }
        for &crater in &self.land.craters {
            canvas.disc(self.place(crater), (24.0 * self.scale.abs()).max(1.8), GOLD);
        }
    }
}
