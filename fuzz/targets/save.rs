//! A save that opens is written as it was read.
#![no_main]

use treadwing::app::profile::Save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(save) = Save::parse(bytes) {
        assert_eq!(Save::parse(save.to_text().as_bytes()), Ok(save));
    }
});
