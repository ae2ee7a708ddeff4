//! Shape objects.

use crate::{assert_near, frames, through};
use glam::{Vec3, Vec3Swizzles};
use std::f32::consts::{PI, TAU};
use treadwing::geom::Pose;
use treadwing::geom::path::shapes::{circle, connect, line, polygon, spiral, vertical_loop};

#[test]
fn a_line_twists_by_as_many_turns_as_asked() {
    let path = line(Vec3::ZERO, Vec3::NEG_Z * 80.0, 2.0 * TAU).unwrap();
    let ups = [Vec3::Y, Vec3::X, Vec3::NEG_Y, Vec3::NEG_X];
    for (quarter, frame) in frames(&path, 8).iter().enumerate() {
        assert_near(frame.up, ups[quarter % 4], 1e-4);
    }
}

#[test]
fn a_circle_is_round_and_runs_clockwise_from_its_forward() {
    let centre = Pose::angled(Vec3::splat(200.0), 1.0, 0.5, 0.3);
    let path = circle(centre, 100.0).unwrap();
    assert!((path.length() - TAU * 100.0).abs() < 0.01);
    assert_near(path.position(0.0), centre.point(Vec3::NEG_Z * 100.0), 1e-3);
    assert_near(path.frame(0.0).forward, centre.right(), 1e-4);
    for frame in frames(&path, 333) {
        assert!((frame.position.distance(centre.position) - 100.0).abs() < 3e-3);
        assert_near(frame.up, centre.up(), 3e-3);
    }
}

#[test]
fn a_polygon_has_straight_sides() {
    let hexagon = polygon(Pose::IDENTITY, 10.0, 6).unwrap();
    assert!(hexagon.is_closed() && (hexagon.length() - 60.0).abs() < 1e-4);
    assert!((hexagon.position(55.0).length() - 75.0_f32.sqrt()).abs() < 1e-4);
}

#[test]
fn a_loop_is_entered_and_left_dead_ahead_with_up_towards_its_axis() {
    let path = vertical_loop(Pose::IDENTITY, 30.0, 14.0).unwrap();
    let [start, top, end] = frames(&path, 2)[..] else { unreachable!() };
    assert_near(end.position, Vec3::X * 14.0, 1e-3);
    assert_near(top.position, Vec3::new(7.0, 60.0, 0.0), 1e-2);
    [start, end].iter().for_each(|frame| assert_near(frame.forward, Vec3::NEG_Z, 1e-4));
    for frame in frames(&path, 200) {
        assert_near(frame.up, (Vec3::Y * 30.0 - frame.position).with_x(0.0) / 30.0, 5e-3);
    }
}

#[test]
fn a_spiral_widens_and_rises_either_way_round() {
    for turns in [2.25, -2.25_f32] {
        let path = spiral(Pose::IDENTITY, [20.0, 50.0], 60.0, turns).unwrap();
        assert_near(
            path.position(path.length()),
            Vec3::new(50.0 * turns.signum(), 60.0, 0.0),
            1e-2,
        );
        for frame in frames(&path, 300) {
            assert!((frame.position.xz().length() - 20.0 - frame.position.y / 2.0).abs() < 0.01);
            assert!(frame.right().y.abs() < 5e-3);
        }
    }
}

#[test]
fn a_connector_retraces_its_parts_and_bridges_the_gaps_smoothly() {
    let parts = [
        line(Vec3::Z * 50.0, Vec3::ZERO, 0.0).unwrap(),
        vertical_loop(Pose::IDENTITY, 20.0, 10.0).unwrap(),
        through(&[[30.0, 5.0, -60.0], [50.0, 9.0, -90.0], [120.0, 0.0, -95.0]], false),
        line(Vec3::new(170.0, 0.0, -40.0), Vec3::new(170.0, 0.0, 60.0), PI).unwrap(),
    ];
    for closed in [false, true] {
        let joined = connect(&parts.each_ref(), closed).unwrap();
        for frame in parts.iter().flat_map(|part| frames(part, 50)) {
            let found = joined.frame(joined.closest(frame.position).distance);
            assert_near(found.position, frame.position, 0.02);
            assert_near(found.up, frame.up, 0.02);
        }
        for pair in frames(&joined, 4000).windows(2) {
            assert_near(pair[0].forward, pair[1].forward, 0.05);
            assert_near(pair[0].up, pair[1].up, 0.05);
        }
    }
}

#[test]
fn absurd_shapes_are_refused() {
    let at = Pose::IDENTITY;
    let refused = [
        line(Vec3::ONE, Vec3::ONE, 0.0),
        line(Vec3::ZERO, Vec3::ONE, 1e30),
        circle(at, f32::NAN),
        circle(at, 1e30),
        polygon(at, 9.0, 2),
        polygon(at, 9.0, u32::MAX),
        vertical_loop(at, -3.0, 0.0),
        spiral(at, [9.0; 2], 1.0, 0.0),
        spiral(at, [9.0; 2], 1.0, 1e20),
        connect(&[], false),
    ];
    assert!(refused.iter().all(Result::is_err));
}
