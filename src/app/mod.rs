//! The game around the simulation: screens, the loop, controls, saves and reloading.

mod clock;
pub mod platform;
pub mod replay;
mod run;
pub mod script;
pub mod stage;
pub mod touch;
pub mod window;
pub mod words;

pub use run::{Driver, Run};

use crate::level::{Bundle, Loader, Problems};
use crate::sim::{Input, Setup, Tuning};
use crate::view::{Quality, Shot};
use platform::{LiveFiles, Storage};
use replay::Replay;
use std::fmt::Display;
use std::io::Write;
use std::rc::Rc;
use std::sync::Arc;
use window::{NoDisplay, Window};

/// What the window opens on.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    #[default]
    Title,
    /// A level's path, with the author's tools.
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
    /// In place of the setting.
    pub quality: Option<Quality>,
    pub has_vsync: bool,
}

impl Launch {
    pub fn new(files: Rc<dyn LiveFiles>, storage: Rc<dyn Storage>) -> Self {
        let (opening, driver) = Default::default();
        Self {
            files,
            storage,
            opening,
            driver,
            seed: 0,
            ghost: None,
            quality: None,
            has_vsync: true,
        }
    }
}

/// Plays until the player quits.
pub fn open(launch: Launch) -> Result<Result<(), Problems>, NoDisplay> {
    let window = Window { has_vsync: launch.has_vsync, ..Window::default() };
    Ok(window.open(frames(launch))?.unwrap_or(Ok(())))
}

async fn frames(launch: Launch) -> Result<(), Problems> {
    use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
    let files = &*launch.files;
    let path = match launch.opening {
        Opening::File(path) => path,
        _ => format!("levels/{}.ron", Bundle::campaign()[0]),
    };
    let level = Loader::default().load(files, &path)?.level;
    let setup = Setup { seed: launch.seed, assist: false };
    let mut run = Run::new(level, Arc::new(Tuning::load(files)?), setup, launch.driver);
    let mut stage = stage::Stage::new(files, launch.quality.unwrap_or(Quality::Low))?;
    let mut clock = clock::Clock::default();
    stage.show(&run);
    while !is_key_pressed(KeyCode::Escape) {
        if is_key_pressed(KeyCode::R) {
            run.restart();
            stage.show(&run);
        }
        let axis = |less, more| f32::from(is_key_down(more)) - f32::from(is_key_down(less));
        let stick =
            glam::vec2(axis(KeyCode::Left, KeyCode::Right), axis(KeyCode::Down, KeyCode::Up));
        let input = Input::new(stick, is_key_down(KeyCode::Space), is_key_down(KeyCode::LeftShift));
        for _ in 0..clock.advance(macroquad::time::get_frame_time().into(), 1.0) {
            run.tick_with(input);
            stage.tick(&run);
        }
        stage.draw_world(&run, Shot { between: clock.between(), ..Shot::default() });
        macroquad::window::next_frame().await;
    }
    Ok(())
}

/// To the terminal. Unlike `eprintln!`, it cannot panic.
pub fn warn(message: impl Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}
