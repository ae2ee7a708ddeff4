//! The route that a pilot flew, coloured by the craft's form, with its hits and goals.

use super::image::{MapImage, TEXT};
use super::marks::{HOSTILE, REWARD};
use super::panel::ZonePanel;
use crate::app::Run;
use crate::app::mode::Summary;
use crate::cli::driver;
use crate::content::Colour;
use crate::level::Spot;
use crate::sim::{EventKind, FormKind, TICKS_PER_SECOND};

/// Ticks between the points that are drawn, and between those that are labelled with the time.
const POINT_EVERY: u32 = 6;
const TIME_EVERY: u32 = 10 * TICKS_PER_SECOND;

pub const FORMS: [(FormKind, Colour); 6] = [
    (FormKind::Wing, Colour::hex(0xffffff)),
    (FormKind::Tread, Colour::hex(0xff9a2e)),
    (FormKind::Rail, Colour::hex(0x3d7bff)),
    (FormKind::Launched, Colour::hex(0xc4ff3d)),
    (FormKind::Autorun, Colour::hex(0xe63dff)),
    (FormKind::Tunnel, Colour::hex(0xb9e0ff)),
];

pub struct PilotRoute {
    points: Vec<(Spot, FormKind)>,
    notes: Vec<(Spot, String, Colour)>,
    pub result: String,
}

impl PilotRoute {
    pub fn of(mut run: Run) -> Self {
        let (mut points, mut notes) = (Vec::new(), Vec::new());
        while !run.is_over() && run.elapsed() < driver::tick_limit(&run) {
            run.tick_unseen();
            // The plan of a hunt shows only its first land.
            if run.sim.has_entered_land() {
                break;
            }
            let Some((zone, pose, form)) = run.craft_pose() else { continue };
            let here = Spot { zone, position: pose.position };
            let seconds = run.elapsed() / TICKS_PER_SECOND;
            if run.elapsed().is_multiple_of(POINT_EVERY) {
                points.push((here, form));
            }
            if run.elapsed().is_multiple_of(TIME_EVERY) {
                notes.push((here, format!("{seconds} s"), TEXT));
            }
            // An outdated replay is not simulated, so the simulation's events are not its own.
            let events = run.sim.events().iter().filter(|_| run.stale_replay().is_none());
            notes.extend(events.filter_map(|event| match event.kind {
                EventKind::ShieldLost { .. } => {
                    Some((here, format!("hit at {seconds} s"), HOSTILE))
                }
                EventKind::GateMissed => Some((here, format!("missed at {seconds} s"), HOSTILE)),
                EventKind::GoalMet { goal } if run.sim.level().race.is_none() => {
                    Some((here, format!("goal {} at {seconds} s", goal + 1), REWARD))
                }
                _ => None,
            }));
        }
        driver::warn_if_stale(&run);
        let Summary { outcome, score, medal, .. } = run.summary();
        let seconds = run.elapsed() / TICKS_PER_SECOND;
        Self {
            points,
            notes,
            result: format!("{outcome:?} after {seconds} s, score {score}, medal {medal:?}"),
        }
    }

    pub fn draw(&self, image: &mut MapImage, panel: &mut ZonePanel) {
        let mut start = 0;
        for leg in self.points.chunk_by(|a, b| (a.0.zone, a.1) == (b.0.zone, b.1)) {
            // Each line starts where the last one ended, unless the craft was wrecked in between.
            let colour_of =
                |form| FORMS.iter().find(|(known, _)| *known == form).map(|known| known.1);
            let before = self.points[..start].last().filter(|(_, form)| colour_of(*form).is_some());
            let spots = before.into_iter().chain(leg).filter(|(spot, _)| spot.zone == panel.zone);
            let pixels: Vec<_> = spots.map(|(spot, _)| panel.pixel(spot.position)).collect();
            colour_of(leg[0].1).into_iter().for_each(|colour| image.stroke(&pixels, 1.8, colour));
            start += leg.len();
        }
        let zone = panel.zone;
        for (spot, note, colour) in self.notes.iter().filter(|(spot, ..)| spot.zone == zone) {
            image.dot(panel.pixel(spot.position), 4.0, *colour);
            panel.label(panel.pixel(spot.position), note.clone(), *colour);
        }
    }
}
