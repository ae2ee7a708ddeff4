//! The game as a player meets it, driven by events and frames with no window.

mod auto_quality;
mod controls;
mod ghosts;
mod hunt;
mod imports;
mod menus;
mod races;
mod records;
mod reloading;
mod rig;
mod saves;
mod scripts;
mod sharing;
mod thumbs;
mod time;
