//! Obstacles: what is drawn is what is hit, and there is always a fair way through.

use crate::scenes::{CRAFT, Dice, TICK};
use glam::{Vec2, Vec3};
use treadwing::geom::tube::Obstacle;
use treadwing::geom::tube::ObstacleKind::{self, *};

const PASSABLE: [ObstacleKind; 8] =
    [Doorway, HalfWall, MovingWall, Beam, Fan, Jaws, Iris, ForceField];
const PERIOD: f32 = 4.0;

fn obstacle(kind: ObstacleKind, radius: f32) -> Obstacle {
    Obstacle { kind, centre: Vec3::ZERO, radius, turn: 0.7, period: PERIOD, phase: 0.2 }
}

fn phases() -> impl Iterator<Item = f32> {
    (0..64).map(|phase| phase as f32 / 64.0 * PERIOD)
}

/// Whether a point is in the triangles that a view would make of the plates.
fn is_drawn(obstacle: &Obstacle, point: Vec2, time: f32) -> bool {
    let mut drawn = false;
    obstacle.plates(time, |corners| {
        for pair in corners[1..].windows(2) {
            let [a, b, c] = [corners[0], pair[0], pair[1]].map(|corner| corner - point);
            assert!((b - a).perp_dot(c - a) > 0.0, "plates are convex and anticlockwise");
            drawn |= a.perp_dot(b) >= 0.0 && b.perp_dot(c) >= 0.0 && c.perp_dot(a) >= 0.0;
        }
    });
    drawn
}

#[test]
fn the_drawn_gap_is_safe_and_the_drawn_blade_is_not_at_64_phases() {
    let mut dice = Dice::new(1);
    for obstacle in PASSABLE.map(|kind| obstacle(kind, 11.0)) {
        for time in phases() {
            for point in [(); 100].map(|()| dice.flat(16.0)) {
                let clearance = obstacle.clearance(point, time);
                assert_eq!(is_drawn(&obstacle, point, time), clearance <= 0.0, "{obstacle:?}");
                let nearby = point + dice.flat(1.0).normalize() * clearance * 0.99;
                assert!(clearance <= 0.0 || !is_drawn(&obstacle, nearby, time));
            }
        }
    }
}

#[test]
fn there_is_always_a_gap_nine_metres_across_within_the_tube() {
    for (kind, radius) in
        PASSABLE.into_iter().flat_map(|kind| [6.0, 8.0, 11.0, 30.0].map(|r| (kind, r)))
    {
        let obstacle = obstacle(kind, radius);
        for time in phases() {
            let gap = obstacle.gap(time);
            let room = obstacle.clearance(gap, time).min(radius - gap.length());
            assert!(room > 4.49, "{room} at {time}: {obstacle:?}");
        }
    }
}

#[test]
fn the_craft_can_keep_up_with_the_gap() {
    for obstacle in PASSABLE.map(|kind| obstacle(kind, 11.0)) {
        for time in (0..1000).map(|tick| tick as f32 * TICK) {
            let speed = obstacle.gap(time).distance(obstacle.gap(time + TICK)) / TICK;
            assert!(speed < 11.0, "{speed}: {obstacle:?}");
        }
    }
}

#[test]
fn flying_down_the_middle_is_not_always_safe() {
    for obstacle in PASSABLE.map(|kind| obstacle(kind, 11.0)) {
        assert!(phases().any(|time| obstacle.clearance(Vec2::ZERO, time) < CRAFT), "{obstacle:?}");
    }
}

#[test]
fn a_door_is_shut_right_into_the_corners() {
    let (door, mut dice) = (obstacle(Door, 11.0), Dice::new(2));
    assert!(phases().all(|time| door.clearance(dice.flat(30.0), time) <= 0.0));
}
