//! What authors see: problems, labels and the F3 overlay.

use crate::app::run::Run;
use crate::app::tools;
use crate::view::canvas::colour::{CYAN, DARK, GOLD, RED, STEEL, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use crate::view::hud::world_to_screen;
use crate::view::{Eye, View};
use glam::{Vec2, Vec3, Vec4};
use macroquad::math::Rect;

const SMALL: TextStyle = TextStyle::new(11.0, WHITE);
const LINE: f32 = 14.0;
const CELL: f32 = 6.6;
const MAX_LABELS: usize = 40;

/// Seconds that a frame and its parts take, smoothed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timings {
    pub frame: f32,
    pub simulation: f32,
    pub drawing: f32,
}

impl Timings {
    pub fn add_frame(&mut self, latest: Self) {
        self.frame += (latest.frame - self.frame) * 0.1;
        self.simulation += (latest.simulation - self.simulation) * 0.1;
        self.drawing += (latest.drawing - self.drawing) * 0.1;
    }
}

/// The letters and the colour of each row that fits.
fn problem_rows(safe: Rect, text: &str) -> Vec<(Vec<char>, Vec4)> {
    let columns = (((safe.w - 24.0) / CELL) as usize).max(1);
    let most = (safe.h * 0.6 / LINE) as usize;
    let mut rows = Vec::new();
    for line in text.lines().take(most) {
        let colour = match line.trim_start_matches([' ', '|', '=']) {
            start if start.starts_with("error") || start.starts_with('^') => RED.lerp(WHITE, 0.25),
            start if start.starts_with("warning") => GOLD,
            start if start.starts_with("help") || start.starts_with("-->") => CYAN,
            _ => WHITE,
        };
        let letters: Vec<char> = line.chars().take(columns * most).collect();
        rows.extend(letters.chunks(columns).map(|row| (row.to_vec(), colour)));
    }
    rows.truncate(most);
    rows
}

pub fn problems_height(safe: Rect, text: &str) -> f32 {
    problem_rows(safe, text).len() as f32 * LINE + 20.0
}

/// Errors or warnings, on a grid so that the carets line up.
pub fn problems(canvas: &mut Canvas2d, text: &str) {
    let safe = canvas.safe_area();
    let (rows, top) = (problem_rows(safe, text), safe.bottom() - problems_height(safe, text));
    canvas.rect(Rect::new(0.0, top, canvas.size().x, canvas.size().y - top), DARK);
    let edge = if text.starts_with("warning") { GOLD } else { RED };
    canvas.rect(Rect::new(0.0, top, canvas.size().x, 2.0), edge);
    for (row, (letters, colour)) in rows.into_iter().enumerate() {
        for (column, letter) in letters.into_iter().enumerate() {
            let at =
                Vec2::new(safe.x + 15.0 + column as f32 * CELL, top + 17.0 + row as f32 * LINE);
            let style = TextStyle { colour, ..SMALL }.centred();
            canvas.text(letter.encode_utf8(&mut [0; 4]), at, style);
        }
    }
}

pub fn labels(canvas: &mut Canvas2d, run: &Run, eye: &Eye) {
    tags(canvas, eye, tools::labels(&run.sim, eye));
}

/// Where two would overlap, the first is shown.
pub fn tags(canvas: &mut Canvas2d, eye: &Eye, labels: Vec<(Vec3, String)>) {
    let (size, style) = (canvas.size(), SMALL.bold().centred());
    let mut taken: Vec<Rect> = Vec::new();
    for (place, text) in labels {
        let at = world_to_screen(eye, place, size);
        let Some(at) = at.filter(|at| at.clamp(Vec2::ZERO, size) == *at) else { continue };
        let width = canvas.measure(&text, style) + 10.0;
        let tag = Rect::new(at.x - width / 2.0, at.y - 26.0, width, 16.0);
        if taken.len() < MAX_LABELS && !taken.iter().any(|other| other.overlaps(&tag)) {
            canvas.line(at, at - Vec2::Y * 10.0, 1.0, WHITE);
            canvas.rect(tag, faded(DARK, 0.75));
            canvas.text(&text, tag.center(), style);
            taken.push(tag);
        }
    }
}

pub fn overlay(canvas: &mut Canvas2d, run: &Run, view: &View, timings: Timings) {
    let (craft, stats) = (run.sim.craft(), view.stats());
    let [frame, simulation, drawing] =
        [timings.frame, timings.simulation, timings.drawing].map(|s| s * 1000.0);
    let [x, y, z] = craft.pose.position.to_array();
    let heading = craft.pose.heading().to_degrees().rem_euclid(360.0);
    let facts = [
        ("frame", format!("{frame:.1} ms, {:.0} a second, {:?}", 1000.0 / frame, view.quality)),
        ("work", format!("ticks {simulation:.2} ms, drawing {drawing:.2} ms")),
        ("drawn", format!("{} triangles, {} draw calls", stats.triangles, stats.draw_calls)),
        ("GPU", format!("{} buffers, {} bytes sent", stats.buffers_alive, stats.bytes_uploaded)),
        ("tick", format!("{}, in {}", run.elapsed(), run.sim.level()[craft.zone].name)),
        ("craft", format!("{:?} at ({x:.0}, {y:.0}, {z:.0})", craft.form)),
        ("", format!("heading {heading:.0}, {:.0} m/s", craft.velocity.length())),
    ];
    let keys = tools::KEYS.map(|(_, key, purpose)| (key, purpose.to_owned()));
    let rows = facts.iter().map(|row| (row, WHITE)).chain(keys.iter().map(|row| (row, STEEL)));
    let corner = canvas.safe_area().point() + Vec2::new(8.0, 72.0);
    let height = (facts.len() + keys.len()) as f32 * LINE + 8.0;
    canvas.rect(Rect::new(corner.x, corner.y, 320.0, height), faded(DARK, 0.75));
    for (index, ((name, text), colour)) in rows.enumerate() {
        let at = corner + Vec2::new(8.0, 11.0 + index as f32 * LINE);
        canvas.text(name, at, TextStyle { colour: CYAN, ..SMALL });
        canvas.text(text, at + Vec2::X * 40.0, TextStyle { colour, ..SMALL });
    }
}
