//! Tools for tuning the rules and the levels. Run `cargo run --release --example tune -- --help`
//! in a checkout. They read the levels and the assets from disk.

#[path = "../../tests/rules/course.rs"]
mod course;
mod hunt;
mod pace;
mod report;
mod sheet;
#[path = "../../tests/rules/stats.rs"]
mod stats;

use clap::Parser;
use std::error::Error;
use std::sync::Arc;
use treadwing::app::platform::Disk;
use treadwing::level::Loader;
use treadwing::pilot::Search;
use treadwing::sim::{RunSetup, Sim, Tuning};

#[derive(Parser)]
enum Command {
    /// The pace of each way of playing, against level flight with Boost held.
    Pace {
        /// Runs that the search keeps after each step, or 0 for no search.
        #[arg(long, default_value_t = 16)]
        width: usize,
    },
    /// How each pilot does on some levels.
    Report {
        levels: Vec<String>,
        #[arg(long, default_value_t = 5)]
        seeds: u64,
    },
    /// How long each pilot lasts in the hunt.
    Hunt {
        #[arg(long, default_value_t = 100)]
        seeds: u64,
    },
    /// Draws a hunt's first 24 lands as one picture. It needs a display.
    Sheet {
        output: String,
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Metres along each land's left road.
        #[arg(long, default_value_t = 660.0)]
        distance: f32,
    },
    /// Searches for a level's best run, and prints it for `treadwing play --inputs`.
    Search {
        level: String,
        #[arg(long, default_value_t = 16)]
        width: usize,
        /// Metres of progress that a point is worth. With 0, it finds the quickest run.
        #[arg(long, default_value_t = 0.3)]
        score_weight: f32,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    let files = Disk::for_built_in_levels();
    let tuning = Arc::new(Tuning::load(&files).map_err(|it| it.to_string())?);
    let load = |path: &str| {
        Loader::default().load(&files, path).map(|it| it.level).map_err(|it| it.to_string())
    };
    match Command::parse() {
        Command::Pace { width } => pace::print(&files, width),
        Command::Report { levels, seeds } => {
            println!("{}", report::HEADER);
            for path in levels {
                report::print(&load(&path)?, &tuning, seeds);
            }
        }
        Command::Hunt { seeds } => hunt::print(seeds, &tuning),
        Command::Sheet { output, seed, distance } => sheet::write(seed, distance, &output, tuning)?,
        Command::Search { level, width, score_weight } => {
            let mut sim = Sim::new(load(&level)?, tuning, RunSetup::default());

            for input in (Search { width, score_weight, max_ticks: 36_000 }).run(&sim) {
                sim.tick(input);
                let [x, y] = input.stick().to_array();
                let word = |is_held, word| if is_held { word } else { "" };
                println!(
                    "1 {x:.3} {y:.3}{}{}",
                    word(input.fire, " fire"),
                    word(input.boost, " boost")
                );
            }
            eprintln!(
                "{:?} after {} ticks, score {}",
                sim.outcome(),
                sim.ticks(),
                sim.status().score
            );
        }
    }
    Ok(())
}
