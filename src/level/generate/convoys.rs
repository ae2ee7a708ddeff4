//! A leg's convoy, in the open or beyond a fork.

use super::Generator;
use super::encounters::EncounterArea;
use super::route::list;
use crate::geom::smoothstep;

/// Metres a second.
const CONVOY_SPEED: f32 = 22.0;
/// Metres from the middle of a fork to each branch, and over which the branches part.
const SPREAD: f32 = 240.0;
const PARTING: f32 = 650.0;

impl Generator<'_> {
    pub(super) fn chase(&mut self, area: &EncounterArea) {
        self.swells(area, "");
        let trail = self.pick(&[100.0, area.from - 200.0]);
        self.convoy(area, "Run down the convoy", trail, |_| 0.0);
    }

    /// Two branches that mirror each other round a ridge. The ridge hides the convoy.
    pub(super) fn fork(&mut self, area: &EncounterArea) {
        let (leg, end) = (&area.leg.name, area.length);
        let spread = |at: f32| SPREAD * smoothstep(0.0, PARTING, at.min(end - at));
        self.text
            .paths
            .push(format!("\"{leg} ridge\": Ground({})", area.line(480.0, end - 480.0, |_| 0.0)));
        self.text.floors.push(format!("Ridge(path: \"{leg} ridge\", width: 440, height: 110)"));
        for (branch, side) in [("left", -area.side), ("right", area.side)] {
            let name = format!("{leg} {branch}");
            let points = area.line(0.0, end, |at| side * spread(at));
            self.text.paths.push(format!("{name:?}: Ground({points})"));
            self.text.floors.push(format!("Valley(path: {name:?}, width: 120, bank: 60)"));
            self.swells_on(&name, 330.0, end - 300.0, "");
        }
        self.convoy(area, "Follow the prints", 100.0, spread);
    }

    /// It waits about two thirds of the way through the area, with prints from `trail` metres along the leg.
    fn convoy(&mut self, area: &EncounterArea, text: &str, trail: f32, right: impl Fn(f32) -> f32) {
        let (name, first) = (format!("{} convoy", area.leg.name), trail - area.from);
        let road = area.line(first, area.leg.length() - area.from - 120.0, right);
        let head_start = (0.69 * area.length - first) / CONVOY_SPEED;
        let mut tanks = vec!["Light"; self.random_whole(4, 6) as usize];
        tanks[0] = self.pick(&["Light", "Heavy"]);
        self.text.paths.push(format!("{name:?}: Ground({road})"));
        self.text.thing(format!(
            "Convoy(name: {name:?}, path: {name:?}, tanks: {}, head_start: {head_start:.0}, speed: {CONVOY_SPEED}, trigger: 350)",
            list(tanks)
        ));
        let (at, heading) = (area.at(0.0, 0.0), area.heading(0.0));
        self.text.thing(format!("Checkpoint(at: {at}, heading: {heading})"));
        self.text.goal(&format!("Chase({name:?})"), text);
    }
}
