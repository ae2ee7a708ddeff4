//! A value that is good RON, but not what its place asks for.

use crate::level::report::suggest;
use serde::de::Expected;
use std::fmt::Display;

#[derive(Debug, Default, thiserror::Error)]
#[error("{}", message.as_deref().unwrap_or_default())]
pub struct Fault {
    /// None if it only follows from a fault already reported.
    pub message: Option<String>,
    pub help: String,
    /// The innermost value that was being read.
    pub node: Option<usize>,
}

impl Fault {
    pub fn new(message: String, help: impl Into<String>) -> Self {
        Self { message: Some(message), help: help.into(), node: None }
    }

    pub fn at(self, node: usize) -> Self {
        Self { node: self.node.or(Some(node)), ..self }
    }

    fn unknown(kind: &str, name: &str, known: &[&str]) -> Self {
        Self::new(format!("no {kind} named `{name}` here"), suggest(name, known.iter().copied()))
    }
}

impl serde::de::Error for Fault {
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
