//! Encounters that reward flying: rails, springs, gates and loops.

use super::Generator;
use super::beats::Stretch;
use super::route::list;

impl Generator {
    pub(super) fn gems(&mut self, path: &str, above: f32) {
        let spacing = self.between(40, 60);
        self.draft.thing(format!(
            "Along(path: {path:?}, spacing: {spacing}, from: 40, above: {above}, thing: Gem())"
        ));
    }

    pub(super) fn high_rail(&mut self, area: &Stretch) {
        let (sway, crest) = (self.between(25, 50), self.between(36, 60));
        let places = area.weave(220.0, 100.0, &[0.0, sway / 3.0, sway, -sway / 2.0, 0.0]);
        let nodes = nodes(&places, &[26.0, 26.0, crest, 28.0, 16.0]);
        self.draft.paths.push(format!("\"high rail\": Nodes({nodes})"));
        self.draft.thing(format!(
            "Spring(name: \"kicker\", at: {}, to: Rail(\"high rail\"))",
            area.at(70.0, 0.0)
        ));
        self.draft.thing("Rail(\"high rail\")".to_owned());
        self.gems("high rail", 3.0);
        self.draft.hint("Spring(\"kicker\"), Rail(\"high rail\")".to_owned());
    }

    pub(super) fn triple_rail(&mut self, area: &Stretch) {
        let line = list(area.weave(70.0, 150.0, &[0.0, 12.0, -12.0, 0.0]));
        self.draft.paths.push(format!("\"triple\": Ground(points: {line}, above: 14)"));
        self.draft.thing("Rail(path: \"triple\", triple: true)".to_owned());
        for (from, right) in [(60, 0.0), (190, 9.0 * area.side), (320, 0.0)] {
            self.draft.thing(format!(
                "Along(path: \"triple\", count: 3, spacing: 28, from: {from}, right: {right}, above: 3, thing: Gem())"
            ));
        }
        self.draft.thing(format!("Enemy(kind: Mortar, at: {})", area.at(400.0, 55.0)));
        self.draft.hint("Rail(\"triple\")".to_owned());
    }

    pub(super) fn spring_chain(&mut self, area: &Stretch) {
        let places = area.weave(70.0, 150.0, &[0.0, 35.0, -35.0, 0.0]);
        let (heights, end) = ([2.0, self.between(25, 40), self.between(45, 70)], &places[3]);
        for (number, (at, above)) in (1..).zip(places.iter().zip(heights)) {
            let to = match number {
                3 => format!("Place(at: {end}, above: 45)"),
                _ => format!("Spring(\"step {}\")", number + 1),
            };
            self.draft.thing(format!(
                "Spring(name: \"step {number}\", at: {at}, above: {above}, to: {to})"
            ));
        }
        self.draft.thing(format!("Gem(at: {end}, above: 45)"));
        self.draft.hint("Spring(\"step 1\")".to_owned());
    }

    pub(super) fn slalom(&mut self, area: &Stretch) {
        let sway = self.between(16, 26);
        let line = list(area.weave(70.0, 135.0, &[sway, -sway, sway, -sway]));
        self.draft.paths.push(format!("\"slalom\": Ground(points: {line}, above: 20)"));
        self.draft.thing(
            "Along(path: \"slalom\", count: 4, thing: Gate(name: \"slalom\", radius: 22))"
                .to_owned(),
        );
        self.gems("slalom", 0.0);
        self.draft.hint("Follow(\"slalom\")".to_owned());
        self.draft.goal("Reach(\"slalom\")", "Thread the gates");
    }

    /// A wave of gems, flown in side view.
    pub(super) fn side_run(&mut self, area: &Stretch) {
        let line = area.weave(60.0, 90.0, &[0.0; 5]);
        let heights = [24.0, self.between(34, 46), 14.0, self.between(34, 46), 22.0];
        self.draft.paths.push(format!("\"plane\": Ground(points: {}, above: 28)", list(&line)));
        self.draft.paths.push(format!("\"wave\": Nodes({})", nodes(&line, &heights)));
        self.draft.thing("SideView(path: \"plane\", radius: 45, distance: 70)".to_owned());
        self.gems("wave", 0.0);
        self.draft.hint("Follow(\"wave\")".to_owned());
    }

    pub(super) fn vertical_loop(&mut self, area: &Stretch) {
        let (at, heading, radius) =
            (area.at(120.0, 0.0), area.heading(120.0), self.between(40, 60));
        let (from, to) = (area.at(50.0, 65.0), area.at(190.0, 65.0));
        self.draft.paths.push(format!(
            "\"loop\": Loop(at: {at}, above: 16, heading: {heading}, radius: {radius})"
        ));
        self.draft
            .paths
            .push(format!("\"loop view\": Line(from: {from}, to: {to}, above: {radius})"));
        self.draft.thing("Camera(path: \"loop view\", near: \"loop\", shot: LookAt)".to_owned());
        self.autorun("loop");
    }

    pub(super) fn corkscrew(&mut self, area: &Stretch) {
        let (at, turns) = (area.at(120.0, 20.0), area.side * self.between(1, 2));
        let (heading, rise) =
            ((area.heading(120.0) - 90.0 * area.side).rem_euclid(360.0), self.between(40, 60));
        self.draft.paths.push(format!(
            "\"corkscrew\": Spiral(at: {at}, above: 16, heading: {heading}, radius: 45, rise: {rise}, turns: {turns})"
        ));
        self.autorun("corkscrew");
    }

    fn autorun(&mut self, path: &str) {
        self.draft.thing(format!("Autorun({path:?})"));
        self.gems(path, 2.0);
        self.draft.hint(format!("Follow({path:?})"));
    }
}

fn nodes(places: &[String], heights: &[f32]) -> String {
    list(places.iter().zip(heights).map(|(at, above)| format!("(at: {at}, above: {above})")))
}
