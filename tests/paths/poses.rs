//! Rigid transforms.

use glam::Vec3;
use treadwing::geom::{Pose, angle};

#[test]
fn angles_and_directions_agree() {
    let pose = Pose::angled(Vec3::ONE, 1.0, 0.4, 0.3);
    assert!(pose.forward().abs_diff_eq(angle::direction(1.0, 0.4), 1e-6));
    assert!(pose.right().y < 0.0);
    assert!((pose.heading() - 1.0).abs() < 1e-5);
    let same = Pose::looking(Vec3::ONE, pose.forward(), pose.up());
    assert!(same.right().abs_diff_eq(pose.right(), 1e-5));
}

#[test]
fn the_inverse_undoes_a_pose() {
    let pose = Pose::angled(Vec3::new(5.0, -2.0, 9.0), 2.0, -1.0, 0.5);
    assert!((pose.inverse() * pose).point(Vec3::X).abs_diff_eq(Vec3::X, 1e-5));
}
