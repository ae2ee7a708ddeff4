//! Hashes what a level's file says, as serde reads it.
//!
//! Each value is hashed with the field names and list indices that lead to it, and the hashes are
//! summed. So spelling, the order of fields, and fields that the file leaves out make no difference.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Fields that cannot change a run, wherever they are.
const IGNORED_FIELDS: [&str; 12] = [
    "format", "look", "model", "palette", "text", "via", "patterns", "pattern", "light", "models",
    "palettes", "tunes",
];

#[derive(Default)]
pub struct ContentHash {
    pub sum: Cell<u64>,
    /// The files that this one names, numbered in order, so that renaming one changes nothing.
    file_numbers: RefCell<BTreeMap<String, u64>>,
}

/// Adds one part of the file to a [`ContentHash`]. The default one adds nothing.
#[derive(Clone, Copy, Default)]
pub struct Hasher<'a> {
    content: Option<&'a ContentHash>,
    /// A hash of the way from the root to this part.
    path: u64,
    /// The nearest field or variant.
    name: &'a str,
}

impl<'a> Hasher<'a> {
    pub fn new(content: &'a ContentHash) -> Self {
        Self { content: Some(content), ..Self::default() }
    }

    fn child(self, step: &[u8]) -> Self {
        Self { path: xxh3_64_with_seed(step, self.path), ..self }
    }

    /// Adds a scalar or a list index, and returns the hasher for whatever is under it.
    pub fn add(self, bytes: impl AsRef<[u8]>) -> Self {
        let child = self.child(bytes.as_ref());
        if let Some(content) = self.content {
            content.sum.update(|sum| sum.wrapping_add(child.path));
        }
        child
    }

    pub fn field(self, name: &'a str) -> Self {
        let is_title = name == "name" && self.name.is_empty();
        if is_title || IGNORED_FIELDS.contains(&name) {
            return Self::default();
        }
        Self { name, ..self.child(name.as_bytes()) }
    }

    pub fn variant(self, name: &'a str) -> Self {
        Self { name, ..self.add(name) }
    }

    pub fn add_text(self, text: &str) {
        match (self.name, self.content) {
            ("Prompt", _) | (_, None) => {}
            ("file" | "Image" | "mods", Some(content)) => {
                let mut numbers = content.file_numbers.borrow_mut();
                let next = numbers.len() as u64;
                self.add(numbers.entry(text.into()).or_insert(next).to_le_bytes());
            }
            _ => _ = self.add(text),
        }
    }
}
