//! Messages for the terminal.

use std::io::Write;

/// Prints to standard error. Unlike `eprintln!`, it cannot panic.
pub fn warn(message: impl std::fmt::Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}
