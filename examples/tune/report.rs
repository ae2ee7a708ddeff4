//! How each pilot plays a level, as means over its wins. `treadwing run --seeds` says who wins.

use crate::stats::{Stats, hands_off};
use std::sync::Arc;
use treadwing::level::Level;
use treadwing::pilot::PilotKind;
use treadwing::sim::Tuning;

pub const HEADER: &str = "pilot   points/s   m/s landings treads  gems   top smashes missed";

pub fn print(level: &Arc<Level>, tuning: &Arc<Tuning>, seeds: u64) {
    let tries = [0, 1, 2, 3].map(|seed| hands_off(level, tuning, seed));
    let fraction = tries.iter().map(|it| it.0).sum::<f32>() / 4.0;
    let fell = tries.iter().filter(|it| it.1).count();
    let boss =
        if fell > 0 { format!(", and fells a boss in {fell} tries of 4") } else { String::new() };
    println!("{}: hands off earns {:.0}%{boss}", level.name, 100.0 * fraction);
    for kind in [PilotKind::Ace, PilotKind::Regular, PilotKind::Novice] {
        let runs: Vec<_> = (0..seeds).map(|seed| Stats::of(kind, level, tuning, seed)).collect();
        let wins: Vec<_> = runs.iter().filter(|it| it.is_won).collect();
        let mean =
            |of: fn(&Stats) -> f32| wins.iter().map(|it| of(it)).sum::<f32>() / wins.len() as f32;
        let percent =
            |part: fn(&Stats) -> f32, whole: fn(&Stats) -> f32| 100.0 * mean(part) / mean(whole);
        println!(
            "  {:8}{:6.0}{:6.0}{:9.1}{:6.0}%{:5.0}%{:5.0}%{:8.1}{:7.1}",
            format!("{kind:?}"),
            mean(|it| it.score as f32) / mean(|it| it.seconds),
            mean(|it| it.metres) / mean(|it| it.seconds),
            mean(|it| it.landings as f32),
            percent(|it| it.tread_seconds, |it| it.seconds),
            percent(|it| it.gem_points as f32, |it| it.points as f32),
            percent(|it| it.top_points as f32, |it| it.points as f32),
            mean(|it| it.smashes as f32),
            mean(|it| it.missed as f32),
        );
    }
}
