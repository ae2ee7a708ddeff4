//! Good levels, damaged at random.

use crate::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use treadwing::level::Files;
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{Setup, Sim, Tuning};

const NUMBERS: &[&str] = &[
    "0", "-1", "0.1", "1", "3", "45", "-90", "90", "180", "499", "1e-30", "9999", "-99999",
    "9999999", "NaN",
];
const WORDS: &[&str] = &[
    "Gem", "Spring", "Light", "Turret", "Drone", "Serpent", "Citadel", "Tread", "Circle", "Lock",
    "true", "None", "above", "to",
];
const MARKS: &[&str] = &["", "(", ")", "]", ",", "\"", "/*", "é", "..", "'", "r#", "()"];

#[derive(Clone, Debug)]
enum Damage {
    Number(Index, &'static str),
    /// Puts one of the text's numbers, or names, in the place of another.
    SwapNumber(Index, Index),
    SwapName(Index, Index),
    Word(Index, &'static str),
    Mark(Index, &'static str),
    DropLine(Index),
    RepeatLine(Index),
}

fn damage() -> impl Strategy<Value = Damage> {
    let at = any::<Index>;
    prop_oneof![
        8 => (at(), select(NUMBERS)).prop_map(|(at, new)| Damage::Number(at, new)),
        3 => (at(), at()).prop_map(|(at, from)| Damage::SwapNumber(at, from)),
        2 => (at(), at()).prop_map(|(at, from)| Damage::SwapName(at, from)),
        1 => (at(), select(WORDS)).prop_map(|(at, new)| Damage::Word(at, new)),
        1 => (at(), select(MARKS)).prop_map(|(at, new)| Damage::Mark(at, new)),
        2 => at().prop_map(Damage::DropLine),
        1 => at().prop_map(Damage::RepeatLine),
    ]
}

/// Replaces one of the `pieces`, which are slices of `text`.
fn replaced<'a>(
    text: &str,
    pieces: impl Iterator<Item = &'a str>,
    at: Index,
    new: impl Fn(&[&str]) -> String,
) -> String {
    let pieces: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
    if pieces.is_empty() {
        return text.to_owned();
    }
    let old = at.get(&pieces);
    let start = old.as_ptr().addr() - text.as_ptr().addr();
    [&text[..start], &new(&pieces), &text[start + old.len()..]].concat()
}

fn damaged(text: &str, damage: &Damage) -> String {
    let numbers = text.split(|letter: char| !"-.0123456789".contains(letter));
    let (names, lines) = (text.split('"').skip(1).step_by(2), text.split_inclusive('\n'));
    match *damage {
        Damage::Number(at, new) => replaced(text, numbers, at, |_| new.into()),
        Damage::SwapNumber(at, from) => {
            replaced(text, numbers, at, |all| from.get(all).to_string())
        }
        Damage::SwapName(at, from) => replaced(text, names, at, |all| from.get(all).to_string()),
        Damage::Word(at, new) => {
            replaced(text, text.split(|letter: char| !letter.is_alphabetic()), at, |_| new.into())
        }
        Damage::Mark(at, new) => replaced(text, text.matches(|_| true), at, |_| new.into()),
        Damage::DropLine(at) => replaced(text, lines, at, |_| String::new()),
        Damage::RepeatLine(at) => replaced(text, lines, at, |all| at.get(all).repeat(2)),
    }
}

/// Each file that can be damaged, with a level that uses it.
fn victims() -> Vec<(&'static str, &'static str)> {
    let parts = [
        "levels/examples/sampler/dive.ron",
        "levels/examples/sampler/lair.ron",
        "levels/examples/sampler.ron",
    ];
    let levels = Bundle::playable().into_iter().map(|level| (level, level));
    levels.chain(parts.map(|part| (part, parts[2]))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_level_gives_a_located_error_or_runs(
        (file, level) in select(victims()),
        damages in prop::collection::vec(damage(), 1..=3),
        kind in select(&[PilotKind::Ace, PilotKind::Random][..]),
    ) {
        let text = String::from_utf8(Bundle::default().read(file, u64::MAX).unwrap().to_vec()).unwrap();
        let text = damages.iter().fold(text, |text, damage| damaged(&text, damage));
        let files = Bundle::default().with(file, &text);
        let level = match Loader::default().load(&files, level) {
            Ok(loaded) => loaded.level,
            Err(problems) => {
                let said = problems.to_string();
                prop_assert_eq!(said.matches("--> levels/").count(), problems.errors() + problems.warnings(), "{}", said);
                return Ok(());
            }
        };
        let mut sim = Sim::new(level, Arc::new(Tuning::load(&files).unwrap()), Setup::default());
        let mut pilot = Pilot::new(kind, 1);
        for tick in 0..1000 {
            let input = pilot.input(&sim);
sim.tick(input);
            let craft = sim.craft();
            let mut is_finite = craft.pose.matrix().is_finite() && craft.velocity.is_finite();
            if tick % 50 == 49 {
                for zone in (0..sim.level().zones.len()).map(treadwing::level::ZoneId) {
                    sim.bodies(zone, |body| is_finite &= body.pose.matrix().is_finite());
                }
            }
            prop_assert!(is_finite, "at tick {}, in:\n{}", tick, text);
        }
    }
}
