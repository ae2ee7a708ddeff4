//! What a land holds besides its convoys: guards, things to ride or break, and a boss.

use super::LandKey;
use super::layout::{FORK, HILL_END, Layout};
use crate::level::generate::Generator;
use crate::level::generate::boss_cave::BOSSES;
use crate::level::generate::encounters::EncounterArea;
use crate::level::generate::route::{MapPoint, list};
use rand::seq::SliceRandom;

/// A kind of enemy, how many there are in the first land that has them, that land, and their
/// greatest distance from the road's middle and height above it.
const GUARDS: [(&str, u32, u32, i32, i32); 6] = [
    ("Turret", 2, 1, 50, 0),
    ("Drone", 5, 1, 30, 22),
    ("Mine", 8, 2, 55, 26),
    ("Fighter", 1, 2, 40, 70),
    ("Mortar", 2, 3, 58, 0),
    ("Bunker", 2, 4, 52, 0),
];

/// Each can be used once in a land, since its paths have fixed names.
const DIVERSIONS: [fn(&mut Generator<'static>, &EncounterArea); 9] = [
    Generator::high_rail,
    Generator::spring_chain,
    Generator::vertical_loop,
    Generator::gate_run,
    Generator::avenue,
    Generator::village,
    Generator::forest,
    Generator::long_rail,
    Generator::gem_line,
];

impl Generator<'static> {
    /// The richer branch has the most guards. The other has something to ride or to break.
    pub(super) fn set_pieces(&mut self, key: LandKey, layout: &Layout, richer: usize) {
        let side = self.pick(&[-1.0, 1.0]);
        let trunk = EncounterArea { leg: &layout.trunk, from: 120.0, length: FORK - 300.0, side };
        let areas = [0, 1].map(|index| {
            let (leg, length) = (&layout.branches[index], layout.open_length(index) - HILL_END);
            EncounterArea { leg, from: HILL_END, length, side }
        });
        let mut guards: Vec<_> = GUARDS.into_iter().filter(|it| it.2 <= key.number).collect();
        guards.shuffle(&mut self.random);
        let places = [&areas[richer], &trunk, &areas[richer], &areas[1 - richer], &areas[richer]];
        for (guard, area) in guards.into_iter().zip(places).take(key.number.div_ceil(2) as usize) {
            self.guards(key, guard, area);
        }
        let diversions: Vec<_> = (0..DIVERSIONS.len()).collect();
        let first = key.deal("diversion", &diversions);
        DIVERSIONS[first](self, &areas[1 - richer]);
        // Those that throw the craft about would spoil a chase, so the richer branch has none.
        let second = self.pick(&diversions[3..]);
        if second != first {
            DIVERSIONS[second](self, &areas[richer]);
        }
        for (leg, at) in layout
            .roads
            .iter()
            .flat_map(|leg| [FORK + HILL_END, FORK + 1100.0].map(|at| (leg, at)))
            .chain([(&layout.trunk, FORK - 250.0)])
        {
            let (at, heading) = (leg.at(at, 0.0), leg.heading(at));
            self.text.thing(format!("Checkpoint(at: {at}, heading: {heading}, radius: 110)"));
        }
    }
}

impl Generator<'_> {
    fn guards(&mut self, key: LandKey, guard: (&str, u32, u32, i32, i32), area: &EncounterArea) {
        let (kind, count, since, reach, above) = guard;
        let count = count + count * (key.number - since).min(12) / 6;
        for index in 0..count {
            // What stands keeps off the lanes.
            let least = if above == 0 { reach - 12 } else { 0 };
            let right = self.random_whole(least, reach) * if index % 2 == 0 { 1.0 } else { -1.0 };
            let distance = area.length * (index + 1) as f32 / count as f32;
            let (at, heading) =
                (area.at(distance, right), (area.heading(distance) + 180.0) % 360.0);
            let above = self.random_whole(above / 2, above);
            self.text.thing(format!(
                "Enemy(kind: {kind}, at: {at}, above: {above}, heading: {heading})"
            ));
        }
    }

    /// A line along the area that sways from side to side, as a path.
    fn swaying_path(&mut self, name: &str, area: &EncounterArea, sway: f32, above: f32) {
        let points = list(area.zigzag(0.0, area.length / 4.0, &[0.0, sway, -sway, sway, 0.0]));
        self.text.paths.push(format!("{name:?}: Ground(points: {points}, above: {above})"));
    }

    fn gate_run(&mut self, area: &EncounterArea) {
        self.swaying_path("gates", area, 20.0, 0.0);
        self.text
            .thing("Along(path: \"gates\", count: 5, above: 17, thing: Gate(radius: 28))".into());
    }

    fn gem_line(&mut self, area: &EncounterArea) {
        self.swaying_path("gems", area, 30.0, 3.0);
        self.text.thing("Along(path: \"gems\", spacing: 40, thing: Gem())".into());
    }

    fn long_rail(&mut self, area: &EncounterArea) {
        let line = area.line(0.0, area.length, |_| 52.0);
        self.text.paths.push(format!("\"long rail\": Ground(points: {line}, above: 14)"));
        self.text.thing("Rail(path: \"long rail\", triple: true)".into());
    }

    /// Tall props in pairs.
    fn avenue(&mut self, area: &EncounterArea) {
        let (kind, height) =
            (self.pick(&["Obelisk", "Spire", "Mast", "Crystal"]), self.random_whole(45, 80));
        for right in [-66.0, 66.0] {
            for at in area.zigzag(0.0, area.length / 8.0, &[right; 9]) {
                self.text.thing(format!("Prop(kind: {kind}, at: {at}, height: {height})"));
            }
        }
    }

    fn village(&mut self, area: &EncounterArea) {
        let at = area.at(area.length / 2.0, 0.0);
        for (kind, count) in [("Hut", 18), ("Silo", 8), ("Mast", 4)] {
            self.text
                .scenery
                .push(format!("Scatter(kind: {kind}, count: {count}, at: {at}, radius: 170)"));
        }
    }

    fn forest(&mut self, area: &EncounterArea) {
        let (kind, near) =
            (self.settings.props.first().unwrap_or(&self.settings.landmark).value, &area.leg.name);
        self.text.scenery.push(format!(
            "Scatter(kind: {kind}, count: 90, height: 24, near: {near:?}, radius: 110)"
        ));
    }

    /// Swells round the rim give the speed to fight with. The longest fight comes last.
    pub(super) fn boss_arena(&mut self, key: LandKey, at: MapPoint, floor: f32) {
        let cycle = LandKey { number: key.number / super::CYCLE, ..key };
        let (kind, radius, above, has_rail) = match cycle.number {
            1 | 2 => cycle.deal("boss", &BOSSES[..2]),
            _ => BOSSES[(cycle.number as usize - 1) % BOSSES.len()],
        };
        self.text
            .floors
            .push(format!("Plateau(at: {at}, radius: 320, bank: 110, height: {floor})"));
        self.text.swells.push("Swells(path: \"rim\", width: 70, bank: 40)".into());
        self.text.paths.push(format!("\"rim\": Circle(at: {at}, radius: 240)"));
        self.text
            .paths
            .push(format!("\"ring\": Circle(at: {at}, radius: {radius}, above: {above})"));
        self.text.thing(format!("Boss(kind: {kind}, path: \"ring\", name: \"boss\")"));
        self.text.thing(format!("Trigger(wave: \"boss\", at: {at}, radius: 560)"));
        if has_rail {
            self.text.thing("Rail(path: \"ring\", triple: true)".into());
        }
    }
}
