//! A browser, through the page in `web/`.

mod downloads;
mod gamepads;
mod host;
mod inspect;
mod site;
mod storage;

pub use downloads::Downloads;
pub use gamepads::Gamepads;
pub use inspect::report;
pub use site::Site;
pub use storage::Database;

use super::Insets;

pub const CAN_QUIT: bool = false;

/// `?level=`, as a path from the site's root.
pub fn asked_level() -> Option<String> {
    host::asked_level().text()
}

/// `?seed=`.
pub fn asked_seed() -> Option<u64> {
    host::asked_seed().text()?.parse().ok()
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

/// WebAssembly's memory cannot shrink.
pub fn release_spare_memory() {}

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
