//! The field of view, and the player's comfort settings.

use crate::film::{Film, UPRIGHT, WIDE};
use glam::Vec2;
use treadwing::data::Bundle;
use treadwing::geom::angle;
use treadwing::pilot::PilotKind;
use treadwing::sim::Input;
use treadwing::view::{ComfortOptions, Eye};

const PLAIN: &str = r#"(
    format: 1,
    terrain: (source: Flat(size: (3000, 3000))),
    start: (at: (1500, 40, 1500), heading: 0),
)"#;

/// Every tick's eye while the stick is held.
fn holding(stick: Vec2, boost: bool, comfort: ComfortOptions) -> Vec<Eye> {
    let mut film =
        Film::of(&Bundle::default().with("plain.ron", PLAIN), "plain.ron", PilotKind::Idle);
    film.comfort = comfort;
    let tick = |_| {
        film.step(Input::new(stick, false, boost));
        film.eye(WIDE)
    };
    (0..240).map(tick).collect()
}

#[test]
fn at_least_seventy_degrees_show_across_any_screen() {
    let mut film =
        Film::of(&Bundle::default().with("plain.ron", PLAIN), "plain.ron", PilotKind::Idle);
    film.comfort.field_of_view = 60.0;
    film.advance();
    for aspect in [UPRIGHT, 1.0, WIDE, 32.0 / 9.0] {
        let tan_half_fov = film.eye(aspect).tan_half_fov;
        assert!(2.0 * angle::atan2(tan_half_fov.x, 1.0).to_degrees() > 69.99);
        assert!((tan_half_fov.x / tan_half_fov.y - aspect).abs() < 1e-4);
    }
}

#[test]
fn boost_widens_the_view() {
    let [cruising, boosting] =
        [false, true].map(|boost| holding(Vec2::ZERO, boost, ComfortOptions::default()));
    assert!(boosting[100].tan_half_fov.x > 1.1 * cruising[100].tan_half_fov.x);
}

#[test]
fn the_horizon_tilts_in_a_turn_only_if_the_player_allows_it() {
    let tilt = |roll| {
        let eyes = holding(Vec2::X, false, ComfortOptions { roll, ..ComfortOptions::default() });
        eyes.iter().map(|eye| eye.pose.right().y.abs()).fold(0.0, f32::max)
    };
    assert!(tilt(true) > 0.07 && tilt(false) < 0.01, "{} and {}", tilt(true), tilt(false));
}

#[test]
fn a_landing_shakes_the_view_briefly_and_only_if_the_player_allows_it() {
    let [shaken, still] = [true, false].map(|shake| {
        holding(Vec2::NEG_Y, false, ComfortOptions { shake, ..ComfortOptions::default() })
    });
    let differs = shaken.iter().zip(&still).filter(|(a, b)| a.pose.rotation != b.pose.rotation);
    assert!((5..60).contains(&differs.count()));
}
