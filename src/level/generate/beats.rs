//! The things that happen along a leg. Each stays within 65 m of the valley's middle, on its floor.

use super::Generator;
use super::route::{Leg, list};

#[derive(Clone, Copy)]
pub enum Beat {
    Chase,
    Dogfight,
    Outpost,
    Gauntlet,
    Column,
    HighRail,
    TripleRail,
    SpringChain,
    Slalom,
    Loop,
    Corkscrew,
}

impl Beat {
    pub const FIGHTS: [Self; 4] = [Self::Dogfight, Self::Outpost, Self::Gauntlet, Self::Column];
    pub const RIDES: [Self; 6] = [
        Self::HighRail,
        Self::TripleRail,
        Self::SpringChain,
        Self::Slalom,
        Self::Loop,
        Self::Corkscrew,
    ];

    /// The metres of valley that it takes up.
    pub fn length(self) -> f32 {
        match self {
            Self::Chase => 700.0,
            Self::HighRail | Self::Column => 760.0,
            Self::TripleRail | Self::SpringChain | Self::Slalom => 640.0,
            Self::Dogfight | Self::Outpost | Self::Gauntlet => 460.0,
            Self::Loop | Self::Corkscrew => 380.0,
        }
    }
}

/// A beat's stretch of valley. Distances count from its start, and `hand` mirrors it.
struct Stretch<'a> {
    leg: &'a Leg,
    from: f32,
    hand: f32,
}

impl Stretch<'_> {
    fn at(&self, distance: f32, right: f32) -> String {
        self.leg.at(self.from + distance, right * self.hand).to_string()
    }

    fn heading(&self, distance: f32) -> f32 {
        self.leg.heading(self.from + distance)
    }

    /// Places `step` apart, each as far to the right as `sways` says.
    fn weave(&self, from: f32, step: f32, sways: &[f32]) -> Vec<String> {
        sways
            .iter()
            .zip(0..)
            .map(|(&right, index)| self.at(from + step * index as f32, right))
            .collect()
    }
}

impl Generator {
    pub(super) fn beat(&mut self, beat: Beat, leg: &Leg, from: f32) {
        let here = &Stretch { leg, from, hand: self.pick(&[-1.0, 1.0]) };
        match beat {
            Beat::Chase => self.convoy(here, "scouts", false),
            Beat::Column => self.convoy(here, "column", true),
            Beat::Dogfight => self.dogfight(here),
            Beat::Outpost => self.outpost(here),
            Beat::Gauntlet => self.gauntlet(here),
            Beat::HighRail => self.high_rail(here),
            Beat::TripleRail => self.triple_rail(here),
            Beat::SpringChain => self.spring_chain(here),
            Beat::Slalom => self.slalom(here),
            Beat::Loop => self.vertical_loop(here),
            Beat::Corkscrew => self.corkscrew(here),
        }
    }

    fn convoy(&mut self, here: &Stretch, name: &str, is_armoured: bool) {
        let sway = self.between(18, 40);
        let road =
            list(here.weave(-100.0, 140.0, &[0.0, sway, -sway, sway, -sway, sway / 2.0, 0.0]));
        let mut tanks = vec!["Light"; self.between(3, 5) as usize];
        let head_start = if is_armoured { 6.0 } else { self.between(12, 18) };
        if is_armoured {
            tanks[0] = "Heavy";
            self.draft.wave(name);
        }
        let tanks = list(tanks);
        self.draft.paths.push(format!("\"{name} road\": Ground({road})"));
        self.draft.thing(format!(
            "Convoy(name: {name:?}, path: \"{name} road\", tanks: {tanks}, head_start: {head_start})"
        ));
        self.draft.goal(&format!("Destroy({name:?})"), &format!("Run down the {name}"));
    }

    fn dogfight(&mut self, here: &Stretch) {
        let count = self.between(2, 3) as usize;
        for at in here.weave(260.0, 50.0, &[-35.0, 35.0, 0.0][..count]) {
            let (above, heading) = (self.between(40, 70), (here.heading(300.0) + 180.0) % 360.0);
            self.draft.thing(format!(
                "Enemy(kind: Fighter, at: {at}, above: {above}, heading: {heading}, name: \"fighters\")"
            ));
        }
        self.draft.goal("Destroy(\"fighters\")", "Shoot down the fighters");
    }

    fn outpost(&mut self, here: &Stretch) {
        let heading = (here.heading(250.0) + 180.0) % 360.0;
        for at in here.weave(190.0, 80.0, &[28.0, -30.0, 12.0]) {
            let kind = self.pick(&["Bunker", "Heavy"]);
            self.draft.thing(format!(
                "Enemy(kind: {kind}, at: {at}, heading: {heading}, name: \"outpost\")"
            ));
        }
        for at in here.weave(200.0, 45.0, &[-60.0, 62.0, -64.0, 58.0]) {
            let kind = self.pick(&["Hut", "Hut", "Silo", "Mast"]);
            self.draft.thing(format!("Prop(kind: {kind}, at: {at}, heading: {heading})"));
        }
        self.draft.goal("Destroy(\"outpost\")", "Land and shell the outpost");
    }

    /// Turrets on both sides of a low line of gems.
    fn gauntlet(&mut self, here: &Stretch) {
        for at in here.weave(140.0, 90.0, &[34.0, -34.0, 34.0, -34.0]) {
            self.draft.thing(format!("Enemy(kind: Turret, at: {at}, name: \"turrets\")"));
        }
        let line = list(here.weave(60.0, 120.0, &[0.0, -14.0, 14.0, 0.0]));
        self.draft.paths.push(format!("\"low line\": Ground(points: {line}, above: 9)"));
        self.gems("low line", 0.0);
        self.draft.goal("Destroy(\"turrets\")", "Silence the turrets");
    }

    fn gems(&mut self, path: &str, above: f32) {
        let spacing = self.between(40, 60);
        self.draft.thing(format!(
            "Along(path: {path:?}, spacing: {spacing}, from: 40, above: {above}, thing: Gem())"
        ));
    }

    fn high_rail(&mut self, here: &Stretch) {
        let (sway, crest) = (self.between(25, 50), self.between(36, 60));
        let places = here.weave(260.0, 110.0, &[0.0, sway / 3.0, sway, -sway / 2.0, 0.0]);
        let nodes = places.iter().zip([26.0, 26.0, crest, 28.0, 16.0]);
        let nodes = list(nodes.map(|(at, above)| format!("(at: {at}, above: {above})")));
        self.draft.paths.push(format!("\"high rail\": Nodes({nodes})"));
        self.draft.thing(format!(
            "Spring(name: \"kicker\", at: {}, to: Rail(\"high rail\"))",
            here.at(110.0, 0.0)
        ));
        self.draft.thing("Rail(\"high rail\")".to_owned());
        self.gems("high rail", 3.0);
        self.draft.hint("Spring(\"kicker\"), Rail(\"high rail\")".to_owned());
    }

    fn triple_rail(&mut self, here: &Stretch) {
        let line = list(here.weave(100.0, 160.0, &[0.0, 12.0, -12.0, 0.0]));
        self.draft.paths.push(format!("\"triple\": Ground(points: {line}, above: 14)"));
        self.draft.thing("Rail(path: \"triple\", triple: true)".to_owned());
        for (from, right) in [(60, 0.0), (190, 9.0 * here.hand), (320, 0.0)] {
            self.draft.thing(format!(
                "Along(path: \"triple\", count: 3, spacing: 28, from: {from}, right: {right}, above: 3, thing: Gem())"
            ));
        }
        self.draft.thing(format!("Enemy(kind: Mortar, at: {})", here.at(420.0, 55.0)));
        self.draft.hint("Rail(\"triple\")".to_owned());
    }

    fn spring_chain(&mut self, here: &Stretch) {
        let places = here.weave(100.0, 150.0, &[0.0, 35.0, -35.0, 0.0]);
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

    fn slalom(&mut self, here: &Stretch) {
        let sway = self.between(16, 26);
        let line = list(here.weave(120.0, 140.0, &[sway, -sway, sway, -sway]));
        self.draft.paths.push(format!("\"slalom\": Ground(points: {line}, above: 20)"));
        self.draft.thing(
            "Along(path: \"slalom\", count: 4, thing: Gate(name: \"slalom\", radius: 22))"
                .to_owned(),
        );
        self.gems("slalom", 0.0);
        self.draft.hint("Follow(\"slalom\")".to_owned());
        self.draft.goal("Reach(\"slalom\")", "Thread the gates");
    }

    fn vertical_loop(&mut self, here: &Stretch) {
        let (at, heading, radius) =
            (here.at(180.0, 0.0), here.heading(180.0), self.between(40, 60));
        let (from, to) = (here.at(110.0, 65.0), here.at(250.0, 65.0));
        self.draft.paths.push(format!(
            "\"loop\": Loop(at: {at}, above: 16, heading: {heading}, radius: {radius})"
        ));
        self.draft
            .paths
            .push(format!("\"loop view\": Line(from: {from}, to: {to}, above: {radius})"));
        self.draft.thing("Camera(path: \"loop view\", near: \"loop\", shot: LookAt)".to_owned());
        self.autorun("loop");
    }

    fn corkscrew(&mut self, here: &Stretch) {
        let (at, turns) = (here.at(180.0, 20.0), here.hand * self.between(1, 2));
        let (heading, rise) =
            ((here.heading(180.0) - 90.0 * here.hand).rem_euclid(360.0), self.between(40, 60));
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
