//! Readers for numbers with a range, for `#[serde(deserialize_with)]`.

use serde::{Deserialize, Deserializer, de::Error};

fn within<'de, D: Deserializer<'de>>(reader: D, low: f32, high: f32) -> Result<f32, D::Error> {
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
