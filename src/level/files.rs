//! Reads a level's RON files, and no others.
//!
//! A level may come from a stranger and name any file, and errors quote the text that they point
//! at. So a file is parsed only once it is recognised as a level's.

use crate::data::{self, Files, Located, Report, Span, TEXT_BYTES, closest};
use serde::de::DeserializeOwned;

/// Top-level fields that mark the file of a level, a cave, a tunnel, a mod or some paths.
const MARKERS: [&str; 16] = [
    "terrain", "roof", "segments", "patterns", "paths", "things", "palette", "entrance", "exit",
    "file", "enemies", "bosses", "props", "models", "tunes", "tuning",
];

/// As [`data::read`]. `named_at` is `None` for the file that the player chose.
pub fn read<T: DeserializeOwned>(
    files: &dyn Files,
    path: &str,
    named_at: Option<Span>,
    report: &mut Report,
) -> Option<Located<T>> {
    if report.known_source(path).is_none() {
        let bytes = report.read(files, path, TEXT_BYTES, named_at)?;
        let text = data::decode_text(&bytes);
        if let Some((what, help)) = other_kind(&bytes, &text, named_at.is_some()) {
            let blank = || Span { file: report.add_source(path, String::new()), start: 0, end: 0 };
            let span = named_at.unwrap_or_else(blank);
            report.error(span, format!("`{path}` is {what}")).help(help).always_shown();
            return None;
        }
        report.add_source(path, text);
    }
    data::read(files, path, named_at, report)
}

/// What a file is, and what to do about it, if it is not a level's.
fn other_kind(bytes: &[u8], text: &str, is_named: bool) -> Option<(&'static str, &'static str)> {
    // Without its zeros, UTF-16 that lacks a byte-order mark gets the error about its encoding.
    let text = text.replace('\0', "");
    let fields = data::top_level_fields(&text);
    // `1` is the format, given by position.
    let has_format = fields.contains(&"format") || fields.iter().take(2).any(|&field| field == "1");
    let has_marker = fields.iter().take(100).any(|field| closest(field, &MARKERS).is_some());
    let is_recognised = match is_named {
        true => has_format && (has_marker || fields.len() == 1),
        false => has_format || has_marker || text.trim().is_empty(),
    };
    if bytes.starts_with(b"treadwing replay") {
        Some(("a replay, not a level", "give the level that it was flown in, and then `--replay`"))
    } else if bytes.starts_with(b"\x89PNG") {
        Some(("a PNG picture, not a level", "a level uses one as `terrain: (source: Image(…))`"))
    } else if fields.contains(&"format") && fields.contains(&"settings") {
        Some(("a save, not a level", "to play with it, give its folder to `--data`"))
    } else {
        let help = "each of a level's files is RON that begins `(format: 1,`";
        (!is_recognised).then_some(("not a level's file", help))
    }
}
