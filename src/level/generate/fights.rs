//! Encounters with enemies. Bolts have a long range, so enemies are near the end of each area.

use super::Generator;
use super::encounters::EncounterArea;
use super::route::list;

impl Generator<'_> {
    pub(super) fn convoy(&mut self, area: &EncounterArea, name: &str, is_armoured: bool) {
        let sway = self.random_whole(14, 30);
        let road =
            list(area.zigzag(-60.0, 100.0, &[0.0, sway, -sway, sway, -sway, sway / 2.0, 0.0]));
        let mut tanks = vec!["Light"; self.random_whole(3, 5) as usize];
        let head_start =
            if is_armoured { self.random_whole(8, 12) } else { self.random_whole(19, 23) };
        if is_armoured {
            tanks[0] = "Heavy";
            self.text.wave(name);
        }
        let (tanks, tunnel) = (list(tanks), self.text.next_tunnel());
        let escape = area.beyond.map(|leg| format!(", into: {tunnel:?}, onward: {:?}", leg.name));
        let escape = escape.unwrap_or_default();
        self.text.paths.push(format!("\"{name} road\": Ground({road})"));
        self.text.thing(format!(
            "Convoy(name: {name:?}, path: \"{name} road\", tanks: {tanks}, head_start: {head_start}{escape})"
        ));
        self.text.goal(&format!("Destroy({name:?})"), &format!("Run down the {name}"));
    }

    pub(super) fn dogfight(&mut self, area: &EncounterArea) {
        let count = self.random_whole(2, 3) as usize;
        for at in area.zigzag(240.0, 50.0, &[-35.0, 35.0, 0.0][..count]) {
            let (above, heading) =
                (self.random_whole(40, 70), (area.heading(300.0) + 180.0) % 360.0);
            self.text.thing(format!(
                "Enemy(kind: Fighter, at: {at}, above: {above}, heading: {heading}, name: \"fighters\")"
            ));
        }
        self.text.goal("Destroy(\"fighters\")", "Shoot down the fighters");
    }

    pub(super) fn outpost(&mut self, area: &EncounterArea) {
        let heading = (area.heading(250.0) + 180.0) % 360.0;
        for at in area.zigzag(170.0, 60.0, &[28.0, -30.0, 12.0]) {
            let kind = self.pick(&["Bunker", "Heavy"]);
            self.text.thing(format!(
                "Enemy(kind: {kind}, at: {at}, heading: {heading}, name: \"outpost\")"
            ));
        }
        for at in area.zigzag(160.0, 45.0, &[-60.0, 62.0, -64.0, 58.0]) {
            let kind = self.pick(&["Hut", "Hut", "Silo", "Mast"]);
            self.text.thing(format!("Prop(kind: {kind}, at: {at}, heading: {heading})"));
        }
        self.text.goal("Destroy(\"outpost\")", "Land and shell the outpost");
    }

    /// Turrets on both sides of a low line of gems.
    pub(super) fn gauntlet(&mut self, area: &EncounterArea) {
        for at in area.zigzag(140.0, 70.0, &[34.0, -34.0, 34.0, -34.0]) {
            self.text.thing(format!("Enemy(kind: Turret, at: {at}, name: \"turrets\")"));
        }
        let line = list(area.zigzag(60.0, 100.0, &[0.0, -14.0, 14.0, 0.0]));
        self.text.paths.push(format!("\"low line\": Ground(points: {line}, above: 9)"));
        self.gems("low line", 0.0);
        self.text.goal("Destroy(\"turrets\")", "Silence the turrets");
    }

    /// A tank fight seen from above.
    pub(super) fn arena(&mut self, area: &EncounterArea) {
        let (centre, heading) = (area.at(200.0, 0.0), area.heading(200.0));
        self.text.thing(format!("Arena(at: {centre}, radius: 120, heading: {heading})"));
        for at in area.zigzag(210.0, 30.0, &[-45.0, 45.0, 0.0]) {
            self.text.thing(format!("Enemy(kind: Heavy, at: {at}, name: \"tanks\")"));
        }
        for at in area.zigzag(150.0, 25.0, &[30.0, -25.0]) {
            self.text.thing(format!("Prop(kind: Rock, at: {at}, height: 10)"));
        }
        self.text.goal("Destroy(\"tanks\")", "Outgun the tanks");
    }
}
