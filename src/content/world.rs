//! Worlds: the look, music and generator settings that a set of levels share.

use super::{Content, PALETTES_FILE, Palette, TypeName, WORLDS_FILE};
use crate::data::ranges::{non_empty, within};
use crate::data::{self, Files, Ident, Located, Report};
use crate::geom::sort_by_number;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

pub struct Worlds {
    /// By the name that levels use: `WORLD`, `WORLD-tunnel`, `WORLD-cave`, or one of no world.
    pub palettes: BTreeMap<String, Palette>,
    /// The worlds that a seed can pick, in the order written. There is at least one.
    pub generators: Vec<(String, GeneratorSettings)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldDef {
    tune: Located<Ident>,
    palette: Palette,
    tunnel_palette: Option<Palette>,
    cave_palette: Option<Palette>,
    generator: Option<GeneratorSettings>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GeneratorSettings {
    /// Styles to choose from, each with a height in metres that suits it.
    #[serde(deserialize_with = "non_empty")]
    pub terrains: Vec<(NoiseStyle, u16)>,
    /// The average width of a valley's banks, in metres.
    #[serde(deserialize_with = "bank_width")]
    pub bank: f32,
    /// Each is scattered along every valley.
    pub props: Vec<Located<TypeName>>,
    /// The tall prop that marks tunnels and the finish.
    pub landmark: Located<TypeName>,
    /// First words for a level's name.
    #[serde(deserialize_with = "non_empty")]
    pub adjectives: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub enum NoiseStyle {
    #[default]
    Dunes,
    Hills,
    Peaks,
    Mesas,
    Spires,
}

fn bank_width<'de, D: Deserializer<'de>>(reader: D) -> Result<f32, D::Error> {
    within(reader, 40.0, 400.0)
}

impl Worlds {
    pub(super) fn read(files: &dyn Files, report: &mut Report) -> Option<Self> {
        let palettes = data::read(files, PALETTES_FILE, None, report)?.value;
        let file = data::read::<BTreeMap<Located<Ident>, _>>(files, WORLDS_FILE, None, report)?;
        let mut entries: Vec<_> = file.value.into_iter().collect();
        sort_by_number(&mut entries, |(name, _)| name.span.start as f64);
        let mut worlds = Self { palettes, generators: Vec::new() };
        entries.into_iter().for_each(|(name, world)| worlds.add(&name, world, report));
        if worlds.generators.is_empty() {
            report
                .error(file.span, "at least one world needs a `generator`, for levels from seeds");
        }
        Some(worlds)
    }

    fn add(&mut self, name: &Located<Ident>, world: WorldDef, report: &mut Report) {
        let palettes = [Some(world.palette), world.tunnel_palette, world.cave_palette];
        for (suffix, palette) in ["", "-tunnel", "-cave"].into_iter().zip(palettes) {
            let Some(mut palette) = palette else { continue };
            palette.tune.get_or_insert_with(|| world.tune.clone());
            let full_name = format!("{}{suffix}", name.value);
            if self.palettes.insert(full_name.clone(), palette).is_some() {
                report.error(name.span, format!("there is already a palette named `{full_name}`"));
            }
        }
        self.generators.extend(world.generator.map(|settings| (name.to_string(), settings)));
    }

    /// Reports each tune and prop that `content` does not have.
    pub(super) fn check_names(&self, content: &Content, report: &mut Report) {
        let tunes = self.palettes.values().filter_map(|palette| palette.tune.as_ref());
        for tune in tunes.filter(|tune| !content.tunes.contains_key(&tune.value)) {
            report.unknown(tune.span, "tune", tune, content.tunes.keys().map(|name| &**name));
        }
        let settings = self.generators.iter().map(|(_, settings)| settings);
        let props = settings.flat_map(|it| it.props.iter().chain([&it.landmark]));
        for prop in props.filter(|prop| !content.props.contains_key(&prop.value)) {
            report.unknown(prop.span, "prop", &prop.0, content.props.keys().map(|name| &*name.0));
        }
    }
}
