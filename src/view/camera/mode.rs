//! The camera modes: which one applies, and how each frames the craft.

use super::{chase::ChaseCamera, framing::Framing};
use crate::geom::{Pose, angle};
use crate::level::{Level, Mouth, MouthEnd, MouthId, RailCamera, RailCameraMode, Volume, VolumeId};
use crate::sim::{CraftSnapshot, FormKind, Sim};
use glam::{Vec3, Vec3Swizzles};
use std::f32::consts::FRAC_PI_2;

/// In a tunnel: metres behind the craft, above it, and kept from the walls.
const TUNNEL_BACK: f32 = 20.0;
const TUNNEL_LIFT: f32 = 4.8;
const WALL_MARGIN: f32 = 3.0;
/// Metres that the camera moves right when the craft is under the roof, and cannot be seen over.
const TUNNEL_SIDESTEP: f32 = 6.0;
/// Metres ahead of the craft that the camera looks at.
const LOOK_AHEAD: f32 = 32.0;
/// Metres past an exit at which the tunnel mode ends.
const CLEAR_OF_EXIT: f32 = 30.0;
/// Metres that a following rail camera stays behind.
const FOLLOW_BACK: f32 = 22.0;
/// Radians that a side view looks down, which lets it see the craft in a crater.
const SIDE_DIP: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CameraMode {
    #[default]
    Chase,
    /// On a rail, or carried by an autorun.
    Ride,
    /// In this mouth's tunnel, about to enter it, or just leaving it.
    Tunnel(MouthId),
    Volume(VolumeId),
    /// A rail camera, and how far the craft is along the path that it watches.
    Rail(usize, f32),
}

impl CameraMode {
    pub fn next(self, sim: &Sim, craft: &CraftSnapshot) -> Self {
        let level = sim.level();
        let sets_camera = |id: &VolumeId| !matches!(level[*id], Volume::Autorun { .. });
        let riding = matches!(craft.form, FormKind::Rail | FormKind::Autorun);
        self.tunnel(sim, craft)
            .or_else(|| self.rail(level, craft))
            .or(craft.volume.filter(sets_camera).map(Self::Volume))
            .unwrap_or(if riding { Self::Ride } else { Self::Chase })
    }

    /// Seconds to blend, if this is a different mode from `before`.
    pub fn blend_from(self, before: Self, level: &Level) -> Option<f32> {
        match (before, self) {
            (Self::Rail(old, _), Self::Rail(new, _)) if old == new => None,
            (Self::Tunnel(_), Self::Tunnel(_)) => None,
            _ if before == self => None,
            (_, Self::Tunnel(_)) => Some(0.5),
            (_, Self::Rail(index, _)) | (Self::Rail(index, _), _) => {
                Some(level.cameras[index].blend)
            }
            (_, Self::Volume(_)) | (Self::Volume(_), _) => Some(1.2),
            _ => Some(0.7),
        }
    }

    pub fn frame(
        self,
        level: &Level,
        craft: &CraftSnapshot,
        chase: &ChaseCamera,
        rolls: bool,
    ) -> Framing {
        match self {
            Self::Chase => chase.upright(craft, rolls),
            Self::Ride => chase.riding(craft, rolls),
            Self::Tunnel(mouth) => tunnel_framing(level, &level[mouth], craft),
            Self::Rail(index, along) => rail_framing(level, &level.cameras[index], along, craft),
            Self::Volume(volume) => match level[volume] {
                Volume::Autorun { .. } => chase.riding(craft, rolls),
                Volume::SideView { path, distance, .. } => {
                    let path = &level[path].path;
                    let along = path.closest_flat(craft.pose.position.xz()).distance;
                    side_framing(path.frame(along).forward, distance, craft)
                }
                Volume::Arena { centre, radius, heading } => {
                    top_down_framing(centre.position, radius, heading, craft)
                }
            },
        }
    }

    fn tunnel(self, sim: &Sim, craft: &CraftSnapshot) -> Option<Self> {
        let level = sim.level();
        if let Some(tunnel) = level[craft.zone].tunnel() {
            return Some(Self::Tunnel(tunnel.exit));
        }
        let is_open = |id: &MouthId| level[*id].land == craft.zone && !sim.is_sealed(*id);
        let is_near = |id: &MouthId| {
            let (mouth, is_in_use) = (&level[*id], self == Self::Tunnel(*id));
            match mouth.end {
                MouthEnd::Entrance => {
                    is_diving_into(mouth, craft, if is_in_use { 1.6 } else { 1.0 })
                }
                MouthEnd::Exit => {
                    is_in_use
                        && craft.pose.position.distance(mouth.pose.position) < CLEAR_OF_EXIT
                        && craft.velocity.dot(mouth.pose.forward()) > 0.0
                }
            }
        };
        (0..level.mouths.len()).map(MouthId).filter(is_open).find(is_near).map(Self::Tunnel)
    }

    fn rail(self, level: &Level, craft: &CraftSnapshot) -> Option<Self> {
        let at = craft.pose.position;
        // The current camera has a slightly larger radius, so that the mode does not flicker.
        if let Self::Rail(index, along) = self {
            let camera = &level.cameras[index];
            let closest = level[camera.near].path.closest_near(at, along, 30.0);
            if closest.gap < camera.radius * 1.1 && level[camera.near].zone == craft.zone {
                return Some(Self::Rail(index, closest.distance));
            }
        }
        level.cameras.iter().enumerate().find_map(|(index, camera)| {
            let near = Some(&level[camera.near]).filter(|near| near.zone == craft.zone)?;
            Some(Self::Rail(index, near.path.closest_within(at, camera.radius)?.distance))
        })
    }
}

/// Whether the craft is about to enter the ring. A `slack` above 1 widens every limit.
fn is_diving_into(mouth: &Mouth, craft: &CraftSnapshot, slack: f32) -> bool {
    let local = mouth.pose.inverse();
    let (at, velocity) = (local.point(craft.pose.position), local.vector(craft.velocity));
    let seconds = at.z / -velocity.z;
    -velocity.z * slack > 0.6 * velocity.length()
        && (-0.05..0.7 * slack).contains(&seconds)
        && (at + velocity * seconds).xy().length() < 1.5 * mouth.radius * slack
}

/// Computed in the tunnel's coordinates even outside it, so that nothing jumps at the mouth.
fn tunnel_framing(level: &Level, mouth: &Mouth, craft: &CraftSnapshot) -> Framing {
    let Some(tunnel) = level[mouth.tunnel].tunnel() else { return Framing::default() };
    let to_zone = if craft.zone == mouth.tunnel { Pose::IDENTITY } else { mouth.to_land };
    let (tube, pose) = (&tunnel.tube, to_zone.inverse() * craft.pose);
    let outside = |depth: f32| (-depth).max(depth - tube.length()).max(0.0);
    let depth = -pose.position.z;
    let (behind, offset) = (depth - TUNNEL_BACK, pose.position - tube.centre(depth));
    let freedom = (outside(depth) / 25.0).min(1.0);

    let clear = [-6.0, 0.0, 8.0, TUNNEL_BACK].map(|ahead| tube.clear_radius(behind + ahead));
    let room = clear.into_iter().fold(f32::MAX, f32::min) - WALL_MARGIN + 0.7 * outside(behind);
    let sidestep = TUNNEL_SIDESTEP * (offset.y / room.max(1.0)).clamp(0.0, 1.0) * (1.0 - freedom);
    // On a climb the tube is lower behind the craft, from where the craft would hide the way on.
    let lift = TUNNEL_LIFT + (tube.centre(depth).y - tube.centre(behind).y).clamp(0.0, TUNNEL_LIFT);
    let aside = offset * (0.72 + 0.28 * freedom) + Vec3::new(sidestep, lift, 0.0);
    let eye = tube.centre(behind) + aside.clamp_length_max(room.max(0.0));

    let along = tube.centre(depth + LOOK_AHEAD) + offset * 0.6;
    let look = along.lerp(pose.point(Vec3::NEG_Z * LOOK_AHEAD), freedom) + Vec3::Y * 2.0 - eye;
    // In a sharp bend, both the craft and the tunnel ahead must stay in view.
    let look = look.normalize_or_zero() * 0.8 + (pose.position - eye).normalize_or_zero() * 0.2;
    Framing::of(craft.pose.position, to_zone * Pose::looking(eye, look, Vec3::Y))
}

fn side_framing(course: Vec3, distance: f32, craft: &CraftSnapshot) -> Framing {
    let view = Pose::angled(Vec3::ZERO, angle::heading_of(course.xz()) - FRAC_PI_2, -SIDE_DIP, 0.0);
    let lead = (craft.velocity.dot(view.right()) / 40.0).clamp(-1.0, 1.0);
    Framing { rotation: view.rotation, craft: Vec3::new(-0.3 * lead, -0.04, -1.0) * distance }
}

fn top_down_framing(centre: Vec3, radius: f32, heading: f32, craft: &CraftSnapshot) -> Framing {
    let height = (radius * 1.2).clamp(110.0, 170.0);
    let inwards = (centre - craft.pose.position) * 0.45 + craft.velocity * 0.25;
    let eye = angle::lift(inwards.xz().clamp_length_max(0.28 * height), height);
    Framing::of(Vec3::ZERO, Pose::angled(eye, heading, -FRAC_PI_2, 0.0))
}

fn rail_framing(level: &Level, camera: &RailCamera, along: f32, craft: &CraftSnapshot) -> Framing {
    let (path, at) = (&level[camera.path].path, craft.pose.position);
    let fraction = along / level[camera.near].path.length();
    let level_with =
        || path.closest_near(at, fraction * path.length(), path.length() / 4.0).distance;
    let (eye, up, lead) = match camera.shot {
        RailCameraMode::Follow => {
            let distance = level_with() - FOLLOW_BACK;
            let frame = path.frame(distance);
            let overrun = if path.is_closed() { 0.0 } else { distance.min(0.0) };
            (frame.position + frame.forward * overrun, frame.up, 0.5)
        }
        RailCameraMode::LookAt => (path.position(fraction * path.length()), Vec3::Y, 0.12),
        RailCameraMode::Side => (path.position(level_with()), Vec3::Y, 0.22),
    };
    let look = at + craft.pose.forward() * lead * eye.distance(at) - eye;
    Framing::of(at, Pose::looking(eye, look, up))
}
