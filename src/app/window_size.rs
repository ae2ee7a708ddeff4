//! The window's size, from one launch to the next. It belongs to one screen, so it has a file of
//! its own, which is not exported with the player's progress.

use super::platform::{self, Storage};
use glam::UVec2;
use serde::{Deserialize, Serialize};

const FILE: &str = "window.ron";
const FORMAT: u32 = 1;
const USUAL: UVec2 = UVec2::new(1280, 720);
/// A minimised window is smaller than this.
const SMALLEST: UVec2 = UVec2::splat(200);
const LARGEST: UVec2 = UVec2::splat(8192);

#[derive(Serialize, Deserialize)]
struct WindowFile {
    format: u32,
    size: UVec2,
}

/// In the units that a window is opened with: points on macOS, and pixels elsewhere.
pub struct WindowSize {
    pub now: UVec2,
    at_launch: UVec2,
}

impl WindowSize {
    pub fn load(storage: &dyn Storage) -> Self {
        let bytes = storage.read(FILE).ok().flatten().unwrap_or_default();
        let file = ron::from_str::<WindowFile>(&crate::data::decode_text(&bytes)).ok();
        let stored = file.filter(|it| it.format == FORMAT).map(|it| it.size);
        let now = stored.unwrap_or_else(default_size).clamp(SMALLEST, LARGEST);
        Self { now, at_launch: now }
    }

    /// Call it in each frame that is not full screen.
    pub fn measure(&mut self) {
        let pixels = glam::Vec2::from(macroquad::miniquad::window::screen_size());
        let per_unit = if cfg!(target_os = "macos") { platform::density() } else { 1.0 };
        let size = (pixels / per_unit).round().as_uvec2();
        self.now = if size.cmpge(SMALLEST).all() { size } else { self.now };
    }

    /// A failure loses only the size, so it is not reported.
    pub fn store(&self, storage: &dyn Storage) {
        let file = ron::to_string(&WindowFile { format: FORMAT, size: self.now });
        if let (Ok(text), true) = (file, self.now != self.at_launch) {
            _ = storage.exclusively(&mut || storage.write(FILE, text.as_bytes()));
        }
    }
}

/// Two thirds of a large screen.
fn default_size() -> UVec2 {
    let screen = platform::screen_size().unwrap_or_default();
    let height = screen.y.min(screen.x * USUAL.y / USUAL.x) * 2 / 3;
    USUAL.max(USUAL * height / USUAL.y)
}
