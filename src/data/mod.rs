//! Reads the game's RON files, and reports what is wrong with them by file, line and column.

mod files;
mod ident;
mod located;
mod problems;
mod report;
pub(crate) mod text;

pub use files::{Bundle, FileError, Files, PALETTES_FILE, TUNING_FILE};
pub use ident::Ident;
pub use located::Located;
pub use problems::Problems;
pub use report::{Report, Span, suggest};
pub use text::{decode_text, read, read_ron};

/// The most bytes in a RON file.
pub const TEXT_BYTES: u64 = 8 << 20;
/// The most values in one list.
pub const LIST_VALUES: usize = 100_000;
