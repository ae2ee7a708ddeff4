//! Headings and turns.

use glam::Vec3;
use std::f32::consts::{PI, TAU};
use treadwing::geom::angle::*;

#[test]
fn heading_zero_is_north_and_a_quarter_turn_is_east() {
    assert!(direction(0.0, 0.0).abs_diff_eq(Vec3::NEG_Z, 1e-6));
    assert!(direction(PI / 2.0, 0.0).abs_diff_eq(Vec3::X, 1e-6));
    assert!((heading_of(flat(2.0)) - 2.0).abs() < 1e-6);
}

#[test]
fn turning_takes_the_short_way_round() {
    assert!((turn_towards(3.1, -3.0, 0.1) - (3.2 - TAU)).abs() < 1e-5);
}
