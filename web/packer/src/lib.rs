//! Runs in the page, once, before the game. `unpack.js` is the other end.

use lzma_rust2::LzmaReader;
use std::cell::RefCell;
use std::io::Read;

thread_local! {
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where the bytes are, once there are `length` of them.
#[unsafe(no_mangle)]
extern "C" fn bytes(length: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Replaces the bytes with what they hold, and gives its length. Damage gives 0.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let packed = BYTES.take();
    let reader = LzmaReader::new_mem_limit(&packed[..], u32::MAX, None);
    BYTES.with_borrow_mut(|bytes| {
        reader.and_then(|mut reader| reader.read_to_end(bytes)).unwrap_or(0)
    })
}
