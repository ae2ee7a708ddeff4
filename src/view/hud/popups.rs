//! Score pop-ups, shown briefly where the points were won.

use super::layout::on_screen;
use super::{with_commas, world_to_screen};
use crate::sim::{DT, EventKind, Sim};
use crate::view::Eye;
use crate::view::canvas::colour::{GOLD, RED, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::{Vec2, Vec3};

const SECONDS: f32 = 1.2;
const MAX_POPUPS: usize = 5;
/// Metres from the craft within which points are listed beside it, so as not to hide it.
const LIST_DISTANCE: f32 = 25.0;
/// Points from the top.
const GAUGES_HEIGHT: f32 = 92.0;

struct Popup {
    label: String,
    points: u32,
    is_loss: bool,
    /// Relative to the craft, so that it stays still on screen. `None` lists it beside the craft.
    offset: Option<Vec3>,
    /// A loss starts below zero, so that it stays longer.
    age: f32,
}

/// Oldest first.
#[derive(Default)]
pub struct Popups(Vec<Popup>);

impl Popups {
    pub fn tick(&mut self, sim: &Sim) {
        self.0.iter_mut().for_each(|popup| popup.age += DT);
        self.0.retain(|popup| popup.age < SECONDS);
        for event in sim.events() {
            let (label, points, is_loss) = match event.kind {
                EventKind::Scored { how, points, .. } => {
                    (how.label().to_uppercase(), points, false)
                }
                EventKind::ChaseEnded { missed: missed @ 1.., points } => {
                    (format!("{missed} GOT AWAY"), points, true)
                }
                _ => continue,
            };
            let craft = sim.craft();
            let offset = Some(event.at.position - craft.pose.position)
                .filter(|offset| event.at.zone == craft.zone && offset.length() > LIST_DISTANCE);
            // Repeats of the same move are added up in one pop-up.
            let earlier = self.0.iter().position(|popup| popup.label == label);
            let points = points + earlier.map_or(0, |index| self.0.remove(index).points);
            self.0.push(Popup { label, points, is_loss, offset, age: -f32::from(is_loss) });
        }
        self.0.drain(..self.0.len().saturating_sub(MAX_POPUPS));
    }

    pub fn draw(&self, canvas: &mut Canvas2d, eye: &Eye, craft: Vec3) {
        let size = canvas.size();
        let mut listed = world_to_screen(eye, craft, size).unwrap_or(size / 2.0)
            + Vec2::new(size.min_element() * 0.27, -24.0);
        for popup in self.0.iter().rev() {
            let opacity = (SECONDS - popup.age) / 0.3;
            let fresh = (1.0 - popup.age / 0.15).clamp(0.0, 1.0) * f32::from(!popup.is_loss);
            let (sign, colour) =
                if popup.is_loss { ('−', RED.lerp(WHITE, 0.2)) } else { ('+', GOLD) };
            let points =
                TextStyle::new(17.0, faded(colour.lerp(WHITE, fresh), opacity)).bold().outlined();
            let label = TextStyle::new(10.0, faded(WHITE, opacity)).bold().spaced().outlined();
            let (sum, name) = (format!("{sign}{}", with_commas(popup.points)), &popup.label);
            let widths = [canvas.measure(&sum, points), canvas.measure(name, label)];
            let place = popup.offset.and_then(|offset| world_to_screen(eye, craft + offset, size));
            match place.filter(|&at| canvas.safe_area().contains(at)) {
                Some(at) => {
                    let at = at - Vec2::Y * (34.0 + 16.0 * popup.age - 10.0 * fresh);
                    let at = at.with_y(at.y.max(canvas.safe_area().top() + GAUGES_HEIGHT));
                    let half = widths[0].max(widths[1]) / 2.0;
                    let at = on_screen(canvas, at, half, half);
                    canvas.text(&sum, at, points.centred());
                    canvas.text(name, at - Vec2::Y * 15.0, label.centred());
                }
                None => {
                    let at = on_screen(canvas, listed, 0.0, widths[0] + 6.0 + widths[1]);
                    let at = at - Vec2::X * 10.0 * fresh;
                    let width = canvas.text(&sum, at, points);
                    canvas.text(name, at + Vec2::new(width + 6.0, 2.0), label);
                    listed.y -= 19.0;
                }
            }
        }
    }
}
