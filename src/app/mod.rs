//! The game around the simulation. [`game`] holds its logic, which needs no window;
//! `frames` feeds it events and time, and `paint` draws it.

pub mod choice;
mod clock;
pub mod controls;
mod frames;
pub mod game;
mod governor;
pub mod menu;
mod paint;
pub mod platform;
pub mod replay;
mod run;
pub mod saves;
pub mod script;
pub mod settings;
pub mod stage;
mod tools;
mod touch;
pub(crate) mod watch;
pub mod window;
pub(crate) mod words;

pub use run::{Driver, Run};

use crate::data::Problems;
use game::{Game, Writer};
use governor::Antialiasing;
use platform::{LiveFiles, Storage};
use replay::Replay;
use settings::QualityChoice;
use std::fmt::Display;
use std::io::Write;
use std::rc::Rc;
use window::Window;

/// What the window opens on.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    #[default]
    Title,
    /// A level's path.
    File(String),
    Seed(u64),
}

pub struct Launch {
    pub files: Rc<dyn LiveFiles>,
    pub storage: Rc<dyn Storage>,
    pub opening: Opening,
    pub driver: Driver,
    pub seed: u64,
    /// Raced in place of the player's best.
    pub ghost: Option<Rc<Replay>>,
    pub record: Option<Writer>,
    /// In place of the setting.
    pub quality: Option<QualityChoice>,
    pub has_vsync: bool,
}

impl Launch {
    pub fn new(files: Rc<dyn LiveFiles>, storage: Rc<dyn Storage>) -> Self {
        let (opening, driver, seed, ghost, record, quality) = Default::default();
        Self { files, storage, opening, driver, seed, ghost, record, quality, has_vsync: true }
    }
}

/// Why the game could not do as it was asked.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("no display: a window with OpenGL could not be opened (`run` and `check` need none)")]
    NoDisplay,
    #[error(transparent)]
    Faulty(#[from] Problems),
    #[error("{0}")]
    Unrecorded(String),
}

/// Plays until the player quits.
pub fn open(launch: Launch) -> Result<(), Stop> {
    let (files, has_vsync) = (launch.files.clone(), launch.has_vsync);
    let game = Game::new(launch);
    if let Some(problems) = game.watch().problems() {
        return Err(problems.clone().into());
    }
    let settings = game.settings();
    let is_antialiased = match settings.quality {
        QualityChoice::Auto => game.saves.now.antialiasing == Antialiasing::Earned,
        fixed => fixed == QualityChoice::High,
    };
    let window = Window {
        exact_size: None,
        is_full_screen: settings.full_screen,
        is_antialiased,
        has_vsync,
    };
    window.open(frames::frames(game, files))?.unwrap_or(Ok(()))
}

/// To the terminal. Unlike `eprintln!`, it cannot panic.
pub(crate) fn warn(message: impl Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}
