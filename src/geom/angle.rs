//! Angles and headings that give the same bits on every platform.
//!
//! Heading 0 is north (−Z) and a quarter turn is east (+X). A flat vector is `(x, z)`.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::{PI, TAU};

pub use libm::{atan2f as atan2, cosf as cos, sincosf as sin_cos, sinf as sin, tanf as tan};

/// The unit vector at an angle from +X towards +Y.
pub fn unit(angle: f32) -> Vec2 {
    let (sin, cos) = sin_cos(angle);
    Vec2::new(cos, sin)
}

pub fn rotation_x(angle: f32) -> Quat {
    let (sin, cos) = sin_cos(angle * 0.5);
    Quat::from_xyzw(sin, 0.0, 0.0, cos)
}

pub fn rotation_y(angle: f32) -> Quat {
    let (sin, cos) = sin_cos(angle * 0.5);
    Quat::from_xyzw(0.0, sin, 0.0, cos)
}

pub fn rotation_z(angle: f32) -> Quat {
    let (sin, cos) = sin_cos(angle * 0.5);
    Quat::from_xyzw(0.0, 0.0, sin, cos)
}

/// The flat unit vector of a heading.
pub fn flat(heading: f32) -> Vec2 {
    let (sin, cos) = sin_cos(heading);
    Vec2::new(sin, -cos)
}

/// The unit vector of a heading and a pitch; a positive pitch climbs.
pub fn direction(heading: f32, pitch: f32) -> Vec3 {
    let (rise, run) = sin_cos(pitch);
    lift(flat(heading) * run, rise)
}

/// The flat point `(x, z)` at height `y`.
pub fn lift(flat: Vec2, y: f32) -> Vec3 {
    Vec3::new(flat.x, y, flat.y)
}

pub fn heading_of(flat: Vec2) -> f32 {
    atan2(flat.x, -flat.y)
}

pub fn pitch_of(vector: Vec3) -> f32 {
    atan2(vector.y, vector.xz().length())
}

/// The same angle, between −π and π.
pub fn wrap(angle: f32) -> f32 {
    angle - TAU * ((angle + PI) / TAU).floor()
}

/// `from` turned the short way towards `to`, by at most `step`.
pub fn turn_towards(from: f32, to: f32, step: f32) -> f32 {
    wrap(from + wrap(to - from).clamp(-step, step))
}
