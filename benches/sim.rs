//! The simulation's speed: whole campaign levels against real time, and a tick against its crowd.

mod timing;

use std::fmt::Write;
use std::sync::Arc;
use treadwing::content::Campaign;
use treadwing::data::Bundle;
use treadwing::level::Loader;
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{Input, Outcome, RunSetup, Sim, Tuning};

fn load(files: &Bundle, path: &str) -> Sim {
    let level = Loader::default().load(files, path).expect("a sound level").level;
    Sim::new(level, Arc::new(Tuning::load(files).expect("sound tuning")), RunSetup::default())
}

/// What `treadwing run LEVEL --pilot ace` does, loading included.
fn times_real_time(name: &str) -> f64 {
    let mut played = 0.0;
    let seconds = timing::fastest(5, || {
        let mut sim = load(&Bundle::default(), &format!("levels/{name}.ron"));
        let mut pilot = Pilot::new(PilotKind::Ace, 0);
        while sim.outcome() == Outcome::Running && sim.time() < 600.0 {
            sim.tick(pilot.input(&sim));
        }
        played = f64::from(sim.time());
    });
    played / seconds
}

/// Seconds for a tick among `squads` of twelve enemies, with as many more shots in the air.
fn crowded_tick(squads: u32) -> f64 {
    let (mut paths, mut things) = (String::new(), String::new());
    for squad in 0..squads {
        let (x, z) = (900 + 130 * (squad % 10), 1900 - 130 * (squad / 10));
        let _ = write!(paths, r#""{squad}": Circle(at: ({x}, {z}), radius: 55),"#);
        let _ = write!(
            things,
            r#"Convoy(path: "{squad}", tanks: [Light, Light, Heavy, Light, Light, Heavy, Light, Light]),
            Enemy(Turret, ({x}, {z})), Enemy(Mortar, ({x}, {})), Enemy(Fighter, ({x}, {z})), Enemy(Drone, ({x}, {z})),"#,
            z + 20
        );
    }
    let level = format!(
        "(format: 1, terrain: (source: Noise(size: (3000, 3000), style: Hills), height: 20),
        start: (at: (900, 2100)), paths: {{{paths}}}, things: [{things}])"
    );
    // Every gun may fire at once and from anywhere, so that shots grow with the enemies.
    let tuning = include_str!("../assets/tuning.ron")
        .replace("pause: 0.5", "pause: 0.01")
        .replace("range: 240", "range: 2000")
        .replace("count: 3, assisted", "count: 250, assisted");
    let mut sim = load(
        &Bundle::default().with("crowd.ron", level).with("assets/tuning.ron", tuning),
        "crowd.ron",
    );
    const TICKS: u32 = 2400;
    let seconds = timing::fastest(5, || {
        sim.restart();
        (0..TICKS).for_each(|_| sim.tick(Input { x: 30, fire: true, ..Input::default() }));
    });
    seconds / f64::from(TICKS)
}

fn main() {
    for level in Campaign::load(&Bundle::default()).unwrap().levels {
        let name = level.name.as_str();
        println!("{name:<24} {:>6.0}× real time", times_real_time(name));
    }
    for squads in [2, 10] {
        let [few, many] = [squads, 10 * squads].map(crowded_tick);
        println!(
            "{} enemies: {:.1} µs a tick; ten times as many: {:.1}× that",
            12 * squads,
            few * 1e6,
            many / few
        );
    }
}
