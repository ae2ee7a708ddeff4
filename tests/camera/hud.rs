//! The HUD's projection and numbers.

use glam::{Vec2, Vec3};
use treadwing::geom::Pose;
use treadwing::level::ZoneId;
use treadwing::view::Eye;
use treadwing::view::hud::{with_commas, world_to_screen};

#[test]
fn points_project_from_the_top_left_and_not_from_behind() {
    let eye =
        Eye { zone: ZoneId::SURFACE, pose: Pose::IDENTITY, tan_half_fov: Vec2::new(1.0, 0.5) };
    let size = Vec2::new(800.0, 400.0);
    assert_eq!(world_to_screen(&eye, Vec3::new(-10.0, 5.0, -10.0), size), Some(Vec2::ZERO));
    assert_eq!(world_to_screen(&eye, Vec3::NEG_Z, size), Some(size / 2.0));
    assert_eq!(world_to_screen(&eye, Vec3::Z, size), None);
}

#[test]
fn thousands_are_grouped() {
    assert_eq!([0, 999, 48_200, 1_002_003].map(with_commas), ["0", "999", "48,200", "1,002,003"]);
}
