use super::{Bore, Count, Degrees, Located, Name, Named, PaletteChoice, Pitch, Place, Seconds};
use super::{Shape, Sides, Spin, Stretch, Thing};
use crate::geom::tube::ObstacleKind;
use crate::level::{Light, Pattern, Seal};
use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize};

/// An entry of `tunnels`, or the file that one names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tunnel {
    pub file: Option<Name>,
    pub format: Option<Located<u32>>,
    pub entrance: Option<Located<Mouth>>,
    pub exit: Option<Located<Mouth>>,
    pub palette: PaletteChoice,
    pub patterns: Vec<Pattern>,
    pub segments: Vec<Located<Run>>,
    pub paths: Named<Shape>,
    pub things: Vec<Located<Thing>>,
}

impl Tunnel {
    /// The tunnel of `file`, with what this entry adds to it.
    pub fn joined(mut self, file: Self) -> Self {
        self.things.extend(file.things);
        self.paths.extend(file.paths);
        let patterns = if self.patterns.is_empty() { file.patterns } else { self.patterns };
        Self { palette: self.palette.or(file.palette), patterns, segments: file.segments, ..self }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mouth {
    pub at: Located<Place>,
    #[serde(default)]
    pub heading: Degrees,
    pub pitch: Option<Pitch>,
    #[serde(default)]
    pub above: f32,
    pub seal: Option<Located<Seal>>,
    pub cave: Option<Name>,
}

/// One or more segments. Omitted fields repeat the previous run's, except for the obstacle.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Run {
    pub repeat: Option<Count>,
    pub length: Option<Stretch>,
    pub sides: Option<Sides>,
    pub width: Option<Bore>,
    pub height: Option<Bore>,
    pub offset: Option<Vec2>,
    pub twist: Option<Degrees>,
    pub spin: Option<Spin>,
    #[serde(deserialize_with = "given")]
    pub light: Option<Option<Light>>,
    pub pattern: Option<Pattern>,
    pub obstacle: Option<Located<ObstacleKind>>,
    pub turn: Degrees,
    pub period: Option<Seconds>,
    pub phase: f32,
}

/// Distinguishes `light: None`, which turns the lights off, from no `light`, which keeps them.
fn given<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<Light>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}
