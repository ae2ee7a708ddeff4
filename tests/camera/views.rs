//! The views that volumes ask for.

use crate::film::{Film, WIDE};
use treadwing::data::Bundle;
use treadwing::geom::Pose;
use treadwing::pilot::PilotKind;
use treadwing::sim::FormKind;

/// The eye and the craft at every tick that is well into a volume.
fn settled(path: &str) -> Vec<(Pose, Pose)> {
    let mut film = Film::of(&Bundle::default(), path, PilotKind::Ace);
    let (mut poses, mut inside) = (Vec::new(), 0);
    while film.advance() {
        inside = if film.sim.craft().volume.is_some() { inside + 1 } else { 0 };
        if inside > 300 {
            poses.push((film.eye(WIDE).pose, film.sim.craft().pose));
        }
    }
    assert!(poses.len() > 100);
    poses
}

#[test]
fn an_arena_is_seen_from_straight_above() {
    assert!(settled("levels/examples/arena.ron").iter().all(|(eye, _)| eye.forward().y < -0.99));
}

#[test]
fn in_a_side_view_the_craft_flies_from_left_to_right() {
    for (eye, craft) in settled("levels/examples/side-view.ron") {
        assert!(eye.right().dot(craft.forward().with_y(0.0).normalize()) > 0.9);
    }
}

#[test]
fn the_camera_goes_over_a_loop_with_the_craft() {
    let mut film = Film::of(&Bundle::default(), "levels/examples/autorun.ron", PilotKind::Ace);
    let mut upside_down = 0;
    while film.advance() {
        let (eye, craft) = (film.eye(WIDE).pose, film.sim.craft());
        if craft.form == FormKind::Autorun && craft.pose.up().y < -0.5 {
            assert!(eye.up().dot(craft.pose.up()) > 0.7);
            upside_down += 1;
        }
    }
    assert!(upside_down > 30);
}

#[test]
fn each_kind_of_rail_camera_rides_its_own_path() {
    let path = "levels/examples/rail-cameras.ron";
    let mut film = Film::of(&Bundle::default(), path, PilotKind::Ace);
    let level = film.sim.level().clone();
    let mut gaps = vec![Vec::new(); level.cameras.len()];
    while film.advance() {
        let (eye, craft) = (film.eye(WIDE).pose.position, film.sim.craft().pose.position);
        for (camera, gaps) in level.cameras.iter().zip(&mut gaps) {
            if level[camera.near].path.closest_within(craft, camera.radius).is_some() {
                gaps.push(level[camera.path].path.closest(eye).gap / eye.distance(craft));
            }
        }
    }
    assert_eq!(gaps.len(), 3);
    for (camera, mut gaps) in level.cameras.iter().zip(gaps) {
        gaps.sort_by(f32::total_cmp);
        // It blends in and is smoothed, so it is near its path and not on it.
        let usual = gaps[gaps.len() / 2];

        assert!(
            gaps.len() > 200 && usual < 0.1,
            "{:?}: {usual} of the way to the craft",
            camera.shot
        );
    }
}
