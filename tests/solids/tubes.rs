//! A tunnel's walls: their shape, and sweeps against them.

use crate::peer::Peer;
use crate::scenes::{CRAFT, Dice, PLAIN, TICK, inside, triangles, winding};
use glam::{Vec2, Vec3};
use treadwing::geom::sweep::Sweep;
use treadwing::geom::tube::{Tube, TubeSegment};

const SPINS: [f32; 4] = [0.0, 1.0, 1.0, -2.5];

#[test]
fn a_tube_has_a_flat_floor_and_the_size_it_was_given() {
    let wide = TubeSegment { size: Vec2::new(30.0, 20.0), offset: Vec2::new(6.0, -2.0), ..PLAIN };
    let tube = Tube::new(&[PLAIN, wide]);
    let ring = tube.exit_ring();
    assert!((ring[0].y + 10.0).abs() < 1e-4 && (ring[1].y + 10.0).abs() < 1e-4);
    assert!((ring[2].x - 15.0).abs() < 1e-4);
    assert_eq!([-5.0, 19.9, 20.0, 99.0].map(|depth| tube.segment_at(depth)), [0, 0, 1, 1]);
    assert_eq!(
        [tube.centre(30.0), tube.centre(90.0)],
        [Vec3::new(3.0, -1.0, -30.0), Vec3::new(6.0, -2.0, -90.0)]
    );
    assert!((tube.clear_radius(30.0) - 11.0).abs() < 1e-3);
}

#[test]
fn sweeps_agree_with_parry_on_random_tunnels() {
    let mut hits = 0;
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        let (tube, time) = (winding(&mut dice, 30, &SPINS), dice.between(0.0, 100.0));
        let peer = Peer::mesh(&triangles(&tube, time));
        for _ in 0..300 {
            let (from, radius) = (inside(&mut dice, &tube, time), dice.pick(&[0.0, 0.5, CRAFT]));
            let to =
                from + (dice.direction() * Vec3::new(1.0, 1.0, 3.0)) * dice.pick(&[1.0, 5.0, 40.0]);
            if (CRAFT..tube.length() - CRAFT).contains(&-to.z) {
                let hit = tube.cast(from, to, radius, time, 0.0);
                peer.assert_agrees(hit, from, to, radius);
                hits += hit.iter().len();
            }
        }
    }
    assert!(hits > 1500, "{hits}");
}

#[test]
fn a_sweep_meets_spinning_walls_where_they_are_at_that_moment() {
    let mut dice = Dice::new(1);
    let tube = winding(&mut dice, 8, &[1.0, -2.5]);
    let mut hits = 0;
    for _ in 0..150 {
        let (time, duration) = (dice.between(0.0, 50.0), dice.pick(&[TICK, 0.3]));
        let from = inside(&mut dice, &tube, time);
        let to = from + dice.direction() * dice.pick(&[0.0, 1.0, 8.0]);
        let hit = tube.cast(from, to, CRAFT, time, duration);
        let gap = |share: f32| {
            Peer::mesh(&triangles(&tube, time + duration * share)).distance(from.lerp(to, share))
                - CRAFT
        };
        let free = hit.map_or(1.0, |hit| hit.fraction);
        assert!((0..=6).all(|step| gap(free * step as f32 / 6.0) > -0.03), "{from} to {to}");
        assert!(hit.is_none() || gap(free) < 0.03, "{from} to {to}");
        hits += hit.iter().len();
    }
    assert!(hits > 25, "{hits}");
}

#[test]
fn there_is_no_gap_to_see_through_where_sides_size_or_spin_change() {
    let mut dice = Dice::new(2);
    for _ in 0..10 {
        let (tube, time) = (winding(&mut dice, 12, &SPINS), dice.between(0.0, 100.0));
        let drawn = triangles(&tube, time);
        for _ in 0..300 {
            let joint = tube.start_of(dice.pick(&[3, 4, 5, 6, 7, 8]));
            let from = tube.centre(joint + dice.between(-9.0, 9.0));
            let aim = tube.centre(joint)
                + (dice.flat(1.0).normalize() * dice.between(11.0, 17.0)).extend(0.0);
            let mut sight = Sweep::new(from, from.lerp(aim, 40.0), 0.0);
            drawn.iter().for_each(|&triangle| sight.triangle(triangle));
            assert!(sight.hit().is_some(), "{from} towards {aim}");
        }
    }
}

#[test]
fn a_skewed_spinning_walls_box_lies_on_it_and_keeps_out_of_its_neighbours() {
    let spinning = TubeSegment { offset: Vec2::new(9.0, -7.0), spin: 1.3, sides: 5, ..PLAIN };
    let tube = Tube::new(&[PLAIN, spinning, PLAIN]);
    for phase in 0..64 {
        let time = phase as f32 * 0.08;
        let peer = Peer::mesh(&triangles(&tube, time));
        assert_eq!([0, 1].map(|segment| tube.boxes(segment, time).count()), [0, 5]);
        for wall in tube.boxes(1, time) {
            assert!((peer.distance(wall.centre + wall.up) - 1.0).abs() < 1e-3);
            assert!(wall.right.cross(wall.forward).abs_diff_eq(wall.up, 1e-5));
            let depths = wall.corners().map(|corner| (-corner.z * 100.0).round() / 100.0);
            assert_eq!(depths, [20.0, 20.0, 40.0, 40.0]);
        }
    }
}

#[test]
fn boosting_along_walls_joints_and_spin_never_ends_inside() {
    let mut touches = 0;
    for seed in 0..6 {
        let mut dice = Dice::new(seed);
        let tube = winding(&mut dice, 12, &SPINS);
        let (mut place, mut time, mut stick) = (Vec3::ZERO, 0.0, Vec2::ZERO);
        while -place.z < tube.length() - 3.0 {
            stick = (stick + dice.flat(0.2)).normalize();
            place += (stick * 44.0).extend(-95.0) * TICK;
            time += TICK;
            if let Some(confined) = tube.push_inside(place, CRAFT, time) {
                assert_eq!(confined.centre.z, place.z);
                assert!(confined.normal.dot(confined.centre - place) > 0.0);
                place = confined.centre;
                touches += 1;
                let walls = Peer::mesh(&triangles(&tube, time));
                assert!((walls.distance(place) - CRAFT).abs() < 0.02, "seed {seed} at {place}");
                assert_eq!(walls.cast(tube.centre(-place.z), place, 0.0), None);
            }
        }
    }
    assert!(touches > 500, "{touches}");
}

#[test]
fn no_wall_enters_the_clear_radius() {
    let mut dice = Dice::new(3);
    let tube = winding(&mut dice, 40, &SPINS);
    for _ in 0..5000 {
        let (depth, time) = (dice.between(0.0, tube.length()), dice.between(0.0, 50.0));
        let (centre, radius) = (tube.centre(depth), tube.clear_radius(depth));
        let edge = centre + (dice.flat(1.0).normalize() * (radius - 0.02)).extend(0.0);
        assert!(radius > 9.0 && tube.cast(centre, edge, 0.0, time, 0.0).is_none());
    }
}
