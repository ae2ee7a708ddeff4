//! Linux, Windows and macOS.

pub mod audio;
mod disk;
mod downloads;
#[cfg_attr(target_os = "linux", path = "pads/linux.rs")]
#[cfg_attr(any(target_os = "windows", target_os = "macos"), path = "pads/gilrs.rs")]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "windows", target_os = "macos")),
    path = "pads/none.rs"
)]
mod pads;
mod save_folder;
mod sharing;
#[cfg_attr(target_os = "linux", path = "system/linux.rs")]
#[cfg_attr(target_os = "windows", path = "system/windows.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "windows")), path = "system/other.rs")]
mod system;

pub use disk::Disk;
pub use downloads::Downloads;
pub use pads::PadDevices;
pub use save_folder::{SaveFolder, write_atomically};
pub use sharing::*;
pub use system::*;

use super::{BackAction, Insets};
use std::ffi::CStr;
use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::Instant;

pub const CAN_QUIT: bool = true;

pub fn density() -> f32 {
    macroquad::miniquad::window::dpi_scale()
}

pub fn resolutions() -> Vec<f32> {
    vec![1.0]
}

pub fn set_resolution(_scale: f32) {}

pub fn can_go_full_screen() -> bool {
    !is_handheld()
}

pub fn is_full_screen() -> Option<bool> {
    None
}

pub fn set_back_action(_: BackAction) {}

pub fn forget_address() {}

pub fn delay_frame(seconds: f32) {
    std::thread::sleep(std::time::Duration::from_secs_f32(seconds));
}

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

/// Needs a window.
#[allow(unsafe_code)]
pub fn is_software_renderer() -> bool {
    const GL_RENDERER: u32 = 0x1f01;
    // SAFETY: the context is current, and OpenGL answers with null or a C string that it keeps.
    let name = unsafe {
        let name = macroquad::miniquad::gl::glGetString(GL_RENDERER);
        if name.is_null() { c"" } else { CStr::from_ptr(name.cast()) }
    };
    let name = name.to_string_lossy();
    ["llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"]
        .iter()
        .any(|software| name.contains(software))
}

/// glibc keeps what is freed in the middle of its heap, which over many levels doubles the
/// game's size.
#[allow(unsafe_code)]
pub fn release_spare_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: this is glibc's signature, and it touches only memory that is free.
        unsafe extern "C" {
            safe fn malloc_trim(keep: usize) -> i32;
        }
        malloc_trim(0);
    }
}

/// To standard output, if `TREADWING_REPORT` is set.
pub fn report(state: impl FnOnce() -> String) {
    static IS_WANTED: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("TREADWING_REPORT").is_some());
    if *IS_WANTED {
        writeln!(io::stdout(), "{}", state()).ok();
    }
}
