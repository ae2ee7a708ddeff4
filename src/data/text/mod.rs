//! Reads RON into serde types, with the place of every value and of every fault.
//!
//! ron checks the syntax and reads the scalars, but it has no spans for values and stops at the
//! first bad one. So the text is also parsed into a syntax tree, which serde reads from. A
//! faulty value is reported and skipped, and the reading starts again without it.

mod access;
mod deserializer;
mod edit;
mod encoding;
mod error;
mod hasher;
mod outline;
mod reader;
mod syntax;
pub(crate) mod tree;

pub use edit::{EditableRon, Outliner, quoted};
pub use encoding::decode_text;
pub use outline::{Shape, Value};

use super::{Files, Located, Problems, Report, Span, TEXT_BYTES};
use hasher::{ContentHash, Hasher};
use reader::NodeReader;
use serde::de::DeserializeOwned;
use tree::SyntaxTree;

/// How many bytes may be parsed again to find further errors.
const REREAD_BYTES: usize = 8 << 20;

/// Reads any of the game's RON files, such as its tuning or models.
pub fn read_ron<T: DeserializeOwned>(files: &dyn Files, path: &str) -> Result<T, Problems> {
    Report::collect(|report| Some(read(files, path, None, report)?.value))
}

/// Also returns a hash of what the file says.
pub fn read_hashed<T: DeserializeOwned>(
    files: &dyn Files,
    path: &str,
) -> Result<(T, u64), Problems> {
    Report::collect(|report| {
        Some((read(files, path, None, report)?.value, report.content_hashes.pop()?))
    })
}

/// The name of each field in the outermost bracket, or its first word if it has none. The text
/// need not be valid.
pub fn top_level_fields(text: &str) -> Vec<&str> {
    let tree = SyntaxTree::of(text).or_else(|error| SyntaxTree::of(&text[..error.range.start]));
    let Some(tree) = tree.ok().filter(|tree| tree.kind(SyntaxTree::ROOT) == tree::NodeKind::Round)
    else {
        return Vec::new();
    };
    tree.items(SyntaxTree::ROOT).map(|item| tree.word(item.key.unwrap_or(item.value))).collect()
}

/// Reads as much of a file as is valid, and reports the rest.
pub fn read<T: DeserializeOwned>(
    files: &dyn Files,
    path: &str,
    named_at: Option<Span>,
    report: &mut Report,
) -> Option<Located<T>> {
    let file = report.known_source(path).or_else(|| {
        let bytes = report.read(files, path, TEXT_BYTES, named_at)?;
        Some(report.add_source(path, decode_text(&bytes)))
    })?;
    let source = report.source(file);
    let span = |range: std::ops::Range<usize>| Span { file, start: range.start, end: range.end };
    let parse = if report.trusts_syntax { SyntaxTree::of } else { parse };
    let mut tree = match parse(&source.text) {
        Ok(tree) => tree,
        Err(error) => {
            report.error(span(error.range), error.message).help(error.help).always_shown();
            report.skip(span(0..source.text.len()));
            return None;
        }
    };
    for _ in 0..(REREAD_BYTES / source.text.len()).clamp(1, 300) {
        let content = ContentHash::default();
        let reader = NodeReader::new(&tree, file, Hasher::new(&content));
        let fault = match serde::Deserialize::deserialize(reader) {
            Ok(value) => {
                // The game's own assets, which no file names, are no part of a level.
                if file == 0 || named_at.is_some() {
                    report.content_hashes.push(content.sum.get());
                }
                return Some(value);
            }
            Err(fault) => *fault.0,
        };
        let node = fault.node.unwrap_or(SyntaxTree::ROOT);
        if let Some(message) = fault.message {
            report.error(span(tree.range(node)), message).help(fault.help).always_shown().unknown =
                fault.unknown;
        }
        report.skip(span(tree.skip(node)));
        if node == SyntaxTree::ROOT {
            return None;
        }
    }
    let end = source.text.trim_end().len();
    report
        .warning(span(end..end), "the search for problems stopped early; fix these, and try again");
    None
}

fn parse(text: &str) -> Result<SyntaxTree<'_>, syntax::SyntaxError> {
    syntax::check_encoding(text)?;
    let tree = SyntaxTree::of(text)?;
    syntax::check(text, &tree).map(|()| tree)
}

/// A value, with a hash of what its text says that can change a run.
pub struct Hashed<T> {
    pub value: T,
    pub span: Span,
    pub hash: u64,
}

impl<T: DeserializeOwned> Hashed<T> {
    pub fn new(Located { value, span }: Located<T>, report: &Report) -> Self {
        let (source, content) = (report.source(span.file), ContentHash::default());
        if let Ok(tree) = SyntaxTree::of(&source.text[span.start..span.end]) {
            // Reading it again fills the hash. Any fault has been reported already.
            _ = T::deserialize(NodeReader::new(&tree, span.file, Hasher::new(&content)));
        }
        Self { value, span, hash: content.sum.get() }
    }
}
