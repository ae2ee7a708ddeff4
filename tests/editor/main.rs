//! The editor, driven by pointing and keys with no window.

mod author;
mod building;
mod files;
mod jumps;
mod random;
#[allow(dead_code)]
#[path = "../game/rig.rs"]
mod rig;
mod text;
