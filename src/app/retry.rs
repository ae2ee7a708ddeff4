//! When to repeat a write that storage has not taken.

use std::io;
use std::time::Duration;

/// Seconds before the next attempt, when storage was busy and when it failed.
const BUSY_DELAY: f32 = 0.05;
const FAILURE_DELAY: f32 = 2.0;
/// Busy attempts in a row after which storage counts as stuck.
pub const MAX_BUSY_ATTEMPTS: u32 = 60;

pub fn is_busy(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::WouldBlock
}

/// Seconds before the next attempt.
pub fn delay_after(error: &io::Error) -> f32 {
    if is_busy(error) { BUSY_DELAY } else { FAILURE_DELAY }
}

/// For the game's exit. It waits a few seconds at most for another copy's lock.
pub fn while_busy(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 1..MAX_BUSY_ATTEMPTS {
        match attempt() {
            Err(error) if is_busy(&error) => {
                std::thread::sleep(Duration::from_secs_f32(BUSY_DELAY))
            }
            result => return result,
        }
    }
    attempt()
}
