//! Where each value of a valid RON text starts and ends.
//!
//! Any text can be outlined, many times faster than ron can judge it, so limits are met here first.

use super::syntax::Mistake;
use crate::level::limits;
use serde::de::{Deserialize, IgnoredAny};
use std::ops::Range;

/// Brackets within brackets. It is ron's own limit.
const DEEPEST: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A number, or a word such as `true` or `Tread`.
    Bare,
    Quoted,
    /// In round brackets, perhaps after a name.
    Round,
    List,
    Map,
}

struct Node {
    range: Range<u32>,
    /// The index after its last descendant.
    next: u32,
    form: Form,
    /// Whether a colon follows it.
    is_key: bool,
    is_struck: bool,
}

/// A value in brackets, and its key if it has one.
#[derive(Clone, Copy)]
pub struct Item {
    pub key: Option<usize>,
    pub value: usize,
}

/// Every value in the order written, each before its contents.
pub struct Outline<'a> {
    text: &'a str,
    nodes: Vec<Node>,
}

impl<'a> Outline<'a> {
    pub const ROOT: usize = 0;

    pub fn of(text: &'a str) -> Result<Self, Mistake> {
        let mut outline = Self { text, nodes: Vec::new() };
        outline.add(outline.skip_blanks(0), 0)?;
        Ok(outline)
    }

    /// Adds the value at `start`, and gives the place of whatever follows it.
    fn add(&mut self, start: usize, depth: usize) -> Result<usize, Mistake> {
        let index = self.nodes.len();
        self.nodes.push(Node {
            range: 0..0,
            next: 0,
            form: Form::Bare,
            is_key: false,
            is_struck: false,
        });
        let word_end = start + word(&self.text[start..]).len();
        let bracket = self.skip_blanks(word_end);
        let (form, end) = match self.text.as_bytes().get(bracket) {
            Some(b'(') => (Form::Round, self.add_items(bracket, depth)?),
            Some(b'[') => (Form::List, self.add_items(bracket, depth)?),
            Some(b'{') => (Form::Map, self.add_items(bracket, depth)?),
            Some(b'"' | b'\'') => (Form::Quoted, self.skip_quoted(start).max(word_end)),
            _ => (Form::Bare, word_end),
        };
        let after = self.skip_blanks(end);
        let (range, next) = (start as u32..end as u32, self.nodes.len() as u32);
        let is_key = self.text[after..].starts_with(':');
        self.nodes[index] = Node { range, next, form, is_key, is_struck: false };
        Ok(after)
    }

    /// Adds what is in the bracket at `open`, and gives the place after its close.
    fn add_items(&mut self, open: usize, depth: usize) -> Result<usize, Mistake> {
        if depth == DEEPEST {
            return Err(Mistake::too_deep(open..open + 1));
        }
        let is_list = self.text[open..].starts_with('[');
        let (mut at, mut count) = (self.skip_blanks(open + 1), 0);
        loop {
            at = match self.text.as_bytes().get(at) {
                None => return Ok(at),
                Some(b')' | b']' | b'}') => return Ok(at + 1),
                Some(b',' | b':') => self.skip_blanks(at + 1),
                Some(_) if is_list && count == limits::LIST_VALUES => {
                    return Err(Mistake::too_long(open..open + 1));
                }
                Some(_) => {
                    count += 1;
                    self.add(at, depth + 1)?.max(self.text.ceil_char_boundary(at + 1))
                }
            };
        }
    }

    /// Skips white space and comments.
    fn skip_blanks(&self, at: usize) -> usize {
        let rest = self.text[at..].trim_ascii_start();
        if rest.starts_with(|next: char| next.is_ascii_graphic() && !"/#".contains(next)) {
            return self.text.len() - rest.len();
        }
        self.text.len() - ron::Deserializer::from_str(rest).map_or("", |ron| ron.remainder()).len()
    }

    fn skip_quoted(&self, at: usize) -> usize {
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

    pub fn form(&self, node: usize) -> Form {
        self.nodes[node].form
    }

    /// A bare value, or the name before a round bracket.
    pub fn word(&self, node: usize) -> &'a str {
        if self.form(node) == Form::Quoted { "" } else { word(self.text(node)) }
    }

    /// What is directly inside a bracket, struck out or not.
    pub fn items(&self, node: usize) -> impl Iterator<Item = Item> {
        let (mut at, end) = (node + 1, self.nodes[node].next as usize);
        let mut child = move || {
            let child = Some(at).filter(|&at| at < end)?;
            at = self.nodes[child].next as usize;
            Some(child)
        };
        std::iter::from_fn(move || {
            let first = child()?;
            let key = self.nodes[first].is_key.then_some(first);
            Some(Item { key, value: if key.is_some() { child()? } else { first } })
        })
    }

    pub fn is_struck(&self, item: Item) -> bool {
        item.key.into_iter().chain([item.value]).any(|node| self.nodes[node].is_struck)
    }

    /// Leaves a value, or a key and its value, out of later readings, and says what text that is.
    pub fn strike(&mut self, node: usize) -> Range<usize> {
        self.nodes[node].is_struck = true;
        let is_keyed = node > 0 && self.nodes[node - 1].is_key;
        let first =
            if is_keyed && self.nodes[node - 1].next as usize == node { node - 1 } else { node };
        let last = if self.nodes[node].is_key { self.nodes[node].next as usize } else { node };
        self.range(first).start..self.range(last).end
    }
}

fn word(text: &str) -> &str {
    let ends_it =
        |next: char| next.is_whitespace() || "()[]{},:\"'/\u{200e}\u{200f}".contains(next);
    &text[..text.find(ends_it).unwrap_or(text.len())]
}
