//! What the page offers the game. Each function is in `web/page/game`, under the same name.
#![allow(unsafe_code)]

use std::cell::RefCell;

// SAFETY: the page reads and writes only what each signature lends it.
#[link(wasm_import_module = "treadwing")]
unsafe extern "C" {
    pub safe fn asked_level() -> Answer;
    pub safe fn asked_seed() -> Answer;
    pub safe fn read_stored(name: *const u8, length: usize) -> Answer;
    pub safe fn stored_names() -> Answer;
    pub safe fn begin_storage() -> Answer;
    pub safe fn write_stored(name: *const u8, length: usize, bytes: *const u8, size: usize);
    pub safe fn commit_storage() -> Answer;
    pub safe fn export_file(bytes: *const u8, length: usize);
    pub safe fn request_import(limit: f64);
    pub safe fn take_import() -> Answer;
    pub safe fn import_name() -> Answer;
    pub safe fn read_file(path: *const u8, length: usize, limit: f64) -> Answer;
    pub safe fn file_stamp(path: *const u8, length: usize) -> u32;
    pub safe fn read_gamepads(pads: &mut super::gamepads::Pads);
    pub safe fn read_insets(left_top_right_bottom: &mut [f32; 4]);
    pub safe fn milliseconds() -> f64;
    pub safe fn has_coarse_pointer() -> bool;
    pub safe fn has_no_gpu() -> bool;
    pub safe fn screen_density() -> f32;
    pub safe fn canvas_density() -> f32;
    pub safe fn set_resolution(share: f32);
}

thread_local! {
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// `memory.js` has the same numbers.
#[repr(transparent)]
pub struct Answer(i32);

#[derive(PartialEq, Eq)]
pub enum Refusal {
    Missing,
    Waiting,
    TooLarge,
    Failed,
}

impl Answer {
    pub fn bytes(self) -> Result<Vec<u8>, Refusal> {
        match self.0 {
            0 => Ok(take_reply()),
            -1 => Err(Refusal::Missing),
            -2 => Err(Refusal::Waiting),
            -3 => Err(Refusal::TooLarge),
            _ => Err(Refusal::Failed),
        }
    }

    pub fn text(self) -> Option<String> {
        String::from_utf8(self.bytes().ok()?).ok()
    }
}

pub fn take_reply() -> Vec<u8> {
    REPLY.take()
}

/// Where the page should write the bytes that go with its answer.
#[unsafe(no_mangle)]
extern "C" fn room_for_reply(length: usize) -> *mut u8 {
    REPLY.set(vec![0; length]);
    REPLY.with_borrow_mut(|reply| reply.as_mut_ptr())
}
