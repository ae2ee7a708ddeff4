//! A tunnel's walls and obstacles.
//!
//! A tube starts at the origin and runs along −Z; `depth` is −z. Its rings all lie in XY planes,
//! so it bends by skewing and never turns back.
#![allow(unused_variables)]

use super::sweep::Hit;
use glam::{Vec2, Vec3};

/// One stretch of wall. It starts as the last one ended, and ends as it says here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub length: f32,
    pub sides: u32,
    /// Width and height between the walls. Untwisted, a tube has a flat floor.
    pub size: Vec2,
    /// How far its end is moved from its start.
    pub offset: Vec2,
    pub twist: f32,
    /// Radians a second.
    pub spin: f32,
}

#[derive(Clone, Debug)]
pub struct Tube {}

/// Where a sphere was put to clear the walls, and which way it was pushed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Confined {
    pub centre: Vec3,
    pub normal: Vec3,
}

impl Tube {
    /// There must be a segment, and the first and the last must not spin.
    pub fn new(segments: &[Segment]) -> Self {
        todo!()
    }
    pub fn length(&self) -> f32 {
        todo!()
    }
    pub fn segments(&self) -> &[Segment] {
        todo!()
    }
    pub fn segment_at(&self, depth: f32) -> usize {
        todo!()
    }
    /// The depth at which a segment starts.
    pub fn start_of(&self, segment: usize) -> f32 {
        todo!()
    }
    /// Beyond either end the centre runs straight on.
    pub fn centre(&self, depth: f32) -> Vec3 {
        todo!()
    }
    /// The radius about the centre that no wall enters, at any time.
    pub fn clear_radius(&self, depth: f32) -> f32 {
        todo!()
    }
    /// The outline at each end, about its own centre, anticlockwise.
    pub fn entrance_ring(&self) -> Vec<Vec2> {
        todo!()
    }
    pub fn exit_ring(&self) -> Vec<Vec2> {
        todo!()
    }
    /// A segment's triangles at `time`, facing inwards, each with its side's number. It includes
    /// whatever closes the gap to a neighbour with other sides or spin. Spin moves a vertex
    /// about the centre of its own ring.
    pub fn walls(&self, segment: usize, time: f32, visit: impl FnMut([Vec3; 3], u32)) {
        todo!()
    }
    /// A moving sphere's first touch during `time..time + duration`, spin included.
    pub fn cast(&self, from: Vec3, to: Vec3, radius: f32, time: f32, duration: f32) -> Option<Hit> {
        todo!()
    }
    /// Moves a sphere that touches or has passed a wall back inside, at the same depth.
    pub fn confine(&self, centre: Vec3, radius: f32, time: f32) -> Option<Confined> {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub enum ObstacleKind {
    Doorway,
    Door,
    HalfWall,
    MovingWall,
    Beam,
    Fan,
    Jaws,
    Iris,
    ForceField,
}

/// Flat plates across a tube. One function gives what is drawn and what is hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    pub kind: ObstacleKind,
    /// On the tube's centre line.
    pub centre: Vec3,
    /// The tube's clear radius here, which sizes the gaps.
    pub radius: f32,
    pub turn: f32,
    /// Seconds for one cycle, and the share of it gone at time 0.
    pub period: f32,
    pub phase: f32,
}

impl Obstacle {
    /// Each convex plate at `time`, anticlockwise about `centre`. Plates reach past the walls.
    pub fn plates(&self, time: f32, visit: impl FnMut(&[Vec2])) {
        todo!()
    }
    /// From a point (about `centre`) to the nearest plate; negative inside one.
    pub fn clearance(&self, point: Vec2, time: f32) -> f32 {
        todo!()
    }
    /// The safest point (about `centre`) at `time`. Every kind but `Door` always has a way through.
    pub fn gap(&self, time: f32) -> Vec2 {
        todo!()
    }
}
