//! Lets serde read from a syntax tree.
//!
//! It accepts any spelling that is unambiguous: `8.0` for a count, `[1, 2]` for a pair, fields in
//! order without their names, and a struct's first field in place of the struct.

use super::access::Spanned;
use super::error::ValueError;
use super::reader::NodeReader;
use super::tree::NodeKind;
use crate::data::{STRING_CHARS, located};
use serde::de::{Deserializer, Expected, Visitor};

/// Beyond this, an `f32` is less precise than a metre.
const MAX_NUMBER: f64 = 1e7;

macro_rules! forward {
    ($($method:ident)* => $target:ident) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for NodeReader<'_> {
    type Error = ValueError;

    forward!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => integer);
    forward!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 => integer);
    forward!(deserialize_f32 => deserialize_f64);
    forward!(deserialize_char deserialize_str => deserialize_string);
    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct);

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let this = self.value()?;
        match this.kind() {
            NodeKind::Bare if !this.is_number() => {
                this.hasher.add(this.text());
                visitor.visit_str(this.text())
            }
            NodeKind::Quoted => this.deserialize_string(visitor),
            _ => Err(this.expected("a name", "")),
        }
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let this = self.value()?;
        match this.kind() {
            NodeKind::Bare if this.is_number() => this.deserialize_f64(visitor),
            NodeKind::Bare if matches!(this.text(), "true" | "false") => {
                this.deserialize_bool(visitor)
            }
            NodeKind::Bare => this.deserialize_identifier(visitor),
            NodeKind::Quoted => this.deserialize_string(visitor),
            _ if this.is_keyed() => this.keyed(visitor),
            _ => this.sequence(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let this = self.value()?;
        this.hasher.add(this.text());
        visitor.visit_bool(this.text().parse().map_err(|_| this.expected("`true` or `false`", ""))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let this = self.value()?;
        let number = Some(this.number()?).filter(|number| number.abs() <= MAX_NUMBER);
        this.hasher.add(number.unwrap_or_default().to_le_bytes());
        visitor.visit_f64(number.ok_or_else(|| this.expected("a number within ten million", ""))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let this = self.value()?;
        let text: String = ron::from_str(this.text())
            .map_err(|_| this.expected("text", "write it in \"quotes\""))?;
        if text.chars().nth(STRING_CHARS).is_some() {
            return Err(this.expected(&format!("text of at most {STRING_CHARS} characters"), ""));
        }
        this.hasher.add_text(&text);
        visitor.visit_string(text)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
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
    ) -> Result<V::Value, ValueError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        match self.value()? {
            this if this.kind() == NodeKind::List => this.sequence(visitor),
            this => Err(this.expected("a list", "write it in square brackets: `[…]`")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        let this = self.value().unwrap_or(self);
        if !matches!(this.kind(), NodeKind::Round | NodeKind::List) || this.is_keyed() {
            return Err(this.expected(&(&visitor as &dyn Expected).to_string(), ""));
        }
        // Skipping one value would shift the others into the wrong positions.
        if this.has_skipped_item() { Err(ValueError::default()) } else { this.sequence(visitor) }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        if name == located::TOKEN {
            return visitor.visit_seq(Spanned::new(self.value()?));
        }
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        match self.value()? {
            this if this.kind() == NodeKind::Map => this.keyed(visitor),
            this => Err(this.expected("names and values", "write `{\"name\": …}`")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        let (bracket, pairs) = self.fields(fields)?;
        bracket.entries(pairs, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        kinds: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        let this = self.value()?;
        if !this.word().starts_with(char::is_alphabetic) {
            let is_quoted = this.kind() == NodeKind::Quoted;
            let help = if is_quoted {
                "write it without quotes; a name goes after it, in brackets"
            } else {
                ""
            };
            return Err(this.expected(&format!("one of `{}`", kinds.join("`, `")), help));
        }
        visitor.visit_enum(this)
    }
}
