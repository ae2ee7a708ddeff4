//! Lets serde read from an outline.
//!
//! It takes whatever can only mean one thing: `8.0` for a count, `[1, 2]` for a pair, fields in
//! order without their names, and a struct's first field in place of the struct.

use super::access::Spanned;
use super::fault::Fault;
use super::located;
use super::outline::Form;
use super::reader::Reader;
use serde::de::{Deserializer, Expected, Visitor};

/// Past this an `f32` no longer tells one metre from the next.
const LARGEST: f64 = 1e7;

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
        let (bracket, pairs) = self.fields(fields)?;
        bracket.entries(pairs, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        kinds: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let this = self.value()?;
        if !this.word().starts_with(char::is_alphabetic) {
            let is_quoted = this.form() == Form::Quoted;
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
