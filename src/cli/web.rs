//! The web build's entry point, which takes its options from the page's URL.

use crate::app::game::Launch;
use crate::app::platform::{self, HttpFiles, IndexedDb};
use crate::app::source::LevelSource;
use crate::app::{Driver, main_loop};
use crate::pilot::PilotKind;
use std::process::ExitCode;
use std::rc::Rc;

/// Returns at once; the page then asks for each frame.
pub fn main() -> ExitCode {
    let asked = platform::query_level().map(LevelSource::File);
    let seeded = platform::query_seed().map(LevelSource::Seed);
    let level = asked.or(seeded).or(platform::query_hunt().map(LevelSource::Hunt));
    let mut launch = Launch::new(Rc::new(HttpFiles::default()), Rc::new(IndexedDb));
    if platform::query_watches_ace() {
        launch.options.driver = Driver::Pilot(PilotKind::Ace);
    }
    main_loop::play(Launch { level, ..launch }).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
