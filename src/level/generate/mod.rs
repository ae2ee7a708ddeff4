//! Writes a level from a seed: encounters along one route, as text that an author could edit.

mod boss_cave;
mod encounters;
mod fights;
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

/// Metres of clear air at the start of a leg and before its end.
const LEAD_IN: f32 = 170.0;
const LEAD_OUT: f32 = 170.0;
/// Metres of mountain between one leg and the next.
const GAP: f32 = 620.0;
/// Metres a second along the route in a good run, including fights.
const PACE: f32 = 46.0;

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

/// The name of the world that this seed's level is in.
pub fn generated_world(content: &Content, seed: u64) -> &str {
    begin(content, seed).world
}

/// The text of the level for this seed, which is the same on every platform.
pub fn generate(content: &Content, seed: u64) -> String {
    let mut generator = begin(content, seed);
    let has_boss = generator.random.random_bool(0.4);
    let plan = generator.plan(has_boss);
    let length_of = |encounters: &Vec<Encounter>| {
        encounters.iter().map(|encounter| encounter.length()).sum::<f32>()
    };
    let lengths: Vec<_> =
        plan.iter().map(|encounters| LEAD_IN + length_of(encounters) + LEAD_OUT).collect();
    let route = GeneratedRoute::new(&mut generator.random, &lengths, GAP);

    for (index, (leg, encounters)) in route.legs.iter().zip(&plan).enumerate() {
        generator.valley(leg);
        let (mut from, next) = (LEAD_IN, route.legs.get(index + 1));
        for (place, &encounter) in (1..).zip(encounters) {
            let (side, beyond) =
                (generator.pick(&[-1.0, 1.0]), next.filter(|_| place == encounters.len()));
            generator.encounter(encounter, &EncounterArea { leg, from, side, beyond });
            from += encounter.length();
        }
        match next {
            Some(next) => generator.tunnel_between(leg, next),
            None if has_boss => generator.boss_cave(leg),
            None => generator.finish(leg),
        }
    }
    let par = lengths.iter().sum::<f32>() / PACE + 9.0 * plan.len() as f32;
    generator.write(seed, &route, par + if has_boss { 45.0 } else { 0.0 })
}

impl Generator<'_> {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.random).expect("no list of choices is empty").clone()
    }

    /// Whole numbers are easier to read in the level's text.
    fn random_whole(&mut self, low: i32, high: i32) -> f32 {
        self.random.random_range(low..=high) as f32
    }

    /// The encounters of each leg: a chase first, and then traversals and fights alternately.
    fn plan(&mut self, has_boss: bool) -> Vec<Vec<Encounter>> {
        let (mut traversals, mut fights) = (Encounter::TRAVERSALS, Encounter::FIGHTS);
        traversals.shuffle(&mut self.random);
        // The opening chase must not end in a side view.
        if matches!(traversals[0], Encounter::SideRun) {
            traversals.swap(0, 1);
        }
        fights.shuffle(&mut self.random);
        let turns = traversals.into_iter().zip(fights).flat_map(<[Encounter; 2]>::from);
        let mut encounters = [Encounter::Chase].into_iter().chain(turns);
        let counts: &[usize] = match has_boss {
            true => self.pick(&[&[3, 2][..], &[2, 3], &[3, 3], &[2, 4]]),
            false => {
                self.pick(&[&[3, 2, 3][..], &[2, 3, 3], &[3, 3, 2], &[4, 4], &[5, 3], &[3, 4]])
            }
        };
        counts.iter().map(|&count| encounters.by_ref().take(count).collect()).collect()
    }

    fn valley(&mut self, leg: &RouteLeg) {
        let (name, width) = (&leg.name, self.random_whole(15, 21) * 10.0);
        let tens = (self.settings.bank / 10.0).round() as i32;
        let bank = self.random_whole(tens - 3, tens + 3) * 10.0;
        let rise = self.random_whole(0, 4) * 10.0;
        self.text.paths.push(format!("{name:?}: Ground({})", leg.points()));
        self.text
            .valleys
            .push(format!("Valley(path: {name:?}, width: {width}, bank: {bank}, rise: {rise})"));
        for kind in self.settings.props.iter().map(|prop| prop.value) {
            let (count, seed) =
                ((leg.length() / self.random_whole(40, 80)).round(), self.random_whole(1, 99));
            self.text.scenery.push(format!(
                "Scatter(kind: {kind}, count: {count}, near: {name:?}, seed: {seed})"
            ));
        }
    }

    fn finish(&mut self, leg: &RouteLeg) {
        let distance = leg.length() - 90.0;
        let (at, heading) = (leg.at(distance, 0.0), leg.heading(distance));
        self.text.thing(format!("Gate(name: \"home\", at: {at}, heading: {heading}, radius: 32)"));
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
        let (start, heading, size) = (first.at(90.0, 0.0), first.heading(90.0), route.size);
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
    start: (at: {start}, above: 28, heading: {heading}),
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
