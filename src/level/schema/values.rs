//! Range-checked numbers, and places.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

macro_rules! ranged {
    ($($name:ident($number:ty): $low:literal..=$high:literal, $what:literal, $unit:literal;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Serialize)]
        pub struct $name(pub $number);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = <$number>::deserialize(deserializer)?;
                let refuse = || {
                    let range = format!("from {} to {}{}", $low, $high, $unit);
                    de::Error::custom(format!("{} must be {range}, not {number}", $what))
                };
                ($low..=$high).contains(&number).then_some(Self(number)).ok_or_else(refuse)
            }
        }

        impl Given<$number> for Option<$name> {
            fn given_or(self, default: $number) -> $number {
                self.map_or(default, |given| given.0)
            }
        }
    )*};
}

/// A number that may have been left out.
pub trait Given<T> {
    fn given_or(self, default: T) -> T;
}

ranged! {
    Size(f32): 0.1..=100_000.0, "a size", " m";
    MapSize(f32): 1.0..=10_000_000.0, "a map's size", " m";
    Distance(f32): 0.0..=10_000_000.0, "a distance", " m";
    Height(f32): 0.0..=100_000.0, "a height", " m";
    SignedHeight(f32): -10_000.0..=10_000.0, "a height", " m";
    CellSize(f32): 0.1..=1_000.0, "a cell's size", " m";
    PropHeight(f32): 0.1..=500.0, "a prop's height", " m";
    TunnelSize(f32): 0.1..=200.0, "a tunnel's width or height", " m";
    SegmentLength(f32): 1.0..=1_000.0, "a segment's length", " m";
    Wavelength(f32): 20.0..=100_000.0, "this length", " m";
    Variation(f32): 0.0..=0.5, "a variation", "";
    SlopeDegrees(f32): 0.0..=45.0, "a slope", "°";
    Speed(f32): 1.0..=500.0, "a speed", " m/s";
    ConvoySpeed(f32): 1.0..=50.0, "a convoy's speed", " m/s";
    Gravity(f32): 0.0..=500.0, "gravity", " m/s²";
    Seconds(f32): 0.1..=3_600.0, "a time", " s";
    DelaySeconds(f32): 0.0..=600.0, "a time", " s";
    PitchDegrees(f32): -90.0..=90.0, "a pitch", "°";
    SpinRate(f32): -720.0..=720.0, "a spin", "° a second";
    Turns(f32): -100.0..=100.0, "the number of turns", "";
    Sides(u32): 3..=64, "the number of sides", "";
    Laps(u32): 1..=99, "the number of laps", "";
    Points(u32): 1..=1_000_000, "a bonus", " points";
    PilotResult(f32): 0.0..=10_000_000.0, "a result", "";
    Count(u32): 1..=4_000_000_000_u32, "a count", "";
}

impl Given<f32> for Option<f32> {
    fn given_or(self, default: f32) -> f32 {
        self.unwrap_or(default)
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Degrees(pub f32);

impl Degrees {
    pub fn radians(self) -> f32 {
        self.0.to_radians()
    }

    /// The same direction, between −π and π.
    pub fn wrapped_radians(self) -> f32 {
        crate::geom::angle::wrap((self.0 % 360.0).to_radians())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PlaceSpec {
    /// `(x, z)`: on the ground here.
    Flat(Vec2),
    /// `(x, y, z)`.
    Exact(Vec3),
}

impl PlaceSpec {
    pub fn flat(self) -> Vec2 {
        match self {
            Self::Flat(flat) => flat,
            Self::Exact(point) => point.xz(),
        }
    }
}

impl<'de> Deserialize<'de> for PlaceSpec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(3, PlaceVisitor)
    }
}

struct PlaceVisitor;

impl<'de> Visitor<'de> for PlaceVisitor {
    type Value = PlaceSpec;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("a place, `(x, z)` or `(x, y, z)`")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<PlaceSpec, A::Error> {
        let numbers = std::iter::from_fn(|| values.next_element().transpose());
        match numbers.collect::<Result<Vec<f32>, _>>()?[..] {
            [x, z] => Ok(PlaceSpec::Flat(Vec2::new(x, z))),
            [x, y, z] => Ok(PlaceSpec::Exact(Vec3::new(x, y, z))),
            ref numbers => Err(de::Error::invalid_length(numbers.len(), &self)),
        }
    }
}
