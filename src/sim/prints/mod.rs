//! Track prints.
#![allow(unused_variables)]

use super::Serial;
use glam::Vec2;

/// Every tank's running gear, in metres: between the tracks' centres, across one, and on the ground.
pub const GAUGE: f32 = 6.0;
pub const TRACK_WIDTH: f32 = 2.0;
pub const CONTACT_LENGTH: f32 = 7.2;
/// From link to link.
pub const PITCH: f32 = 1.2;

/// A hull on the map: its centre, and the unit vector that it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footing {
    pub position: Vec2,
    pub facing: Vec2,
}

/// One tick of a tank's motion on the ground.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub from: Footing,
    pub to: Footing,
    /// Metres of the map that the left and right belts ran, forwards.
    pub belts: [f32; 2],
    pub maker: Serial,
    pub is_hostile: bool,
    /// Seconds, counted from before the convoys' head start.
    pub time: f32,
}

/// One tank's links. A component, but no part of the digest.
#[derive(Clone, Debug, Default)]
pub struct Links {}

impl Links {
    /// Off the ground, or moved: the next stride starts afresh.
    pub fn lift(&mut self) {}
}

/// `facing` is `(cos, sin)` in the `(x, z)` plane.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Print {
    pub position: Vec2,
    pub facing: Vec2,
}

/// A zone's prints. Cloned for each restart, so it costs what it holds and not what it could.
#[derive(Clone, Debug, Default)]
pub struct Prints {}

impl Prints {
    pub fn stamp(&mut self, links: &mut Links, stride: &Stride) {}
    /// The maker is dead, so its prints stop glowing.
    pub fn retire(&mut self, maker: Serial) {}
    /// Smears included, oldest first.
    pub fn oldest_first(&self) -> Vec<Print> {
        todo!()
    }
}
