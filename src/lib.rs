//! Treadwing: follow the tracks.
//!
//! Imports run one way: `cli → app → view, sound, pilot, package → sim → level → content → data
//! → geom → task`. Nothing from `pilot` down knows a window, a clock or the file system.

pub mod app;
#[cfg_attr(target_arch = "wasm32", path = "cli/web.rs")]
pub mod cli;
pub mod content;
pub mod data;
pub mod geom;
pub mod level;
pub mod package;
pub mod pilot;
pub mod sim;
pub mod sound;
pub mod task;
#[allow(clippy::disallowed_methods, reason = "pictures need not agree to the bit")]
pub mod view;
