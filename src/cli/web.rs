//! The web build's entry point, which takes its options from the page's URL.

use crate::app::game::Launch;
use crate::app::main_loop;
use crate::app::platform::{self, HttpFiles, IndexedDb};
use crate::app::source::LevelSource;
use std::process::ExitCode;
use std::rc::Rc;

/// Returns at once; the page then asks for each frame.
pub fn main() -> ExitCode {
    let asked = platform::query_level().map(LevelSource::File);
    let level = asked.or(platform::query_seed().map(LevelSource::Seed));
    let launch = Launch::new(Rc::new(HttpFiles::default()), Rc::new(IndexedDb));
    main_loop::play(Launch { level, ..launch }).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
