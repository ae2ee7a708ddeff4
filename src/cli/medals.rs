//! `treadwing medals`: a level's `par` and `medals`, from the pilots' runs.

use super::{CliError, output, source};
use crate::app::trial::{Trial, median, par_for, race_seconds};
use crate::pilot::PilotKind;
use crate::sim::{Outcome, Tuning, time_bonus};
use std::sync::Arc;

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
    // The ticks of each win, and its points without the time bonus.
    let wins_of = |pilot: PilotKind, seeds: u64| -> Vec<_> {
        let attempts =
            Trial::new(level.clone(), tuning.clone(), &[pilot], seeds).finished().attempts;
        let wins = attempts.into_iter().filter(|it| it.outcome == Outcome::Won);
        wins.map(|it| (it.ticks, it.score - it.time_bonus)).collect()
    };
    let no_win = |pilot| CliError::failed(format!("{}: `{pilot}` does not win", args.level));
    // Seed 0 is the run that a player races as `ace`'s ghost.
    let ace = wins_of(PilotKind::Ace, 1).pop().ok_or_else(|| no_win("ace"))?;
    let wins = wins_of(PilotKind::Regular, args.seeds);
    let ticks = median(wins.iter().map(|win| win.0)).ok_or_else(|| no_win("regular"))?;
    let par = par_for(ticks);
    let score = |&(ticks, points): &(u32, u32)| points + time_bonus(ticks, par, &tuning);
    let [regular, ace] = match level.race {
        Some(_) => [ticks, ace.0].map(race_seconds),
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
