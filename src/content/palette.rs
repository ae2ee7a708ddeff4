//! The colours, lighting and fog of a zone.

use crate::data::{Ident, Located};
use crate::geom::angle;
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

/// What is drawn in the sky.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum SkyStyle {
    #[default]
    Sun,
    /// A small sun inside an ice halo, with a sun dog on each side.
    Halo,
    /// A huge sun, crossed by bands of smoke.
    Giant,
    /// A moon, and an aurora.
    Aurora,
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
    /// The sky a little above the horizon.
    #[serde(default)]
    pub dusk: Option<Colour>,
    /// The glow around the sun, and a cave's second kind of crystal.
    #[serde(default)]
    pub glare: Option<Colour>,
    /// Steep ground.
    #[serde(default)]
    pub cliff: Option<Colour>,
    /// How thickly haze lies in the valleys, from 0 to 1.
    #[serde(default)]
    pub mist: f32,
    #[serde(default)]
    pub heavens: SkyStyle,
    #[serde(default)]
    pub clouds: u8,
    #[serde(default)]
    pub stars: bool,
    #[serde(default)]
    pub weather: Weather,
    /// The name of one in `assets/tunes.ron`.
    pub tune: Option<Located<Ident>>,
}

impl Palette {
    /// The unit vector towards the light.
    pub fn sun_direction(&self) -> Vec3 {
        angle::direction(self.sun.0.to_radians(), self.sun.1.to_radians())
    }

    pub fn dusk(&self) -> Vec3 {
        self.dusk.map_or(self.haze.0.lerp(self.sky.0, 0.4), |colour| colour.0)
    }

    pub fn glare(&self) -> Vec3 {
        self.glare.map_or(Vec3::ZERO, |colour| colour.0)
    }

    pub fn cliff(&self) -> Vec3 {
        self.cliff.map_or(self.lit.0.lerp(self.shade.0, 0.3), |colour| colour.0)
    }
}
