//! A browser, through the page in `web/`.

pub mod audio;
mod downloads;
mod gamepads;
mod host;
mod http_files;
mod indexed_db;
mod inspect;
mod sharing;

pub use downloads::Downloads;
pub use gamepads::PadDevices;
pub use host::{
    can_go_full_screen, delay_frame, density, forget_address, is_handheld, is_software_renderer,
    query_watches_ace, seconds, set_back_action, set_resolution, take_reply,
};
pub use http_files::HttpFiles;
pub use indexed_db::IndexedDb;
pub use inspect::report;
pub use macroquad::miniquad::window::clipboard_set as copy_text;
pub use sharing::{dropped_files, paste, send_text, site};

use super::{CharacterKey, Insets};

pub const CAN_QUIT: bool = false;

/// `?level=`, as a path from the site's root.
pub fn query_level() -> Option<String> {
    host::query_level().text()
}

/// `?seed=`.
pub fn query_seed() -> Option<u64> {
    host::query_seed().text()?.parse().ok()
}

/// `?hunt=`.
pub fn query_hunt() -> Option<u64> {
    host::query_hunt().text()?.parse().ok()
}

/// Each has about half the pixels of the one before, down to one for each CSS pixel.
pub fn resolutions() -> Vec<f32> {
    let min = 1.0 / host::screen_density().max(1.0);
    let lower = |scale: &f32| (*scale > min).then(|| (scale * 0.69).max(min));
    std::iter::successors(Some(1.0), lower).collect()
}

pub fn key_character(key: CharacterKey) -> Option<char> {
    char::from_u32(host::key_character(key.code as u32))
}

pub fn is_full_screen() -> Option<bool> {
    Some(host::is_full_screen())
}

/// The canvas fills the page.
pub fn screen_size() -> Option<glam::UVec2> {
    None
}

/// `screen.js` does it.
pub fn adapt_window() {}

/// WebAssembly's memory cannot shrink.
pub fn release_spare_memory() {}

pub fn safe_area() -> Insets {
    let mut edges = [0.0; 4];
    host::read_insets(&mut edges);
    let [left, top, right, bottom] = edges;
    Insets { left, top, right, bottom }
}
