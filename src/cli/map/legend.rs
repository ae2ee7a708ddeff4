//! What the colours mean.

use super::backdrop::CLIFF;
use super::canvas::{Canvas, FAINT, INK, LINE};
use super::marks::{HOSTILE, MOUTH, PAYING, PROP, RIDDEN, SAFE, VOLUME};
use super::route::{FORMS, Route};
use crate::level::Colour;
use glam::Vec2;

pub const HEIGHT: f32 = 8.0 * LINE;

const MARKS: [(&str, Colour); 9] = [
    ("path", FAINT),
    ("rail, spring", RIDDEN),
    ("enemy, obstacle", HOSTILE),
    ("gem, gate", PAYING),
    ("mouth", MOUTH),
    ("volume, camera", VOLUME),
    ("start, checkpoint", SAFE),
    ("prop", PROP),
    ("cliff, spinning wall", CLIFF),
];

pub fn draw(canvas: &mut Canvas, corner: Vec2, route: Option<&Route>) {
    canvas.text(corner, "Metres. North is up: x runs to the right, and z down.", INK);
    swatches(
        canvas,
        corner + Vec2::Y * LINE,
        MARKS.map(|(name, colour)| (name.to_owned(), colour)),
    );
    if let Some(route) = route {
        let corner = corner + Vec2::Y * 4.6 * LINE;
        canvas.text(corner, &format!("The route: {}", route.result), INK);
        swatches(
            canvas,
            corner + Vec2::Y * LINE,
            FORMS.map(|(form, colour)| (format!("{form:?}"), colour)),
        );
    }
}

fn swatches(
    canvas: &mut Canvas,
    corner: Vec2,
    entries: impl IntoIterator<Item = (String, Colour)>,
) {
    for (index, (name, colour)) in entries.into_iter().enumerate() {
        let at = corner + Vec2::new((index % 3) as f32 * 190.0, (index / 3) as f32 * LINE);
        canvas.line(at + Vec2::new(3.0, 8.0), at + Vec2::new(18.0, 8.0), 5.0, colour);
        canvas.text(at + Vec2::X * 28.0, &name, FAINT);
    }
}
