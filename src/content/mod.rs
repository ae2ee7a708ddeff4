//! What `assets/` defines by name: enemies, bosses, props, tunes, worlds and the campaign.

mod attack;
mod boss;
mod campaign;
mod enemy;
pub mod model;
mod palette;
mod tune;
mod world;

pub use attack::{Attack, AttackWhen, Projectile};
pub use boss::{BossBody, BossType, Mount, PartType, Phase, Shutter};
pub use campaign::{Campaign, CampaignLevel};
pub use enemy::{Defence, EnemyType, Look, Movement};
pub use palette::{Colour, Palette, SkyStyle, Weather};
pub use tune::{Instrument, STEPS_IN_BAR, Tune};
pub use world::{GeneratorSettings, NoiseStyle, Worlds};

use crate::data::ranges::{fraction, positive};
use crate::data::{self, Bundle, Files, Hashed, Ident, Located, Problems, Report, TEXT_BYTES};
use arrayvec::ArrayString;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

const ENEMIES_FILE: &str = "assets/enemies.ron";
const BOSSES_FILE: &str = "assets/bosses.ron";
const PROPS_FILE: &str = "assets/props.ron";
const TUNES_FILE: &str = "assets/tunes.ron";
const PALETTES_FILE: &str = "assets/palettes.ron";
const WORLDS_FILE: &str = "assets/worlds.ron";
const MODELS_FILE: &str = "assets/models.ron";
/// Every file that [`Content`] is read from.
const ALL_FILES: [&str; 7] =
    [ENEMIES_FILE, BOSSES_FILE, PROPS_FILE, TUNES_FILE, PALETTES_FILE, WORLDS_FILE, MODELS_FILE];

/// A type's name. It is stored inline, so that an event can carry a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Ident")]
pub struct TypeName(pub ArrayString<24>);

impl TryFrom<Ident> for TypeName {
    type Error = &'static str;

    fn try_from(name: Ident) -> Result<Self, Self::Error> {
        ArrayString::from(&name).map(Self).map_err(|_| "a type's name has 24 bytes at most")
    }
}

impl std::borrow::Borrow<str> for TypeName {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl std::fmt::Display for TypeName {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PropType {
    /// It is 1 high.
    pub model: Located<Ident>,
    /// Metres, unless a level says otherwise.
    #[serde(deserialize_with = "positive")]
    pub height: f32,
    /// Of its upright collider, as a fraction of its height.
    #[serde(deserialize_with = "fraction")]
    pub radius: f32,
    /// Mixed into a `Scatter`'s seed, so that different props go to different places.
    #[serde(default)]
    pub seed: u32,
    /// Whether destroying it earns points.
    #[serde(default)]
    pub pays: bool,
}

pub type Table<T> = BTreeMap<TypeName, Hashed<T>>;

pub struct Content {
    pub enemies: Table<EnemyType>,
    pub bosses: Table<BossType>,
    pub props: Table<PropType>,
    pub tunes: BTreeMap<Ident, Arc<Tune>>,
    pub worlds: Worlds,
    pub model_names: BTreeSet<Ident>,
}

static BUILT_IN: LazyLock<Arc<Content>> = LazyLock::new(|| {
    Content::parse(&Bundle::default()).expect("the tests load these files").into()
});

impl Content {
    /// Parses the files only if they differ from the built-in ones.
    pub fn load(files: &dyn Files) -> Result<Arc<Self>, Problems> {
        let is_built_in =
            |path| files.read(path, TEXT_BYTES) == Bundle::default().read(path, TEXT_BYTES);
        if ALL_FILES.into_iter().all(is_built_in) {
            return Ok(BUILT_IN.clone());
        }
        Self::parse(files).map(Arc::new)
    }

    /// A copy of its own, which a mod can change.
    pub fn parse(files: &dyn Files) -> Result<Self, Problems> {
        Report::collect(|report| Self::read(files, report))
    }

    /// As the game was built, whatever the files on disk say.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    fn read(files: &dyn Files, report: &mut Report) -> Option<Self> {
        let content = Self {
            enemies: read_table(files, ENEMIES_FILE, report)?,
            bosses: read_table(files, BOSSES_FILE, report)?,
            props: read_table(files, PROPS_FILE, report)?,
            tunes: tune::read(files, report)?,
            worlds: Worlds::read(files, report)?,
            model_names: read_model_names(files, report)?,
        };
        let named = &content.model_names;
        for model in content.models().filter(|model| !named.contains(&model.value)) {
            report.unknown(model.span, "model", model, named.iter().map(|name| &**name));
        }
        content.bosses.values().for_each(|boss| boss.value.check(boss.span, report));
        content.worlds.check_names(&content, report);
        Some(content)
    }

    /// For a message, such as "`Hauler`, `Heavy` or `Light`".
    pub fn enemy_names(&self, is_wanted: fn(&EnemyType) -> bool) -> String {
        let wanted = self.enemies.iter().filter(|(_, enemy)| is_wanted(&enemy.value));
        let names: Vec<_> = wanted.map(|(name, _)| format!("`{name}`")).collect();
        match &names[..] {
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => names.concat(),
        }
    }

    fn models(&self) -> impl Iterator<Item = &Located<Ident>> {
        let enemies = self.enemies.values().map(|enemy| &enemy.value.look);
        let looks = enemies.chain(self.bosses.values().flat_map(|boss| boss.value.looks()));
        looks.map(|look| &look.model).chain(self.props.values().map(|prop| &prop.value.model))
    }
}

fn read_table<T: DeserializeOwned>(
    files: &dyn Files,
    path: &str,
    report: &mut Report,
) -> Option<Table<T>> {
    let entries: BTreeMap<TypeName, Located<T>> = data::read(files, path, None, report)?.value;
    Some(entries.into_iter().map(|(name, entry)| (name, Hashed::new(entry, report))).collect())
}

/// The view reads the rest of that file.
fn read_model_names(files: &dyn Files, report: &mut Report) -> Option<BTreeSet<Ident>> {
    #[derive(Deserialize)]
    struct ModelNames {
        named: BTreeMap<Ident, IgnoredAny>,
    }
    let ModelNames { named } = data::read(files, MODELS_FILE, None, report)?.value;
    Some(named.into_keys().collect())
}
