use super::{
    Count, Degrees, Located, Name, NameMap, PaletteSpec, PitchDegrees, PlaceSpec, Seconds,
    TunnelSize,
};
use super::{PathSpec, SegmentLength, Sides, SpinRate, ThingSpec};
use crate::geom::tube::ObstacleKind;
use crate::level::{Seal, TunnelLight, WallPattern};
use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize};

/// An entry of `tunnels`, or the file that one names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TunnelSpec {
    pub file: Option<Name>,
    pub format: Option<Located<u32>>,
    pub entrance: Option<Located<MouthSpec>>,
    pub exit: Option<Located<MouthSpec>>,
    pub palette: PaletteSpec,
    pub patterns: Vec<WallPattern>,
    pub segments: Vec<Located<SegmentRun>>,
    pub paths: NameMap<PathSpec>,
    pub things: Vec<Located<ThingSpec>>,
}

impl TunnelSpec {
    /// The tunnel of `file`, with what this entry adds to it.
    pub fn merged_with(mut self, file: Self) -> Self {
        self.things.extend(file.things);
        self.paths.extend(file.paths);
        let patterns = if self.patterns.is_empty() { file.patterns } else { self.patterns };
        Self { palette: self.palette.or(file.palette), patterns, segments: file.segments, ..self }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MouthSpec {
    pub at: Located<PlaceSpec>,
    #[serde(default)]
    pub heading: Degrees,
    pub pitch: Option<PitchDegrees>,
    #[serde(default)]
    pub above: f32,
    pub seal: Option<Located<Seal>>,
    pub cave: Option<Name>,
}

/// One or more segments. Omitted fields repeat the previous run's, except for the obstacle.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct SegmentRun {
    pub repeat: Option<Count>,
    pub length: Option<SegmentLength>,
    pub sides: Option<Sides>,
    pub width: Option<TunnelSize>,
    pub height: Option<TunnelSize>,
    pub offset: Option<Vec2>,
    pub twist: Option<Degrees>,
    pub spin: Option<SpinRate>,
    #[serde(deserialize_with = "given")]
    pub light: Option<Option<TunnelLight>>,
    pub pattern: Option<WallPattern>,
    pub obstacle: Option<Located<ObstacleKind>>,
    pub turn: Degrees,
    pub period: Option<Seconds>,
    pub phase: f32,
}

/// Distinguishes `light: None`, which turns the lights off, from no `light`, which keeps them.
fn given<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Option<TunnelLight>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}
