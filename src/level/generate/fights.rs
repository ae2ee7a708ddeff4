//! Encounters with enemies that are not in a convoy.

use super::Generator;
use super::encounters::EncounterArea;

impl Generator<'_> {
    /// Armour to smash in the last trough of some swells. On the convoy's road, it would block that.
    pub(super) fn outpost(&mut self, area: &EncounterArea) {
        self.swells(area, ", vary: 0");
        let heading = (area.heading(area.length) + 180.0) % 360.0;
        for at in area.zigzag(area.length - 50.0, 22.0, &[24.0; 3]) {
            let kind = self.pick(&["Bunker", "Heavy"]);
            self.text.thing(format!(
                "Enemy(kind: {kind}, at: {at}, heading: {heading}, name: \"outpost\")"
            ));
        }
        for at in area.zigzag(area.length - 50.0, 20.0, &[-60.0, 62.0, -64.0, 58.0]) {
            let kind = self.pick(&["Hut", "Hut", "Silo", "Mast"]);
            self.text.thing(format!("Prop(kind: {kind}, at: {at}, heading: {heading})"));
        }
        self.text.bonus("outpost", "Smash the outpost at speed");
    }

    /// A turret on each downslope, and a fighter for a craft that keeps above them.
    pub(super) fn gauntlet(&mut self, area: &EncounterArea) {
        self.swells(area, ", vary: 0");
        let swell = area.length / 3.0;
        for at in area.zigzag(0.85 * swell, swell, &[18.0, -18.0, 18.0]) {
            self.text.thing(format!("Enemy(kind: Turret, at: {at}, name: \"turrets\")"));
        }
        let (at, heading) =
            (area.at(area.length, 0.0), (area.heading(area.length) + 180.0) % 360.0);
        self.text.thing(format!("Enemy(kind: Fighter, at: {at}, above: 70, heading: {heading})"));
        self.text.bonus("turrets", "Silence the turrets");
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
