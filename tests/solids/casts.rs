//! Rays and spheres against the ground.

use crate::peer::Peer;
use crate::scenes::{CRAFT, Dice, TICK, hills, land, winding};
use glam::{IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};
use treadwing::geom::angle::lift;
use treadwing::geom::ground::Ground;

/// The map and the mirror images round it, as a plain mesh.
fn mesh(ground: &Ground, margin: i32) -> Vec<[Vec3; 3]> {
    let end = ground.vertices().as_ivec2() + margin;
    let cells = (-margin..end.y).flat_map(|y| (-margin..end.x).map(move |x| IVec2::new(x, y)));
    cells.flat_map(|cell| ground.triangles(cell)).collect()
}

#[test]
fn casts_agree_with_parry_on_random_ground_with_craters_and_mirrors() {
    let mut hits = 0;
    for (seed, columns, rows) in [(1, 70, 45), (2, 3, 90), (3, 2, 2), (4, 33, 65)] {
        let mut dice = Dice::new(seed);
        let mut ground =
            hills(seed, UVec2::new(columns, rows), dice.pick(&[5.0, 8.0, 13.7]), 150.0);
        for _ in 0..20 {
            ground.dig(dice.within(Vec2::ZERO, ground.size()), 12.0, 3.0);
        }
        let peer = Peer::mesh(&mesh(&ground, 30));
        for _ in 0..1500 {
            let at = dice.within(Vec2::ZERO, ground.size());
            let (radius, side) = (dice.pick(&[0.0, 0.0, 0.5, CRAFT, 9.0]), dice.pick(&[1.0, -1.0]));
            let from = lift(at, ground.height(at) + side * (radius + dice.between(0.1, 12.0)));
            let to = from + dice.direction() * dice.pick(&[3.0, 20.0, 130.0]);
            if peer.distance(from) > radius {
                let cast = if side > 0.0 { Ground::cast } else { Ground::cast_from_below };
                let hit = cast(&ground, from, to, radius);
                peer.assert_agrees(hit, from, to, radius);
                hits += hit.iter().len();
            }
        }
    }
    assert!(hits > 1000, "{hits}");
}

#[test]
fn long_rays_agree_with_parrys_own_heightfield() {
    let ground = hills(5, UVec2::new(300, 257), 8.0, 120.0);
    let (peer, mut dice) = (Peer::ground(&ground), Dice::new(5));
    for _ in 0..1000 {
        let [from, to] = [1.0, -1.0].map(|side| {
            let at = dice.within(Vec2::ZERO, ground.size());
            lift(at, ground.height(at) + side * dice.between(1.0, 90.0))
        });
        let (ours, theirs) =
            (ground.cast(from, to, 0.0).unwrap(), peer.cast(from, to, 0.0).unwrap());
        assert!((ours.fraction - theirs).abs() < 1e-4, "{from} to {to}");
    }
}

#[test]
fn no_ray_slips_through_a_vertex_or_an_edge() {
    let ground = hills(6, UVec2::new(8193, 5), 7.3, 40.0);
    let mut dice = Dice::new(6);
    for _ in 0..5000 {
        let vertex = dice.within(Vec2::ZERO, ground.size() / 7.3).round();
        let at = (vertex + dice.pick(&[Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]) / 2.0) * 7.3;
        let (point, aim) = (lift(at, ground.height(at)), lift(dice.flat(3.0), 9.0));
        assert!(ground.cast(point + aim, point - aim, 0.0).is_some(), "{point} along {aim}");
    }
}

#[test]
fn boosting_into_a_thin_ridge_never_ends_inside() {
    let ground = land(4.0, |at| if at.x == 512.0 { 60.0 } else { 0.0 });
    let mut dice = Dice::new(7);
    for _ in 0..300 {
        let mut place = Vec3::new(490.0, dice.between(2.1, 30.0), 500.0);
        let step = (Vec3::X + dice.direction() * 0.3).normalize() * 95.0 * TICK;
        for _ in 0..60 {
            let mut left = step;
            for _ in 0..3 {
                let Some(hit) = ground.cast(place, place + left, CRAFT) else {
                    place += left;
                    break;
                };
                left = (left * (1.0 - hit.fraction)).reject_from(hit.normal) + hit.normal * 1e-3;
                place = hit.centre;
            }
            assert!(
                place.x < 512.0 && place.y > ground.height(place.xz()) + CRAFT - 0.02,
                "{place}"
            );
        }
    }
}

#[test]
fn a_sphere_in_touch_can_leave_but_not_sink() {
    let (ground, resting) = (land(8.0, |_| 0.0), Vec3::new(100.0, 1.9, 100.0));
    assert_eq!(ground.cast(resting, resting + Vec3::new(9.0, 0.1, 3.0), CRAFT), None);
    assert_eq!(ground.cast(resting, resting + Vec3::X * 9.0, CRAFT), None);
    let hit = ground.cast(resting, resting + Vec3::new(1.0, -0.1, 0.0), CRAFT).unwrap();
    assert_eq!((hit.fraction, hit.normal), (0.0, Vec3::Y));
}

#[test]
fn wild_numbers_hit_nothing() {
    let ground = land(8.0, |_| 0.0);
    for wild in [f32::NAN, f32::INFINITY, f32::MAX, -1e20] {
        assert_eq!(ground.cast(Vec3::ONE, Vec3::new(wild, 1.0, 5.0), 0.5), None);
        assert_eq!(ground.cast(Vec3::new(wild, 1.0, wild), Vec3::ONE, 0.5), None);
        assert_eq!(ground.height(Vec2::splat(wild)), 0.0);
    }
}

#[test]
fn queries_allocate_nothing() {
    let mut ground = land(8.0, |_| 0.0);
    crate::mouths::open(&mut ground, Vec3::new(500.0, 5.0, 500.0), 1.0, -20.0, 24.0).unwrap();
    let tube = winding(&mut Dice::new(8), 20, &[0.0, 1.0]);
    let counted = allocation_counter::measure(|| {
        assert!(
            ground
                .cast(Vec3::new(505.0, 90.0, 510.0), Vec3::new(500.0, -90.0, 518.0), CRAFT)
                .is_some()
        );
        assert!(ground.normal(Vec2::splat(500.0)).y > 0.0);
        assert!(tube.push_inside(Vec3::new(90.0, 0.0, -100.0), CRAFT, 1.0).is_some());
    });
    assert_eq!(counted.count_total, 0);
}
