//! The command line: one file for each command.

mod check;
mod driver;
mod map;
mod new;
mod output;
mod play;
mod probe;
mod run;
mod shot;
mod source;
mod tables;

use crate::app::Stop;
use crate::level::Problems;
use clap::{Parser, Subcommand};
use std::fmt::Display;
use std::process::ExitCode;

/// Follow the tracks. With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "treadwing", version, args_conflicts_with_subcommands = true)]
struct Call {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: play::WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level at once, and reload it whenever its files change
    Play(play::Args),
    /// Simulate a level as fast as possible, with no window
    Run(run::Args),
    /// Save the frames that a player would see as PNG files
    Shot(shot::Args),
    /// Report every problem in some levels
    Check(check::Args),
    /// Draw a labelled plan of a level, with a pilot's route if one is given
    Map(map::Args),
    /// Write a small level to start from, or a generated one
    New(new::Args),
    /// Print the ground's height, or points along a path
    Probe(probe::Args),
}

/// Why a command stopped.
#[derive(Debug)]
enum Failure {
    /// A faulty file, or no display. Holds the whole report.
    Faulty(String),
    WrongCall(String),
}

impl Failure {
    fn faulty(cause: impl Display) -> Self {
        Self::Faulty(format!("error: {cause}"))
    }

    fn wrong_call(cause: impl Display) -> Self {
        Self::WrongCall(format!("error: {cause}"))
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Faulty(problems.to_string())
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Faulty(problems) => problems.into(),
            other => Self::faulty(other),
        }
    }
}

pub fn main() -> ExitCode {
    let Call { command, window } = Call::parse();
    let done = match command {
        None => play::title(window),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Run(args)) => run::run(args),
        Some(Command::Shot(args)) => shot::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Map(args)) => map::run(args),
        Some(Command::New(args)) => new::run(args),
        Some(Command::Probe(args)) => probe::run(args),
    };
    let (report, status) = match done {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Faulty(report)) => (report, 1),
        Err(Failure::WrongCall(report)) => (report, 2),
    };
    output::warn(report);
    ExitCode::from(status)
}
