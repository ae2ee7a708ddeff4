//! The web build's entry point, which takes its options from the page's URL.

use crate::app::game::Launch;
use crate::app::platform::{self, HttpFiles, IndexedDb};
use crate::app::source::LevelSource;
use crate::app::{Driver, main_loop};
use crate::pilot::PilotKind;
use std::process::ExitCode;
use std::rc::Rc;

/// About what a hunt uses.
const HEAP_BYTES: usize = 80 << 20;

/// Returns at once; the page then asks for each frame.
pub fn main() -> ExitCode {
    // The allocator would grow the memory 64 kB at a time, and each growth stalls the page.
    // The system backs the pages only as they are written.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(HEAP_BYTES)));
    let asked = platform::query_level().map(LevelSource::File);
    let seeded = platform::query_seed().map(LevelSource::Seed);
    let level = asked.or(seeded).or(platform::query_hunt().map(LevelSource::Hunt));
    let mut launch = Launch::new(Rc::new(HttpFiles::default()), Rc::new(IndexedDb));
    if platform::query_watches_ace() {
        launch.options.driver = Driver::Pilot(PilotKind::Ace);
    }
    main_loop::play(Launch { level, ..launch }).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
