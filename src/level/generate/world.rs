//! What sets each world's generated levels apart.

use crate::level::schema::Style::{self, *};

pub struct World {
    pub palette: &'static str,
    /// Styles, each with a height that suits it.
    pub lands: &'static [(Style, u32)],
    /// The usual width of a valley's banks, in tens of metres.
    pub bank: i32,
    pub props: [&'static str; 2],
    pub landmark: &'static str,
    pub epithets: &'static [&'static str],
}

pub const WORLDS: [World; 4] = [
    World {
        palette: "dunes",
        lands: &[(Dunes, 220), (Dunes, 260), (Mesas, 170)],
        bank: 15,
        props: ["Cactus", "Rock"],
        landmark: "Obelisk",
        epithets: &["Amber", "Dry", "Sunken", "Copper", "Mirage", "Sirocco", "Saffron", "Bleached"],
    },
    World {
        palette: "tundra",
        lands: &[(Peaks, 300), (Peaks, 240), (Hills, 190)],
        bank: 19,
        props: ["Pine", "Pine"],
        landmark: "Mast",
        epithets: &["White", "Frozen", "Silent", "Rime", "Glacier", "Pale", "Northern", "Bitter"],
    },
    World {
        palette: "ember",
        lands: &[(Spires, 250), (Mesas, 200), (Peaks, 260)],
        bank: 10,
        props: ["Rock", "Spire"],
        landmark: "Spire",
        epithets: &[
            "Cinder", "Burnt", "Smoking", "Basalt", "Furnace", "Ashen", "Molten", "Scarlet",
        ],
    },
    World {
        palette: "night",
        lands: &[(Hills, 200), (Spires, 220), (Peaks, 270), (Dunes, 230)],
        bank: 15,
        props: ["Crystal", "Pine"],
        landmark: "Obelisk",
        epithets: &[
            "Midnight", "Starlit", "Hollow", "Indigo", "Firefly", "Sleeping", "Silver", "Last",
        ],
    },
];

pub const NOUNS: &[&str] =
    &["run", "reach", "trail", "crossing", "pass", "road", "descent", "mile", "passage", "drift"];
