//! Writes a level from a seed: encounters along one route, as text that an author could edit.

mod boss_cave;
mod convoys;
mod encounters;
mod fights;
pub mod hunt;
mod route;
mod text;
mod traversals;
mod tunnels;

use crate::content::{Content, GeneratorSettings};
use encounters::{Encounter, EncounterArea};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use route::{GeneratedRoute, RouteLeg};
use text::LevelText;

/// Metres before a leg's first encounter, and after its last.
const LEAD_IN: f32 = 400.0;
const LEAD_OUT: f32 = 220.0;
/// Metres along the first leg at which the craft starts, just over the top of a hill.
const START: f32 = 215.0;
/// Metres of mountain between one leg and the next.
const GAP: f32 = 620.0;
/// Metres a second along the route at par, which is about 1.2 times `regular`'s time.
const PACE: f32 = 54.0;

const NOUNS: [&str; 10] =
    ["run", "reach", "trail", "crossing", "pass", "road", "descent", "mile", "passage", "drift"];

struct Generator<'a> {
    random: Pcg32,
    world: &'a str,
    settings: &'a GeneratorSettings,
    text: LevelText,
}

fn begin(content: &Content, seed: u64) -> Generator<'_> {
    let mut random = Pcg32::seed_from_u64(seed);
    let worlds = &content.worlds.generators;
    let (world, settings) = &worlds[random.random_range(0..worlds.len())];
    Generator { random, world, settings, text: LevelText::default() }
}

/// The text of the level for this seed, which is the same on every platform.
pub fn generate(content: &Content, seed: u64) -> String {
    let mut generator = begin(content, seed);
    let has_boss = generator.random.random_bool(0.4);
    let plan = generator.plan(has_boss);
    let length_of = |encounters: &[Encounter]| encounters.iter().map(|it| it.length()).sum::<f32>();
    let lengths = plan.each_ref().map(|encounters| LEAD_IN + length_of(encounters) + LEAD_OUT);
    // On a bend, one branch of the fork would be shorter, and open to view.
    let all = plan.concat();
    let before = all.iter().take_while(|&&it| it != Encounter::Fork).count();
    let between = if before < plan[0].len() { 0.0 } else { LEAD_OUT + GAP + LEAD_IN };
    let fork = LEAD_IN + length_of(&all[..before]) + between;
    let straight = fork..fork + Encounter::Fork.length();
    let route = GeneratedRoute::new(&mut generator.random, &lengths, GAP, straight);

    generator.swells_on(&route.legs[0].name, 0.0, LEAD_IN, ", height: 40, length: 400");
    for (index, (leg, encounters)) in route.legs.iter().zip(&plan).enumerate() {
        generator.floor(leg, encounters.contains(&Encounter::Fork));
        let mut from = LEAD_IN;
        for &encounter in encounters {
            let (side, length) = (generator.pick(&[-1.0, 1.0]), encounter.length());
            generator.encounter(encounter, &EncounterArea { leg, from, length, side });
            from += length;
        }
        match route.legs.get(index + 1) {
            Some(next) => generator.tunnel_between(leg, next),
            None if has_boss => generator.boss_cave(leg),
            None => generator.finish(leg),
        }
    }
    let fights = if has_boss { 70.0 } else { 15.0 * f32::from(all.contains(&Encounter::Arena)) };
    generator.write(seed, &route, lengths.iter().sum::<f32>() / PACE + fights)
}

impl Generator<'_> {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.random).expect("no list of choices is empty").clone()
    }

    /// Whole numbers are easier to read in the level's text.
    fn random_whole(&mut self, low: i32, high: i32) -> f32 {
        self.random.random_range(low..=high) as f32
    }

    /// The encounters of each leg: a ride and then a convoy. A boss takes the place of one ride.
    fn plan(&mut self, has_boss: bool) -> [Vec<Encounter>; 2] {
        let (mut rides, stunt) = (Encounter::RIDES, self.pick(&Encounter::STUNTS));
        rides.shuffle(&mut self.random);
        let mut legs = [vec![rides[0], Encounter::Fork], vec![rides[1], Encounter::Chase]];
        legs[0].drain(..usize::from(has_boss));
        let place = self.pick(&[0, 1, 2]);
        legs[1].insert(place, stunt);
        legs.shuffle(&mut self.random);
        // An arena stops the craft, so nothing that needs speed comes after it.
        legs[1].extend((!has_boss && self.random.random_bool(0.3)).then_some(Encounter::Arena));
        legs
    }

    /// A road that follows the land, or a level valley, in which a fork's branches are equal.
    fn floor(&mut self, leg: &RouteLeg, has_fork: bool) {
        let (name, width) = (&leg.name, self.random_whole(15, 19) * 10.0);
        let bank = (self.settings.bank / 10.0).round() * 10.0 + self.random_whole(-3, 3) * 10.0;
        let (kind, slope) = if has_fork { ("Valley", "") } else { ("Road", ", slope: 3") };
        self.text.paths.push(format!("{name:?}: Ground({})", leg.points()));
        self.text
            .floors
            .push(format!("{kind}(path: {name:?}, width: {width}, bank: {bank}{slope})"));
        for kind in self.settings.props.iter().map(|prop| prop.value) {
            let (count, seed) =
                ((leg.length() / self.random_whole(60, 100)).round(), self.random_whole(1, 99));
            self.text.scenery.push(format!(
                "Scatter(kind: {kind}, count: {count}, near: {name:?}, seed: {seed})"
            ));
        }
    }

    fn finish(&mut self, leg: &RouteLeg) {
        let distance = leg.length() - 90.0;
        let (at, heading) = (leg.at(distance, 0.0), leg.heading(distance));
        self.text.thing(format!("Gate(name: \"home\", at: {at}, heading: {heading}, radius: 40)"));
        self.landmarks(leg, distance);
        self.text.goal("Reach(\"home\")", "Reach the gate");
    }

    /// A pair of tall props, to be seen from far off.
    fn landmarks(&mut self, leg: &RouteLeg, distance: f32) {
        let (kind, height) = (self.settings.landmark.value, self.random_whole(45, 70));
        for at in [-62.0, 62.0].map(|right| leg.at(distance, right)) {
            self.text.thing(format!("Prop(kind: {kind}, at: {at}, height: {height})"));
        }
    }

    fn write(mut self, seed: u64, route: &GeneratedRoute, par: f32) -> String {
        let (settings, first) = (self.settings, &route.legs[0]);
        let name = format!("{} {}", self.pick(&settings.adjectives), self.pick(&NOUNS));
        let (style, height) = self.pick(&settings.terrains);
        let (noise, scale) = (self.random_whole(1, 9999), self.random_whole(50, 75) * 10.0);
        // The sun stands ahead and to one side at the start, where it shows the land best.
        let sun =
            (first.heading(LEAD_IN) + self.pick(&[-45.0, -25.0, 25.0, 45.0])).rem_euclid(360.0);
        let (palette, elevation) = (self.world, self.random_whole(11, 22));
        let (start, heading, size) = (first.at(START, 0.0), first.heading(START), route.size);
        let opening = self.pick(&["above: 20", "above: 90", "form: Tread"]);
        format!(
            "// Generated from seed {seed}. Edit it like any other level: see docs/levels.md.
(
    format: 1,
    name: {name:?},
    palette: (like: {palette:?}, sun: ({sun}, {elevation})),
    terrain: (
        source: Noise(seed: {noise}, size: ({}, {}), scale: {scale}, style: {style:?}),
        height: {height},
        features: [
{}        ],
    ),
    start: (at: {start}, {opening}, heading: {heading}),
{}    par: {par:.0},
)
",
            size.x,
            size.y,
            self.text.features(),
            self.text.body(),
        )
    }
}
