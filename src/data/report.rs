//! Gathers the problems found while one level loads.

use super::files::{FileError, Files, beside};
use super::problems::{Problem, Problems, Severity, SourceFile};
use std::collections::BTreeSet;
use std::sync::Arc;

/// After this many problems, no time is spent on suggestions.
const MAX_WITH_HELP: usize = 200;

/// Some bytes of one of a [`Report`]'s files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
pub struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn bytes(self) -> usize {
        self.end - self.start
    }

    fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    severity: Severity,
    span: Option<Span>,
    message: String,
    help: Option<String>,
    /// Whether it may be no more than the result of a value having been left out as faulty.
    may_be_cascade: bool,
}

impl Diagnostic {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into()).filter(|help| !help.is_empty());
        self
    }

    /// Reports it even if there is a faulty value inside its span.
    pub fn certain(&mut self) -> &mut Self {
        self.may_be_cascade = false;
        self
    }
}

#[derive(Default)]
pub struct Report {
    sources: Vec<Arc<SourceFile>>,
    diagnostics: Vec<Diagnostic>,
    /// Faulty text that the rest was read without.
    skipped: Vec<Span>,
    /// Names that may be declared in text that was not built.
    allowed_names: BTreeSet<String>,
    /// What the first file and each file that it names say, in the order read.
    pub(crate) content_hashes: Vec<u64>,
}

impl Report {
    pub fn error(&mut self, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Severity::Error, Some(span), message.into())
    }

    pub fn warning(&mut self, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Severity::Warning, Some(span), message.into())
    }

    fn add(&mut self, severity: Severity, span: Option<Span>, message: String) -> &mut Diagnostic {
        let index = self.diagnostics.len();
        self.diagnostics.push(Diagnostic {
            severity,
            span,
            message,
            help: None,
            may_be_cascade: true,
        });
        &mut self.diagnostics[index]
    }

    /// Reports that nothing of this kind is called `name`, unless the name is allowed_names.
    pub fn unknown<'a>(
        &mut self,
        span: Span,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        if self.allowed_names.contains(name) {
            return;
        }
        let is_helped = self.diagnostics.len() < MAX_WITH_HELP;
        let help = if is_helped { suggest(name, known) } else { String::new() };
        let message = format!("no {kind} named `{name}`");
        if help.starts_with("did") {
            self.error(span, format!("{message}; {help}"));
        } else {
            self.error(span, message).help(help);
        }
    }

    /// Reports that the bracket at `span` lacks a field, unless that was there and skipped.
    pub fn missing(&mut self, span: Span, field: &str, help: &str) {
        let key = |skipped: &Span| {
            self.text(*skipped).split(|letter: char| !letter.is_alphabetic()).next()
        };
        let mut keys =
            self.skipped.iter().filter(|&&skipped| span.contains(skipped)).filter_map(key);
        if !keys.any(|key| closest(key, &[field]).is_some()) {
            self.error(span, format!("`{field}` is missing")).help(help).certain();
        }
    }

    /// Drops what has been found in a file.
    pub fn forget(&mut self, file: usize) {
        self.diagnostics.retain(|diagnostic| diagnostic.span.is_none_or(|span| span.file != file));
    }

    /// Notes that the text at `span` was left out, for a fault that is reported.
    pub fn skip(&mut self, span: Span) {
        self.skipped.push(span);
        self.excuse(span);
    }

    /// Lets any name in the text at `span` be used without blame.
    pub fn excuse(&mut self, span: Span) {
        let text = &self.sources[span.file].text[span.start..span.end];
        self.allowed_names.extend(text.split('"').skip(1).map(str::to_owned));
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity != Severity::Warning)
    }

    /// Reads a file, or reports why not at the place that names it.
    pub fn read(
        &mut self,
        files: &dyn Files,
        path: &str,
        limit: u64,
        named_at: Option<Span>,
    ) -> Option<Arc<[u8]>> {
        let report = |error: FileError| {
            let is_late = error == FileError::NotFetchedYet;
            let severity = if is_late { Severity::Waiting } else { Severity::Error };
            let help = match error {
                FileError::TooLarge => format!("the limit is {} MB for such a file", limit >> 20),
                FileError::Missing if named_at.is_some() => {
                    "a file is found from the folder of the file that names it".to_owned()
                }
                _ => String::new(),
            };
            self.add(severity, named_at, format!("cannot read `{path}`: {error}")).help(help);
        };
        files.read(path, limit).map_err(report).ok()
    }

    /// The file with this path, if it has been read.
    pub fn known_source(&self, path: &str) -> Option<usize> {
        self.sources.iter().position(|source| source.path == path)
    }

    pub fn add_source(&mut self, path: &str, text: String) -> usize {
        self.sources.push(Arc::new(SourceFile { path: path.to_owned(), text }));
        self.sources.len() - 1
    }

    pub fn source(&self, file: usize) -> Arc<SourceFile> {
        self.sources[file].clone()
    }

    /// The path of the file that is called `name` at `span`.
    pub fn path_of(&self, name: &str, span: Span) -> String {
        beside(&self.sources[span.file].path, name)
    }

    /// `file:line`, to point at a second place from a message.
    pub fn line_of(&self, span: Span) -> String {
        let source = &self.sources[span.file];
        if self.diagnostics.len() >= MAX_WITH_HELP {
            return source.path.clone();
        }
        format!("{}:{}", source.path, 1 + source.text[..span.start].matches('\n').count())
    }

    fn text(&self, span: Span) -> &str {
        &self.sources[span.file].text[span.start..span.end]
    }

    /// Errors first, in the order of the text, each once.
    pub fn finish(self) -> Problems {
        let Self { sources, mut diagnostics, skipped, .. } = self;
        diagnostics.retain(|diagnostic| {
            let holds_fault = |span: Span| skipped.iter().any(|&skipped| span.contains(skipped));
            !(diagnostic.may_be_cascade && diagnostic.span.is_some_and(holds_fault))
        });
        diagnostics.sort();
        diagnostics.dedup();
        let problem = |Diagnostic { severity, span, message, help, .. }| {
            let place = span.map(|span: Span| (sources[span.file].clone(), span.start..span.end));
            Problem { severity, message, help, place }
        };
        Problems(diagnostics.into_iter().map(problem).collect())
    }
}

/// "did you mean …?" if one of `known` is close to `name`, and otherwise a list of them.
pub fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_LISTED: usize = 20;
    let known: Vec<_> = known.into_iter().collect();
    let listed = known[..known.len().min(MAX_LISTED)].join("`, `");
    match closest(name, &known) {
        Some(one) => format!("did you mean `{one}`?"),
        None if known.is_empty() => "there are none".to_owned(),
        None if known.len() > MAX_LISTED => format!("the choices are `{listed}` …"),
        None => format!("the choices are `{listed}`"),
    }
}

/// The one that `name` could be a slip for: about one letter in three may differ, and any case.
fn closest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    const LONGEST: usize = 40;
    let fold = |name: &str| name.chars().take(LONGEST).collect::<String>().to_lowercase();
    let name = fold(name);
    let (edits, one) =
        known.iter().map(|&one| (strsim::osa_distance(&name, &fold(one)), one)).min()?;
    (edits <= (name.chars().count() + 1) / 3).then_some(one)
}
