//! The colours, light and air of a zone, from `assets/palettes.ron`.

use glam::Vec3;
use serde::Deserialize;

/// Red, green and blue from 0 to 1, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub Vec3);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0))
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or_else(|| format!("a colour is written like \"#f6b26b\", not {text:?}"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Weather {
    #[default]
    Clear,
    Dust,
    Snow,
    Embers,
    Fireflies,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Tune {
    #[default]
    Dunes,
    Tundra,
    Ember,
    Night,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub sky: Colour,
    pub haze: Colour,
    pub lit: Colour,
    pub shade: Colour,
    pub peak: Colour,
    /// The sun or moon, and a tunnel's lights.
    pub light: Colour,
    /// The light's heading and elevation, in degrees.
    pub sun: (f32, f32),
    /// Metres at which the haze hides everything.
    pub sight: f32,
    #[serde(default)]
    pub stars: bool,
    #[serde(default)]
    pub weather: Weather,
    #[serde(default)]
    pub tune: Tune,
}
