//! What the game imports from the page. Each function is in `web/page/game`, under the same name.
#![allow(unsafe_code)]

use std::cell::RefCell;

// SAFETY: the page reads and writes only the memory that each call passes.
#[link(wasm_import_module = "treadwing")]
unsafe extern "C" {
    pub safe fn query_level() -> HostStatus;
    pub safe fn query_seed() -> HostStatus;
    pub safe fn query_hunt() -> HostStatus;
    pub safe fn query_watches_ace() -> bool;
    pub safe fn delay_frame(seconds: f32);
    pub safe fn read_stored(name: *const u8, length: usize) -> HostStatus;
    pub safe fn stored_names() -> HostStatus;
    pub safe fn begin_storage() -> HostStatus;
    pub safe fn write_stored(name: *const u8, length: usize, bytes: *const u8, size: usize);
    pub safe fn commit_storage() -> HostStatus;
    pub safe fn remove_stored(name: *const u8, length: usize);
    pub safe fn export_file(stem: *const u8, length: usize, bytes: *const u8, size: usize);
    pub safe fn site_address() -> HostStatus;
    pub safe fn send_text(text: *const u8, length: usize);
    pub safe fn request_paste();
    pub safe fn request_import();
    pub safe fn take_import() -> HostStatus;
    pub safe fn import_name() -> HostStatus;
    pub safe fn read_file(path: *const u8, length: usize, limit: f64) -> HostStatus;
    pub safe fn file_revision(path: *const u8, length: usize) -> u32;
    pub safe fn read_gamepads(pads: *mut super::gamepads::GamepadState, count: usize);
    pub safe fn key_character(code: u32) -> u32;
    pub safe fn can_go_full_screen() -> bool;
    pub safe fn is_full_screen() -> bool;
    pub safe fn set_back_action(action: crate::app::platform::BackAction);
    pub safe fn forget_address();
    pub safe fn read_insets(left_top_right_bottom: &mut [f32; 4]);
    pub safe fn seconds() -> f64;
    pub safe fn is_handheld() -> bool;
    pub safe fn is_software_renderer() -> bool;
    pub safe fn screen_density() -> f32;
    pub safe fn density() -> f32;
    pub safe fn set_resolution(scale: f32);
}

thread_local! {
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The result of an import that replies with bytes. `memory.js` has the same numbers.
#[repr(transparent)]
pub struct HostStatus(i32);

#[derive(PartialEq, Eq)]
pub enum HostError {
    Missing,
    Waiting,
    TooLarge,
    Failed,
}

impl HostStatus {
    pub fn bytes(self) -> Result<Vec<u8>, HostError> {
        match self.0 {
            0 => Ok(take_reply()),
            -1 => Err(HostError::Missing),
            -2 => Err(HostError::Waiting),
            -3 => Err(HostError::TooLarge),
            _ => Err(HostError::Failed),
        }
    }

    pub fn text(self) -> Option<String> {
        String::from_utf8(self.bytes().ok()?).ok()
    }
}

pub fn take_reply() -> Vec<u8> {
    REPLY.take()
}

/// Returns the buffer that the page writes its reply to.
#[unsafe(no_mangle)]
extern "C" fn alloc_reply(length: usize) -> *mut u8 {
    REPLY.set(vec![0; length]);
    REPLY.with_borrow_mut(|reply| reply.as_mut_ptr())
}
