//! Openings: watertight, clear to fly through, and easy to drive into.

use crate::craters::is_drivable;
use crate::scenes::{CRAFT, Dice, PLAIN, hills, land};
use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};
use std::collections::BTreeMap;
use treadwing::geom::Pose;
use treadwing::geom::angle::{self, lift};
use treadwing::geom::ground::{Ground, Hole, HoleError};
use treadwing::geom::tube::{Tube, TubeSegment};

const MIDDLE: Vec2 = Vec2::splat(512.0);

fn ring(sides: u32, width: f32) -> Vec<Vec2> {
    Tube::new(&[TubeSegment { sides, size: Vec2::splat(width), ..PLAIN }]).entrance_ring()
}

/// Opens an octagon. `pitch` is in degrees.
pub fn open(
    ground: &mut Ground,
    at: Vec3,
    heading: f32,
    pitch: f32,
    width: f32,
) -> Result<Pose, HoleError> {
    let inward = Pose::angled(at, heading, pitch.to_radians(), 0.0);
    ground.cut_hole(inward, &ring(8, width)).map(|_| inward)
}

fn random_land(dice: &mut Dice, seed: u64) -> Ground {
    let cell = dice.pick(&[4.0, 6.0, 8.0, 12.0, 16.0]);
    hills(seed, UVec2::splat((1024.0 / cell) as u32), cell, dice.pick(&[0.0, 25.0, 50.0]))
}

fn near_the_ground(dice: &mut Dice, ground: &Ground, at: Vec2) -> Vec3 {
    lift(at, ground.height(at) + dice.between(-6.0, 16.0))
}

/// Every edge must be matched by its reverse, but for the ring's and the cut's own.
fn assert_watertight(ground: &Ground, hole: &Hole) {
    let mut edges = BTreeMap::new();
    let mut add_loop = |corners: &[Vec3], count: i32| {
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let [from, to] = [from, to].map(|corner| corner.to_array().map(f32::to_bits));
            *edges.entry([from, to]).or_insert(0) += count;
            *edges.entry([to, from]).or_insert(0) -= count;
        }
    };
    hole.rim.iter().for_each(|triangle| add_loop(triangle, 1));
    add_loop(&hole.ring, 1);
    for x in hole.min.x..hole.max.x {
        for y in hole.min.y..hole.max.y {
            ground.triangles((x, y).into()).iter().for_each(|triangle| add_loop(triangle, -1));
        }
    }
    assert!(edges.values().all(|&count| count == 0));
}

/// A craft can come in, or leave, anywhere in a cone about the axis.
fn assert_clear(ground: &Ground, inward: Pose, width: f32, case: &str) {
    for bearing in 0..12 {
        let aside = angle::unit(bearing as f32 * 0.524);
        let ring = inward.point((aside * (width / 2.0 - CRAFT) * 0.7).extend(-1.0));
        let spread = aside * Vec2::new(14.0, if aside.y > 0.0 { 25.0 } else { 0.0 });
        let outside = inward.point(spread.extend(110.0));
        assert_eq!(ground.cast(outside, ring, CRAFT), None, "in, {aside}: {case}");
        assert_eq!(ground.cast(ring, outside, CRAFT), None, "out, {aside}: {case}");
    }
}

/// Both tracks meet no wall from far out to the ring's floor, and no step there.
fn assert_drivable(ground: &Ground, inward: Pose, width: f32, case: &str) {
    let floor = inward.point(Vec3::NEG_Y * width / 2.0);
    let out = -angle::flat(inward.heading());
    for side in [-0.15, 0.0, 0.15] {
        let end = floor.xz() + out.perp() * side * width.min(24.0);
        assert!((ground.height(end + out * 0.05) - floor.y).abs() < 0.1, "step: {case}");
        for run in 1..400 {
            assert!(is_drivable(ground, end + out * run as f32 / 2.0), "{side} at {run}: {case}");
        }
    }
}

#[test]
fn rims_are_watertight_and_never_overhang_at_any_heading_pitch_and_roll() {
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let mut ground = random_land(&mut dice, seed);
        let at = MIDDLE + dice.flat(20.0);
        let pitch = dice.between(-100.0, 10.0).clamp(-90.0, 0.0).to_radians();
        let roll = dice.pick(&[0.0, 0.0, 0.4, 2.0]);
        let inward = Pose::angled(
            near_the_ground(&mut dice, &ground, at),
            dice.between(0.0, 6.3),
            pitch,
            roll,
        );
        ground
            .cut_hole(inward, &ring(dice.pick(&[3, 4, 5, 8, 8, 24]), dice.between(10.0, 60.0)))
            .unwrap();
        let hole = &ground.holes()[0];
        assert_watertight(&ground, hole);
        for &[a, b, c] in &hole.rim {
            let (normal, middle) = ((b - a).cross(c - a).normalize(), (a + b + c) / 3.0);
            assert!(normal.y > -1e-3, "seed {seed}");
            if normal.y > 0.1 {
                assert!((ground.height(middle.xz()) - middle.y).abs() < 0.01, "seed {seed}");
            }
            assert!(ground.cast(middle + normal * 0.1, middle - normal * 0.1, 0.0).is_some());
        }
    }
}

#[test]
fn every_mouth_can_be_flown_through_and_a_shallow_one_driven_into() {
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let mut ground = random_land(&mut dice, seed);
        let at = MIDDLE + dice.flat(20.0);
        let at = near_the_ground(&mut dice, &ground, at);
        let pitch = dice.pick(&[0.0, -5.0, -15.0, -25.0, -35.0, -45.0, -60.0, -90.0]);
        let width = dice.pick(&[10.0, 16.0, 24.0, 24.0, 24.0, 40.0, 60.0]);
        let inward = open(&mut ground, at, dice.between(0.0, 6.3), pitch, width).unwrap();
        let case = format!("seed {seed}, cell {}, pitch {pitch}, width {width}", ground.cell());
        assert_clear(&ground, inward, width, &case);
        if pitch >= -35.0 {
            assert_drivable(&ground, inward, width, &case);
        }
    }
}

#[test]
fn a_tunnel_that_climbs_is_entered_under_a_hood() {
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let mut ground = random_land(&mut dice, seed);
        let (at, pitch) = (near_the_ground(&mut dice, &ground, MIDDLE), dice.between(0.0, 20.0));
        let inward = open(&mut ground, at, dice.between(0.0, 6.3), pitch, 24.0).unwrap();
        let case = format!("seed {seed}, cell {}, pitch {pitch}", ground.cell());
        assert_watertight(&ground, &ground.holes()[0]);
        assert_clear(&ground, inward, 24.0, &case);
        assert_drivable(&ground, inward, 24.0, &case);
    }
}

#[test]
fn two_mouths_side_by_side_both_work() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut ground = random_land(&mut dice, seed);
        let (heading, first) = (dice.between(0.0, 6.3), MIDDLE + dice.flat(20.0));
        let places = [first, first + angle::flat(heading).perp() * 70.0];
        let places = places.map(|at| near_the_ground(&mut dice, &ground, at));
        let mouths = places
            .map(|at| open(&mut ground, at, heading, dice.between(-35.0, 0.0), 24.0).unwrap());
        for (index, inward) in mouths.into_iter().enumerate() {
            let case = format!("seed {seed}, cell {}, mouth {index}", ground.cell());
            assert_watertight(&ground, &ground.holes()[index]);
            assert_clear(&ground, inward, 24.0, &case);
            assert_drivable(&ground, inward, 24.0, &case);
        }
    }
}

#[test]
fn a_mouth_off_the_map_or_on_another_is_refused_and_changes_nothing() {
    let mut ground = land(8.0, |_| 0.0);
    let mut open_at = |x| open(&mut ground, Vec3::new(x, 5.0, 500.0), 0.0, -20.0, 24.0).err();
    assert_eq!([200.0, 500.0].map(&mut open_at), [None, None]);
    assert_eq!(open_at(520.0), Some(HoleError::Overlaps(1)));
    for x in [5.0, -300.0, 1020.0, f32::NAN] {
        assert_eq!(open_at(x), Some(HoleError::OffTheMap));
    }
    assert_eq!(ground.holes().len(), 2);
    assert_eq!(ground.height(Vec2::new(5.0, 480.0)), 0.0);
}

#[test]
fn the_mirror_shows_no_opening() {
    let mut ground = land(8.0, |_| 0.0);
    open(&mut ground, lift(MIDDLE, -3.0), 0.0, -90.0, 24.0).unwrap();
    let falls_in = |at| ground.cast(lift(at, 50.0), lift(at, -50.0), CRAFT).is_none();
    assert!(falls_in(MIDDLE) && !falls_in(-MIDDLE));
}
