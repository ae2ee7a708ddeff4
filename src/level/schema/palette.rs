use super::{Name, Size};
use crate::content::{Colour, Palette, SkyStyle, Weather};
use crate::data::{Ident, Located};
use serde::Deserialize;

/// A named palette, with any of its fields overridden.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct PaletteSpec {
    pub like: Option<Name>,
    sky: Option<Colour>,
    haze: Option<Colour>,
    lit: Option<Colour>,
    shade: Option<Colour>,
    peak: Option<Colour>,
    light: Option<Colour>,
    sun: Option<(f32, f32)>,
    pub sight: Option<Size>,
    dusk: Option<Colour>,
    glare: Option<Colour>,
    cliff: Option<Colour>,
    mist: Option<f32>,
    heavens: Option<SkyStyle>,
    clouds: Option<u8>,
    stars: Option<bool>,
    weather: Option<Weather>,
    tune: Option<Located<Ident>>,
}

impl PaletteSpec {
    pub fn or(self, other: Self) -> Self {
        if self == Self::default() { other } else { self }
    }

    pub fn applied_to(&self, mut palette: Palette) -> Palette {
        macro_rules! change {
            ($($field:ident)*) => {$(palette.$field = self.$field.unwrap_or(palette.$field);)*};
        }
        change!(sky haze lit shade peak light sun mist heavens clouds stars weather);
        palette.tune = self.tune.clone().or(palette.tune);
        // `dusk` and `cliff` match other colours, so they are derived again if those change.
        palette.dusk = self.dusk.or(palette.dusk.filter(|_| self.sky.or(self.haze).is_none()));
        palette.cliff = self.cliff.or(palette.cliff.filter(|_| self.lit.is_none()));
        palette.glare = self.glare.or(palette.glare);
        palette.sight = self.sight.map_or(palette.sight, |sight| sight.0);
        palette
    }
}
