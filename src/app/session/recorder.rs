//! `play --record`: keeps the last run that ended, or else the one in progress.

use crate::app::run::Run;
use crate::sim::TICKS_PER_SECOND;

/// Stores a replay's bytes, or says why it could not.
pub type ReplayWriter = Box<dyn FnMut(&[u8]) -> Result<(), String>>;

pub struct Recorder {
    writer: ReplayWriter,
    has_whole_run: bool,
    /// The run's length when it was last written.
    written: u32,
    pub failure: Option<String>,
}

impl Recorder {
    pub fn new(writer: ReplayWriter) -> Self {
        Self { writer, has_whole_run: false, written: 0, failure: None }
    }

    /// Writes at the end and at intervals, so that even a killed game leaves a replay.
    pub fn update(&mut self, run: &Run) {
        let period = (self.written / 16).max(2 * TICKS_PER_SECOND);
        if run.elapsed().abs_diff(self.written) >= period || run.is_over() {
            self.write(run);
        }
    }

    pub fn write(&mut self, run: &Run) {
        if run.is_over() || !self.has_whole_run {
            self.has_whole_run = run.is_over();
            self.written = run.elapsed();
            self.failure = (self.writer)(&run.replay().to_bytes()).err();
        }
    }
}
