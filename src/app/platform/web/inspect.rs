//! Read-only exports for the browser tests and the developer console.
#![allow(unsafe_code)]

use std::cell::RefCell;

thread_local! {
    /// `None` until it is first read, so that normal play formats no reports.
    static STATE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Once a frame.
pub fn report(state: impl FnOnce() -> String) {
    STATE.with_borrow_mut(|slot| slot.as_mut().map(|last| *last = state() + "\0"));
}

/// The last frame's report, as a C string.
#[unsafe(no_mangle)]
extern "C" fn reported_state() -> *const u8 {
    STATE.with_borrow_mut(|slot| slot.get_or_insert_with(|| "\0".into()).as_ptr())
}
