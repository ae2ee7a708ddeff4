//! The web build's entry point, which takes its options from the page's URL.

use crate::app::platform::{self, HttpFiles, IndexedDb};
use crate::app::{self, Launch, Opening};
use std::process::ExitCode;
use std::rc::Rc;

/// Returns at once; the page then asks for each frame.
pub fn main() -> ExitCode {
    let asked = platform::query_level().map(Opening::File);
    let opening = asked.or(platform::query_seed().map(Opening::Seed)).unwrap_or_default();
    let launch = Launch::new(Rc::new(HttpFiles::default()), Rc::new(IndexedDb));
    app::open(Launch { opening, ..launch }).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
