//! What the heightfield stores and answers.

use crate::scenes::{Dice, hills, land};
use glam::{IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};
use treadwing::geom::angle::lift;
use treadwing::geom::ground::Ground;

#[test]
fn on_a_checkerboard_the_height_is_the_meshs_also_after_a_crater() {
    let mut ground = land(8.0, |at| ((at.x + at.y) / 8.0 % 2.0) * 3.0);
    assert_eq!(ground.height(Vec2::new(4.0, 4.0)), 0.0, "diagonals join the even corners");
    assert_eq!(ground.height(Vec2::new(12.0, 4.0)), 0.0);
    let mut dice = Dice::new(1);
    for _ in 0..3 {
        for _ in 0..500 {
            let cell = dice.flat(6.0).as_ivec2();
            for [a, b, c] in ground.triangles(cell) {
                let point = a.lerp(b, dice.between(0.1, 0.9)).lerp(c, dice.between(0.1, 0.9));
                assert!((ground.height(point.xz()) - point.y).abs() < 1e-3);
                let normal = (b - a).cross(c - a).normalize();
                assert!(ground.normal(point.xz()).abs_diff_eq(normal, 1e-4));
                let hit = ground.cast(point + Vec3::Y, point - Vec3::Y, 0.0).unwrap();
                assert!(hit.centre.abs_diff_eq(point, 1e-3));
            }
        }
        assert!(ground.dig(dice.flat(10.0) + 20.0, 12.0, 3.0));
    }
}

#[test]
fn all_sixteen_bits_survive_even_beside_an_edit() {
    let mut ground =
        Ground::from_samples(UVec2::splat(256), 8.0, (0..=65_535).collect(), -5.0, 0.01);
    ground.reshape(Vec2::ZERO, Vec2::ZERO, |_, _| 9000.0);
    for sample in 1..=65_535 {
        let height = ground.vertex(IVec2::new(sample % 256, sample / 256));
        assert_eq!(height, -5.0 + sample as f32 * 0.01);
    }
    assert_eq!(ground.range(), (-4.99, 9000.0));
}

#[test]
fn a_map_of_any_shape_keeps_its_corners() {
    for (columns, rows) in [(2, 2), (5, 3), (33, 34), (647, 647), (2, 900), (1, 7), (9, 1), (1, 1)]
    {
        let sample = |column: u32, row: u32| (column * 7 + row * 31) as u16;
        let samples = (0..columns * rows).map(|index| sample(index % columns, index / columns));
        let ground =
            Ground::from_samples(UVec2::new(columns, rows), 4.0, samples.collect(), 0.0, 0.01);
        for (column, row) in [(0, 0), (columns - 1, 0), (0, rows - 1), (columns - 1, rows - 1)] {
            let corner = lift(
                UVec2::new(column, row).as_vec2() * 4.0,
                f32::from(sample(column, row)) * 0.01,
            );
            assert!((ground.height(corner.xz()) - corner.y).abs() < 1e-3, "{columns}×{rows}");
            let hit = ground.cast(corner + Vec3::Y, corner - Vec3::Y, 0.0).unwrap();
            assert!(hit.centre.abs_diff_eq(corner, 1e-3), "{columns}×{rows}");
        }
    }
}

#[test]
fn beyond_its_edges_the_land_is_mirrored() {
    let ground = hills(2, UVec2::new(40, 71), 8.0, 80.0);
    let (mut dice, size) = (Dice::new(2), ground.size());
    for _ in 0..500 {
        let at = dice.within(Vec2::ZERO, size);
        for image in [-at, Vec2::new(2.0 * size.x - at.x, at.y), at - 4.0 * size] {
            assert!((ground.height(image) - ground.height(at)).abs() < 0.01);
        }
    }
}

#[test]
fn a_dig_changes_only_its_own_tiles_and_leaves_a_snapshot_alone() {
    let before = land(8.0, |_| 10.0);
    let mut after = before.clone();
    after.dig(Vec2::new(256.0, 96.0), 12.0, 3.0);
    assert_eq!((before.range(), after.range()), ((10.0, 10.0), (7.0, 10.0)));
    assert_eq!(before.digest(), 0);
    let changed = |x, y| after.revision(IVec2::new(x, y)) != 0;
    assert!(
        changed(0, 0) && changed(1, 0) && changed(-1, 0),
        "both sides of a seam, and the mirror"
    );
    assert!(!changed(2, 0) && !changed(0, 1));

    let mut other = before.clone();
    other.dig(Vec2::new(250.0, 100.0), 12.0, 3.0);
    assert_ne!(other.revision(IVec2::ZERO), after.revision(IVec2::ZERO));
    assert_ne!(other.digest(), after.digest());
}

#[test]
fn a_picture_takes_under_three_bytes_a_vertex_and_a_clone_takes_none() {
    let samples = vec![0; 1025 * 1025];
    let mut ground = None;
    let built = allocation_counter::measure(|| {
        ground = Some(Ground::from_samples(UVec2::splat(1025), 8.0, samples, 0.0, 1.0));
    });
    assert!(built.bytes_total < 3 * 1025 * 1025, "{built:?}");
    assert_eq!(allocation_counter::measure(|| drop(ground.clone())).count_total, 0);
}
