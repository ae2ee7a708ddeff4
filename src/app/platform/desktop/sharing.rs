//! Links through the clipboard, and files that are dropped on the window.

use macroquad::miniquad::window;

/// The web game that links point to, from `TREADWING_SITE` when the game is run or built.
pub fn site() -> Option<String> {
    let built_with = option_env!("TREADWING_SITE").map(str::to_owned);
    std::env::var("TREADWING_SITE").ok().or(built_with).filter(|site| !site.is_empty())
}

pub fn send_text(text: &str) {
    super::copy_text(text);
}

pub fn paste() -> Option<String> {
    Some(window::clipboard_get().unwrap_or_default())
}

/// The name and bytes of each file that was dropped since the last call.
#[cfg(not(windows))]
pub fn dropped_files() -> impl Iterator<Item = (String, Vec<u8>)> {
    macroquad::input::get_dropped_files().into_iter().filter_map(|file| {
        Some((file.path?.file_name()?.to_string_lossy().into_owned(), file.bytes?))
    })
}
