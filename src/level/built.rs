//! A level as the game uses it: names resolved, angles in radians, nothing left to fail.

use super::Palette;
use crate::geom::Pose;
use crate::geom::ground::Ground;
use crate::geom::path::{Path, Trajectory};
use crate::geom::tube::{Obstacle, Tube};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::ops::Index;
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
    pub gems: Vec<Spot>,
    pub props: Vec<Prop>,
    pub enemies: Vec<Enemy>,
    pub convoys: Vec<Convoy>,
    pub bosses: Vec<Boss>,
    /// Met in order. With none, the level is free flight.
    pub goals: Vec<Goal>,
    /// Seconds to beat for a time bonus.
    pub par: f32,
    /// The scores for bronze, silver and gold. Left out, they follow from what the level holds.
    pub medals: Option<[u32; 3]>,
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
}

impl ZoneId {
    pub const SURFACE: Self = Self(0);
}

/// A point in a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Spot {
    pub zone: ZoneId,
    pub position: Vec3,
}

/// The surface, a cave or a tunnel, each with its own coordinates.
#[derive(Debug)]
pub struct Zone {
    pub name: String,
    pub palette: Palette,
    /// Equal fingerprints mean equal geometry, so a reload need not mesh it again.
    pub fingerprint: u64,
    pub space: Space,
}

#[derive(Debug)]
pub enum Space {
    Land(Land),
    Tunnel(Tunnel),
}

impl Zone {
    pub fn land(&self) -> Option<&Land> {
        match &self.space {
            Space::Land(land) => Some(land),
            Space::Tunnel(_) => None,
        }
    }

    pub fn tunnel(&self) -> Option<&Tunnel> {
        match &self.space {
            Space::Tunnel(tunnel) => Some(tunnel),
            Space::Land(_) => None,
        }
    }
}

#[derive(Debug)]
pub struct Land {
    /// Before any crater; the simulation digs in a copy.
    pub floor: Ground,
    /// A cave has one, which comes down to meet the floor at the map's edge.
    pub roof: Option<Ground>,
    /// The height at which the craft turns itself back down.
    pub ceiling: f32,
}

#[derive(Debug)]
pub struct Tunnel {
    pub tube: Arc<Tube>,
    /// One for each segment.
    pub looks: Vec<WallLook>,
    /// In order of depth.
    pub obstacles: Vec<Obstacle>,
    pub entrance: MouthId,
    pub exit: MouthId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WallLook {
    pub pattern: Pattern,
    pub light: Option<Light>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    #[default]
    Plain,
    Stripes,
    Checks,
    Ribs,
    Spiral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Light {
    Steady,
    Flickering,
    Chasing,
}

/// Where a tunnel meets a land: a rigid transform between their coordinates.
#[derive(Debug)]
pub struct Mouth {
    pub land: ZoneId,
    pub tunnel: ZoneId,
    pub end: End,
    /// The ring's centre in the land, facing the way that the craft travels.
    pub pose: Pose,
    /// Takes the tunnel's coordinates to the land's.
    pub to_land: Pose,
    /// The outline in `pose`'s XY plane, anticlockwise.
    pub ring: Vec<Vec2>,
    /// The largest circle inside the ring.
    pub radius: f32,
    pub seal: Option<Seal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Entrance,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seal {
    /// Yields to shells.
    Armour,
    /// Opened by a goal.
    Lock,
}

#[derive(Debug)]
pub struct NamedPath {
    pub name: String,
    pub zone: ZoneId,
    pub path: Path,
}

/// The enemies and props that share a name, for goals to refer to.
#[derive(Debug)]
pub struct Group {
    pub name: String,
    /// Absent until a goal starts it.
    pub is_wave: bool,
}

/// On the surface.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    pub position: Vec3,
    pub heading: f32,
    pub form: StartForm,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StartForm {
    #[default]
    Wing,
    Tread,
}

/// A triple rail if its path has sides.
#[derive(Clone, Copy, Debug)]
pub struct Rail {
    pub path: PathId,
}

#[derive(Clone, Copy, Debug)]
pub struct Spring {
    pub zone: ZoneId,
    /// The flight from the spring's own place. With a speed, it is straight (no gravity) and
    /// lasts for the keep-velocity distance.
    pub flight: Trajectory,
    /// Whether the flight must end exactly at its end, wherever the spring was touched.
    pub is_aimed: bool,
    /// Seconds before the stick can end the flight.
    pub out_of_control: f32,
}

/// A stretch with its own rules.
#[derive(Clone, Copy, Debug)]
pub enum Volume {
    /// Within `radius` of the path's start, the craft is carried to its end.
    Autorun { path: PathId, radius: f32, speed: f32 },
    /// Within `radius` of the path and heading along it, the craft is held to its upright plane.
    /// The camera is `distance` to the right, so that the craft flies left to right.
    SideView { path: PathId, radius: f32, distance: f32 },
    /// A tank fight seen from above, with `heading` up the screen.
    Arena { centre: Spot, radius: f32, heading: f32 },
}

/// Takes over the view while the craft is within `radius` of the path `near`.
#[derive(Clone, Copy, Debug)]
pub struct RailCamera {
    pub path: PathId,
    pub near: PathId,
    pub radius: f32,
    pub shot: CameraShot,
    /// Seconds to blend in, and out.
    pub blend: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CameraShot {
    /// Runs along its path behind the craft, looking where it goes.
    #[default]
    Follow,
    /// Goes along its path as the craft goes along `near`, looking at the craft.
    LookAt,
    /// Keeps level with the craft on its path, looking across.
    Side,
}

/// An upright ring to pass through, either way.
#[derive(Debug)]
pub struct Gate {
    pub name: String,
    pub zone: ZoneId,
    pub pose: Pose,
    pub radius: f32,
}

/// Taken within `radius`. The craft returns to `pose`, which is in the air.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    pub zone: ZoneId,
    pub pose: Pose,
    pub radius: f32,
}

/// Shown once. `{fire}`, `{boost}`, `{steer}`, `{up}` and `{down}` name the controls in use.
#[derive(Debug)]
pub struct Prompt {
    pub text: String,
    /// The place and radius that show it, unless a goal does.
    pub near: Option<(Spot, f32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub kind: PropKind,
    pub zone: ZoneId,
    /// Its foot.
    pub pose: Pose,
    pub height: f32,
    pub group: Option<GroupId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PropKind {
    Rock,
    Cactus,
    Pine,
    Crystal,
    Spire,
    Obelisk,
    Mast,
    Hut,
    Silo,
}

impl PropKind {
    /// The radius of its upright collider, as a share of its height.
    pub fn girth(self) -> f32 {
        match self {
            Self::Rock | Self::Hut => 0.6,
            Self::Silo => 0.3,
            Self::Pine | Self::Crystal => 0.2,
            Self::Cactus | Self::Spire => 0.12,
            Self::Obelisk | Self::Mast => 0.08,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EnemyKind {
    Light,
    Heavy,
    Turret,
    Mortar,
    Bunker,
    Fighter,
    Drone,
}

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub kind: EnemyKind,
    pub zone: ZoneId,
    /// Its foot, or a flyer's centre. A turret in a tunnel stands on a wall.
    pub pose: Pose,
    pub group: Option<GroupId>,
}

#[derive(Debug)]
pub struct Convoy {
    pub path: PathId,
    /// Light or heavy, the leader first. The last starts at the path's start.
    pub tanks: Vec<EnemyKind>,
    /// Seconds that it has driven before play.
    pub head_start: f32,
    pub group: Option<GroupId>,
    /// The entrance that it drives into at the end of its path.
    pub into: Option<MouthId>,
    /// The path that it takes beyond that tunnel.
    pub onward: Option<PathId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BossKind {
    /// Drives round its path.
    Crawler,
    /// Flies round its path.
    Serpent,
    /// Stands in the middle of its path, which should carry a rail.
    Citadel,
}

#[derive(Clone, Copy, Debug)]
pub struct Boss {
    pub kind: BossKind,
    /// Closed.
    pub path: PathId,
    pub group: Option<GroupId>,
}

#[derive(Debug)]
pub struct Goal {
    /// The HUD's line.
    pub text: String,
    pub task: Task,
    /// Seconds allowed from when it becomes the current goal; the zone collapses meanwhile.
    pub within: Option<f32>,
    pub then: Vec<Effect>,
    /// The scenic way there, for pilots.
    pub via: Vec<Hint>,
}

#[derive(Debug)]
pub enum Task {
    Destroy(GroupId),
    /// Come out of this tunnel.
    Pass(ZoneId),
    Reach(GateId),
    /// Hold this many gems.
    Collect(u32),
    All(Vec<Task>),
    Any(Vec<Task>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Open(MouthId),
    Wave(GroupId),
    /// An index into [`Level::prompts`].
    Prompt(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Hint {
    Fly(Spot),
    Drive(Spot),
    /// Fly along a path from its start, as for a line of gems or a volume.
    Follow(PathId),
    Spring(SpringId),
    Rail(RailId),
    Tunnel(ZoneId),
}
