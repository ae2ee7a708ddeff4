use super::{
    CellSize, Distance, Height, Located, MapSize, Name, PlaceSpec, SignedHeight, Size,
    SlopeDegrees, Variation, Wavelength,
};
use crate::content::NoiseStyle;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainSpec {
    pub source: Located<TerrainSource>,
    pub cell: Option<CellSize>,
    pub height: Option<Located<Height>>,
    pub channels: Option<Channels>,
    pub bedrock: Option<SignedHeight>,
    #[serde(default)]
    pub features: Vec<Located<FeatureSpec>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum TerrainSource {
    Flat {
        size: Option<(MapSize, MapSize)>,
    },
    Noise {
        #[serde(default)]
        seed: u64,
        size: Option<(MapSize, MapSize)>,
        scale: Option<Size>,
        #[serde(default)]
        style: NoiseStyle,
    },
    Image(Name),
}

/// How a picture's colours give heights.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub enum Channels {
    Luma,
    Terrarium,
    Mapbox,
    /// Grey, with each value a height in metres.
    Metres,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum FeatureSpec {
    Valley {
        path: Name,
        width: Option<Size>,
        bank: Option<Size>,
        floor: Option<SignedHeight>,
        rise: Option<SignedHeight>,
        roll: Option<Height>,
    },
    Ridge {
        path: Name,
        width: Option<Size>,
        height: Option<SignedHeight>,
    },
    Plateau {
        at: Located<PlaceSpec>,
        radius: Option<Size>,
        height: Option<SignedHeight>,
        bank: Option<Size>,
    },
    Peak {
        at: Located<PlaceSpec>,
        radius: Option<Size>,
        height: Option<SignedHeight>,
    },
    Road {
        path: Name,
        width: Option<Size>,
        bank: Option<Size>,
        smooth: Option<Wavelength>,
        slope: Option<SlopeDegrees>,
    },
    Swells {
        path: Name,
        height: Option<SignedHeight>,
        length: Option<Wavelength>,
        from: Option<Distance>,
        to: Option<Distance>,
        width: Option<Size>,
        bank: Option<Size>,
        vary: Option<Variation>,
        #[serde(default)]
        seed: u64,
    },
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoofSpec {
    pub height: Option<Size>,
    pub rough: Option<Distance>,
    pub seed: u64,
}
