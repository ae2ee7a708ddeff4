//! Dropped files on Windows. miniquad never reports them, and aborts on one that it cannot read,
//! such as a folder. So the message is taken before it gets there.
#![allow(unsafe_code)]

use crate::app::platform::Disk;
use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_DROPFILES;

/// The game has the same limit, for a level and for exported progress.
const MAX_BYTES: u64 = 256 << 20;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

pub fn listen() {
    // SAFETY: the current context belongs to the game's window, on this thread.
    unsafe { SetWindowSubclass(WindowFromDC(wglGetCurrentDC()), Some(on_message), 0, 0) };
}

/// The name and bytes of each file that was dropped since the last call. One that cannot be read
/// has no bytes, so the game says that it is not one of its files.
pub fn dropped_files() -> impl Iterator<Item = (String, Vec<u8>)> {
    DROPPED.take().into_iter().filter_map(|path| {
        let bytes = Disk::read_path(&path, MAX_BYTES).unwrap_or_default();
        Some((path.file_name()?.to_string_lossy().into_owned(), bytes.to_vec()))
    })
}

unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: this message's word is a drop's handle, and each buffer has room for a path and a zero.
    unsafe {
        if message != WM_DROPFILES {
            return DefSubclassProc(window, message, word, long);
        }
        let drop = word as HDROP;
        for index in 0..DragQueryFileW(drop, u32::MAX, null_mut(), 0) {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut path = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, path.as_mut_ptr(), length + 1);
            let path = OsString::from_wide(&path[..length as usize]);
            DROPPED.with_borrow_mut(|paths| paths.push(path.into()));
        }
        DragFinish(drop);
    }
    0
}
