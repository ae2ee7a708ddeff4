//! Levels from seeds.

use crate::*;
use std::collections::BTreeSet;
use treadwing::content::Content;
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{Outcome, Setup, Sim, TICKS_PER_SECOND, Tuning};

pub fn generate(seed: u64) -> String {
    treadwing::level::generate(Content::built_in(), seed)
}

/// Players share seeds, so a seed's level must stay the same from release to release.
#[test]
fn a_seed_keeps_its_level() {
    let texts: String = (0..40).map(generate).collect();
    assert_eq!(xxhash_rust::xxh3::xxh3_64(texts.as_bytes()), 10_576_682_485_033_863);
}

#[test]
fn seeds_differ_in_world_land_and_beats() {
    let texts: Vec<_> = (0..100).map(generate).collect();
    let kinds = |field: &str| {
        let word = |rest: &str| rest.split([',', ')']).next().unwrap().to_owned();
        let words = |text: &String| text.split(field).skip(1).map(word).collect::<Vec<_>>();
        texts.iter().map(words).collect::<BTreeSet<_>>().len()
    };
    assert_eq!(kinds("like: "), 4);
    assert!(kinds("style: ") >= 8);
    assert!(kinds("task: ") >= 60);
    assert_eq!(generate(5), texts[5]);
}

#[test]
fn ace_wins_generated_levels_which_have_no_warnings() {
    let tuning = Arc::new(Tuning::load(&Bundle::default()).unwrap());
    let is_won = |&seed: &u64| {
        let mut sim = Sim::new(clean(generate(seed)), tuning.clone(), Setup::default());
        let mut pilot = Pilot::new(PilotKind::Ace, 0);
        while sim.outcome() == Outcome::Running && sim.ticks() < 300 * TICKS_PER_SECOND {
            let input = pilot.input(&sim);
            sim.tick(input);
        }
        sim.outcome() == Outcome::Won
    };
    let lost: Vec<_> = (0..99).chain([u64::MAX]).filter(|seed| !is_won(seed)).collect();
    assert!(lost.len() <= 2, "ace does not win {lost:?}");
}
