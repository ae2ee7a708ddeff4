//! Encounters that reward flying: rails, springs, gates and loops.

use super::Generator;
use super::encounters::EncounterArea;
use super::route::list;

impl Generator<'_> {
    pub(super) fn gems(&mut self, path: &str, above: f32) {
        let spacing = self.random_whole(40, 60);
        self.text.thing(format!(
            "Along(path: {path:?}, spacing: {spacing}, from: 40, above: {above}, thing: Gem())"
        ));
    }

    pub(super) fn high_rail(&mut self, area: &EncounterArea) {
        let (sway, crest) = (self.random_whole(25, 50), self.random_whole(36, 60));
        let places = area.zigzag(220.0, 100.0, &[0.0, sway / 3.0, sway, -sway / 2.0, 0.0]);
        let nodes = nodes(&places, &[26.0, 26.0, crest, 28.0, 16.0]);
        self.text.paths.push(format!("\"high rail\": Nodes({nodes})"));
        self.text.thing(format!(
            "Spring(name: \"kicker\", at: {}, to: Rail(\"high rail\"))",
            area.at(70.0, 0.0)
        ));
        self.text.thing("Rail(\"high rail\")".to_owned());
        self.gems("high rail", 3.0);
        self.text.hint("Spring(\"kicker\"), Rail(\"high rail\")".to_owned());
    }

    pub(super) fn triple_rail(&mut self, area: &EncounterArea) {
        let line = list(area.zigzag(70.0, 150.0, &[0.0, 12.0, -12.0, 0.0]));
        self.text.paths.push(format!("\"triple\": Ground(points: {line}, above: 14)"));
        self.text.thing("Rail(path: \"triple\", triple: true)".to_owned());
        for (from, right) in [(60, 0.0), (190, 9.0 * area.side), (320, 0.0)] {
            self.text.thing(format!(
                "Along(path: \"triple\", count: 3, spacing: 28, from: {from}, right: {right}, above: 3, thing: Gem())"
            ));
        }
        self.text.thing(format!("Enemy(kind: Mortar, at: {})", area.at(400.0, 55.0)));
        self.text.hint("Rail(\"triple\")".to_owned());
    }

    pub(super) fn spring_chain(&mut self, area: &EncounterArea) {
        let places = area.zigzag(70.0, 150.0, &[0.0, 35.0, -35.0, 0.0]);
        let (heights, end) =
            ([2.0, self.random_whole(25, 40), self.random_whole(45, 70)], &places[3]);
        for (number, (at, above)) in (1..).zip(places.iter().zip(heights)) {
            let to = match number {
                3 => format!("Place(at: {end}, above: 45)"),
                _ => format!("Spring(\"step {}\")", number + 1),
            };
            self.text.thing(format!(
                "Spring(name: \"step {number}\", at: {at}, above: {above}, to: {to})"
            ));
        }
        self.text.thing(format!("Gem(at: {end}, above: 45)"));
        self.text.hint("Spring(\"step 1\")".to_owned());
    }

    pub(super) fn slalom(&mut self, area: &EncounterArea) {
        let sway = self.random_whole(16, 26);
        let line = list(area.zigzag(70.0, 135.0, &[sway, -sway, sway, -sway]));
        self.text.paths.push(format!("\"slalom\": Ground(points: {line}, above: 20)"));
        self.text.thing(
            "Along(path: \"slalom\", count: 4, thing: Gate(name: \"slalom\", radius: 22))"
                .to_owned(),
        );
        self.gems("slalom", 0.0);
        self.text.hint("Follow(\"slalom\")".to_owned());
        self.text.goal("Reach(\"slalom\")", "Thread the gates");
    }

    /// A wave of gems, flown in side view.
    pub(super) fn side_run(&mut self, area: &EncounterArea) {
        let line = area.zigzag(60.0, 90.0, &[0.0; 5]);
        let heights = [24.0, self.random_whole(34, 46), 14.0, self.random_whole(34, 46), 22.0];
        self.text.paths.push(format!("\"plane\": Ground(points: {}, above: 28)", list(&line)));
        self.text.paths.push(format!("\"wave\": Nodes({})", nodes(&line, &heights)));
        self.text.thing("SideView(path: \"plane\", radius: 45, distance: 70)".to_owned());
        self.gems("wave", 0.0);
        self.text.hint("Follow(\"wave\")".to_owned());
    }

    pub(super) fn vertical_loop(&mut self, area: &EncounterArea) {
        let (at, heading, radius) =
            (area.at(120.0, 0.0), area.heading(120.0), self.random_whole(40, 60));
        let (from, to) = (area.at(50.0, 65.0), area.at(190.0, 65.0));
        self.text.paths.push(format!(
            "\"loop\": Loop(at: {at}, above: 16, heading: {heading}, radius: {radius})"
        ));
        self.text
            .paths
            .push(format!("\"loop view\": Line(from: {from}, to: {to}, above: {radius})"));
        self.text.thing("Camera(path: \"loop view\", near: \"loop\", shot: LookAt)".to_owned());
        self.autorun("loop");
    }

    pub(super) fn corkscrew(&mut self, area: &EncounterArea) {
        let (at, turns) = (area.at(120.0, 20.0), area.side * self.random_whole(1, 2));
        let (heading, rise) =
            ((area.heading(120.0) - 90.0 * area.side).rem_euclid(360.0), self.random_whole(40, 60));
        self.text.paths.push(format!(
            "\"corkscrew\": Spiral(at: {at}, above: 16, heading: {heading}, radius: 45, rise: {rise}, turns: {turns})"
        ));
        self.autorun("corkscrew");
    }

    fn autorun(&mut self, path: &str) {
        self.text.thing(format!("Autorun({path:?})"));
        self.gems(path, 2.0);
        self.text.hint(format!("Follow({path:?})"));
    }
}

fn nodes(places: &[String], heights: &[f32]) -> String {
    list(places.iter().zip(heights).map(|(at, above)| format!("(at: {at}, above: {above})")))
}
