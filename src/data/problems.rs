//! Errors and warnings, shown as rustc shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// More than this would only hide the first ones.
const MAX_SHOWN: usize = 100;
/// Bytes of a line quoted on each side of a fault, since a whole file may be one line.
const CONTEXT: usize = 2000;

#[derive(Debug)]
pub struct SourceFile {
    pub path: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Severity {
    Error,
    /// A file has not arrived yet.
    Waiting,
    /// The level still plays.
    Warning,
}

#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub place: Option<(Arc<SourceFile>, Range<usize>)>,
}

/// Everything that is wrong with a file and the files that it names.
#[derive(Clone, Default, thiserror::Error)]
pub struct Problems(pub(super) Vec<Problem>);

impl Problems {
    /// One error, at the bytes `range` of a file's `text`.
    pub(crate) fn at(
        path: &str,
        text: &str,
        range: Range<usize>,
        message: &str,
        help: &str,
    ) -> Self {
        let source = Arc::new(SourceFile { path: path.to_owned(), text: text.to_owned() });
        Self(vec![Problem {
            severity: Severity::Error,
            message: message.to_owned(),
            help: Some(help.to_owned()),
            place: Some((source, range)),
        }])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each problem's file and bytes, and its message with any help.
    pub fn iter(&self) -> impl Iterator<Item = (Option<(&str, &Range<usize>)>, String)> {
        self.0.iter().map(|Problem { message, help, place, .. }| {
            let help = help.as_ref().map(|help| format!(": {help}")).unwrap_or_default();
            (place.as_ref().map(|(file, range)| (&*file.path, range)), format!("{message}{help}"))
        })
    }

    /// Whether a file has not arrived. Other problems may disappear when it does.
    pub fn is_waiting(&self) -> bool {
        self.0.iter().any(|problem| problem.severity == Severity::Waiting)
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut shown: Vec<_> = self.0.iter().take(MAX_SHOWN).map(Problem::render).collect();
        if self.0.len() > MAX_SHOWN {
            shown.push(format!("… and {} more", self.0.len() - MAX_SHOWN));
        }
        out.write_str(&shown.join("\n\n"))
    }
}

/// As `Display`, so that a failed `unwrap` is readable.
impl fmt::Debug for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\n{self}")
    }
}

impl Problem {
    fn render(&self) -> String {
        let level = if self.severity == Severity::Warning { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(&self.message));
        if let Some((source, range)) = &self.place {
            group = quote(group, source, range);
        }
        let help = self.help.iter().map(|help| Level::HELP.message(help));
        Renderer::plain().render(&[group.elements(help)])
    }
}

/// Adds where `range` starts, and that line with the range underlined.
fn quote<'a>(group: Group<'a>, source: &'a SourceFile, range: &Range<usize>) -> Group<'a> {
    let text = &source.text;
    let start = text.floor_char_boundary(range.start);
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |at| start + at);
    let line = line_number(text, line_start);
    let from = text.floor_char_boundary(start.saturating_sub(CONTEXT)).max(line_start);
    let to = text.floor_char_boundary(start + CONTEXT).min(line_end);
    let end = text.floor_char_boundary(range.end).clamp(start, to);
    let snippet = Snippet::source(&text[from..to])
        .line_start(line)
        .annotation(AnnotationKind::Primary.span(start - from..end - from));
    if from == line_start {
        return group.element(snippet.path(&source.path));
    }
    // The snippet would count its columns from where it was cut.
    let column = 1 + text[line_start..start].chars().count();
    group.element(Origin::path(&source.path).line(line).char_column(column)).element(snippet)
}

/// The line of the byte at `offset`, counted from 1.
pub(super) fn line_number(text: &str, offset: usize) -> usize {
    // Byte-sized sums are vectorised, which matters for many errors in a large file.
    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    1 + text.as_bytes()[..offset].chunks(128).map(in_chunk).map(usize::from).sum::<usize>()
}
