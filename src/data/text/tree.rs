//! Where each value of a valid RON text starts and ends.
//!
//! Any text gives a tree, many times faster than ron can validate it, so limits are checked here.

use super::syntax::SyntaxError;
use crate::data::LIST_VALUES;
use serde::de::{Deserialize, IgnoredAny};
use std::cmp::Reverse;
use std::ops::Range;

/// The deepest nesting of brackets, which is also ron's limit.
const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NodeKind {
    /// A number, or a word such as `true` or `Tread`.
    #[default]
    Bare,
    Quoted,
    /// In round brackets, perhaps after a name.
    Round,
    List,
    Map,
}

#[derive(Default)]
struct SyntaxNode {
    range: Range<u32>,
    /// The index after its last descendant.
    next: u32,
    kind: NodeKind,
    /// Whether a colon follows it.
    is_key: bool,
    is_skipped: bool,
    /// Whether it is a bracket that ends with the wrong kind, or not at all.
    is_unclosed: bool,
}

/// A value in brackets, and its key if it has one.
#[derive(Clone, Copy)]
pub struct Child {
    pub key: Option<usize>,
    pub value: usize,
}

/// Every value in the order written, each before its contents.
pub struct SyntaxTree<'a> {
    text: &'a str,
    nodes: Vec<SyntaxNode>,
}

impl<'a> SyntaxTree<'a> {
    pub const ROOT: usize = 0;

    pub fn of(text: &'a str) -> Result<Self, SyntaxError> {
        let mut tree = Self { text, nodes: Vec::new() };
        tree.add(tree.after_whitespace(0), 0)?;
        Ok(tree)
    }

    /// Adds the value at `start`, and gives the place of whatever follows it.
    fn add(&mut self, start: usize, depth: usize) -> Result<usize, SyntaxError> {
        let index = self.nodes.len();
        self.nodes.push(SyntaxNode::default());
        let word_end = start + word(&self.text[start..]).len();
        let bracket = self.after_whitespace(word_end);
        let (kind, end) = match self.text.as_bytes().get(bracket) {
            Some(b'(') => (NodeKind::Round, self.add_items(bracket, depth)?),
            Some(b'[') => (NodeKind::List, self.add_items(bracket, depth)?),
            Some(b'{') => (NodeKind::Map, self.add_items(bracket, depth)?),
            Some(b'"' | b'\'') => (NodeKind::Quoted, self.after_quoted(start).max(word_end)),
            _ => (NodeKind::Bare, word_end),
        };
        let after = self.after_whitespace(end);
        let (range, next) = (start as u32..end as u32, self.nodes.len() as u32);
        let is_key = self.text[after..].starts_with(':');
        self.nodes[index] = SyntaxNode { range, next, kind, is_key, ..self.nodes[index] };
        Ok(after)
    }

    /// Adds what is in the bracket at `open`, and gives the place after its close.
    fn add_items(&mut self, open: usize, depth: usize) -> Result<usize, SyntaxError> {
        if depth == MAX_DEPTH {
            return Err(SyntaxError::too_deep(open..open + 1));
        }
        let (index, closing) = (self.nodes.len() - 1, closing(self.text.as_bytes()[open]));
        let (mut at, mut count) = (self.after_whitespace(open + 1), 0);
        loop {
            at = match self.text.as_bytes().get(at) {
                found @ (None | Some(b')' | b']' | b'}')) => {
                    self.nodes[index].is_unclosed = found != Some(&closing);
                    return Ok(at + usize::from(found.is_some()));
                }
                Some(b',' | b':') => self.after_whitespace(at + 1),
                Some(_) if closing == b']' && count == LIST_VALUES => {
                    return Err(SyntaxError::too_long(open..open + 1));
                }
                Some(_) => {
                    count += 1;
                    self.add(at, depth + 1)?.max(self.text.ceil_char_boundary(at + 1))
                }
            };
        }
    }

    /// Where the first bracket that is not closed opens.
    pub fn unclosed_bracket(&self) -> Option<usize> {
        let end = |&node: &usize| (self.nodes[node].range.end, Reverse(node));
        let outer =
            (0..self.nodes.len()).filter(|&node| self.nodes[node].is_unclosed).min_by_key(end)?;
        // A bracket inside it may have used its closing bracket, which is then indented too little.
        let is_outdented = |&node: &usize| {
            let (start, end) = (self.range(node).start, self.range(node).end);
            let before = self.text[..end].trim_end_matches([')', ']', '}']);
            let indent = before.len() - before.trim_end_matches([' ', '\t']).len();
            before.len() + 1 == end && before[..before.len() - indent].ends_with('\n') && {
                let line = self.text[..start].rsplit('\n').next().unwrap_or_default();
                indent < line.len() - line.trim_start().len()
            }
        };
        let inner =
            (outer + 1..self.nodes[outer].next as usize).filter(is_outdented).min_by_key(end);
        let node = inner.unwrap_or(outer);
        Some(self.after_whitespace(self.range(node).start + self.word(node).len()))
    }

    fn after_whitespace(&self, at: usize) -> usize {
        after_whitespace(self.text, at)
    }

    /// Each run of comments, with the white space after it.
    pub fn comments(&self) -> Vec<Range<usize>> {
        let strings = (0..self.nodes.len()).filter(|&node| self.kind(node) == NodeKind::Quoted);
        let (mut comments, mut at) = (Vec::new(), 0);
        for string in
            strings.map(|node| self.range(node)).chain(std::iter::once(self.text.len()..0))
        {
            while let Some(offset) = self.text.get(at..string.start).and_then(|gap| gap.find('/')) {
                let start = at + offset;
                at = self.after_whitespace(start).max(start + 1);
                comments.push(start..at);
            }
            at = string.end;
        }
        comments
    }

    fn after_quoted(&self, at: usize) -> usize {
        let rest = ron::Deserializer::from_str(&self.text[at..]).ok().and_then(|mut ron| {
            IgnoredAny::deserialize(&mut ron).ok()?;
            Some(ron.remainder())
        });
        self.text.len() - rest.unwrap_or_default().len()
    }

    pub fn range(&self, node: usize) -> Range<usize> {
        let range = &self.nodes[node].range;
        range.start as usize..range.end as usize
    }

    pub fn text(&self, node: usize) -> &'a str {
        &self.text[self.range(node)]
    }

    pub fn kind(&self, node: usize) -> NodeKind {
        self.nodes[node].kind
    }

    /// A bare value, or the name before a round bracket.
    pub fn word(&self, node: usize) -> &'a str {
        if self.kind(node) == NodeKind::Quoted { "" } else { word(self.text(node)) }
    }

    /// What is directly inside a bracket, skipped or not.
    pub fn items(&self, node: usize) -> impl Iterator<Item = Child> {
        let (mut at, end) = (node + 1, self.nodes[node].next as usize);
        let mut child = move || {
            let child = Some(at).filter(|&at| at < end)?;
            at = self.nodes[child].next as usize;
            Some(child)
        };
        std::iter::from_fn(move || {
            let first = child()?;
            let key = self.nodes[first].is_key.then_some(first);
            Some(Child { key, value: if key.is_some() { child()? } else { first } })
        })
    }

    pub fn is_skipped(&self, item: Child) -> bool {
        item.key.into_iter().chain([item.value]).any(|node| self.nodes[node].is_skipped)
    }

    /// Marks a value, or a key and its value, to be skipped from now on. Returns its range.
    pub fn skip(&mut self, node: usize) -> Range<usize> {
        self.nodes[node].is_skipped = true;
        let is_keyed = node > 0 && self.nodes[node - 1].is_key;
        let first =
            if is_keyed && self.nodes[node - 1].next as usize == node { node - 1 } else { node };
        let last = if self.nodes[node].is_key { self.nodes[node].next as usize } else { node };
        self.range(first).start..self.range(last).end
    }
}

/// Skips white space and comments.
pub fn after_whitespace(text: &str, at: usize) -> usize {
    let rest = text[at..].trim_ascii_start();
    if rest.starts_with(|next: char| next.is_ascii_graphic() && !"/#".contains(next)) {
        return text.len() - rest.len();
    }
    text.len() - ron::Deserializer::from_str(rest).map_or("", |ron| ron.remainder()).len()
}

fn word(text: &str) -> &str {
    let ends_it =
        |next: char| next.is_whitespace() || "()[]{},:\"'/\u{200e}\u{200f}".contains(next);
    &text[..text.find(ends_it).unwrap_or(text.len())]
}

pub fn closing(bracket: u8) -> u8 {
    match bracket {
        b'(' => b')',
        b'[' => b']',
        _ => b'}',
    }
}
