//! A cave with a boss in it, to end a level. Swells round its rim give the speed to fight with.

use super::Generator;
use super::route::RouteLeg;
use super::text::block;

/// Each boss, with its path's radius and height, and whether that carries a rail.
pub const BOSSES: [(&str, u32, u32, bool); 3] =
    [("Crawler", 120, 0, false), ("Serpent", 160, 55, false), ("Citadel", 120, 30, true)];

impl Generator<'_> {
    pub(super) fn boss_cave(&mut self, leg: &RouteLeg) {
        self.tunnel(leg, "(at: (550, 950), pitch: 8, cave: \"lair\")");
        let (kind, radius, above, has_rail) = self.pick(&BOSSES);
        let seed = self.random_whole(1, 9999);
        let terrain = [
            format!("source: Noise(seed: {seed}, size: (1100, 1100), scale: 330, style: Spires)"),
            "height: 170".to_owned(),
            "features: [Valley(path: \"aisle\", bank: 60), Plateau(at: (550, 500), radius: 300, height: 10), \
             Swells(path: \"rim\", width: 70, bank: 40)]"
                .to_owned(),
        ];
        let paths = [
            "\"aisle\": Line(from: (550, 950), to: (550, 600))".to_owned(),
            "\"rim\": Circle(at: (550, 500), radius: 240, heading: 180)".to_owned(),
            format!("\"ring\": Circle(at: (550, 500), radius: {radius}, above: {above})"),
        ];
        let mut things = vec![
            "Checkpoint(at: (550, 840))".to_owned(),
            format!("Boss(kind: {kind}, path: \"ring\", name: \"boss\")"),
            "Scatter(kind: Crystal, count: 40)".to_owned(),
        ];
        things.extend(has_rail.then(|| "Rail(path: \"ring\", triple: true)".to_owned()));
        let fields = [
            block("terrain: (", &terrain, ')'),
            "roof: 170".to_owned(),
            block("paths: {", &paths, '}'),
            block("things: [", &things, ']'),
        ];
        self.text.caves.push(block("\"lair\": (", &fields, ')'));
        self.text.goal("Destroy(\"boss\")", &format!("Destroy the {}", kind.to_lowercase()));
    }
}
