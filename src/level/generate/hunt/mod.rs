//! The hunt's lands. Each is a level of its own, made from the hunt's seed and its number alone.
//!
//! A land has a tunnel that arrives and two that leave. Those two have the same walls as the next
//! land's arrival, so the simulation can swap levels inside them. Their unseen ends meet in a small
//! spare zone.

mod layout;
mod light;
mod relief;
mod set_pieces;
mod squads;
mod tunnel;

use super::text::{LevelText, block};
use super::{Generator, NOUNS};
use crate::content::Content;
use crate::data::{Bundle, Report};
use crate::level::heightfield_cache::HeightfieldCache;
use crate::level::{Budget, GroupId, HuntLand, Level, PathId, ZoneId, build, fingerprint};
use crate::task;
use layout::{FORK, Layout, SIDES};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// Raise this with any change to the lands or the clock. Records from before are then earlier ones.
const HUNT_VERSION: u32 = 1;
/// Of this many lands, the last has a boss and one is a cave.
const CYCLE: u32 = 4;
/// The zone in which the tunnels' unseen ends meet. Its short sight saves meshing it.
const SPARE_ZONE: &str = "terrain: (source: Flat(size: (400, 400)))";
const SPARE_SIGHT: f32 = 50.0;
/// Each seeds one attempt at a land's layout.
const LAYOUT_NAMES: [&str; 4] = ["land", "land 2", "land 3", "land 4"];

/// Which land of which hunt.
#[derive(Clone, Copy)]
struct LandKey {
    seed: u64,
    /// From 1.
    number: u32,
}

impl LandKey {
    fn next(self) -> Self {
        Self { number: self.number + 1, ..self }
    }

    fn random(self, purpose: &str) -> Pcg32 {
        Pcg32::seed_from_u64(fingerprint(&(self.seed, self.number, purpose)))
    }

    /// A choice that no land near this one shares: each goes through them all before any repeats.
    fn deal<T: Copy>(self, purpose: &str, choices: &[T]) -> T {
        let mut deck = choices.to_vec();
        deck.shuffle(&mut Self { number: 0, ..self }.random(purpose));
        // A deck as long as the cycle is shifted each time, or every boss would get the same choice.
        let index = self.number as usize - 1;
        let shift = if deck.len() == CYCLE as usize { index / deck.len() } else { 0 };
        deck[(index + shift) % deck.len()]
    }

    fn has_boss(self) -> bool {
        self.number.is_multiple_of(CYCLE)
    }

    /// The first land is always in the open.
    fn is_cave(self) -> bool {
        let cycle = Self { number: (self.number - 1) / CYCLE, ..self };
        (self.number - 1) % CYCLE == cycle.random("cave").random_range(1..CYCLE)
    }

    fn generator(self, purpose: &str) -> Generator<'static> {
        let worlds: Vec<_> = Content::built_in().worlds.generators.iter().collect();
        let (world, settings) = self.deal("world", &worlds);
        Generator { random: self.random(purpose), world, settings, text: LevelText::default() }
    }
}

/// It is the same in every land, since a record or a replay is of the whole hunt.
pub fn hunt_fingerprint(seed: u64) -> u64 {
    fingerprint(&("hunt", HUNT_VERSION, seed))
}

/// The world of a hunt's first land.
pub fn hunt_world(seed: u64) -> &'static str {
    LandKey { seed, number: 1 }.generator("land").world
}

/// A land's layouts, as levels' texts that use only what is built in. A random layout might be an
/// invalid level, and the run must go on, so there are several to try in turn.
pub fn hunt_layouts(seed: u64, number: u32) -> impl Iterator<Item = String> {
    let key = LandKey { seed, number };
    LAYOUT_NAMES.into_iter().map(move |name| {
        let mut land = key.generator(name);
        let layout = Layout::new(&mut land.random, key.has_boss());
        let terrain = land.relief(key, &layout);
        let richer = land.squads(key, &layout);
        land.set_pieces(key, &layout, richer);
        land.write_land(key, &layout, &terrain)
    })
}

pub async fn hunt_land(seed: u64, number: u32) -> Level {
    let (_, mut level) = first_valid_layout(hunt_layouts(seed, number)).await;
    describe(&mut level, LandKey { seed, number });
    level
}

/// Its text, and its level.
pub async fn first_valid_layout(layouts: impl Iterator<Item = String>) -> (String, Level) {
    let mut errors = String::new();
    for text in layouts {
        task::yield_now().await;
        let files = Bundle::default().with("hunt.ron", &text);
        let (cache, mut report) = (&mut HeightfieldCache::default(), Report::for_generated_text());
        let (content, budget) = (Content::built_in(), Budget::default());
        match build::level(&files, "hunt.ron", content, budget, cache, &mut report).await {
            Some((level, _)) if !report.has_errors() => return (text, level),
            _ => errors = report.finish().to_string(),
        }
    }
    unreachable!("a hunt's land has no valid layout:\n{errors}");
}

fn describe(level: &mut Level, key: LandKey) {
    let zone = ZoneId(key.is_cave().into());
    let road = |side: &str| {
        let named = level.paths.iter().position(|it| it.name == format!("{side} road"));
        PathId(named.expect("each side has a road"))
    };
    let departed = level.groups.iter().position(|it| it.name == squads::DEPARTED).map(GroupId);
    level.hunt = Some(HuntLand {
        seed: key.seed,
        number: key.number,
        zone,
        roads: SIDES.map(road),
        departed,
        swap_depth: tunnel::swap_depth(key.next()),
    });
    (level.name, level.fingerprint) = (format!("Hunt {}", key.seed), hunt_fingerprint(key.seed));
    level.zones[zone.0].name = format!("land {}", key.number);
    let spare = &mut level.zones[1 - zone.0];
    (spare.name, spare.palette.sight) = ("spare".into(), SPARE_SIGHT);
    light::vary(&mut level.zones[zone.0].palette, key, key.generator("land").world);
}

impl Generator<'_> {
    /// `terrain` is the fields of the land's terrain, but for its features.
    fn write_land(mut self, key: LandKey, layout: &Layout, terrain: &str) -> String {
        let title = format!("{} {}", self.pick(&self.settings.adjectives), self.pick(&NOUNS));
        let tunnels = self.hunt_tunnels(key, layout);
        if key.number == 1 {
            self.lesson(layout);
        }
        let (start, heading) = (layout.trunk.at(40.0, 0.0), layout.trunk.heading(40.0));
        // The sun stands ahead or to one side, where it shows the land best.
        let sun = (layout.trunk.heading(FORK) + self.random_whole(-100, 100)).rem_euclid(360.0);
        let (world, elevation) = (self.world, self.random_whole(9, 26));
        let land = format!(
            "terrain: ({terrain}, features: [\n{}]),\n{}",
            self.text.features(),
            self.text.body()
        );
        let (surface, cave) = match key.is_cave() {
            true => (
                format!("{SPARE_ZONE},"),
                format!("roof: {}, {land}", self.random_whole(14, 19) * 10.0),
            ),
            false => (
                format!("start: (at: {start}, above: 30, heading: {heading}), {land}"),
                SPARE_ZONE.into(),
            ),
        };
        let [left, right] = SIDES.map(|side| tunnel::name(key.next(), side));
        let title = format!("Land {}  ·  {title}", key.number);
        let boss = format!(
            "(task: Destroy(\"boss\"), text: \"{title}\", then: [Open({left:?}), Open({right:?})])"
        );
        let leave = format!("(task: Any([Pass({left:?}), Pass({right:?})]), text: \"{title}\")");
        let goals: Vec<_> = key.has_boss().then_some(boss).into_iter().chain([leave]).collect();
        format!(
            "(\nformat: 1,\npalette: (like: {world:?}, sun: ({sun}, {elevation})),\n{surface}\n\
             caves: {{\"cave\": ({cave})}},\n{},\n{},\n)\n",
            block("tunnels: {", &tunnels, '}'),
            block("goals: [", &goals, ']'),
        )
    }

    fn lesson(&mut self, layout: &Layout) {
        for (distance, text) in [
            (60.0, "The clock is running. Every kill adds time"),
            (FORK - 150.0, "The trail forks. Wider, more and glowing prints lead to more kills"),
        ] {
            let at = layout.trunk.at(distance, 0.0);
            self.text.thing(format!("Prompt(text: {text:?}, at: {at}, radius: 160)"));
        }
    }
}
