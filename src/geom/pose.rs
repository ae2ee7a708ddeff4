//! A position and a rotation: a rigid transform.

use super::angle;
use glam::{Mat3, Mat4, Quat, Vec3};
use serde::{Deserialize, Serialize};
use std::ops::Mul;

/// Unrotated, a thing faces −Z, with +Y above it and +X on its right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
}

impl Pose {
    pub const IDENTITY: Self = Self::at(Vec3::ZERO);

    pub const fn at(position: Vec3) -> Self {
        Self { position, rotation: Quat::IDENTITY }
    }

    /// A positive pitch climbs, and a positive roll dips the right side.
    pub fn angled(position: Vec3, heading: f32, pitch: f32, roll: f32) -> Self {
        let rotation =
            angle::rotation_y(-heading) * angle::rotation_x(pitch) * angle::rotation_z(-roll);
        Self { position, rotation }
    }

    /// Faces `forward`, with its up as close to `up` as possible. Neither need be a unit vector.
    pub fn looking(position: Vec3, forward: Vec3, up: Vec3) -> Self {
        let forward = forward.try_normalize().unwrap_or(Vec3::NEG_Z);
        let right =
            forward.cross(up).try_normalize().unwrap_or_else(|| forward.any_orthonormal_vector());
        let axes = Mat3::from_cols(right, right.cross(forward), -forward);
        Self { position, rotation: Quat::from_mat3(&axes).normalize() }
    }

    pub fn forward(self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }

    pub fn up(self) -> Vec3 {
        self.rotation * Vec3::Y
    }

    pub fn right(self) -> Vec3 {
        self.rotation * Vec3::X
    }

    /// The compass direction. When it points straight up or down, its right axis decides.
    pub fn heading(self) -> f32 {
        let forward = self.forward();
        let along = if forward.y.abs() < 0.999 { forward } else { Vec3::Y.cross(self.right()) };
        angle::heading_of(glam::Vec2::new(along.x, along.z))
    }

    pub fn point(self, local: Vec3) -> Vec3 {
        self.position + self.rotation * local
    }

    pub fn vector(self, local: Vec3) -> Vec3 {
        self.rotation * local
    }

    pub fn inverse(self) -> Self {
        let rotation = self.rotation.conjugate();
        Self { position: rotation * -self.position, rotation }
    }

    pub fn lerp(self, to: Self, fraction: f32) -> Self {
        Self {
            position: self.position.lerp(to.position, fraction),
            rotation: self.rotation.lerp(to.rotation, fraction),
        }
    }

    pub fn matrix(self) -> Mat4 {
        Mat4::from_rotation_translation(self.rotation, self.position)
    }
}

impl Mul for Pose {
    type Output = Self;

    fn mul(self, local: Self) -> Self {
        let rotation = (self.rotation * local.rotation).normalize();
        Self { position: self.point(local.position), rotation }
    }
}
