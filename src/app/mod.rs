//! The game around the simulation. [`game`] holds its logic and needs no window. [`main_loop`]
//! feeds it events and time, and draws it.

pub mod auto_quality;
pub mod catalog;
pub mod controls;
pub mod editor;
pub(crate) mod format;
pub mod game;
mod idle;
mod inspect;
mod level_header;
pub mod library;
pub(crate) mod log;
pub mod main_loop;
pub mod menu;
pub mod mode;
mod notices;
pub mod platform;
pub mod profile;
pub mod renderer;
pub mod replay;
mod retry;
mod run;
pub mod script;
pub mod session;
pub mod settings;
pub mod share;
pub mod source;
mod timestep;
mod tools;
pub mod touch;
pub mod trial;
mod ui;
pub(crate) mod watch;
pub mod window;
mod window_size;

pub use run::{Driver, Run};
