//! `play --record`: keeps the last run that ended, or failing that the one under way.

use crate::app::Run;
use crate::sim::TICKS_PER_SECOND;

/// Stores a replay's bytes, or says why it could not.
pub type Writer = Box<dyn FnMut(&[u8]) -> Result<(), String>>;

pub struct Recorder {
    write: Writer,
    has_whole_run: bool,
    /// The run's length when it was last written.
    written: u32,
    pub failure: Option<String>,
}

impl Recorder {
    pub fn new(write: Writer) -> Self {
        Self { write, has_whole_run: false, written: 0, failure: None }
    }

    /// Writes every so often, so that even a game that is killed leaves a replay.
    pub fn follow(&mut self, run: &Run) {
        let period = (self.written / 16).max(2 * TICKS_PER_SECOND);
        if run.elapsed().abs_diff(self.written) >= period && !run.is_over() {
            self.keep(run);
        }
    }

    pub fn keep(&mut self, run: &Run) {
        if run.is_over() || !self.has_whole_run {
            self.has_whole_run = run.is_over();
            self.written = run.elapsed();
            self.failure = (self.write)(&run.replay().to_bytes()).err();
        }
    }
}
