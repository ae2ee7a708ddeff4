//! Levels from seeds.

use crate::*;
use glam::{Vec3, Vec3Swizzles};
use std::collections::BTreeSet;
use treadwing::content::Content;
use treadwing::level::{ZoneId, extrema};
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{Outcome, RunSetup, Sim, TICKS_PER_SECOND, Tuning};

pub fn generate(seed: u64) -> String {
    treadwing::level::generate(Content::built_in(), seed)
}

/// Players share seeds, so a seed's level must stay the same from release to release.
#[test]
fn a_seed_keeps_its_level() {
    let texts: String = (0..40).map(generate).collect();
    assert_eq!(xxhash_rust::xxh3::xxh3_64(texts.as_bytes()), 6_338_592_549_888_161_849);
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
    let beats = |text: &String| -> Vec<String> {
        let things = text.lines().skip_while(|line| *line != "    things: [");
        let things = things.take_while(|line| *line != "    ],");
        things.filter_map(|line| Some(line.split_once('(')?.0.to_owned())).collect()
    };
    assert!(texts.iter().map(beats).collect::<BTreeSet<_>>().len() >= 60);
    let openings = ["above: 20, heading", "above: 90, heading", "form: Tread"];
    assert!(openings.iter().all(|opening| texts.iter().any(|text| text.contains(opening))));
    assert_eq!(generate(5), texts[5]);
}

#[test]
fn ace_wins_generated_levels_which_have_no_warnings() {
    let tuning = Arc::new(Tuning::load(&Bundle::default()).unwrap());
    let is_won = |&seed: &u64| {
        let mut sim = Sim::new(clean(generate(seed)), tuning.clone(), RunSetup::default());
        let mut pilot = Pilot::new(PilotKind::Ace, 0);
        while sim.outcome() == Outcome::Running && sim.ticks() < 300 * TICKS_PER_SECOND {
            let input = pilot.input(&sim);
            sim.tick(input);
        }
        sim.outcome() == Outcome::Won
    };
    let lost: Vec<_> = (0..99).chain([u64::MAX]).filter(|seed| !is_won(seed)).collect();
    assert!(lost.is_empty(), "ace does not win {lost:?}");
}

#[test]
fn at_a_fork_both_branches_have_swells_and_the_convoy_is_out_of_sight() {
    let tuning = Arc::new(Tuning::load(&Bundle::default()).unwrap());
    for seed in 0..24 {
        let level = clean(generate(seed));
        let ground = &level.zones[0].land().unwrap().floor;
        let sim = Sim::new(level.clone(), tuning.clone(), RunSetup::default());
        let branch = |side| level.paths.iter().find(|it| it.name.ends_with(side)).unwrap();
        let mut counts = Vec::new();
        for path in ["left", "right"].map(|side| &branch(side).path) {
            assert!(extrema(path, ground).iter().filter(|it| it.is_crest).count() >= 5, "{seed}");
            // Here the branches' floors have not yet parted.
            let (eye, mut count) = (path.position(150.0) + Vec3::Y * 35.0, 0);
            sim.dynamic_bodies(ZoneId::SURFACE, |body| {
                let on_path = path.closest_flat(body.centre.xz());
                if on_path.gap < 40.0 && (400.0..1600.0).contains(&on_path.distance) {
                    assert!(!sim.is_clear(ZoneId::SURFACE, eye, body.centre), "seed {seed}");
                    count += usize::from(on_path.distance > 950.0);
                }
            });
            counts.push(count);
        }
        assert!(
            counts.contains(&0) && counts.iter().any(|&count| count >= 4),
            "{seed}: {counts:?}"
        );
    }
}
