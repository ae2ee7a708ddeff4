//! Readers for numbers and lists with limits, for `#[serde(deserialize_with)]`.

use serde::{Deserialize, Deserializer, de::Error};

pub fn within<'de, D: Deserializer<'de>>(reader: D, low: f32, high: f32) -> Result<f32, D::Error> {
    let value = f32::deserialize(reader)?;
    if (low..=high).contains(&value) {
        Ok(value)
    } else {
        Err(D::Error::custom(format!("this must be from {low} to {high}, not {value}")))
    }
}

pub fn positive<'de, D: Deserializer<'de>>(reader: D) -> Result<f32, D::Error> {
    within(reader, 0.01, 2000.0)
}

pub fn fraction<'de, D: Deserializer<'de>>(reader: D) -> Result<f32, D::Error> {
    within(reader, 0.01, 1.0)
}

/// Written in degrees, and read as radians.
pub fn degrees<'de, D: Deserializer<'de>>(reader: D) -> Result<f32, D::Error> {
    positive(reader).map(f32::to_radians)
}

pub fn non_empty<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    reader: D,
) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(reader)?;
    if list.is_empty() { Err(D::Error::custom("this needs at least one value")) } else { Ok(list) }
}
