//! The objects and trigger volumes in a zone.

use super::{BossTypeId, EnemyTypeId, GroupId, MouthId, PathId, PropTypeId, Spot, ZoneId};
use crate::geom::Pose;
use crate::geom::path::Trajectory;
use serde::{Deserialize, Serialize};

/// A triple rail if its path has sides.
#[derive(Clone, Copy, Debug)]
pub struct Rail {
    pub path: PathId,
}

impl Rail {
    /// Metres between the posts that a rail stands on.
    pub const POST_SPACING: f32 = 42.0;
}

#[derive(Clone, Debug)]
pub struct Spring {
    pub name: String,
    pub zone: ZoneId,
    /// The flight from the spring's own place. With a speed, it is straight (no gravity) and
    /// lasts for the keep-velocity distance.
    pub flight: Trajectory,
    /// Whether the flight must end exactly at its end, wherever the spring was touched.
    pub is_aimed: bool,
    /// Seconds before the stick can end the flight.
    pub out_of_control: f32,
}

/// A region that changes how the craft is controlled.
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

impl Volume {
    /// Metres around the craft that a side view has on the screen.
    pub fn side_view_range(self) -> Option<f32> {
        if let Self::SideView { distance, .. } = self { Some(1.5 * distance) } else { None }
    }
}

/// Takes over the view while the craft is within `radius` of the path `near`.
#[derive(Clone, Copy, Debug)]
pub struct RailCamera {
    pub path: PathId,
    pub near: PathId,
    pub radius: f32,
    pub shot: RailCameraMode,
    /// Seconds to blend in, and out.
    pub blend: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RailCameraMode {
    /// Runs along its path behind the craft, looking where it goes.
    #[default]
    Follow,
    /// Goes along its path as the craft goes along `near`, looking at the craft.
    LookAt,
    /// Keeps level with the craft on its path, looking across.
    Side,
}

/// An upright ring to pass through: either way, unless it belongs to a race.
#[derive(Debug)]
pub struct Gate {
    pub name: String,
    pub zone: ZoneId,
    pub pose: Pose,
    pub radius: f32,
}

/// Activated within `radius`. The craft returns to `pose`, which is in the air.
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
    /// The trigger's centre and radius, or `None` if a goal shows it.
    pub near: Option<(Spot, f32)>,
}

/// Starts a wave when the craft comes within `radius`, at any height.
#[derive(Clone, Copy, Debug)]
pub struct Trigger {
    pub wave: GroupId,
    pub centre: Spot,
    pub radius: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub kind: PropTypeId,
    pub zone: ZoneId,
    /// Of its base.
    pub pose: Pose,
    pub height: f32,
    pub group: Option<GroupId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub kind: EnemyTypeId,
    pub zone: ZoneId,
    /// Of its base, or of a flyer's centre. A turret in a tunnel stands on a wall.
    pub pose: Pose,
    pub group: Option<GroupId>,
}

#[derive(Debug)]
pub struct Convoy {
    pub path: PathId,
    /// The leader first. The last starts at the path's start.
    pub tanks: Vec<EnemyTypeId>,
    /// Seconds that it has driven before play.
    pub head_start: f32,
    pub group: Option<GroupId>,
    /// The entrance that it drives into at the end of its path.
    pub into: Option<MouthId>,
    /// The path that it takes beyond that tunnel.
    pub onward: Option<PathId>,
    /// If `None`, the tuning's.
    pub speed: Option<f32>,
    /// After its head start, it waits until the craft is within this many metres of a tank.
    pub trigger: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Boss {
    pub kind: BossTypeId,
    /// Closed.
    pub path: PathId,
    pub group: Option<GroupId>,
}
