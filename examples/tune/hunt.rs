//! How long each pilot lasts in the hunt, over many seeds.

use std::sync::Arc;
use treadwing::level::hunt_land;
use treadwing::pilot::{ForkChoice, Pilot, PilotKind};
use treadwing::sim::{DT, Outcome, RunSetup, Sim, Tuning};
use treadwing::task;

pub fn print(seeds: u64, tuning: &Arc<Tuning>) {
    println!("Medians, with the least and the most");
    println!("{:18} {:>20} {:>14} {:>10}", "pilot", "seconds", "lands", "score");
    for (name, kind, choice) in [
        ("idle", PilotKind::Idle, ForkChoice::AtRandom),
        ("novice", PilotKind::Novice, ForkChoice::AtRandom),
        ("regular, at random", PilotKind::Regular, ForkChoice::AtRandom),
        ("regular", PilotKind::Regular, ForkChoice::ByPrints),
        ("ace", PilotKind::Ace, ForkChoice::ByPrints),
    ] {
        let run = |seed| {
            let level = Arc::new(task::finish(hunt_land(seed, 1)));
            let mut sim = Sim::new(level, tuning.clone(), RunSetup { seed, assist: false });
            let mut pilot = Pilot::new(kind, seed).with_fork_choice(choice);
            while sim.outcome() == Outcome::Running {
                sim.tick(pilot.input(&sim));
            }
            let lands = sim.level().hunt.map_or(0, |land| land.number);
            [(sim.ticks() as f32 * DT) as u32, lands, sim.status().score]
        };
        let runs: Vec<_> = (0..seeds).map(run).collect();
        let [seconds, lands, scores] = [0, 1, 2].map(|figure| {
            let mut all: Vec<_> = runs.iter().map(|run| run[figure]).collect();
            all.sort_unstable();
            (all[all.len() / 2], format!("({} to {})", all[0], all[all.len() - 1]))
        });
        println!(
            "{name:18} {:>6} {:13} {:>3} {:10} {:>10}",
            seconds.0, seconds.1, lands.0, lands.1, scores.0
        );
    }
}
