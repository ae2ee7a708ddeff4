//! The spline and its distances.

use crate::{assert_near, control_points, frames, random_path, random_point, through};
use glam::Vec3;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use treadwing::geom::path::{ControlPoint, Path};

const A: [f32; 3] = [0.0, 0.0, 0.0];
const B: [f32; 3] = [40.0, 5.0, 0.0];
const C: [f32; 3] = [40.0, 0.0, 40.0];

#[test]
fn nodes_are_where_scipy_measures_them() {
    let hairpin = [A, [100.0, 0.0, 0.0], [108.0, 2.0, 6.0], [100.0, 4.0, 12.0], [0.0, 4.0, 12.0]];
    let path = through(&hairpin, false);
    for (node, distance) in path.nodes().iter().zip([0.0, 102.9734, 113.5284, 124.0835, 227.0568]) {
        assert!((node.distance - distance).abs() < 1e-3);
        assert_near(path.position(distance), node.position, 1e-3);
        assert_near(path.frame(distance).forward, node.forward, 1e-3);
    }
}

#[test]
fn nodes_1_100_and_1_metres_apart_are_travelled_evenly() {
    let path = through(&[A, [1.0, 0.0, 0.2], [100.0, 10.0, 20.0], [101.0, 10.0, 20.5]], false);
    let step = path.length() / 1000.0;
    for pair in frames(&path, 1000).windows(2) {
        let moved = (pair[1].position - pair[0].position) / step;
        assert_near(moved, (pair[0].forward + pair[1].forward) / 2.0, 3e-3);
    }
}

#[test]
fn a_curve_leaves_and_joins_a_straight_segment_along_it() {
    let mut control_points = control_points(&[A, B, C, [0.0, 9.0, 90.0]]);
    control_points[1].straight = true;
    let path = Path::new(&control_points, false).unwrap();
    let (from, to) = (path.nodes()[1], path.nodes()[2]);
    let along = (to.position - from.position).normalize();
    assert_near(path.position(from.distance + 10.0), from.position + along * 10.0, 1e-4);
    assert_near(path.frame(from.distance - 0.01).forward, along, 2e-3);
    assert_near(path.frame(to.distance + 0.01).forward, along, 2e-3);
}

#[test]
fn an_authored_forward_of_any_length_pins_the_curve() {
    let pinned = |length: f32| {
        let mut control_points = control_points(&[A, B, C]);
        control_points[1].forward = Some(Vec3::NEG_Z * length);
        Path::new(&control_points, true).unwrap()
    };
    assert_near(pinned(1.0).nodes()[1].forward, Vec3::NEG_Z, 1e-5);
    assert_eq!(pinned(1.0).length(), pinned(50.0).length());
}

#[test]
fn distances_wrap_on_a_loop_and_stop_at_the_ends_of_an_open_path() {
    let (open, closed) = (through(&[A, B, C], false), through(&[A, B, C], true));
    assert_near(open.position(-5.0), A.into(), 1e-4);
    assert_near(open.position(1e9), C.into(), 1e-4);
    assert_near(closed.position(-5.0), closed.position(closed.length() - 5.0), 1e-3);
    assert_near(closed.position(3.0 * closed.length() + 5.0), closed.position(5.0), 1e-3);
    assert_eq!(through(&[A, B, C, A], true).length(), closed.length());
}

#[test]
fn repeated_points_give_a_finite_path_or_a_located_error() {
    let blamed =
        |points: &[[f32; 3]]| Path::new(&control_points(points), false).unwrap_err().control_point;
    assert_eq!([blamed(&[]), blamed(&[A])], [None; 2]);
    assert_eq!([blamed(&[A, A]), blamed(&[A, B, B, C])], [Some(1), Some(2)]);
    let span = Vec3::from(B).length();
    for there_and_back in [through(&[A, B, A], false), through(&[A, B], true)] {
        assert!((there_and_back.length() - 2.0 * span).abs() < 1e-3);
        assert_near(there_and_back.nodes()[1].forward, -Vec3::from(B) / span, 1e-3);
        assert!(frames(&there_and_back, 200).iter().all(|frame| frame.up.y > 0.99));
    }
}

#[test]
fn absurd_nodes_are_blamed() {
    let faulty = [
        ControlPoint::at(Vec3::NAN),
        ControlPoint::at(Vec3::INFINITY),
        ControlPoint::at(Vec3::splat(1e30)),
        ControlPoint { forward: Some(Vec3::ZERO), ..ControlPoint::at(Vec3::X) },
        ControlPoint { up: Some(Vec3::NAN), ..ControlPoint::at(Vec3::X) },
        ControlPoint { up: Some(Vec3::X), ..ControlPoint::at(Vec3::X) },
    ];
    for control_point in faulty {
        assert_eq!(
            Path::new(&[ControlPoint::default(), control_point], false).unwrap_err().control_point,
            Some(1)
        );
    }
}

#[test]
fn every_frame_of_a_tangle_is_square_and_of_unit_length() {
    for path in (0..200).map(random_path) {
        for frame in frames(&path, 300) {
            assert!(frame.position.is_finite() && frame.forward.is_normalized());
            assert!(frame.up.is_normalized() && frame.up.dot(frame.forward).abs() < 1e-4);
        }
    }
}

#[test]
fn memory_follows_the_nodes_however_far_apart_they_are() {
    let mut random = Pcg32::seed_from_u64(1);
    for reach in [1.0, 1e3, 1e6] {
        let control_points: Vec<_> =
            (0..2000).map(|_| ControlPoint::at(random_point(&mut random, reach))).collect();
        let counted =
            allocation_counter::measure(|| drop(Path::new(&control_points, true).unwrap()));
        assert!(counted.bytes_max < 2000 * 6000, "{} bytes at {reach}", counted.bytes_max);
    }
}

#[test]
fn sampling_and_searching_allocate_nothing() {
    let path = random_path(10);
    let counted = allocation_counter::measure(|| {
        let frame = path.frame(77.0);
        assert!(path.closest(frame.position).gap < 1e-3);
    });
    assert_eq!(counted.count_total, 0);
}
