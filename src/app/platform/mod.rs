//! All that differs between a desktop and a browser. Each host offers the same few items:
//!
//! | Item | Is |
//! |---|---|
//! | `seconds()` | a clock that never runs backwards |
//! | `delay_frame(seconds)` | delays the next frame |
//! | `safe_area()` | the [`Insets`] that notches and rounded corners take |
//! | `is_handheld()` | whether touch is the expected device before any has been used |
//! | `density()` | physical pixels in a logical one |
//! | `resolutions()`, `set_resolution(scale)` | the available fractions of full density, sharpest first |
//! | `is_software_renderer()` | whether the processor does the drawing |
//! | `release_spare_memory()` | gives back to the system what the allocator holds unused |
//! | `report(state)` | publishes one line about each frame, for tests |
//! | `audio::AudioOutput` | `open(mixer)`, which plays a [`Mixer`](crate::sound::Mixer) |
//! | `PadDevices` | `Default`, with `poll()`, which gives each pad's number and events |
//! | `Keyboard`, `key_character(key)` | keys by position, and what the layout makes each type |
//! | `screen_size()` | in pixels, where a window must be sized to suit it |
//! | `adapt_window()` | corrects what miniquad gets wrong in a new window |
//! | `can_go_full_screen()`, `is_full_screen()` | the latter, where the host can change it by itself |
//! | `set_back_action(action)` | what a phone's Back button does |
//! | `forget_address()` | stops a reload from opening what the page's address first named |
//! | `copy_text(text)` | sets the clipboard |
//! | `Downloads` | `Default` and [`FileTransfer`] |
//! | `site()` | the address of the web game that links point to, if there is one |
//! | `send_text(text)` | opens a phone's share sheet, and elsewhere copies the text |
//! | `paste()`, `dropped_files()` | what the player pasted or dropped, unless [`FileTransfer`] brings it |
//! | `CAN_QUIT` | whether the menus offer to quit |

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::*;

mod gamepads;
mod keys;

pub use crate::view::canvas::Insets;
pub use gamepads::Gamepads;
pub use keys::*;

use crate::data::Files;
use serde::{Deserialize, Serialize};
use std::io;

/// Where `save.ron`, the ghosts and the library are kept. Names may hold a `/`.
pub trait Storage {
    /// `None` if nothing has that name.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Every name that has something stored, in no order.
    fn names(&self) -> io::Result<Vec<String>>;
    /// Stores all of `bytes`, or leaves what was there. Call it only inside `exclusively`.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Succeeds if there is no such file. Call it only inside `exclusively`.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Changes when the file is changed from outside the game. It is polled often.
    fn revision(&self, _name: &str) -> u64 {
        0
    }
    /// Runs `work`, which reads, merges and writes, with no other copy of the game writing between.
    /// Its writes are stored only when this returns `Ok`, so repeat the same work until it does.
    /// It never waits: `WouldBlock` means that the lock is held or a write is under way.
    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()>;
}

/// Passes `.treadwing` files to and from the player.
pub trait FileTransfer {
    /// Replaces no file. Returns where it went, for the player to read.
    fn export(&self, stem: &str, bytes: &[u8]) -> io::Result<String>;
    /// Asks for a file of at most `limit` bytes, which `take_import` then returns. Where the
    /// player cannot choose one, it is the newest download that begins with `magic`.
    fn request_import(&self, magic: &'static [u8], limit: u64);
    /// Poll it every frame. The file's name and bytes come once, or never if the player cancels.
    /// A page also sends what is dropped on it, and text with a link, which has no name.
    fn take_import(&self) -> Option<io::Result<(String, Vec<u8>)>>;
}

/// Files that can change while the game runs.
pub trait LiveFiles: Files {
    /// Changes when the file is written, replaced, removed or fetched. It is polled often.
    fn revision(&self, path: &str) -> u64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

/// From any gamepad: all of them control the craft.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// True when pressed, false when released.
    Button(PadButton, bool),
    /// The left stick from −1 (left) to 1, with no dead zone taken out.
    StickX(f32),
    /// From −1 (pulled back) to 1.
    StickY(f32),
    Unplugged,
}

/// `history.js` has the same list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum BackAction {
    Leave,
    Pause,
    CloseMenu,
    /// Asks first, however the page is being left.
    Confirm,
}

/// Days since 1970 began, in UTC.
pub fn today() -> u32 {
    (macroquad::miniquad::date::now() / 86_400.0) as u32
}
