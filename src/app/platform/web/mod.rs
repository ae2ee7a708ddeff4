//! A browser, through the page in `web/`.

mod gamepads;
mod host;
mod inspect;
mod site;
mod storage;

pub use gamepads::Gamepads;
pub use inspect::report;

use super::Insets;
use crate::app::{self, Launch, Opening};
use std::process::ExitCode;
use std::rc::Rc;

pub const CAN_QUIT: bool = false;

/// Returns at once; the page then asks for each frame.
pub fn main() -> ExitCode {
    let level = host::asked_level().text().map(Opening::File);
    let seed = host::asked_seed().text().and_then(|seed| seed.parse().ok()).map(Opening::Seed);
    let launch = Launch::new(Rc::new(site::Site::default()), Rc::new(storage::LocalStorage));
    let opened = app::open(Launch { opening: level.or(seed).unwrap_or_default(), ..launch });
    opened.map_or(ExitCode::FAILURE, |_| ExitCode::SUCCESS)
}

/// Each has about half the pixels of the last, down to one for each CSS pixel.
pub fn resolutions() -> Vec<f32> {
    let least = 1.0 / host::screen_density().max(1.0);
    let lower = |share: &f32| (*share > least).then(|| (share * 0.69).max(least));
    std::iter::successors(Some(1.0), lower).collect()
}

pub fn set_resolution(share: f32) {
    host::set_resolution(share);
}

pub fn density() -> f32 {
    host::canvas_density()
}

pub fn seconds() -> f64 {
    host::milliseconds() / 1000.0
}

pub fn safe_area() -> Insets {
    let mut edges = [0.0; 4];
    host::read_insets(&mut edges);
    let [left, top, right, bottom] = edges;
    Insets { left, top, right, bottom }
}

pub fn is_handheld() -> bool {
    host::has_coarse_pointer()
}

pub fn is_software_renderer() -> bool {
    host::has_no_gpu()
}
