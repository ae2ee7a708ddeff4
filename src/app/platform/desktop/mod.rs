//! Linux, Windows and macOS.

mod disk;
mod folder;

pub use disk::Disk;
pub use folder::{Folder, write_atomically};

use super::Insets;
use std::sync::LazyLock;
use std::time::Instant;

pub use crate::cli::main;

pub const CAN_QUIT: bool = true;
pub const RESOLUTIONS: &[f32] = &[1.0];

pub fn set_resolution(_share: f32) {}

pub fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn safe_area() -> Insets {
    Insets::default()
}

pub fn is_handheld() -> bool {
    cfg!(any(target_os = "android", target_os = "ios"))
}
