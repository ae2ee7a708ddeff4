//! Encounters that reward steering: rails, springs, gates and loops.

use super::Generator;
use super::encounters::EncounterArea;
use super::route::list;

impl Generator<'_> {
    fn gems(&mut self, path: &str) {
        self.text
            .thing(format!("Along(path: {path:?}, count: 3, from: 40, above: 3, thing: Gem())"));
    }

    pub(super) fn high_rail(&mut self, area: &EncounterArea) {
        let (sway, crest) = (self.random_whole(25, 50), self.random_whole(36, 60));
        let places = area.zigzag(260.0, 90.0, &[0.0, sway / 3.0, sway, -sway / 2.0, 0.0]);
        let nodes = nodes(&places, &[26.0, 26.0, crest, 28.0, 16.0]);
        self.text.paths.push(format!("\"high rail\": Nodes({nodes})"));
        self.text.thing(format!(
            "Spring(name: \"kicker\", at: {}, to: Rail(\"high rail\"))",
            area.at(110.0, 0.0)
        ));
        self.text.thing("Rail(\"high rail\")".to_owned());
        self.gems("high rail");
        self.text.hint("Spring(\"kicker\"), Rail(\"high rail\")".to_owned());
    }

    /// A level rail that is safe, beside narrow swells that are faster but under a bunker's fire.
    pub(super) fn rail_or_ride(&mut self, area: &EncounterArea) {
        self.swells(area, ", width: 50, bank: 35");
        let line = area.line(60.0, area.length - 60.0, |_| 64.0);
        self.text.paths.push(format!("\"side rail\": Ground(points: {line}, above: 16)"));
        self.text.thing("Rail(path: \"side rail\", triple: true)".to_owned());
        self.gems("side rail");
        self.text.thing(format!("Enemy(kind: Bunker, at: {})", area.at(area.length - 40.0, -24.0)));
    }

    pub(super) fn spring_chain(&mut self, area: &EncounterArea) {
        let places = area.zigzag(110.0, 150.0, &[0.0, 35.0, -35.0, 0.0]);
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
        self.text.hint("Spring(\"step 1\")".to_owned());
    }

    /// A gate on each crest.
    pub(super) fn slalom(&mut self, area: &EncounterArea) {
        self.swells(area, ", vary: 0");
        let (sway, swell) = (self.random_whole(14, 22), area.length / 4.0);
        let line = list(area.zigzag(swell / 2.0, swell, &[0.0, sway, -sway, sway]));
        self.text.paths.push(format!("\"slalom\": Ground({line})"));
        let gate = "Gate(name: \"slalom\", radius: 32)";
        self.text.thing(format!("Along(path: \"slalom\", count: 4, above: 19, thing: {gate})"));
        self.text.goal("Reach(\"slalom\")", "Thread the gates");
    }

    pub(super) fn vertical_loop(&mut self, area: &EncounterArea) {
        let (at, heading, radius) =
            (area.at(180.0, 0.0), area.heading(180.0), self.random_whole(40, 60));
        let (from, to) = (area.at(110.0, 65.0), area.at(250.0, 65.0));
        self.text.paths.push(format!(
            "\"loop\": Loop(at: {at}, above: 16, heading: {heading}, radius: {radius})"
        ));
        self.text
            .paths
            .push(format!("\"loop view\": Line(from: {from}, to: {to}, above: {radius})"));
        self.text.thing("Camera(path: \"loop view\", near: \"loop\", shot: LookAt)".to_owned());
        self.text.thing("Autorun(\"loop\")".to_owned());
        self.gems("loop");
        self.text.hint("Follow(\"loop\")".to_owned());
    }
}

fn nodes(places: &[String], heights: &[f32]) -> String {
    list(places.iter().zip(heights).map(|(at, above)| format!("(at: {at}, above: {above})")))
}
