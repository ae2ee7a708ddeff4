//! Splines, shapes and arcs.

mod angles;
mod closest;
mod curve;
mod derived;
mod outside_data;
mod poses;
mod shapes;
mod trajectory;
mod up;

use glam::Vec3;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use treadwing::geom::path::{ControlPoint, Frame, Path};

fn control_points(points: &[[f32; 3]]) -> Vec<ControlPoint> {
    points.iter().map(|&point| ControlPoint::at(point.into())).collect()
}

fn through(points: &[[f32; 3]], closed: bool) -> Path {
    Path::new(&control_points(points), closed).unwrap()
}

/// Evenly spaced, from end to end.
fn frames(path: &Path, steps: u32) -> Vec<Frame> {
    (0..=steps).map(|step| path.frame(path.length() * step as f32 / steps as f32)).collect()
}

fn random_point(random: &mut Pcg32, reach: f32) -> Vec3 {
    Vec3::from([(); 3].map(|()| random.random_range(-reach..reach)))
}

/// Tangled, with some straight segments.
fn random_path(seed: u64) -> Path {
    let mut random = Pcg32::seed_from_u64(seed);
    let control_point = |_| ControlPoint {
        straight: random.random_bool(0.2),
        ..ControlPoint::at(random_point(&mut random, 100.0))
    };
    Path::new(&(0..2 + seed % 11).map(control_point).collect::<Vec<_>>(), seed.is_multiple_of(2))
        .unwrap()
}

#[track_caller]
fn assert_near(found: Vec3, expected: Vec3, within: f32) {
    assert!(found.distance(expected) <= within, "{found} is not within {within} of {expected}");
}
