//! The view frustum and projection for one zone.

use super::{Eye, Quality};
use crate::geom::Pose;
use crate::level::ZoneId;
use glam::{Mat4, Vec2, Vec3, Vec4};

/// Metres to the near plane. Nearer would leave 16 bits of depth too coarse for far hills.
pub const NEAR: f32 = 1.0;

/// The camera in one zone's coordinates, whether it is in that zone or looks in through mouths.
#[derive(Clone, Copy, Debug)]
pub struct Frustum {
    pub zone: ZoneId,
    pub eye: Pose,
    /// The eye, or the mouth through which it looks in. Haze and detail are measured from here.
    pub focus: Vec3,
    /// Through a mouth the near plane is oblique, so rely only on x, y and w.
    pub view_projection: Mat4,
    /// The size of a pixel one metre away.
    pub pixel: f32,
    /// The simulation's time, between ticks.
    pub time: f32,
    pub quality: Quality,
    /// Metres from the focus at which the haze hides everything.
    pub draw_distance: f32,
    pub(super) tan_half_fov: Vec2,
    /// The frustum's sides and its near plane, facing inwards.
    planes: [Vec4; 5],
    /// The row of the projection matrix that gives clip-space z.
    depth_row: Vec4,
}

impl Frustum {
    /// What `eye` sees of its own zone, in a window of `pixels`.
    pub fn new(eye: Eye, pixels: Vec2, time: f32, quality: Quality, draw_distance: f32) -> Self {
        let unbounded = Self {
            zone: eye.zone,
            eye: eye.pose,
            focus: eye.pose.position,
            view_projection: Mat4::IDENTITY,
            pixel: 2.0 * eye.tan_half_fov.y / pixels.y,
            time,
            quality,
            draw_distance,
            tan_half_fov: eye.tan_half_fov,
            planes: [Vec4::ZERO; 5],
            depth_row: Vec4::ZERO,
        };
        unbounded.narrowed([Vec2::NEG_ONE, Vec2::ONE], Vec3::NEG_Z, NEAR)
    }

    /// Narrowed to a rectangle of the screen, with its near plane `distance` along `normal`.
    /// The normal is in the eye's own axes.
    pub(super) fn narrowed(mut self, [min, max]: [Vec2; 2], normal: Vec3, distance: f32) -> Self {
        let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
        let rays = corners.map(|corner| self.ray(corner));
        let steepest = rays.iter().map(|ray| ray.dot(normal)).fold(1e-3, f32::max);
        let near = normal.extend(-distance);
        // Depth runs from −1 on the near plane to just under 1 at infinity. The sky is at 1.
        self.depth_row = near * (1.999 / steepest) + Vec4::Z;
        let rows = [
            Vec4::X / self.tan_half_fov.x,
            Vec4::Y / self.tan_half_fov.y,
            self.depth_row,
            Vec4::NEG_Z,
        ];
        let view = self.eye.inverse().matrix();
        self.view_projection =
            Mat4::from_cols(rows[0], rows[1], rows[2], rows[3]).transpose() * view;
        let side = |index: usize| rays[(index + 1) % 4].cross(rays[index]).normalize().extend(0.0);
        self.planes =
            [side(0), side(1), side(2), side(3), near].map(|plane| view.transpose() * plane);
        self
    }

    /// The direction, in the eye's own axes, of a point of the screen from (−1, −1) to (1, 1).
    pub(super) fn ray(&self, screen: Vec2) -> Vec3 {
        (screen * self.tan_half_fov).extend(-1.0)
    }

    /// Converts a linear function of view rays to one of `(x, y, 1)` on the screen.
    pub(super) fn on_screen(&self, of_rays: Vec3) -> Vec3 {
        of_rays * self.tan_half_fov.extend(-1.0)
    }

    /// The depth of a plane `distance` along `normal`, as a linear function of `(x, y, 1)`.
    pub(super) fn depth_of_plane(&self, normal: Vec3, distance: f32) -> Vec3 {
        self.on_screen(self.depth_row.truncate() + normal * (self.depth_row.w / distance))
    }

    /// Whether any of a sphere is in the frustum and nearer than the haze.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        let draw_distance = self.draw_distance + radius;
        centre.distance_squared(self.focus) < draw_distance * draw_distance
            && self.intersects_sphere(centre, radius)
    }

    /// Whether any of a sphere is in the frustum, however far.
    pub fn intersects_sphere(&self, centre: Vec3, radius: f32) -> bool {
        self.planes.iter().all(|plane| plane.dot(centre.extend(1.0)) > -radius)
    }

    /// Whether any of a box is in the frustum and, on the map, nearer than the haze.
    pub fn sees_box(&self, min: Vec3, max: Vec3) -> bool {
        let gap = (self.focus.clamp(min, max) - self.focus).with_y(0.0);
        gap.length_squared() < self.draw_distance * self.draw_distance
            && self.planes.iter().all(|&plane| box_in_half_space(plane, min, max))
    }
}

/// Whether any of a box is on the side that a plane faces.
pub(super) fn box_in_half_space(plane: Vec4, min: Vec3, max: Vec3) -> bool {
    plane.dot(Vec3::select(plane.truncate().cmpgt(Vec3::ZERO), max, min).extend(1.0)) > 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn looking_east() -> Frustum {
        let pose = Pose::looking(Vec3::new(10.0, 5.0, 0.0), Vec3::X, Vec3::Y);
        let eye = Eye { zone: ZoneId::SURFACE, pose, tan_half_fov: Vec2::new(1.0, 0.5) };
        Frustum::new(eye, Vec2::new(800.0, 400.0), 0.0, Quality::Low, 1000.0)
    }

    #[test]
    fn it_sees_what_is_ahead_and_nearer_than_the_haze() {
        let frustum = looking_east();
        assert!(frustum.sees(Vec3::new(110.0, 5.0, 95.0), 1.0));
        assert!(!frustum.sees(Vec3::new(110.0, 5.0, 105.0), 1.0));
        assert!(!frustum.sees(Vec3::new(110.0, 60.0, 0.0), 1.0));
        assert!(!frustum.sees(Vec3::new(0.0, 5.0, 0.0), 1.0));
        assert!(!frustum.sees(Vec3::new(1020.0, 5.0, 0.0), 1.0));
        assert!(frustum.sees_box(Vec3::new(50.0, -90.0, 30.0), Vec3::new(60.0, 90.0, 300.0)));
        assert!(!frustum.sees_box(Vec3::new(50.0, -90.0, 60.0), Vec3::new(60.0, 90.0, 300.0)));
    }

    #[test]
    fn a_planes_depth_is_that_of_the_points_in_it() {
        let slant = Vec3::new(0.6, 0.0, -0.8);
        let frustum = looking_east().narrowed([Vec2::NEG_ONE, Vec2::ONE], slant, 20.0);
        let on_near_plane = frustum.view_projection.project_point3(frustum.eye.point(slant * 20.0));
        assert!((on_near_plane.z + 1.0).abs() < 1e-4);
        let normal = Vec3::new(0.0, 0.6, -0.8);
        let beyond = frustum.view_projection.project_point3(frustum.eye.point(normal * 90.0));
        let depth = frustum.depth_of_plane(normal, 90.0).dot(beyond.with_z(1.0));
        assert!((depth - beyond.z).abs() < 1e-4);
    }
}
