//! Riding the land is faster than level flight with Boost held, and nothing else is.

use crate::course::Course;
use treadwing::data::Bundle;
use treadwing::pilot::PilotKind;

fn swells(seed: u64) -> Course {
    Course::swells(22.0, seed, &Bundle::default())
}

#[test]
fn skill_pays_on_swells() {
    for seed in 0..3 {
        let [ace, regular] =
            [PilotKind::Ace, PilotKind::Regular].map(|it| swells(seed).pilot(it, seed));
        assert!(ace >= 1.4 && ace > regular && regular >= 1.2, "{ace} and {regular} on {seed}");
    }
}

#[test]
fn the_search_finds_a_line_faster_than_aces() {
    let (found, ace) = (swells(7).search(12), swells(7).pilot(PilotKind::Ace, 0));
    assert!(found > ace.max(1.6), "{found} against {ace}");
}

#[test]
fn mashing_driving_and_open_air_gain_nothing() {
    for course in [swells(3), swells(4), Course::swells(0.0, 0, &Bundle::default())] {
        let mashed =
            [(0.15, 0.15), (0.4, 0.3), (0.7, 0.5), (1.2, 0.8)].map(|it| course.mashing(it.0, it.1));
        let flown = [(40.0, 30, 30), (150.0, 127, 30), (400.0, 20, 20)]
            .map(|it| course.in_open_air(it.0, it.1, it.2));
        let all = [&mashed[..], &flown, &[course.on_the_ground()]].concat();
        assert!(all.iter().all(|pace| (0.4..=1.0).contains(pace)), "{all:?}");
    }
}

#[test]
fn default_dunes_can_be_ridden() {
    let dunes = Course::on("source: Noise(seed: 5, size: (600, 4800))", &Bundle::default());
    assert!(dunes.pilot(PilotKind::Ace, 0) > 1.3);
}
