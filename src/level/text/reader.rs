//! One value of an outline, and the ways in which it can be read.

use super::access::{Entries, Key, Pairs, Values};
use super::fault::Fault;
use super::outline::{Form, Item, Outline};
use crate::level::report::Span;
use serde::de::Visitor;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub outline: &'a Outline<'a>,
    file: usize,
    pub node: usize,
    /// Whether the node is `Variant(…)`, and what is wanted is in its brackets.
    is_payload: bool,
}

impl<'a> Reader<'a> {
    pub fn new(outline: &'a Outline<'a>, file: usize) -> Self {
        Self { outline, file, node: Outline::ROOT, is_payload: false }
    }

    pub fn on(self, node: usize) -> Self {
        Self { node, is_payload: false, ..self }
    }

    pub fn form(self) -> Form {
        self.outline.form(self.node)
    }

    pub fn text(self) -> &'a str {
        self.outline.text(self.node)
    }

    pub fn word(self) -> &'a str {
        self.outline.word(self.node)
    }

    pub fn items(self) -> impl Iterator<Item = Item> {
        self.outline.items(self.node)
    }

    pub fn sound_items(self) -> impl Iterator<Item = Item> {
        self.items().filter(move |&item| !self.outline.is_struck(item))
    }

    pub fn has_struck_item(self) -> bool {
        self.items().any(|item| self.outline.is_struck(item))
    }

    pub fn is_keyed(self) -> bool {
        self.items().next().is_some_and(|item| item.key.is_some())
    }

    pub fn is_number(self) -> bool {
        self.form() == Form::Bare && !self.text().starts_with(char::is_alphabetic)
    }

    pub fn expected(self, wanted: &str, help: &str) -> Fault {
        let found = match self.form() {
            Form::Bare | Form::Quoted if self.text().len() <= 40 => format!("`{}`", self.text()),
            Form::Bare | Form::Quoted => "this".to_owned(),
            Form::Round => "`(…)`".to_owned(),
            Form::List => "`[…]`".to_owned(),
            Form::Map => "`{…}`".to_owned(),
        };
        Fault::new(format!("expected {wanted}, found {found}"), help).at(self.node)
    }

    /// The one value that is meant: in `Variant(value)` it is inside.
    pub fn value(self) -> Result<Self, Fault> {
        if !self.is_payload {
            return Ok(self);
        }
        let mut items = self.items();
        match (items.next(), items.next()) {
            (Some(item), _) if self.outline.is_struck(item) => Err(Fault::default()),
            (Some(Item { key: None, value }), None) => Ok(self.on(value)),
            _ => Err(Fault::new(format!("`{}` takes one value in brackets", self.word()), "")),
        }
    }

    pub fn number(self) -> Result<f64, Fault> {
        let text = self.text();
        let number = text.parse().ok().or_else(|| ron::from_str(text).ok());
        match number {
            Some(number) if f64::is_finite(number) => Ok(number),
            Some(_) => Err(self.expected("a finite number", "")),
            None if self.form() == Form::Quoted => {
                Err(self.expected("a number", "drop the quotes"))
            }
            None => Err(self.expected("a number", "")),
        }
    }

    pub fn whole<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let this = self.value()?;
        if let Ok(whole) = ron::from_str(this.text()) {
            return visitor.visit_u64(whole);
        }
        let whole = this.number()?;
        if whole.fract() != 0.0 {
            return Err(this.expected("a whole number", ""));
        }
        visitor.visit_i64(whole as i64).map_err(|_: Fault| this.expected("a count from 0 up", ""))
    }

    pub fn span(self) -> Span {
        let range = self.outline.range(self.node);
        Span { file: self.file, start: range.start, end: range.end }
    }

    pub fn payload(self) -> Self {
        Self { is_payload: true, ..self }
    }

    pub fn sequence<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let mut values = self.sound_values();
        let read = visitor.visit_seq(Values(&mut values))?;
        let extra = values.next();
        let too_many = || Fault::new("there are too many values here".to_owned(), "");
        extra.map_or(Ok(read), |_| Err(too_many()))
    }

    pub fn entries<'de, V: Visitor<'de>>(
        self,
        entries: Pairs<'a>,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        // What a bracket seems to lack may be what was struck out of it.
        visitor.visit_map(Entries::new(entries, self)).map_err(|fault| {
            if fault.0.node.is_none() && self.has_struck_item() { Fault::default() } else { fault }
        })
    }

    pub fn keyed<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.entries(self.written_pairs(), visitor)
    }

    fn sound_values(self) -> impl Iterator<Item = Self> {
        self.sound_items().map(move |item| self.on(item.value))
    }

    fn written_pairs(self) -> Pairs<'a> {
        let pair = move |item: Item| Some((Key::Written(self.on(item.key?)), self.on(item.value)));
        Box::new(self.sound_items().filter_map(pair))
    }

    /// A struct's bracket and its fields, in whichever way they are written.
    pub fn fields(self, fields: &'static [&'static str]) -> Result<(Self, Pairs<'a>), Fault> {
        let is_doubled = |inner: &Self| inner.is_keyed() && inner.text().starts_with('(');
        let this = self.value().ok().filter(is_doubled).unwrap_or(self);
        let names = fields.iter().map(|name| Key::Implied(name));
        if this.form() == Form::Map {
            Err(this.expected("fields in round brackets", "write `(name: value, …)`"))
        } else if !this.holds(fields) {
            Ok((this, Box::new(names.zip([this.on(this.node)]))))
        } else if this.is_keyed() {
            Ok((this, this.written_pairs()))
        } else if this.items().count() > fields.len() {
            let help = format!("the fields are `{}`", fields.join("`, `"));
            Err(Fault::new("there are too many values here".to_owned(), help))
        } else {
            let items = names.zip(this.items());
            let sound = items.filter(move |&(_, item)| !this.outline.is_struck(item));
            Ok((this, Box::new(sound.map(move |(name, item)| (name, this.on(item.value))))))
        }
    }

    /// Whether this is a struct's own bracket, and not the value of its first field.
    pub fn holds(self, fields: &[&str]) -> bool {
        let Some(first) = self.items().next() else {
            return self.is_payload || self.text().starts_with('(');
        };
        let is_own = self.is_payload || self.text().starts_with('(');
        match first.key {
            Some(key) => {
                is_own || self.form() == Form::Round && fields.contains(&self.on(key).text())
            }
            None => is_own && !(matches!(fields, ["at" | "size", ..]) && self.is_point()),
        }
    }

    pub fn is_point(self) -> bool {
        self.items().nth(1).is_some() && self.items().all(|item| self.on(item.value).is_number())
    }
}
