//! The same shapes and questions in parry3d, shared with the benchmarks.
#![allow(dead_code, reason = "each benchmark uses a part")]

use glam::{IVec2, Vec3};
use parry3d::math::{Pose, Vector};
use parry3d::query::{PointQuery, Ray, ShapeCastOptions, cast_shapes};
use parry3d::shape::{Ball, HeightField, HeightFieldCellStatus, Shape, TriMesh};
use parry3d::utils::Array2;
use treadwing::geom::ground::Ground;
use treadwing::geom::sweep::Hit;

pub struct Peer<S> {
    shape: S,
    origin: Vec3,
}

fn vector(ours: Vec3) -> Vector {
    ours.to_array().into()
}

impl Peer<HeightField> {
    pub fn ground(ground: &Ground) -> Self {
        let [columns, rows] = ground.vertices().to_array().map(|count| count as usize);
        let height = |row, column| ground.vertex(IVec2::new(column as i32, row as i32));
        let size = Vec3::new(ground.size().x, 1.0, ground.size().y);
        let mut shape = HeightField::new(Array2::from_fn(rows, columns, height), vector(size));
        for column in 0..columns - 1 {
            for row in (column % 2..rows - 1).step_by(2) {
                shape.set_cell_status(row, column, HeightFieldCellStatus::ZIGZAG_SUBDIVISION);
            }
        }
        Self { shape, origin: size.with_y(0.0) / 2.0 }
    }
}

impl Peer<TriMesh> {
    pub fn mesh(triangles: &[[Vec3; 3]]) -> Self {
        let corners = triangles.as_flattened().iter().copied().map(vector).collect();
        let indices = (0..triangles.len() as u32).map(|index| [0, 1, 2].map(|n| 3 * index + n));
        Self { shape: TriMesh::new(corners, indices.collect()).unwrap(), origin: Vec3::ZERO }
    }
}

impl<S: Shape + PointQuery> Peer<S> {
    /// The share of the move made before the first touch.
    pub fn cast(&self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let (start, travel) = (vector(from - self.origin), vector(to - from));
        if radius == 0.0 {
            let hit = self.shape.cast_local_ray_and_get_normal(&Ray::new(start, travel), 1.0, true);
            return hit.map(|hit| hit.time_of_impact);
        }
        let (ball, options) = (Ball::new(radius), ShapeCastOptions::with_max_time_of_impact(1.0));
        let start = Pose::from_translation(start);
        cast_shapes(&Pose::IDENTITY, Vector::ZERO, &self.shape, &start, travel, &ball, options)
            .unwrap()
            .map(|hit| hit.time_of_impact)
    }

    pub fn distance(&self, point: Vec3) -> f32 {
        self.shape.distance_to_local_point(vector(point - self.origin), false)
    }

    /// Checks that our hit is a true touch, and that no slightly smaller sphere touches sooner.
    /// Comparing the two fractions would fail on a graze, where either answer is right.
    #[track_caller]
    pub fn assert_agrees(&self, ours: Option<Hit>, from: Vec3, to: Vec3, radius: f32) {
        const ROUNDING: f32 = 0.02;
        let case = format!("{from} to {to}, radius {radius}: {ours:?}");
        if let Some(hit) = ours {
            assert!((self.distance(hit.centre) - radius).abs() < ROUNDING, "no touch: {case}");
            assert!(self.distance(hit.centre - hit.normal * radius) < ROUNDING, "normal: {case}");
        }
        if let Some(theirs) = self.cast(from, to, (radius - ROUNDING).max(0.0)) {
            let late = ours.map_or(f32::MAX, |hit| (hit.fraction - theirs) * from.distance(to));
            assert!(late < ROUNDING, "parry3d hits at {theirs}: {case}");
        }
    }
}
