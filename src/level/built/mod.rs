//! A level as the game uses it: names resolved, angles in radians, and already validated.

mod crossing;
mod goals;
mod things;
mod zones;

pub use super::schema::TuningChanges;
pub use crossing::Crossing;
pub use goals::*;
pub use things::*;
pub use zones::*;

use crate::content::model::Model;
use crate::content::{BossType, EnemyType, PropType, Tune, TypeName};
use crate::data::Ident;
use crate::geom::Pose;
use crate::geom::path::Path;
use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::{Deref, Index};
use std::sync::Arc;

/// The craft's collision sphere, which every tunnel must let through.
pub const CRAFT_RADIUS: f32 = 2.0;

#[derive(Debug, Default)]
pub struct Level {
    pub name: String,
    /// A hash of everything that can change a run.
    pub fingerprint: u64,
    /// The surface comes first.
    pub zones: Vec<Zone>,
    pub mouths: Vec<Mouth>,
    pub paths: Vec<NamedPath>,
    pub groups: Vec<Group>,
    pub start: Start,
    pub rails: Vec<Rail>,
    pub springs: Vec<Spring>,
    pub volumes: Vec<Volume>,
    pub cameras: Vec<RailCamera>,
    pub gates: Vec<Gate>,
    pub checkpoints: Vec<Checkpoint>,
    pub prompts: Vec<Prompt>,
    pub triggers: Vec<Trigger>,
    pub gems: Vec<Spot>,
    /// Only the types that it uses, so that adding one to the game changes no level.
    pub enemy_types: Vec<UsedType<EnemyType>>,
    pub boss_types: Vec<UsedType<BossType>>,
    pub prop_types: Vec<UsedType<PropType>>,
    pub props: Vec<Prop>,
    pub enemies: Vec<Enemy>,
    pub convoys: Vec<Convoy>,
    pub bosses: Vec<Boss>,
    /// The surface's, which also plays in tunnels and caves.
    pub tune: Option<Arc<Tune>>,
    /// Only a level with a boss has one.
    pub boss_tune: Option<Arc<Tune>>,
    /// Met in order. With none, the level is free flight.
    pub goals: Vec<Goal>,
    pub optional_goals: Vec<OptionalGoal>,
    pub race: Option<Race>,
    pub hunt: Option<HuntLand>,
    /// Seconds to beat for a time bonus.
    pub par: f32,
    /// If `None`, they are estimated from the level's contents.
    pub medals: Option<Medals>,
    pub mods: Arc<Mods>,
}

/// What a level's mods change for the view and the simulation.
#[derive(Debug, Default)]
pub struct Mods {
    pub models: BTreeMap<Ident, Model>,
    pub tuning: TuningChanges,
}

impl Level {
    pub(crate) const MAX_ZONES: usize = 1 + super::limits::ZONES;

    /// Whether the craft cannot take off.
    pub fn is_treads_only(&self) -> bool {
        self.race.is_some_and(|race| race.is_treads_only)
    }
}

macro_rules! ids {
    ($($id:ident => $list:ident: $item:ty,)*) => {$(
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        #[serde(transparent)]
        pub struct $id(pub usize);

        impl Index<$id> for Level {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0]
            }
        }
    )*};
}

ids! {
    ZoneId => zones: Zone,
    MouthId => mouths: Mouth,
    PathId => paths: NamedPath,
    GroupId => groups: Group,
    RailId => rails: Rail,
    SpringId => springs: Spring,
    VolumeId => volumes: Volume,
    GateId => gates: Gate,
    EnemyTypeId => enemy_types: UsedType<EnemyType>,
    BossTypeId => boss_types: UsedType<BossType>,
    PropTypeId => prop_types: UsedType<PropType>,
}

impl ZoneId {
    pub const SURFACE: Self = Self(0);
}

/// A type of enemy, boss or prop, with its name.
#[derive(Debug)]
pub struct UsedType<T> {
    pub name: TypeName,
    pub definition: T,
}

impl<T> Deref for UsedType<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.definition
    }
}

/// A point in a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Spot {
    pub zone: ZoneId,
    pub position: Vec3,
}

impl Spot {
    /// Height is ignored.
    pub fn is_within(self, radius: f32, other: Self) -> bool {
        self.zone == other.zone && self.position.xz().distance(other.position.xz()) < radius
    }
}

#[derive(Debug)]
pub struct NamedPath {
    pub name: String,
    pub zone: ZoneId,
    pub path: Path,
}

impl NamedPath {
    /// The path, and its sides if it has them.
    pub(super) fn lanes(&self) -> impl Iterator<Item = &Path> {
        [&self.path].into_iter().chain(self.path.sides().into_iter().flatten())
    }
}

/// The enemies and props that share a name, for goals to refer to.
#[derive(Debug)]
pub struct Group {
    pub name: String,
    /// Absent until a goal or a trigger starts it.
    pub is_wave: bool,
}

/// On the surface.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    pub position: Vec3,
    pub heading: f32,
    pub form: StartForm,
}

impl Start {
    pub fn pose(self) -> Pose {
        Pose::angled(self.position, self.heading, 0.0, 0.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StartForm {
    #[default]
    Wing,
    Tread,
}
