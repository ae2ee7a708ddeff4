//! One mouth as a portal into the zone behind it.

use super::ClipRegion;
use crate::geom::{Pose, polygon};
use crate::level::{MouthId, ZoneId};
use crate::view::Frustum;
use crate::view::frustum::NEAR;
use crate::view::zone_links::ZoneLink;
use glam::{Vec2, Vec3, Vec4};

/// The portal is scaled by this, to overlap the rim and the walls around it.
const OVERLAP: f32 = 1.004;
/// Metres that the eye may be past a mouth and still look through it. Rounding can put it there.
const PLANE_TOLERANCE: f32 = 0.5;

#[derive(Clone, Debug)]
pub struct Portal {
    pub mouth: MouthId,
    /// The zone on the far side.
    pub destination: ZoneId,
    /// Takes the near side's coordinates to the far side's.
    pub transform: Pose,
    /// The ring's centre on the near side, facing through it.
    pub pose: Pose,
    /// Anticlockwise from the near side.
    pub ring: Vec<Vec3>,
    /// The circle about the ring.
    pub radius: f32,
}

impl Portal {
    pub fn new(
        ZoneLink { id, mouth, mut pose, is_backwards, destination, transform }: ZoneLink,
    ) -> Self {
        let corner = |corner: &Vec2| pose.point((*corner * OVERLAP).extend(0.0));
        let mut ring: Vec<_> = mouth.ring.iter().map(corner).collect();
        if is_backwards {
            pose = Pose::looking(pose.position, -pose.forward(), pose.up());
            ring.reverse();
        }
        let radius = mouth.ring.iter().map(|corner| corner.length()).fold(0.0, f32::max);
        Self { mouth: id, destination, transform, pose, ring, radius }
    }

    /// How far a point is in front of the ring's plane.
    fn distance_in_front(&self, point: Vec3) -> f32 {
        (self.pose.position - point).dot(self.pose.forward())
    }

    /// The part of `within` that the portal covers, if the eye is on its near side.
    pub fn region(&self, frustum: &Frustum, within: &ClipRegion) -> Option<ClipRegion> {
        let eye = frustum.eye.position;
        let is_crossing = eye.distance(self.pose.position) < self.radius;
        if self.distance_in_front(eye) < if is_crossing { -PLANE_TOLERANCE } else { 0.0 } {
            return None;
        }
        let to_view = frustum.eye.rotation.conjugate();
        let narrow = |region: ClipRegion, side| region.clip(frustum.on_screen(to_view * side));
        let region = self.sides(eye).fold(within.clone(), narrow);
        (region.screen_fraction() > 0.0).then_some(region)
    }

    /// The inward normals of the cone from `eye` through the ring. With the eye in the ring's
    /// plane they all become its normal, so nothing special happens at the crossing.
    fn sides(&self, eye: Vec3) -> impl Iterator<Item = Vec3> {
        polygon::edges(&self.ring).map(move |(from, to)| (to - from).cross(from - eye))
    }

    /// Planes that enclose all that the portal hides from `eye`.
    pub fn occluder(&self, eye: Vec3) -> Vec<Vec4> {
        let through = |normal: Vec3, point: Vec3| normal.extend(-normal.dot(point));
        let beyond = through(self.pose.forward(), self.pose.position);
        self.sides(eye).map(|side| through(side, eye)).chain([beyond]).collect()
    }

    /// The point of the portal that is nearest to `eye`.
    pub fn nearest_point(&self, eye: Vec3) -> Vec3 {
        let in_plane = eye + self.pose.forward() * self.distance_in_front(eye);
        self.pose.position + (in_plane - self.pose.position).clamp_length_max(self.radius)
    }

    /// The ring's plane as a normal in the eye's own axes, and a distance along it.
    pub fn plane(&self, eye: Pose) -> (Vec3, f32) {
        (
            eye.rotation.conjugate() * self.pose.forward(),
            self.distance_in_front(eye.position).max(1e-3),
        )
    }

    /// The far side as seen through `region`, out to `reach`.
    pub fn frustum_through(&self, frustum: &Frustum, region: &ClipRegion, reach: f32) -> Frustum {
        let mut through = *frustum;
        through.zone = self.destination;
        through.eye = self.transform * frustum.eye;
        through.focus = self.transform.point(self.nearest_point(frustum.eye.position));
        through.draw_distance = reach;
        // The ring is the near plane, which clips any of the far zone that is in front of it.
        let plane = self.plane(frustum.eye);
        let (normal, distance) = if plane.1 > NEAR { plane } else { (Vec3::NEG_Z, NEAR) };
        through.narrowed(region.bounds(), normal, distance)
    }
}
