//! `treadwing medals`: a level's `par` and `medals`, from the pilots' runs.

use super::{CliError, driver, output, source};
use crate::app::{Driver, Run};
use crate::pilot::PilotKind;
use crate::sim::{DT, Outcome, RunSetup, TICKS_PER_SECOND, Tuning, time_bonus};
use std::sync::Arc;

/// Par as a multiple of `regular`'s time, so that most wins gain something by being quicker.
const PAR_FACTOR: f32 = 1.2;

#[derive(clap::Args)]
pub struct MedalsArgs {
    /// A file, or the name of a built-in level
    level: String,
    /// How many runs `regular` makes. The median of its wins counts
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
}

pub fn run(args: MedalsArgs) -> Result<(), CliError> {
    let (disk, level) = source::load(&args.level, &[])?;
    let tuning = Arc::new(Tuning::load(&disk)?);
    // The ticks of a win, and its points without the time bonus.
    let win = |pilot: PilotKind, seed: u64| {
        let setup = RunSetup { seed, assist: false };
        let mut run = Run::new(level.clone(), tuning.clone(), setup, Driver::Pilot(pilot));
        while !run.is_over() && run.elapsed() < driver::tick_limit(&run) {
            run.tick_unseen();
        }
        let score = run.sim.score_summary();
        (run.sim.outcome() == Outcome::Won)
            .then(|| (run.sim.ticks(), score.total - score.time_bonus))
    };
    let no_win = |pilot| CliError::failed(format!("{}: `{pilot}` does not win", args.level));
    // Seed 0 is the run that a player races as `ace`'s ghost.
    let ace = win(PilotKind::Ace, 0).ok_or_else(|| no_win("ace"))?;
    let wins: Vec<_> = (0..args.seeds).filter_map(|seed| win(PilotKind::Regular, seed)).collect();
    let ticks = median(wins.iter().map(|win| win.0)).ok_or_else(|| no_win("regular"))?;
    let par = (ticks as f32 * DT * PAR_FACTOR).ceil();
    let score = |&(ticks, points): &(u32, u32)| points + time_bonus(ticks, par, &tuning);
    let [regular, ace] = match level.race {
        // Three decimals are enough to tell one tick from the next.
        Some(_) => [ticks, ace.0].map(|ticks| f64::from(ticks * 1000 / TICKS_PER_SECOND) / 1000.0),
        None => [median(wins.iter().map(score)).unwrap_or(0), score(&ace)].map(f64::from),
    };
    let lesser = if level.race.is_some() { regular.max(ace) } else { regular.min(ace) };
    if lesser != regular {
        output::warn(format!(
            "warning: `regular` beats `ace`, with {regular}, so it counts as {ace}"
        ));
    }
    output::print(|out| writeln!(out, "par: {par}, medals: (regular: {lesser}, ace: {ace}),"))
}

fn median(values: impl Iterator<Item = u32>) -> Option<u32> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
