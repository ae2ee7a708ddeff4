//! The console, and what miniquad gets wrong on Windows.
#![allow(unsafe_code)]

#[path = "windows_drops.rs"]
mod drops;

use crate::app::platform::CharacterKey;
use glam::UVec2;
use macroquad::miniquad::window;
use std::ptr::null_mut;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, MB_ICONERROR, MessageBoxW, SM_CXSCREEN, SM_CYSCREEN, SetProcessDPIAware,
};

pub use drops::dropped_files;
pub use window::clipboard_set as copy_text;

/// The program has no console of its own, so it prints to the terminal that started it, if any.
pub fn attach_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: the handles are the process's own, and none is closed.
    unsafe {
        let redirected = streams.map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in redirected.into_iter().filter(|(_, handle)| !handle.is_null()) {
            SetStdHandle(stream, handle);
        }
    }
}

/// After a double click an error has nowhere to be printed, so it gets a message box.
pub fn show_unprinted_error(text: &str) {
    let wide: Vec<u16> = text.encode_utf16().chain([0]).collect();
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), wide.as_ptr(), windows_sys::w!("Treadwing"), MB_ICONERROR);
        }
    }
}

pub fn key_character(key: CharacterKey) -> Option<char> {
    // SAFETY: both calls only look up a number.
    char::from_u32(unsafe {
        MapVirtualKeyW(MapVirtualKeyW(key.scan_code.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)
    })
}

pub fn screen_size() -> Option<UVec2> {
    // SAFETY: these take only numbers. The first asks for physical pixels, as miniquad does later.
    unsafe {
        SetProcessDPIAware();
        Some(UVec2::from([SM_CXSCREEN, SM_CYSCREEN].map(|side| GetSystemMetrics(side) as u32)))
    }
}

pub fn adapt_window() {
    // miniquad opens the input method whenever the window has the focus, and it takes WASD.
    window::set_ime_enabled(false);
    drops::listen();
}
