//! serde's sequence, map and enum access. Each error is tagged with the node that caused it.

use super::error::ValueError;
use super::hasher::Hasher;
use super::reader::NodeReader;
use super::tree::NodeKind;
use serde::de::value::{SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};
use std::collections::BTreeSet;

/// Not inlined, so that the web build has one copy for each type and not for each field.
#[inline(never)]
fn read<'de, S: DeserializeSeed<'de>>(seed: S, reader: NodeReader) -> Result<S::Value, ValueError> {
    seed.deserialize(reader).map_err(|fault| fault.at(reader.node))
}

pub struct Values<'a, 'i>(pub &'i mut dyn Iterator<Item = NodeReader<'a>>);

impl<'de> de::SeqAccess<'de> for Values<'_, '_> {
    type Error = ValueError;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, ValueError> {
        self.0.next().map(|value| read(seed, value)).transpose()
    }
}

/// A value's span, and then the value.
pub struct Spanned<'a> {
    value: NodeReader<'a>,
    is_span_read: bool,
}

impl<'a> Spanned<'a> {
    pub fn new(value: NodeReader<'a>) -> Self {
        Self { value, is_span_read: false }
    }
}

impl<'de> de::SeqAccess<'de> for Spanned<'_> {
    type Error = ValueError;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, ValueError> {
        if std::mem::replace(&mut self.is_span_read, true) {
            return read(seed, self.value).map(Some);
        }
        let span = self.value.span();
        seed.deserialize(SeqDeserializer::new([span.file, span.start, span.end].into_iter()))
            .map(Some)
    }
}

pub enum FieldKey<'a> {
    Written(NodeReader<'a>),
    /// A field given by position.
    Implied(&'static str),
}

/// `dyn`, so that each type's deserializer is compiled once, which keeps the web build small.
pub type Pairs<'a> = Box<dyn Iterator<Item = (FieldKey<'a>, NodeReader<'a>)> + 'a>;

pub struct Entries<'a> {
    entries: Pairs<'a>,
    value: NodeReader<'a>,
    seen: BTreeSet<&'a str>,
    is_map: bool,
}

impl<'a> Entries<'a> {
    pub fn new(entries: Pairs<'a>, bracket: NodeReader<'a>) -> Self {
        let is_map = bracket.kind() == NodeKind::Map;
        Self { entries, value: bracket, seen: BTreeSet::new(), is_map }
    }

    #[inline(never)]
    fn advance(&mut self) -> Result<Option<FieldKey<'a>>, ValueError> {
        let Some((key, value)) = self.entries.next() else { return Ok(None) };
        self.value = value.with_hasher(match key {
            FieldKey::Implied(name) => value.hasher.field(name),
            FieldKey::Written(key) if self.is_map => {
                // The order counts too, since it numbers the zones.
                let name = ron::from_str::<String>(key.text()).unwrap_or(key.text().into());
                value.hasher.add((self.seen.len() as u64).to_le_bytes()).add(name)
            }
            FieldKey::Written(key) => value.hasher.field(key.text().trim_matches('"')),
        });
        match key {
            FieldKey::Written(key) if !self.seen.insert(key.text().trim_matches('"')) => {
                let message = format!("`{}` is given twice", key.text().trim_matches('"'));
                Err(ValueError::new(message, "rename or remove one of them").at(key.node))
            }
            key => Ok(Some(key)),
        }
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = ValueError;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, ValueError> {
        match self.advance()? {
            None => Ok(None),
            Some(FieldKey::Implied(name)) => seed.deserialize(StrDeserializer::new(name)).map(Some),
            Some(FieldKey::Written(key)) => {
                read(seed, key.with_hasher(Hasher::default())).map(Some)
            }
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<S::Value, ValueError> {
        read(seed, self.value)
    }
}

impl<'de> de::EnumAccess<'de> for NodeReader<'_> {
    type Error = ValueError;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self), ValueError> {
        let payload = self.payload().with_hasher(self.hasher.variant(self.word()));
        Ok((seed.deserialize(StrDeserializer::<ValueError>::new(self.word()))?, payload))
    }
}

impl<'de> de::VariantAccess<'de> for NodeReader<'_> {
    type Error = ValueError;

    fn unit_variant(self) -> Result<(), ValueError> {
        let brackets = || ValueError::new(format!("`{}` takes no brackets", self.word()), "");
        if self.kind() == NodeKind::Bare { Ok(()) } else { Err(brackets()) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<S::Value, ValueError> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        self.deserialize_struct("", fields, visitor)
    }
}
