//! Ballistic arcs.

use crate::{assert_near, random_point};
use glam::{Vec3, Vec3Swizzles};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use treadwing::geom::path::Trajectory;

#[test]
fn an_arc_meets_a_moving_target_at_the_speed_asked() {
    let mut random = Pcg32::seed_from_u64(0);
    for _ in 0..200 {
        let [from, target, drift] =
            [300.0, 300.0, 25.0].map(|reach| random_point(&mut random, reach));
        let arc = Trajectory::leading(from, target, drift, 60.0, 0.0, 30.0);
        assert_near(arc.end(), target + drift * arc.duration, 0.01);
        assert!((arc.velocity.xz().length() - 60.0).abs() < 0.01);
    }
}

#[test]
fn a_target_that_is_too_fast_or_too_near_is_still_met() {
    for (target, drift) in [(Vec3::X * 50.0, Vec3::X * 90.0), (Vec3::ZERO, Vec3::ZERO)] {
        let arc = Trajectory::leading(Vec3::ZERO, target, drift, 60.0, 0.5, 30.0);
        assert!((0.5..4.0).contains(&arc.duration));
        assert_near(arc.end(), target + drift * arc.duration, 0.01);
    }
}

#[test]
fn an_arc_at_a_given_speed_is_the_flatter_one_and_has_a_range() {
    // At 30 m/s under 10 m/s², the range is 90 m, and 15° carries half of it.
    let throw = |metres: f32| Trajectory::at_speed(Vec3::ZERO, Vec3::X * metres, 30.0, 10.0);
    assert_near(throw(45.0).unwrap().velocity, Vec3::new(28.978, 7.765, 0.0), 0.01);
    assert!(throw(89.0).is_some() && throw(91.0).is_none());
}
