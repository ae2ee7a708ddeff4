//! A value that is good RON, but not what its place asks for.

use crate::data::suggest;
use serde::de::Expected;
use std::fmt::Display;

/// Boxed, since the code that serde derives is full of places that pass one on.
#[derive(Debug, Default, thiserror::Error)]
#[error("{}", .0.message.as_deref().unwrap_or_default())]
pub struct ValueError(pub Box<ErrorDetails>);

#[derive(Debug, Default)]
pub struct ErrorDetails {
    /// None if it only follows from a fault already reported.
    pub message: Option<String>,
    pub help: String,
    /// What kind of name was wanted and what was written, if the name is unknown.
    pub unknown: Option<(String, String)>,
    /// The innermost value that was being read.
    pub node: Option<usize>,
}

impl ValueError {
    pub fn new(message: String, help: impl Into<String>) -> Self {
        let details =
            ErrorDetails { message: Some(message), help: help.into(), ..Default::default() };
        Self(Box::new(details))
    }

    pub fn at(mut self, node: usize) -> Self {
        self.0.node.get_or_insert(node);
        self
    }

    fn unknown(kind: &str, name: &str, known: &[&str]) -> Self {
        let help = suggest(name, known.iter().copied());
        let mut error = Self::new(format!("no {kind} named `{name}` here"), help);
        error.0.unknown = Some((kind.to_owned(), name.to_owned()));
        error
    }
}

impl serde::de::Error for ValueError {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(message.to_string(), "")
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        Self::new(format!("expected {expected}, but the count of values is {length}"), "")
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("kind", name, known)
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("field", name, known)
    }

    fn missing_field(name: &'static str) -> Self {
        Self::new(format!("`{name}` is missing"), format!("add `{name}: …` in this bracket"))
    }
}
