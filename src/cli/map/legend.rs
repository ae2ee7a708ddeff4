//! What the colours mean.

use super::background::CLIFF;
use super::image::{DIM_TEXT, LINE_HEIGHT, MapImage, TEXT};
use super::marks::{HOSTILE, MOUTH, PROP, RAIL, REWARD, SAFE, VOLUME};
use super::route::{FORMS, PilotRoute};
use crate::content::Colour;
use glam::Vec2;

pub const HEIGHT: f32 = 8.0 * LINE_HEIGHT;

const MARKS: [(&str, Colour); 9] = [
    ("path, crest", DIM_TEXT),
    ("rail, spring", RAIL),
    ("enemy, obstacle", HOSTILE),
    ("gem, gate", REWARD),
    ("mouth", MOUTH),
    ("volume, camera", VOLUME),
    ("start, checkpoint", SAFE),
    ("prop", PROP),
    ("cliff, spinning wall", CLIFF),
];

pub fn draw(image: &mut MapImage, corner: Vec2, route: Option<&PilotRoute>) {
    image.text(corner, "Metres. North is up: x runs to the right, and z down.", TEXT);
    swatches(image, corner, &MARKS.map(|(name, colour)| (name.to_owned(), colour)));
    if let Some(route) = route {
        let corner = corner + Vec2::Y * 4.6 * LINE_HEIGHT;
        image.text(corner, &format!("The route: {}", route.result), TEXT);
        swatches(image, corner, &FORMS.map(|(form, colour)| (format!("{form:?}"), colour)));
    }
}

/// In rows of three, under the line of text at `heading`.
fn swatches(image: &mut MapImage, heading: Vec2, entries: &[(String, Colour)]) {
    let corner = heading + Vec2::Y * LINE_HEIGHT;
    for (index, &(ref name, colour)) in entries.iter().enumerate() {
        let at = corner + Vec2::new((index % 3) as f32 * 190.0, (index / 3) as f32 * LINE_HEIGHT);
        image.line(at + Vec2::new(3.0, 8.0), at + Vec2::new(18.0, 8.0), 5.0, colour);
        image.text(at + Vec2::X * 28.0, name, DIM_TEXT);
    }
}
