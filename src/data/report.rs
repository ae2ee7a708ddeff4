//! Collects the problems found in a file and in the files that it names.

use super::files::{FileError, Files, resolve_path};
use super::problems::{Problem, Problems, Severity, SourceFile, line_number};
use super::{BACKSLASH_HELP, Located, closest, suggest};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// After this many problems, no time is spent on suggestions.
const MAX_WITH_HELP: usize = 200;
/// Bytes of faulty text that are searched for names, since faults can nest.
const MAX_SEARCHED: usize = 16 << 20;

/// A range of bytes in one of a [`Report`]'s files.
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
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    severity: Severity,
    span: Option<Span>,
    message: String,
    help: Option<String>,
    /// What kind of name was wanted and what was written, if the fault is an unknown name.
    pub(super) unknown: Option<(String, String)>,
    /// Whether it may only be a result of a faulty value having been skipped.
    may_be_cascade: bool,
}

impl Diagnostic {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into()).filter(|help| !help.is_empty());
        self
    }

    /// Reports it even if there is a faulty value inside its span.
    pub fn always_shown(&mut self) -> &mut Self {
        self.may_be_cascade = false;
        self
    }
}

#[derive(Default)]
pub struct Report {
    sources: Vec<Arc<SourceFile>>,
    source_by_path: BTreeMap<String, usize>,
    /// The path of each file that was named, by the place that names it.
    resolved: BTreeMap<Span, String>,
    diagnostics: Vec<Diagnostic>,
    /// Faulty values that were skipped.
    skipped: BTreeSet<Span>,
    /// Names that may be declared in text that was not built.
    allowed_names: BTreeSet<String>,
    /// What the first file and each file that it names say, in the order read.
    pub(crate) content_hashes: Vec<u64>,
    searched_bytes: usize,
    /// Whether ron's check of the syntax is left out. It is most of the time of reading a file.
    pub(super) trusts_syntax: bool,
}

impl Report {
    /// For text that the game wrote itself, and whose syntax the tests check.
    pub fn for_generated_text() -> Self {
        Self { trusts_syntax: true, ..Self::default() }
    }

    /// Runs `read` with a new report. Returns its value, unless an error was reported.
    pub fn collect<T>(read: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, Problems> {
        let mut report = Self::default();
        read(&mut report).filter(|_| !report.has_errors()).ok_or_else(|| report.finish())
    }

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
            unknown: None,
            may_be_cascade: true,
        });
        &mut self.diagnostics[index]
    }

    /// Reports that nothing of this kind is called `name`, unless skipped text may declare it.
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
        let error = match help.starts_with("did") {
            true => self.error(span, format!("{message}; {help}")),
            false => self.error(span, message).help(help),
        };
        error.unknown = Some((kind.to_owned(), name.to_owned()));
    }

    /// Replaces the help for unknown names, wherever `explain(kind, name)` has something better.
    pub fn explain_unknown_names(&mut self, explain: impl Fn(&str, &str) -> Option<String>) {
        for diagnostic in self.diagnostics.iter_mut().take(MAX_WITH_HELP) {
            let help = diagnostic.unknown.as_ref().and_then(|(kind, name)| explain(kind, name));
            diagnostic.help = help.or(diagnostic.help.take());
        }
    }

    /// Reports that the bracket at `span` lacks a field, unless that was there and skipped.
    pub fn missing(&mut self, span: Span, field: &str, help: &str) {
        let key = |skipped| self.text(skipped).split(|letter: char| !letter.is_alphabetic()).next();
        if !self.skipped_in(span).filter_map(key).any(|key| closest(key, &[field]).is_some()) {
            self.error(span, format!("`{field}` is missing")).help(help).always_shown();
        }
    }

    fn skipped_in(&self, span: Span) -> impl Iterator<Item = Span> {
        let starting = Span { end: 0, ..span }..=Span { start: span.end, ..span };
        self.skipped.range(starting).copied().filter(move |skipped| skipped.end <= span.end)
    }

    /// Removes the problems found so far in a file.
    pub fn clear_file(&mut self, file: usize) {
        self.diagnostics.retain(|diagnostic| diagnostic.span.is_none_or(|span| span.file != file));
    }

    /// Records that the text at `span` was skipped because of a reported error.
    pub fn skip(&mut self, span: Span) {
        self.skipped.insert(span);
        self.allow_names_in(span);
    }

    /// Stops any name in the text at `span` from being reported as unknown.
    pub fn allow_names_in(&mut self, span: Span) {
        self.searched_bytes += span.bytes();
        if self.searched_bytes <= MAX_SEARCHED {
            let text = &self.sources[span.file].text[span.start..span.end];
            self.allowed_names.extend(text.split('"').skip(1).map(str::to_owned));
        }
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
        let has_escape = named_at
            .map(|span| self.text(span))
            .is_some_and(|name| name.starts_with('"') && name.replace(r"\\", "").contains('\\'));
        let report = |error: FileError| {
            let is_late = error == FileError::NotFetchedYet;
            let severity = if is_late { Severity::Waiting } else { Severity::Error };
            let help = match error {
                FileError::TooLarge => format!("the limit is {} MB for such a file", limit >> 20),
                _ if has_escape => BACKSLASH_HELP.to_owned(),
                FileError::Missing if named_at.is_some() => {
                    "a file is found from the folder of the file that names it".to_owned()
                }
                _ => String::new(),
            };
            let escaped =
                |c: char| if c.is_control() { c.escape_debug().collect() } else { c.to_string() };
            let path: String = path.chars().map(escaped).collect();
            self.add(severity, named_at, format!("cannot read `{path}`: {error}")).help(help);
        };
        files.read(path, limit).map_err(report).ok()
    }

    /// The file with this path, if it has been read.
    pub fn known_source(&self, path: &str) -> Option<usize> {
        self.source_by_path.get(path).copied()
    }

    pub fn add_source(&mut self, path: &str, text: String) -> usize {
        self.source_by_path.insert(path.to_owned(), self.sources.len());
        self.sources.push(Arc::new(SourceFile { path: path.to_owned(), text }));
        self.sources.len() - 1
    }

    pub fn source(&self, file: usize) -> Arc<SourceFile> {
        self.sources[file].clone()
    }

    /// Finds the path of the file that `name` names.
    pub fn resolve(&mut self, files: &dyn Files, name: &Located<String>) -> String {
        let naming = &self.sources[name.span.file].path;
        self.resolved.entry(name.span).or_insert_with(|| resolve_path(files, naming, name)).clone()
    }

    /// What [`Self::resolve`] found for the name at `span`.
    pub fn resolved(&self, span: Span) -> Option<&str> {
        self.resolved.get(&span).map(String::as_str)
    }

    /// Each name that was resolved, and the path of its file.
    pub fn named_files(&self) -> impl Iterator<Item = (Span, &str)> {
        self.resolved.iter().map(|(&span, path)| (span, &**path))
    }

    /// `file:line`, to point at a second place from a message.
    pub fn line_of(&self, span: Span) -> String {
        let source = &self.sources[span.file];
        if self.diagnostics.len() >= MAX_WITH_HELP {
            return source.path.clone();
        }
        format!("{}:{}", source.path, line_number(&source.text, span.start))
    }

    fn text(&self, span: Span) -> &str {
        &self.sources[span.file].text[span.start..span.end]
    }

    /// Sorts the problems, errors first and then by position, and removes duplicates.
    pub fn finish(mut self) -> Problems {
        let mut diagnostics = std::mem::take(&mut self.diagnostics);
        let holds_fault = |span: Span| self.skipped_in(span).next().is_some();
        diagnostics.retain(|it| !(it.may_be_cascade && it.span.is_some_and(holds_fault)));
        diagnostics.sort();
        diagnostics.dedup();
        let problem = |Diagnostic { severity, span, message, help, .. }| {
            let place = span.map(|span: Span| (self.source(span.file), span.start..span.end));
            Problem { severity, message, help, place }
        };
        Problems(diagnostics.into_iter().map(problem).collect())
    }
}
