//! Digging: bowls that can be left, passes that can be cut, and what holds.

use crate::scenes::{Dice, hills, land};
use glam::{IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};
use std::collections::BTreeSet;
use std::f32::consts::FRAC_1_SQRT_2;
use treadwing::geom::angle::{self, lift};
use treadwing::geom::ground::Ground;

const MIDDLE: Vec2 = Vec2::splat(512.0);

fn shell(ground: &mut Ground, at: Vec2) -> bool {
    ground.dig(at, 1.5 * ground.cell(), 3.0)
}

pub fn is_drivable(ground: &Ground, at: Vec2) -> bool {
    ground.normal(at).y > FRAC_1_SQRT_2
}

/// Whether a way 6 m wide, with no wall in it, leads from near `from` to near `to`.
fn is_connected(ground: &Ground, from: Vec2, to: Vec2) -> bool {
    let steps = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
    let (mut seen, mut open) = (BTreeSet::new(), vec![IVec2::ZERO]);
    while let Some(step) = open.pop() {
        let at = from + step.as_vec2() * 1.3;
        if at.distance(to) < 3.0 {
            return true;
        }
        let fits = || steps.iter().all(|side| is_drivable(ground, at + side.as_vec2() * 3.0));
        if at.distance(MIDDLE) < 80.0 && seen.insert(step.to_array()) && fits() {
            open.extend(steps.map(|side| step + side));
        }
    }
    false
}

#[test]
fn a_crater_is_a_scorched_bowl() {
    let mut ground = land(8.0, |_| 20.0);
    assert!(shell(&mut ground, MIDDLE));
    let heights = [0.0, 8.0, 16.0].map(|x| ground.height(MIDDLE + Vec2::X * x));
    assert!(heights[0] == 17.0 && (17.5..19.5).contains(&heights[1]) && heights[2] == 20.0);
    let scorch = [64, 65, 67].map(|x| ground.scorch(IVec2::new(x, 64)));
    assert!(scorch[0] == 1.0 && scorch[1] > 0.3 && scorch[2] == 0.0, "{scorch:?}");
}

#[test]
fn no_number_of_shells_makes_a_pit_too_steep_to_leave() {
    for (seed, cell, scatter) in
        [(1, 4.0, 0.0), (2, 4.0, 25.0), (3, 8.0, 0.0), (4, 8.0, 30.0), (5, 16.0, 20.0)]
    {
        let mut dice = Dice::new(seed);
        let mut ground = hills(seed, UVec2::splat(257), cell, 30.0);
        ground.set_bedrock(-100.0);
        let before = ground.height(MIDDLE);
        for _ in 0..300 {
            shell(&mut ground, MIDDLE + 1.0 + dice.flat(scatter));
        }
        assert!(ground.height(MIDDLE) < before - 6.0);
        for _ in 0..5000 {
            assert!(is_drivable(&ground, MIDDLE + dice.flat(80.0)), "cell {cell}");
        }
    }
}

#[test]
fn a_handful_of_shells_cut_a_pass_through_a_ridge() {
    let mut dice = Dice::new(6);
    for _ in 0..40 {
        let (cell, slope) = (dice.pick(&[4.0, 6.0, 8.0]), dice.between(1.6, 2.2));
        let (across, top) = (angle::flat(dice.between(0.0, 6.3)), dice.between(2.0, 6.0));
        let ridge =
            |at: Vec2| (25.0 - ((at - MIDDLE).dot(across).abs() - top) * slope).clamp(0.0, 25.0);
        let mut ground = land(cell, ridge);
        let (near, far) = (MIDDLE - across * 50.0, MIDDLE + across * 50.0);
        assert!(!is_connected(&ground, near, far));
        let mut shells = 0;
        while !is_connected(&ground, near, far) {
            // A tank stands off, and shoots at whatever still blocks its view.
            let hit = ground.cast(lift(near, 4.0), lift(far, 4.0), 0.0);
            shell(&mut ground, hit.map_or(MIDDLE, |hit| hit.centre.xz()));
            shells += 1;
            assert!(shells <= 7, "cell {cell}, slope {slope}, top {top}, across {across}");
        }
        assert!(shells >= 2, "one shell should not be enough");
    }
}

#[test]
fn a_pit_at_the_foot_of_a_cliff_or_on_a_hillside_can_be_left() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let (uphill, slope) = (angle::flat(dice.between(0.0, 6.3)), dice.pick(&[0.0, 0.2, 0.5]));
        let mut ground = land(dice.pick(&[4.0, 8.0]), |at| {
            let along = (at - MIDDLE).dot(uphill);
            along * slope + ((along - 10.0) * 3.0).clamp(0.0, 60.0)
        });
        for _ in 0..60 {
            shell(&mut ground, MIDDLE + dice.flat(15.0));
        }
        assert!(is_connected(&ground, MIDDLE, MIDDLE - uphill * 70.0), "seed {seed}");
    }
}

#[test]
fn bedrock_holds() {
    let mut ground = land(8.0, |_| 20.0);
    let moved = (0..20).filter(|_| shell(&mut ground, MIDDLE)).count();
    assert_eq!(ground.range().0, 8.0);
    assert!(moved < 20);
}

#[test]
fn a_rim_holds_and_stays_within_reach_of_a_tank() {
    let mut ground = land(8.0, |_| 0.0);
    crate::mouths::open(&mut ground, lift(MIDDLE, 6.0), 0.0, -15.0, 24.0).unwrap();
    let (before, mut dice) = (ground.clone(), Dice::new(7));
    for _ in 0..200 {
        shell(&mut ground, MIDDLE + dice.flat(35.0));
    }
    assert!(ground.range().0 < before.range().0 - 5.0);
    for corner in ground.holes()[0].rim.as_flattened() {
        let vertex = (corner.xz() / 8.0).round().as_ivec2();
        assert_eq!(ground.vertex(vertex), before.vertex(vertex));
    }
    let floor = ground.holes()[0].ring[0].with_x(MIDDLE.x) + Vec3::Z * 4.0;
    assert!(is_connected(&ground, MIDDLE + Vec2::Y * 70.0, floor.xz()));
}
