//! Reads the game's RON files, and reports what is wrong with them by file, line and column.

mod files;
mod ident;
mod located;
mod problems;
pub mod ranges;
mod report;
mod suggest;
pub(crate) mod text;

pub use files::{Bundle, FileError, Files, TUNING_FILE, resolve_path};
pub use ident::Ident;
pub use located::Located;
pub use problems::{Problems, SourceFile};
pub use report::{Report, Span};
pub use suggest::{closest, suggest};
pub use text::{EditableRon, Outliner, Shape, Value, quoted};
pub use text::{Hashed, decode_text, read, read_hashed, read_ron, top_level_fields};

/// The most bytes in a RON file.
pub const TEXT_BYTES: u64 = 8 << 20;
/// The most values in one list.
pub const LIST_VALUES: usize = 100_000;
/// The most characters in a string, such as a name or a prompt.
pub const STRING_CHARS: usize = 1000;

const BACKSLASH_HELP: &str = "a backslash starts an escape, such as `\\t`: write folders with `/`";
