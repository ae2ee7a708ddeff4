//! The command line: one file for each command.

mod check;
mod csv;
mod driver;
mod edit;
mod map;
mod medals;
mod new;
mod output;
mod play;
mod probe;
mod received;
mod run;
mod share;
mod shot;
mod source;

use crate::app::main_loop::PlayError;
use crate::data::Problems;
use clap::{Parser, Subcommand};
use std::fmt::Display;
use std::process::ExitCode;

/// Follow the tracks. With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "treadwing", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    window: play::WindowArgs,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play a level at once, and reload it whenever its files change
    Play(play::PlayArgs),
    /// Open a level in the editor
    Edit(edit::EditArgs),
    /// Simulate a level as fast as possible, with no window
    Run(run::RunArgs),
    /// Save the frames that a player would see as PNG files
    Shot(shot::ShotArgs),
    /// Report every problem in some levels
    Check(check::CheckArgs),
    /// Draw a labelled plan of a level, with a pilot's route if one is given
    Map(map::MapArgs),
    /// Print a level's `par` and `medals`, from the pilots' runs
    Medals(medals::MedalsArgs),
    /// Write a small level to start from, or a generated one
    New(new::NewArgs),
    /// Print the ground's height, or points along a path
    Probe(probe::ProbeArgs),
    /// Print a link, or write a file, that holds a level and perhaps a run to race
    Share(share::ShareArgs),
}

/// Why a command stopped.
#[derive(Debug)]
enum CliError {
    /// A faulty file, or no display. Holds the whole report.
    Failed(String),
    Usage(String),
}

impl CliError {
    fn failed(cause: impl Display) -> Self {
        Self::Failed(format!("error: {cause}"))
    }

    fn usage(cause: impl Display) -> Self {
        Self::Usage(format!("error: {cause}"))
    }
}

impl From<Problems> for CliError {
    fn from(problems: Problems) -> Self {
        Self::Failed(problems.to_string())
    }
}

impl From<PlayError> for CliError {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Faulty(problems) => problems.into(),
            other => Self::failed(other),
        }
    }
}

pub fn main() -> ExitCode {
    let Cli { command, window } = Cli::parse();
    let done = match command {
        None => play::title(window),
        Some(CliCommand::Play(args)) => play::run(args),
        Some(CliCommand::Edit(args)) => edit::run(args),
        Some(CliCommand::Run(args)) => run::run(args),
        Some(CliCommand::Shot(args)) => shot::run(args),
        Some(CliCommand::Check(args)) => check::run(args),
        Some(CliCommand::Map(args)) => map::run(args),
        Some(CliCommand::Medals(args)) => medals::run(args),
        Some(CliCommand::New(args)) => new::run(args),
        Some(CliCommand::Probe(args)) => probe::run(args),
        Some(CliCommand::Share(args)) => share::run(args),
    };
    let (report, status) = match done {
        Ok(()) => return ExitCode::SUCCESS,
        Err(CliError::Failed(report)) => (report, 1),
        Err(CliError::Usage(report)) => (report, 2),
    };
    #[cfg(windows)]
    crate::app::platform::show_unprinted_error(&report);
    output::warn(report);
    ExitCode::from(status)
}
