//! The game as a player meets it, driven by events and frames with no window.

mod controls;
mod ghosts;
mod imports;
mod menus;
mod races;
mod records;
mod reloading;
mod rig;
mod saves;
mod scripts;
mod time;
