//! Gathers the problems found while one level loads.

use super::files::{FileError, Files, beside};
use super::problems::{Problem, Problems, Severity, Source};
use std::collections::BTreeSet;
use std::sync::Arc;

/// After this many problems, no time is spent on suggestions.
const MOST_HELPED: usize = 200;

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
pub struct Finding {
    severity: Severity,
    span: Option<Span>,
    message: String,
    help: Option<String>,
    /// Whether it may be no more than the result of a value having been left out as faulty.
    is_doubtful: bool,
}

impl Finding {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into()).filter(|help| !help.is_empty());
        self
    }

    /// Reports it even if there is a faulty value inside its span.
    pub fn certain(&mut self) -> &mut Self {
        self.is_doubtful = false;
        self
    }
}

#[derive(Default)]
pub struct Report {
    sources: Vec<Arc<Source>>,
    findings: Vec<Finding>,
    /// Faulty text that the rest was read without.
    struck: Vec<Span>,
    /// Names that may be declared in text that was not built.
    excused: BTreeSet<String>,
}

impl Report {
    pub fn error(&mut self, span: Span, message: impl Into<String>) -> &mut Finding {
        self.add(Severity::Error, Some(span), message.into())
    }

    pub fn warning(&mut self, span: Span, message: impl Into<String>) -> &mut Finding {
        self.add(Severity::Warning, Some(span), message.into())
    }

    fn add(&mut self, severity: Severity, span: Option<Span>, message: String) -> &mut Finding {
        let index = self.findings.len();
        self.findings.push(Finding { severity, span, message, help: None, is_doubtful: true });
        &mut self.findings[index]
    }

    /// Reports that nothing of this kind is called `name`, unless the name is excused.
    pub fn unknown<'a>(
        &mut self,
        span: Span,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        if self.excused.contains(name) {
            return;
        }
        let is_helped = self.findings.len() < MOST_HELPED;
        let help = if is_helped { suggest(name, known) } else { String::new() };
        let message = format!("no {kind} named `{name}`");
        if help.starts_with("did") {
            self.error(span, format!("{message}; {help}"));
        } else {
            self.error(span, message).help(help);
        }
    }

    /// Reports that the bracket at `span` lacks a field, unless that was there and struck out.
    pub fn missing(&mut self, span: Span, field: &str, help: &str) {
        let key =
            |struck: &Span| self.text(*struck).split(|letter: char| !letter.is_alphabetic()).next();
        let mut keys = self.struck.iter().filter(|&&struck| span.contains(struck)).filter_map(key);
        if !keys.any(|key| closest(key, &[field]).is_some()) {
            self.error(span, format!("`{field}` is missing")).help(help).certain();
        }
    }

    /// Drops what has been found in a file.
    pub fn forget(&mut self, file: usize) {
        self.findings.retain(|finding| finding.span.is_none_or(|span| span.file != file));
    }

    /// Notes that the text at `span` was left out, for a fault that is reported.
    pub fn strike(&mut self, span: Span) {
        self.struck.push(span);
        self.excuse(span);
    }

    /// Lets any name in the text at `span` be used without blame.
    pub fn excuse(&mut self, span: Span) {
        let text = &self.sources[span.file].text[span.start..span.end];
        self.excused.extend(text.split('"').skip(1).map(str::to_owned));
    }

    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity != Severity::Warning)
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
        self.sources.push(Arc::new(Source { path: path.to_owned(), text }));
        self.sources.len() - 1
    }

    pub fn source(&self, file: usize) -> Arc<Source> {
        self.sources[file].clone()
    }

    /// The path of the file that is called `name` at `span`.
    pub fn path_of(&self, name: &str, span: Span) -> String {
        beside(&self.sources[span.file].path, name)
    }

    /// `file:line`, to point at a second place from a message.
    pub fn line_of(&self, span: Span) -> String {
        let source = &self.sources[span.file];
        if self.findings.len() >= MOST_HELPED {
            return source.path.clone();
        }
        format!("{}:{}", source.path, 1 + source.text[..span.start].matches('\n').count())
    }

    fn text(&self, span: Span) -> &str {
        &self.sources[span.file].text[span.start..span.end]
    }

    /// Errors first, in the order of the text, each once.
    pub fn finish(self) -> Problems {
        let Self { sources, mut findings, struck, .. } = self;
        findings.retain(|finding| {
            let holds_fault = |span: Span| struck.iter().any(|&struck| span.contains(struck));
            !(finding.is_doubtful && finding.span.is_some_and(holds_fault))
        });
        findings.sort();
        findings.dedup();
        let problem = |Finding { severity, span, message, help, .. }| {
            let place = span.map(|span: Span| (sources[span.file].clone(), span.start..span.end));
            Problem { severity, message, help, place }
        };
        Problems(findings.into_iter().map(problem).collect())
    }
}

/// "did you mean …?" if one of `known` is close to `name`, and otherwise a list of them.
pub fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 20;
    let known: Vec<_> = known.into_iter().collect();
    let listed = known[..known.len().min(MOST_LISTED)].join("`, `");
    match closest(name, &known) {
        Some(one) => format!("did you mean `{one}`?"),
        None if known.is_empty() => "there are none".to_owned(),
        None if known.len() > MOST_LISTED => format!("the choices are `{listed}` …"),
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
