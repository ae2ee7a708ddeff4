//! `treadwing run`: simulates with no window.

use super::driver::{self, DriverArgs};
use super::{CliError, csv, output};
use crate::app::mode::Summary;
use crate::app::trial::{PILOTS, Trial};
use crate::app::{Run, format};
use crate::sim::{EventKind, Medal, Outcome, Tuning};
use crate::sound::OfflineMix;
use glam::Vec3;
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct RunArgs {
    /// A file, `hunt`, or the name of a built-in level such as 01-first-tracks
    level: String,
    #[command(flatten)]
    driver: DriverArgs,
    /// Stop after this many ticks, at 120 a second [default: ten minutes, or a replay's length]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Print the result and every event as one JSON object
    #[arg(long)]
    json: bool,
    /// Write the craft's state at each tick
    #[arg(long, value_name = "FILE.csv")]
    trace: Option<PathBuf>,
    /// Write the track prints that are left at the end
    #[arg(long, value_name = "FILE.csv")]
    prints: Option<PathBuf>,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the run's sound
    #[arg(long, value_name = "FILE.wav")]
    sound: Option<PathBuf>,
    /// Fly ace, regular and novice, or --pilot, on this many seeds, and sum up each pilot's runs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1000))]
    #[arg(conflicts_with_all = ["replay", "inputs", "seed", "ticks", "json", "trace", "prints", "record", "sound"])]
    seeds: Option<u64>,
}

#[derive(Serialize)]
struct RunReport {
    outcome: Outcome,
    ticks: u32,
    score: u32,
    medal: Medal,
    digest: String,
    /// How many a hunt entered.
    #[serde(skip_serializing_if = "Option::is_none")]
    lands: Option<u32>,
    /// Why the result was taken from the replay, and not simulated.
    #[serde(skip_serializing_if = "Option::is_none")]
    stale: Option<String>,
    events: Vec<LoggedEvent>,
}

#[derive(Serialize)]
struct LoggedEvent {
    tick: u32,
    #[serde(flatten)]
    kind: EventKind,
    zone: String,
    at: Vec3,
}

pub fn run(args: RunArgs) -> Result<(), CliError> {
    let outputs = [&args.trace, &args.prints, &args.record, &args.sound];
    let outputs: Vec<_> = outputs.into_iter().filter_map(Option::as_deref).collect();
    let found = args.driver.find(&args.level, &outputs)?;
    let (level, disk) = (found.load(0, &outputs)?, found.disk);
    if let Some(seeds) = args.seeds {
        if level.hunt.is_some() {
            return Err(CliError::usage("each seed is another hunt, so give one with --seed"));
        }
        let pilots = args.driver.pilot.map_or(PILOTS.into(), |pilot| vec![pilot]);
        let trial = Trial::new(level, Tuning::load(&disk)?.into(), &pilots, seeds).finished();
        return output::print(|out| writeln!(out, "{}", trial.lines().join("\n")));
    }
    let mut run = args.driver.start(level, &disk, &outputs)?;
    let limit = args.ticks.unwrap_or(driver::tick_limit(&run));
    let mut events = Vec::new();
    let mut mix = args.sound.as_ref().map(|path| (path, OfflineMix::new(&run.sim)));
    let mut step = |run: &mut Run| {
        let goes_on = !run.is_over() && run.elapsed() < limit;
        if goes_on {
            run.tick_unseen();
            mix.iter_mut().for_each(|(_, mix)| mix.tick(&run.sim));
            if args.json && run.stale_replay().is_none() {
                events.extend(logged_events(run));
            }
        }
        goes_on
    };
    if let Some(path) = &args.trace {
        output::write(path, |out| {
            writeln!(out, "{}", csv::TRACE_HEADER)?;
            while step(&mut run) {
                csv::trace_row(out, &run)?;
            }
            Ok(())
        })?;
    }
    while step(&mut run) {}

    if let Some((_, why)) = run.stale_replay()
        && (args.prints.is_some() || args.sound.is_some())
    {
        return Err(CliError::failed(format!("{why}, and a replay holds no prints or sound")));
    }
    driver::warn_if_stale(&run);
    if let Some(path) = &args.prints {
        output::write(path, |out| csv::prints(out, &run.sim))?;
    }
    if let Some(path) = &args.record {
        output::write(path, |out| out.write_all(&run.replay().to_bytes()))?;
    }
    if let Some((path, mix)) = mix {
        output::write(path, |out| output::wav(out, &mix.finish()))?;
    }
    let stale = run.stale_replay().map(|(_, why)| why.to_string());
    let Summary { outcome, ticks, score, medal, digest, .. } = run.summary();
    if stale.is_some() {
        events.clear();
    }
    let digest = format!("{digest:016x}");
    let lands = run.sim.level().hunt.map(|land| land.number);
    let report = RunReport { outcome, ticks, score, medal, digest, lands, stale, events };
    output::print(|out| if args.json { report.json(out) } else { report.line(out) })
}

fn logged_events(run: &Run) -> impl Iterator<Item = LoggedEvent> {
    run.sim.events().iter().map(|event| LoggedEvent {
        tick: run.elapsed(),
        kind: event.kind,
        zone: run.sim.level()[event.at.zone].name.clone(),
        at: event.at.position,
    })
}

impl RunReport {
    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }

    fn line(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { outcome, ticks, score, medal, digest, .. } = self;
        let time = format::time(*ticks);
        let line =
            format!("{outcome:?} after {ticks} ticks ({time}), score {score}, medal {medal:?}");
        let lands = self.lands.map(|lands| format!(", lands {lands}")).unwrap_or_default();
        writeln!(out, "{}{lands}, digest {digest}", line.to_lowercase())
    }
}
