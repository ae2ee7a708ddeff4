//! Up never flips, and never rolls unasked.

use crate::{assert_near, control_points, frames, random_point, through};
use glam::{Vec2, Vec3};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use std::f32::consts::{FRAC_1_SQRT_2, TAU};
use treadwing::geom::angle;
use treadwing::geom::path::{ControlPoint, Path};

/// Up turns no faster than forward does, but for `roll` radians a step.
#[track_caller]
fn assert_no_flip(path: &Path, steps: u32, roll: f32) {
    for pair in frames(path, steps).windows(2) {
        let turned = pair[0].forward.distance(pair[1].forward);
        assert!(pair[0].up.distance(pair[1].up) <= 2.1 * turned + roll, "{pair:?}");
    }
}

/// Eight points a turn.
fn wound(turns: f32, place: impl Fn(Vec2, f32) -> [f32; 3]) -> Vec<[f32; 3]> {
    let turn = (0..=(turns * 8.0) as u32).map(|eighth| eighth as f32 / 8.0);
    turn.map(|turn| place(angle::unit(turn * TAU), turn)).collect()
}

#[test]
fn a_vertical_segment_keeps_its_right_hand() {
    let mut control_points =
        control_points(&[[0.0; 3], [0.0, 20.0, 40.0], [0.0, 80.0, 40.0], [0.0, 100.0, 80.0]]);
    control_points[1].straight = true;
    for frame in frames(&Path::new(&control_points, false).unwrap(), 500) {
        assert_near(frame.right(), Vec3::NEG_X, 1e-3);
    }
    let shaft = frames(&through(&[[0.0, 90.0, 0.0], [0.0; 3]], false), 9);
    assert!(shaft.iter().all(|frame| frame.up.is_normalized() && frame.up == shaft[0].up));
}

#[test]
fn a_full_loop_goes_upside_down_and_comes_out_upright() {
    let looped = |shift: f32| {
        let circle =
            wound(1.0, |round, turn| [shift * turn, 30.0 - 30.0 * round.x, -30.0 * round.y]);
        through(&[&[[0.0, 0.0, 60.0]], &circle[..], &[[shift, 0.0, -60.0]]].concat(), false)
    };
    frames(&looped(0.0), 500).iter().for_each(|frame| assert_near(frame.right(), Vec3::X, 1e-3));
    let shifted = looped(16.0);
    assert_no_flip(&shifted, 1000, 0.005);
    assert_near(shifted.nodes()[5].up, Vec3::NEG_Y, 0.01);
    let end = shifted.frame(shifted.length());
    assert!(end.up.y > 0.9 && end.right().y.abs() < 1e-4);
}

#[test]
fn a_descending_bend_stays_level() {
    let path =
        through(&wound(3.0, |round, turn| [40.0 * round.x, -90.0 * turn, 40.0 * round.y]), false);
    assert!(
        frames(&path, 900).iter().all(|frame| frame.right().y.abs() < 1e-4 && frame.up.y > 0.9)
    );
}

#[test]
fn a_switchback_of_straights_stays_upright() {
    let corners = control_points(&[[0.0; 3], [50.0, 20.0, 0.0], [0.0, 40.0, 5.0]]);
    let straights: Vec<_> = corners
        .into_iter()
        .map(|control_point| ControlPoint { straight: true, ..control_point })
        .collect();
    assert!(
        frames(&Path::new(&straights, false).unwrap(), 99).iter().all(|frame| frame.up.y > 0.9)
    );
}

#[test]
fn up_rolls_evenly_between_authored_ups_and_is_held_beyond_them() {
    let mut control_points =
        control_points(&[0.0, -10.0, -20.0, -110.0, -150.0].map(|z| [0.0, 0.0, z]));
    (control_points[1].up, control_points[3].up) = (Some(Vec3::Y), Some(Vec3::new(3.0, 0.0, 1.0)));
    let path = Path::new(&control_points, false).unwrap();
    assert_near(path.frame(0.0).up, Vec3::Y, 1e-5);
    assert_near(path.frame(60.0).up, Vec3::new(FRAC_1_SQRT_2, FRAC_1_SQRT_2, 0.0), 1e-4);
    assert_near(path.frame(150.0).up, Vec3::X, 1e-5);
}

#[test]
fn a_tilted_plane_of_authored_ups_is_carried_without_twist() {
    let normal = Vec3::new(0.6, 0.8, 0.0);
    let points = wound(1.0, |round, _| [40.0 * round.x, -30.0 * round.x, 50.0 * round.y]);
    let control_points: Vec<_> = control_points(&points)
        .into_iter()
        .map(|control_point| ControlPoint { up: Some(normal), ..control_point })
        .collect();
    for frame in frames(&Path::new(&control_points, true).unwrap(), 400) {
        assert_near(frame.up, normal, 0.01);
    }
}

#[test]
fn a_loop_of_any_shape_closes_its_seam_and_meets_its_authored_ups() {
    for seed in 0..300 {
        let mut random = Pcg32::seed_from_u64(seed);
        let control_point = |index: u64| {
            let up =
                (seed % 2 == 1 && (index + seed) % 3 < 2).then(|| random_point(&mut random, 1.0));
            ControlPoint { up, ..ControlPoint::at(random_point(&mut random, 100.0)) }
        };
        let control_points: Vec<_> = (0..4 + seed % 5).map(control_point).collect();
        let path = Path::new(&control_points, true).unwrap();
        let (start, end) = (path.frame(0.0), path.frame(path.length() - 2e-4));
        assert_near(end.position, start.position, 1e-3);
        assert_near(end.forward, start.forward, 5e-3);
        assert_near(end.up, start.up, 5e-3);
        assert_no_flip(&path, 8000, 0.2);
        for (up, node) in control_points
            .iter()
            .zip(path.nodes())
            .filter_map(|(control_point, node)| Some((control_point.up?, node)))
        {
            assert_near(node.up, up.reject_from(node.forward).normalize(), 1e-3);
        }
    }
}
