//! The camera follows the craft through a mouth, a moment later and with no jump.

use crate::film::{Film, WIDE};
use glam::Vec3Swizzles;
use treadwing::data::Bundle;
use treadwing::pilot::PilotKind;
use treadwing::view::zone_links;

const QUIET_TUNNEL: &str = "levels/examples/quiet-tunnel.ron";

#[test]
fn the_camera_changes_zone_a_moment_after_the_craft() {
    let mut film = Film::of(&Bundle::default(), QUIET_TUNNEL, PilotKind::Ace);
    let (mut lags, mut lag) = (Vec::new(), 0);
    while film.advance() {
        if film.eye(WIDE).zone != film.sim.craft().zone {
            lag += 1;
        } else if lag > 0 {
            lags.push(std::mem::take(&mut lag));
        }
    }
    assert_eq!(lags.len(), 2, "in, and out");
    assert!(lags.iter().all(|ticks| (12..72).contains(ticks)), "{lags:?}");
}

#[test]
fn between_ticks_it_changes_zone_on_the_mouths_plane_and_inside_the_ring() {
    let mut film = Film::of(&Bundle::default(), QUIET_TUNNEL, PilotKind::Ace);
    let (mut before, mut crossings) = (film.eye(WIDE), 0);
    while crossings < 2 {
        assert!(film.advance(), "the run ended after {crossings} crossings");
        for step in 1..=16 {
            let eye = film.camera.eye(&film.sim, step as f32 / 16.0, WIDE);
            assert!(film.carried(&before, &eye).position.distance(eye.pose.position) < 0.1);
            if eye.zone != before.zone {
                let level = film.sim.level();
                let mut rings =
                    zone_links::from_zone(level, eye.zone).map(|way| way.pose.inverse());
                let radius = level.mouths[0].radius;
                assert!(rings.any(|ring| {
                    let at = ring.point(eye.pose.position);
                    at.z.abs() < 0.1 && at.xy().length() < radius - 1.0
                }));
                crossings += 1;
            }
            before = eye;
        }
    }
}
