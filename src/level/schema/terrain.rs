use super::{Cell, Distance, Height, Located, MapSize, Name, Place, Rise, Size};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub source: Located<Source>,
    pub cell: Option<Cell>,
    pub height: Option<Located<Height>>,
    pub channels: Option<Channels>,
    pub bedrock: Option<Rise>,
    #[serde(default)]
    pub features: Vec<Located<Feature>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Source {
    Flat {
        size: Option<(MapSize, MapSize)>,
    },
    Noise {
        #[serde(default)]
        seed: u64,
        size: Option<(MapSize, MapSize)>,
        scale: Option<Size>,
        #[serde(default)]
        style: Style,
    },
    Image(Name),
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub enum Style {
    #[default]
    Dunes,
    Hills,
    Peaks,
    Mesas,
    Spires,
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
pub enum Feature {
    Valley {
        path: Name,
        width: Option<Size>,
        bank: Option<Size>,
        floor: Option<Rise>,
        rise: Option<Rise>,
        roll: Option<Height>,
    },
    Ridge {
        path: Name,
        width: Option<Size>,
        height: Option<Rise>,
    },
    Plateau {
        at: Located<Place>,
        radius: Option<Size>,
        height: Option<Rise>,
        bank: Option<Size>,
    },
    Peak {
        at: Located<Place>,
        radius: Option<Size>,
        height: Option<Rise>,
    },
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Roof {
    pub height: Option<Size>,
    pub rough: Option<Distance>,
    pub seed: u64,
}
