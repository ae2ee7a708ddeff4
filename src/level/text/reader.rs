//! Lets serde read from an outline.
//!
//! It takes whatever can only mean one thing: `8.0` for a count, `[1, 2]` for a pair, fields in
//! order without their names, and a struct's first field in place of the struct.

use super::access::{Entries, Key, Spanned, Values};
use super::fault::Fault;
use super::located;
use super::outline::{Form, Item, Outline};
use crate::level::report::Span;
use serde::de::{Deserializer, Expected, Visitor};

/// Past this an `f32` no longer tells one metre from the next.
const LARGEST: f64 = 1e7;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    outline: &'a Outline<'a>,
    file: usize,
    pub node: usize,
    /// Whether the node is `Variant(…)`, and what is wanted is in its brackets.
    is_payload: bool,
}

impl<'a> Reader<'a> {
    pub fn new(outline: &'a Outline<'a>, file: usize) -> Self {
        Self { outline, file, node: Outline::ROOT, is_payload: false }
    }

    fn on(self, node: usize) -> Self {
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

    fn items(self) -> impl Iterator<Item = Item> {
        self.outline.items(self.node)
    }

    fn sound_items(self) -> impl Iterator<Item = Item> {
        self.items().filter(move |&item| !self.outline.is_struck(item))
    }

    fn has_struck_item(self) -> bool {
        self.items().any(|item| self.outline.is_struck(item))
    }

    fn is_keyed(self) -> bool {
        self.items().next().is_some_and(|item| item.key.is_some())
    }

    fn is_number(self) -> bool {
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
    fn value(self) -> Result<Self, Fault> {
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

    fn number(self) -> Result<f64, Fault> {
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

    fn whole<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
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

    fn sequence<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let mut values = Values(self.sound_items().map(|item| self.on(item.value)));
        let read = visitor.visit_seq(&mut values)?;
        let extra = values.0.next();
        let too_many = || Fault::new("there are too many values here".to_owned(), "");
        extra.map_or(Ok(read), |_| Err(too_many()))
    }

    fn entries<'de, V: Visitor<'de>>(
        self,
        entries: impl Iterator<Item = (Key<'a>, Self)>,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        // What a bracket seems to lack may be what was struck out of it.
        visitor.visit_map(Entries::new(entries, self)).map_err(|fault| {
            if fault.node.is_none() && self.has_struck_item() { Fault::default() } else { fault }
        })
    }

    fn keyed<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let entry = |item: Item| Some((Key::Written(self.on(item.key?)), self.on(item.value)));
        self.entries(self.sound_items().filter_map(entry), visitor)
    }

    /// Whether this is a struct's own bracket, and not the value of its first field.
    fn holds(self, fields: &[&str]) -> bool {
        let Some(first) = self.items().next() else {
            return self.is_payload || self.text().starts_with('(');
        };
        let is_own = self.is_payload || self.text().starts_with('(');
        match first.key {
            Some(key) => {
                is_own || self.form() == Form::Round && fields.contains(&self.on(key).text())
            }
            None => is_own && !self.is_point(),
        }
    }

    fn is_point(self) -> bool {
        self.items().nth(1).is_some() && self.items().all(|item| self.on(item.value).is_number())
    }
}

macro_rules! forward {
    ($($method:ident)* => $target:ident) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    forward!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => whole);
    forward!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 => whole);
    forward!(deserialize_f32 => deserialize_f64);
    forward!(deserialize_char deserialize_str => deserialize_string);
    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct identifier);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let this = self.value()?;
        match this.form() {
            Form::Bare if this.is_number() => this.deserialize_f64(visitor),
            Form::Bare if matches!(this.text(), "true" | "false") => this.deserialize_bool(visitor),
            Form::Bare => visitor.visit_str(this.text()),
            Form::Quoted => this.deserialize_string(visitor),
            _ if this.is_keyed() => this.keyed(visitor),
            _ => this.sequence(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let this = self.value()?;
        visitor.visit_bool(this.text().parse().map_err(|_| this.expected("`true` or `false`", ""))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let this = self.value()?;
        let number = Some(this.number()?).filter(|number| number.abs() <= LARGEST);
        visitor.visit_f64(number.ok_or_else(|| this.expected("a number within ten million", ""))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let this = self.value()?;
        let text = ron::from_str(this.text());
        visitor.visit_string(text.map_err(|_| this.expected("text", "write it in \"quotes\""))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let this = self.value()?;
        match this.word() {
            "None" => visitor.visit_none(),
            "Some" => visitor.visit_some(this.payload().value()?),
            _ => visitor.visit_some(this),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value()? {
            this if this.form() == Form::List => this.sequence(visitor),
            this => Err(this.expected("a list", "write it in square brackets: `[…]`")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        let this = self.value().unwrap_or(self);
        if !matches!(this.form(), Form::Round | Form::List) || this.is_keyed() {
            return Err(this.expected(&(&visitor as &dyn Expected).to_string(), ""));
        }
        // Without one of its values, the others would change their meaning.
        if this.has_struck_item() { Err(Fault::default()) } else { this.sequence(visitor) }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if name == located::TOKEN {
            return visitor.visit_seq(Spanned::new(self.value()?));
        }
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value()? {
            this if this.form() == Form::Map => this.keyed(visitor),
            this => Err(this.expected("names and values", "write `{\"name\": …}`")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let is_doubled = |inner: &Self| inner.is_keyed() && inner.text().starts_with('(');
        let this = self.value().ok().filter(is_doubled).unwrap_or(self);
        let names = fields.iter().map(|name| Key::Implied(name));
        if this.form() == Form::Map {
            Err(this.expected("fields in round brackets", "write `(name: value, …)`"))
        } else if !this.holds(fields) {
            this.entries(names.zip([this.on(this.node)]), visitor)
        } else if this.is_keyed() {
            this.keyed(visitor)
        } else if this.items().count() > fields.len() {
            let help = format!("the fields are `{}`", fields.join("`, `"));
            Err(Fault::new("there are too many values here".to_owned(), help))
        } else {
            let sound = names.zip(this.items()).filter(|&(_, item)| !this.outline.is_struck(item));
            this.entries(sound.map(|(name, item)| (name, this.on(item.value))), visitor)
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        kinds: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let this = self.value()?;
        if !this.word().starts_with(char::is_alphabetic) {
            let help = if this.form() == Form::Quoted { "write it without quotes" } else { "" };
            return Err(this.expected(&format!("one of `{}`", kinds.join("`, `")), help));
        }
        visitor.visit_enum(this)
    }
}
