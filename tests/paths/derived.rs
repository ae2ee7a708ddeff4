//! Side paths, and paths on the ground.

use crate::{assert_near, frames, random_path, through};
use glam::{Vec2, Vec3, Vec3Swizzles};
use treadwing::geom::path::{Path, shapes};
use treadwing::geom::{Pose, angle};

fn winding() -> Path {
    through(&[[0.0; 3], [80.0, 20.0, 10.0], [120.0, 5.0, 90.0], [60.0, 0.0, 170.0]], false)
}

fn hills(at: Vec2) -> f32 {
    8.0 * angle::sin(at.x / 30.0) + 5.0 * angle::cos(at.y / 25.0)
}

#[test]
fn a_side_path_stays_beside_its_middle_through_bends_twists_and_loops() {
    let twisted = shapes::line(Vec3::ZERO, Vec3::X * 200.0, 7.0).unwrap();
    let looped = shapes::vertical_loop(Pose::IDENTITY, 30.0, 25.0).unwrap();
    for middle in [winding(), twisted, looped, shapes::circle(Pose::IDENTITY, 40.0).unwrap()] {
        for right in [-7.0, 7.0] {
            let side = middle.offset(right).unwrap();
            assert_eq!(side.is_closed(), middle.is_closed());
            for frame in frames(&middle, 200) {
                let beside = frame.position + frame.right() * right;
                assert_near(side.closest(beside).position, beside, 0.04);
            }
        }
    }
}

#[test]
fn a_side_path_mitres_its_corners() {
    let square = shapes::polygon(Pose::IDENTITY, 50.0, 4).unwrap();
    assert!((square.offset(5.0).unwrap().length() - (square.length() - 40.0)).abs() < 1e-3);
}

#[test]
fn a_draped_path_and_its_sides_keep_their_course_and_take_the_grounds_height() {
    let square = shapes::polygon(Pose::IDENTITY, 90.0, 4).unwrap();
    for course in [winding(), square] {
        let sides = [-6.0, 6.0].map(|right| course.offset(right).unwrap());
        let course = course.with_sides(sides);
        let draped = course.draped(hills).unwrap();
        for (draped, course) in
            [(&draped, &course), (&draped.sides().unwrap()[1], &course.sides().unwrap()[1])]
        {
            for frame in frames(draped, 400) {
                assert!(course.closest_flat(frame.position.xz()).gap < 0.05);
                assert!((frame.position.y - hills(frame.position.xz())).abs() < 0.5);
                assert!(frame.right().y.abs() < 0.02);
            }
        }
    }
}

#[test]
fn tangles_can_be_offset_and_draped() {
    for path in (0..100).map(random_path) {
        assert!(path.offset(6.0).unwrap().length() < 2.0 * path.length());
        assert!(frames(&path.draped(hills).unwrap(), 200).iter().all(|frame| frame.up.y > 0.0));
    }
}

#[test]
fn a_path_can_be_draped_over_a_cliff_of_any_height() {
    let circle = shapes::circle(Pose::IDENTITY, 200.0).unwrap();
    for height in (1..400).map(|step| step as f32 * 10.0) {
        let draped = circle.draped(|at| if at.x > 50.0 { height } else { 0.0 }).unwrap();
        assert!(frames(&draped, 50).iter().all(|frame| frame.up.is_normalized()), "{height} m");
    }
}

#[test]
fn draping_a_vast_path_takes_a_bounded_number_of_heights() {
    let draped = shapes::circle(Pose::IDENTITY, 9e5).unwrap().draped(|_| 0.0).unwrap();
    assert!(draped.nodes().len() < 110_000);
}
