//! Occlusion culling in a tunnel: which segments are visible before its bends block the view.

use crate::geom::tube::Tube;
use crate::view::Frustum;
use glam::{Vec2, Vec3};
use std::ops::Range;

/// The centre and radius of a bounding circle at each joint between segments, and at both ends.
#[derive(Debug)]
pub struct TunnelBounds(Vec<(Vec3, f32)>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct VisibleSegments {
    pub segments: Range<usize>,
    pub reaches_entrance: bool,
    pub reaches_exit: bool,
}

impl TunnelBounds {
    pub fn new(tube: &Tube) -> Self {
        let count = tube.segments().len();
        let depths = (0..=count).map(|segment| tube.start_of(segment));
        let mut joints: Vec<_> = depths.map(|depth| (tube.centre(depth), 0.0_f32)).collect();
        for segment in 0..count {
            let middle = (joints[segment].0.z + joints[segment + 1].0.z) / 2.0;
            for corner in tube.quads(segment, 0.0).flat_map(|(_, quad)| quad) {
                let (centre, radius) = &mut joints[segment + usize::from(corner.z < middle)];
                *radius = radius.max(corner.truncate().distance(centre.truncate()));
            }
        }
        Self(joints)
    }

    /// The radius about the centre line that holds every wall of a segment.
    pub fn radius(&self, segment: usize) -> f32 {
        self.0[segment].1.max(self.0[segment + 1].1)
    }

    pub fn visible(&self, frustum: &Frustum) -> VisibleSegments {
        let joints = self.0.len();
        let behind = self.0.partition_point(|(centre, _)| centre.z >= frustum.eye.position.z);
        let ahead_open = open_joints(frustum, self.0[behind..].iter());
        let behind_open = open_joints(frustum, self.0[..behind].iter().rev());
        let mut segments =
            (behind - behind_open).saturating_sub(1)..(behind + ahead_open).min(joints - 1);
        let is_faced = |&segment: &usize| {
            let (start, end) = (self.0[segment].0, self.0[segment + 1].0);
            let radius = start.distance(end) / 2.0 + self.radius(segment);
            frustum.intersects_sphere(start.midpoint(end), radius)
        };
        let first = segments.find(is_faced);
        let last = segments.rfind(is_faced);
        VisibleSegments {
            segments: first.map_or(0..0, |first| first..last.unwrap_or(first) + 1),
            reaches_entrance: behind_open == behind,
            reaches_exit: behind + ahead_open == joints,
        }
    }
}

/// How many joints in a row leave a gap of at least a pixel to see through.
fn open_joints<'a>(frustum: &Frustum, joints: impl Iterator<Item = &'a (Vec3, f32)>) -> usize {
    // Every ring lies in an XY plane, so the gap is a range of slopes from the eye.
    let (mut min, mut max) = (Vec2::NEG_INFINITY, Vec2::INFINITY);
    let is_open = |&&(centre, radius): &&(Vec3, f32)| {
        let offset = centre - frustum.eye.position;
        let away = offset.z.abs().max(1e-3);
        min = min.max((offset.truncate() - radius) / away);
        max = max.min((offset.truncate() + radius) / away);
        (max - min).min_element() > frustum.pixel
    };
    joints.take_while(is_open).count()
}
