//! macOS, and the systems on which the game is only compiled.

use crate::app::platform::CharacterKey;
use glam::UVec2;

/// miniquad's clipboard does nothing on macOS.
#[cfg(target_os = "macos")]
pub fn copy_text(text: &str) {
    if let Err(error) = arboard::Clipboard::new().and_then(|mut it| it.set_text(text)) {
        crate::app::log::warn(format!("The clipboard could not be set: {error}"));
    }
}

#[cfg(not(target_os = "macos"))]
pub use macroquad::miniquad::window::clipboard_set as copy_text;

pub fn key_character(_: CharacterKey) -> Option<char> {
    None
}

/// Windows are sized in points here, which suit any screen.
pub fn screen_size() -> Option<UVec2> {
    None
}

pub fn adapt_window() {}
