//! Closest points against brute force.

use crate::{assert_near, frames, random_path, random_point, through};
use glam::{Vec3, Vec3Swizzles};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use treadwing::geom::path::Path;

/// A figure of eight that passes 1 m over itself, at the origin.
fn eight() -> Path {
    let lobe =
        |side: f32| [[0.0, side / 2.0, 0.0], [side * 40.0, 0.0, 30.0], [side * 40.0, 0.0, -30.0]];
    through(&[lobe(1.0), lobe(-1.0)].concat(), true)
}

#[test]
fn closest_points_agree_with_brute_force() {
    let mut random = Pcg32::seed_from_u64(0);
    for path in (0..40).map(random_path).chain([eight()]) {
        let samples: Vec<Vec3> = frames(&path, 8000).iter().map(|frame| frame.position).collect();
        for round in 0..60 {
            let reach = [0.5, 8.0, 60.0, 500.0][round % 4];
            let point = samples[round * 133] + random_point(&mut random, reach);
            let (solid, flat) = (path.closest(point), path.closest_flat(point.xz()));
            for (closest, axes) in [(solid, Vec3::ONE), (flat, Vec3::new(1.0, 0.0, 1.0))] {
                let gap = |to: &Vec3| ((*to - point) * axes).length();
                let least = samples.iter().map(gap).fold(f32::INFINITY, f32::min);
                assert!(closest.gap <= least + 2e-3, "{closest:?} is further than {least}");
                assert!((closest.gap - gap(&closest.position)).abs() < 1e-3);
                assert_near(path.position(closest.distance), closest.position, 2e-3);
            }
            assert_eq!(path.closest_within(point, solid.gap * 0.99), None);
            assert_eq!(path.closest_within(point, solid.gap + 0.01), Some(solid));
        }
    }
}

#[test]
fn where_a_path_crosses_itself_the_nearer_strand_wins_unless_a_window_says_which() {
    let path = eight();
    let (below, lower) = (Vec3::new(0.0, -0.1, 0.0), path.nodes()[3].distance);
    assert!((path.closest(below).distance - lower).abs() < 0.01);
    assert_near(path.closest_near(below, 5.0, 20.0).position, Vec3::Y * 0.5, 0.01);
}

#[test]
fn a_window_reaches_across_the_seam_and_no_further_than_asked() {
    let path = eight();
    let behind = path.length() - 6.0;
    assert!((path.closest_near(path.position(behind), 2.0, 10.0).distance - behind).abs() < 0.01);
    assert!((path.closest_near(path.position(30.0), behind, 10.0).distance - 4.0).abs() < 0.01);
    assert!((path.closest_near(path.position(30.0), 12.0, 0.0).distance - 12.0).abs() < 0.01);
}

#[test]
fn a_point_that_is_nowhere_is_out_of_reach() {
    assert_eq!(eight().closest_within(Vec3::NAN, 10.0), None);
    assert_eq!(eight().closest(Vec3::NAN).gap, f32::INFINITY);
}
