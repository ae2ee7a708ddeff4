//! Changes values in a RON file, and no other text. No change removes a comment.

use super::encoding::EncodedText;
use super::outline::{Shape, Value};
use super::tree::{SyntaxTree, after_whitespace};
use crate::geom::sort_by_number;
use std::ops::Range;

/// [`Value::outline`] for the file's type.
pub type Outliner = fn(&str) -> Option<Value>;

/// Values are found by their keys from the root. A change gives `None` if there is no such value,
/// or if the text would no longer read. It may then be half done, so discard the file.
#[derive(Clone)]
pub struct EditableRon {
    source: EncodedText,
    pub root: Value,
    outline: Outliner,
}

/// Text to put in place of a range.
type Splice = (Range<usize>, String);

impl EditableRon {
    pub fn new(bytes: &[u8], outline: Outliner) -> Option<Self> {
        let source = EncodedText::new(bytes);
        Some(Self { root: outline(source.as_str())?, source, outline })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.source.to_bytes()
    }

    pub fn get(&self, keys: &[String]) -> Option<&Value> {
        keys.iter().try_fold(&self.root, |value, key| value.child(key))
    }

    pub fn text_of(&self, keys: &[String]) -> Option<&str> {
        Some(&self.source.as_str()[self.get(keys)?.range.clone()])
    }

    /// Replaces a value, or adds it to its struct or map. Structs on the way are added too.
    pub fn set(&mut self, keys: &[String], text: &str) -> Option<()> {
        let (key, above) = keys.split_last()?;
        let Some(parent) = self.get(above) else {
            return self.set(above, &format!("({key}: {text})"));
        };
        if let Some(index) = parent.index_of(key) {
            return self.replace(vec![(parent.children[index].range.clone(), text.into())]);
        }
        let key = if parent.shape == Shape::Map { quoted(key) } else { key.clone() };
        let count = parent.children.len();
        self.name_fields(above)?;
        self.insert(above, count, &format!("{key}: {text}"))
    }

    /// Puts each text in place of its range, after the comments that were in that range.
    pub fn replace(&mut self, mut splices: Vec<Splice>) -> Option<()> {
        let text = self.source.as_str();
        let comments = SyntaxTree::of(text).ok()?.comments();
        for (range, new) in &mut splices {
            let first = comments.partition_point(|comment| comment.start < range.start);
            let inside = comments[first..].iter().take_while(|comment| comment.end <= range.end);
            let kept: String = inside.map(|comment| &text[comment.clone()]).collect();
            new.insert_str(0, &kept);
        }
        self.apply(splices)
    }

    /// Exchanges two values, with the comments inside them.
    pub fn swap(&mut self, one: &[String], other: &[String]) -> Option<()> {
        let splice = |to, from| Some((self.get(to)?.range.clone(), self.text_of(from)?.into()));
        self.apply(vec![splice(one, other)?, splice(other, one)?])
    }

    /// Adds an item to a bracket: on a line of its own, if the others are.
    pub fn insert(&mut self, keys: &[String], index: usize, new: &str) -> Option<()> {
        let (text, parent) = (self.source.as_str(), self.get(keys)?);
        let at = |place: usize, new: String| (place..place, new);
        let Some(first) = parent.children.first() else {
            let close = parent.close - 1;
            let end = text[..close].trim_end_matches([' ', '\t']).len();
            let splice = match (parent.shape, indent_before(text, parent.item.start)) {
                _ if !text[close..].starts_with([')', ']', '}']) => {
                    at(close + 1, format!("({new})"))
                }
                (Shape::List | Shape::Map, Some(indent)) => {
                    let opening = if text[..end].ends_with('\n') { "" } else { "\n" };
                    (end..close, format!("{opening}{indent}    {new},\n{indent}"))
                }
                _ => at(close, new.into()),
            };
            return self.apply(vec![splice]);
        };
        let indent = indent_before(text, first.item.start);
        let Some(before) = index.checked_sub(1) else {
            let gap = indent.map_or(" ".into(), |indent| format!("\n{indent}"));
            return self.apply(vec![at(first.item.start, format!("{new},{gap}"))]);
        };
        let end = parent.children.get(before)?.item.end;
        let past = past_comma(text, end);
        let rest = text[past..].split('\n').next()?;
        let ends_line = rest.trim().is_empty() || rest.trim().starts_with("//");
        let line_end = past + rest.len();
        self.apply(match indent.filter(|_| ends_line) {
            Some(indent) if past > end => vec![at(line_end, format!("\n{indent}{new},"))],
            Some(indent) => vec![at(end, ",".into()), at(line_end, format!("\n{indent}{new}"))],
            None => vec![at(end, format!(", {new}"))],
        })
    }

    /// Removes an item with its comma, and its line if nothing else is on it.
    pub fn remove(&mut self, keys: &[String]) -> Option<()> {
        let (key, above) = keys.split_last()?;
        self.name_fields(above)?;
        let (text, parent) = (self.source.as_str(), self.get(above)?);
        let index = parent.index_of(key)?;
        let item = &parent.children[index].item;
        let past = past_comma(text, item.end);
        let end = text.len() - text[past..].trim_start_matches([' ', '\t']).len();
        let ends_line = text[end..].starts_with('\n');
        let has_comment = ["//", "/*"].iter().any(|it| text[item.start..end].contains(it));
        let range = match indent_before(text, item.start) {
            Some(indent) if ends_line && !has_comment => item.start - indent.len()..end + 1,
            None if index > 0 && (past == item.end || ends_line) => {
                parent.children[index - 1].item.end..item.end
            }
            _ => item.start..end,
        };
        self.replace(vec![(range, String::new())])
    }

    /// Writes out a struct's field names, so that fields can be added and removed.
    fn name_fields(&mut self, keys: &[String]) -> Option<()> {
        let value = self.get(keys)?;
        let at = |place: usize, new: String| (place..place, new);
        let name = |field: &Value| at(field.item.start, format!("{}: ", field.key));
        match (value.shape, &value.children[..]) {
            (Shape::Positional, fields) => self.apply(fields.iter().map(name).collect()),
            (Shape::Implied, [only]) => {
                let (open, close) =
                    (at(only.item.start, "(".into()), at(only.item.end, ")".into()));
                self.apply(vec![open, name(only), close])
            }
            _ => Some(()),
        }
    }

    /// Splices at one place go in the order given.
    fn apply(&mut self, mut splices: Vec<Splice>) -> Option<()> {
        sort_by_number(&mut splices, |(range, _)| range.start as f64);
        splices.into_iter().rev().for_each(|(range, new)| self.source.splice(range, &new));
        self.root = (self.outline)(self.source.as_str())?;
        Some(())
    }
}

/// As a RON string.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// `None` unless `at` is the first thing on its line.
fn indent_before(text: &str, at: usize) -> Option<&str> {
    text[..at].rsplit_once('\n').map(|(_, line)| line).filter(|line| line.trim().is_empty())
}

fn past_comma(text: &str, end: usize) -> usize {
    let next = after_whitespace(text, end);
    if text[next..].starts_with(',') { next + 1 } else { end }
}
