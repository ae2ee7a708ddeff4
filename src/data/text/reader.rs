//! A cursor on one value of a syntax tree, with helpers for the deserializer.
//!
//! The deserializer is compiled again for each type, so its larger helpers are never inlined.

use super::access::{Entries, FieldKey, Pairs, Values};
use super::error::ValueError;
use super::hasher::Hasher;
use super::outline::{StructLayout, StructLayouts};
use super::tree::{Child, NodeKind, SyntaxTree};
use crate::data::Span;
use serde::de::Visitor;
use std::cell::RefCell;

#[derive(Clone, Copy)]
pub struct NodeReader<'a> {
    pub tree: &'a SyntaxTree<'a>,
    file: usize,
    pub node: usize,
    /// Whether the node is `Variant(…)`, and the value to read is inside its brackets.
    is_payload: bool,
    pub hasher: Hasher<'a>,
    layouts: Option<&'a RefCell<StructLayouts>>,
}

impl<'a> NodeReader<'a> {
    pub fn new(tree: &'a SyntaxTree<'a>, file: usize, hasher: Hasher<'a>) -> Self {
        Self { tree, file, node: SyntaxTree::ROOT, is_payload: false, hasher, layouts: None }
    }

    /// Records in `layouts` how each struct was written.
    pub fn with_layouts(self, layouts: &'a RefCell<StructLayouts>) -> Self {
        Self { layouts: Some(layouts), ..self }
    }

    fn on(self, node: usize) -> Self {
        Self { node, is_payload: false, ..self }
    }

    pub fn with_hasher(self, hasher: Hasher<'a>) -> Self {
        Self { hasher, ..self }
    }

    pub fn kind(self) -> NodeKind {
        self.tree.kind(self.node)
    }

    pub fn text(self) -> &'a str {
        self.tree.text(self.node)
    }

    #[inline(never)]
    pub fn word(self) -> &'a str {
        self.tree.word(self.node)
    }

    pub fn items(self) -> impl Iterator<Item = Child> {
        self.tree.items(self.node)
    }

    fn valid_items(self) -> impl Iterator<Item = Child> {
        self.items().filter(move |&item| !self.tree.is_skipped(item))
    }

    #[inline(never)]
    pub fn has_skipped_item(self) -> bool {
        self.items().any(|item| self.tree.is_skipped(item))
    }

    #[inline(never)]
    pub fn is_keyed(self) -> bool {
        self.items().next().is_some_and(|item| item.key.is_some())
    }

    pub fn is_number(self) -> bool {
        self.kind() == NodeKind::Bare && !self.text().starts_with(char::is_alphabetic)
    }

    #[inline(never)]
    pub fn expected(self, wanted: &str, help: &str) -> ValueError {
        let found = match self.kind() {
            NodeKind::Bare | NodeKind::Quoted if self.text().len() <= 40 => {
                format!("`{}`", self.text())
            }
            NodeKind::Bare | NodeKind::Quoted => "this".to_owned(),
            NodeKind::Round => "`(…)`".to_owned(),
            NodeKind::List => "`[…]`".to_owned(),
            NodeKind::Map => "`{…}`".to_owned(),
        };
        ValueError::new(format!("expected {wanted}, found {found}"), help).at(self.node)
    }

    /// The value to read: this node, or the one inside `Variant(value)`.
    #[inline(never)]
    pub fn value(self) -> Result<Self, ValueError> {
        if !self.is_payload {
            return Ok(self);
        }
        let mut items = self.items();
        match (items.next(), items.next()) {
            (Some(item), _) if self.tree.is_skipped(item) => Err(ValueError::default()),
            (Some(Child { key: None, value }), None) => Ok(self.on(value)),
            _ => Err(ValueError::new(format!("`{}` takes one value in brackets", self.word()), "")),
        }
    }

    #[inline(never)]
    pub fn number(self) -> Result<f64, ValueError> {
        let text = self.text();
        let number = text.parse().ok().or_else(|| ron::from_str(text).ok());
        match number {
            Some(number) if f64::is_finite(number) => Ok(number),
            Some(_) => Err(self.expected("a finite number", "")),
            None if self.kind() == NodeKind::Quoted => {
                Err(self.expected("a number", "drop the quotes"))
            }
            None => Err(self.expected("a number", "")),
        }
    }

    pub fn integer<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let this = self.value()?;
        if let Ok(integer) = ron::from_str(this.text()) {
            this.hasher.add(u64::to_le_bytes(integer));
            return visitor.visit_u64(integer);
        }
        let integer = this.number()?;
        if integer.fract() != 0.0 {
            return Err(this.expected("a whole number", ""));
        }
        this.hasher.add((integer as i64).to_le_bytes());
        visitor
            .visit_i64(integer as i64)
            .map_err(|_: ValueError| this.expected("a count from 0 up", ""))
    }

    #[inline(never)]
    pub fn span(self) -> Span {
        let range = self.tree.range(self.node);
        Span { file: self.file, start: range.start, end: range.end }
    }

    pub fn payload(self) -> Self {
        Self { is_payload: true, ..self }
    }

    pub fn sequence<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let mut values = self.valid_values();
        let read = visitor.visit_seq(Values(&mut values))?;
        let extra = values.next();
        let too_many = || ValueError::new("there are too many values here".to_owned(), "");
        extra.map_or(Ok(read), |_| Err(too_many()))
    }

    pub fn entries<'de, V: Visitor<'de>>(
        self,
        entries: Pairs<'a>,
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        // A field that seems to be missing may be one that was skipped.
        visitor.visit_map(&mut Entries::new(entries, self)).map_err(|fault| {
            if fault.0.node.is_none() && self.has_skipped_item() {
                ValueError::default()
            } else {
                fault
            }
        })
    }

    pub fn keyed<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        self.entries(self.written_pairs(), visitor)
    }

    fn valid_values(self) -> impl Iterator<Item = Self> {
        let value = move |(index, item): (u64, Child)| {
            self.on(item.value).with_hasher(self.hasher.add(index.to_le_bytes()))
        };
        (0..).zip(self.valid_items()).map(value)
    }

    #[inline(never)]
    fn written_pairs(self) -> Pairs<'a> {
        let pair =
            move |item: Child| Some((FieldKey::Written(self.on(item.key?)), self.on(item.value)));
        Box::new(self.valid_items().filter_map(pair))
    }

    /// A struct's bracket and its fields, whether named, positional, or only the first.
    #[inline(never)]
    pub fn fields(self, fields: &'static [&'static str]) -> Result<(Self, Pairs<'a>), ValueError> {
        let is_doubled = |inner: &Self| inner.is_keyed() && inner.text().starts_with('(');
        let this = self.value().ok().filter(is_doubled).unwrap_or(self);
        let names = fields.iter().map(|name| FieldKey::Implied(name));
        if let Some(layouts) = self.layouts {
            let (is_implied, is_variant) = (!this.is_struct_bracket(fields), this.is_payload);
            let layout = StructLayout { bracket: this.node, fields, is_implied, is_variant };
            layouts.borrow_mut().entry(self.node).or_default().push_back(layout);
        }
        if this.kind() == NodeKind::Map {
            Err(this.expected("fields in round brackets", "write `(name: value, …)`"))
        } else if !this.is_struct_bracket(fields) {
            Ok((this, Box::new(names.zip([this.on(this.node)]))))
        } else if this.is_keyed() {
            Ok((this, this.written_pairs()))
        } else if this.items().count() > fields.len() {
            let help = format!("the fields are `{}`", fields.join("`, `"));
            Err(ValueError::new("there are too many values here".to_owned(), help))
        } else {
            let items = names.zip(this.items());
            let valid = items.filter(move |&(_, item)| !this.tree.is_skipped(item));
            Ok((this, Box::new(valid.map(move |(name, item)| (name, this.on(item.value))))))
        }
    }

    /// Whether this is a struct's own bracket, and not the value of its first field.
    fn is_struct_bracket(self, fields: &[&str]) -> bool {
        let is_own = self.is_payload || self.text().starts_with('(');
        let Some(first) = self.items().next() else { return is_own };
        match first.key {
            Some(key) => {
                is_own || self.kind() == NodeKind::Round && fields.contains(&self.on(key).text())
            }
            None => is_own && !(matches!(fields, ["at" | "size", ..]) && self.is_point()),
        }
    }

    fn is_point(self) -> bool {
        self.items().nth(1).is_some() && self.items().all(|item| self.on(item.value).is_number())
    }
}
