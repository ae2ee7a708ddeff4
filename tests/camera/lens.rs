//! The field of view, and the player's comfort settings.

use crate::film::{Film, UPRIGHT, WIDE};
use glam::Vec2;
use treadwing::data::Bundle;
use treadwing::geom::angle;
use treadwing::pilot::PilotKind;
use treadwing::sim::{EventKind, Input};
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

/// The ticks at which a dive on to swells, flown from `z`, shakes the view; and the landing's kick.
fn shaken_by_a_dive(z: u32) -> (usize, f32) {
    let level = format!(
        r#"(format: 1, terrain: (source: Flat(size: (600, 1200)), features: [Swells(path: "road", vary: 0)]),
        paths: {{"road": Ground([(300, 1000), (300, 100)])}}, start: (at: (300, {z}), above: 12))"#
    );
    let files = Bundle::default().with("swells.ron", level);
    let [mut shaken, mut still] = [(); 2].map(|()| Film::of(&files, "swells.ron", PilotKind::Idle));
    shaken.comfort.shake = true;
    let (mut ticks, mut landing) = (0, None);
    for _ in 0..240 {
        let input = Input::new(Vec2::NEG_Y, false, false);
        [&mut shaken, &mut still].into_iter().for_each(|film| film.step(input));
        ticks += usize::from(shaken.eye(WIDE).pose.rotation != still.eye(WIDE).pose.rotation);
        for event in still.sim.events() {
            if let EventKind::Landed { kick, .. } = event.kind {
                landing = Some(kick);
            }
        }
    }
    (ticks, landing.expect("a landing"))
}

#[test]
fn only_a_landing_uphill_shakes_the_view_briefly_and_only_if_the_player_allows_it() {
    let (uphill, downhill) = (shaken_by_a_dive(970), shaken_by_a_dive(865));
    assert!(uphill.1 < -0.8 && (5..60).contains(&uphill.0), "{uphill:?}");
    assert!(downhill.1 > 0.8 && downhill.0 == 0, "{downhill:?}");
}
