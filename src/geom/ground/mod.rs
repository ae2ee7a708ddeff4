//! A destructible heightfield with openings. Flat points are `(x, z)`.
#![allow(unused_variables)]

use super::{Pose, sweep::Hit};
use glam::{IVec2, UVec2, Vec2, Vec3};

/// Cells along a side of a tile, the unit of copying, revisions and bounds.
pub const TILE: i32 = 32;

/// Cheap to clone: tiles are copied when written. Beyond its edges the land is mirrored.
/// A cell's diagonal joins its two corners whose `column + row` is even.
#[derive(Clone, Debug)]
pub struct Ground {}

/// The cells cut out for a mouth, and what joins them to its ring.
#[derive(Clone, Debug)]
pub struct Opening {
    /// The first vertex and the last of the rectangle of cells that are not drawn.
    pub min: IVec2,
    pub max: IVec2,
    /// From the rectangle's every edge vertex to the ring, anticlockwise from the open air.
    pub rim: Vec<[Vec3; 3]>,
    pub ring: Vec<Vec3>,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum OpeningError {
    #[error("it is off the map")]
    OffTheMap,
    #[error("it overlaps another")]
    Overlaps(usize),
}

impl Ground {
    /// `samples` is row by row; a sample is `low + sample * step` metres high.
    pub fn from_samples(
        vertices: UVec2,
        cell: f32,
        samples: Vec<u16>,
        low: f32,
        step: f32,
    ) -> Self {
        todo!()
    }
    pub fn from_fn(vertices: UVec2, cell: f32, height: impl FnMut(Vec2) -> f32) -> Self {
        todo!()
    }
    pub fn vertices(&self) -> UVec2 {
        todo!()
    }
    pub fn cell(&self) -> f32 {
        todo!()
    }
    /// Metres east and south.
    pub fn size(&self) -> Vec2 {
        todo!()
    }
    /// The lowest and highest ground.
    pub fn range(&self) -> (f32, f32) {
        todo!()
    }
    pub fn vertex(&self, at: IVec2) -> f32 {
        todo!()
    }
    /// How burnt a vertex is, from 0 to 1.
    pub fn scorch(&self, at: IVec2) -> f32 {
        todo!()
    }
    /// On the drawn triangles, rims included. In a mouth it is the ring's plane.
    pub fn height(&self, at: Vec2) -> f32 {
        todo!()
    }
    pub fn normal(&self, at: Vec2) -> Vec3 {
        todo!()
    }
    /// A moving sphere's first touch from above; radius 0 is a ray. A mouth's ring lets it through.
    /// A sphere that starts in touch hits only if it moves further in.
    pub fn cast(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        todo!()
    }
    /// The same from below, for a cave's roof.
    pub fn cast_from_below(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        todo!()
    }
    /// For building: gives each vertex from `min` to `max` the height `shape(place, old)`.
    pub fn reshape(&mut self, min: Vec2, max: Vec2, shape: impl FnMut(Vec2, f32) -> f32) {
        todo!()
    }
    /// For building: how deep digging may go, as a height. By default 12 m below the lowest ground.
    pub fn set_bedrock(&mut self, height: f32) {
        todo!()
    }
    /// For building: opens a mouth, and shapes an approach in front and cover behind it.
    /// `inward` faces into the ground; `ring` is convex, anticlockwise in its XY plane.
    pub fn open(&mut self, inward: Pose, ring: &[Vec2]) -> Result<usize, OpeningError> {
        todo!()
    }
    pub fn openings(&self) -> &[Opening] {
        todo!()
    }
    /// Digs and scorches a crater. Rims and bedrock hold. Says whether anything moved.
    pub fn dig(&mut self, centre: Vec2, radius: f32, depth: f32) -> bool {
        todo!()
    }
    /// A hash of a tile's digs, edge vertices included: 0 if none, equal only for equal ground.
    pub fn revision(&self, tile: IVec2) -> u64 {
        todo!()
    }
    /// The same for all the digs.
    pub fn digest(&self) -> u64 {
        todo!()
    }
    pub fn tile_range(&self, tile: IVec2) -> (f32, f32) {
        todo!()
    }
}
