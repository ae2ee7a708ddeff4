//! Prints against the ground truth.

use crate::tank::{Motion, ORIGIN, Route, Tank, prints_of};
use crate::truth::Raster;
use glam::Vec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::f32::consts::TAU;
use treadwing::geom::angle;
use treadwing::sim::prints::{CONTACT_LENGTH, GAUGE, LINK_LENGTH, PITCH, Prints, TRACK_WIDTH};

/// Both tracks' links at once, as a tank leaves when it lands.
const FOOTPRINT: usize = 12;

/// What is stamped must match the truth, and one print a side must not.
fn assert_true_to_the_ground(route: &Route) -> Raster {
    let (truth, ours) = (Raster::truth(route), Raster::of(prints_of(route).oldest_first()));
    let overlaps = [&ours, &Raster::one_a_side(route)].map(|raster| raster.overlap(&truth));
    assert!(overlaps[0] >= 0.9 && overlaps[1] < 0.9, "{overlaps:?} for {route:?}");
    ours
}

#[test]
fn driving_straight_gives_one_print_a_pitch_for_each_track_at_any_speed() {
    for speed in [0.5, 14.0, 26.0, 45.0, 200.0, 600.0, -9.0_f32] {
        let ticks = (60.0 / speed.abs() * 120.0) as u32;
        let prints = prints_of(&[(Motion::gripping(speed, 0.0), ticks)]);
        assert_eq!(
            (prints.trail().alive(), prints.smears().alive()),
            (100 + FOOTPRINT, 0),
            "{speed}"
        );
        for side in [-GAUGE / 2.0, GAUGE / 2.0] {
            let all = prints.oldest_first().into_iter().map(|print| print.position);
            let mut track: Vec<f32> = all.filter(|at| at.y == side).map(|at| at.x).collect();
            track.sort_by(f32::total_cmp);
            assert_eq!(track.len(), 56);
            assert!(
                track.windows(2).all(|pair| (pair[1] - pair[0] - PITCH).abs() < 2e-3),
                "{speed}"
            );
        }
    }
}

#[test]
fn a_parked_tank_gives_none() {
    let (parked, driving) = ((Motion::default(), 600), (Motion::gripping(14.0, 0.3), 100));
    assert!(prints_of(&[parked]).oldest_first().is_empty());
    assert_eq!(prints_of(&[driving, parked]).oldest_first(), prints_of(&[driving]).oldest_first());
}

#[test]
fn a_pivot_fills_a_ring() {
    let pivot = |turns: u32| [(Motion::gripping(0.0, TAU / 2.0), 240 * turns)];
    assert_true_to_the_ground(&pivot(1));
    let ours = Raster::of(prints_of(&pivot(2)).oldest_first());
    let inner = (GAUGE - TRACK_WIDTH) / 2.0;
    let outer = Vec2::new(CONTACT_LENGTH, GAUGE + TRACK_WIDTH).length() / 2.0;
    let share_at = |radius: f32| {
        let round = (0..360).map(|degree| angle::unit((degree as f32).to_radians()) * radius);
        round.filter(|&at| ours.covers(at)).count() as f32 / 360.0
    };
    assert_eq!(share_at(inner - 0.1), 0.0);
    assert_eq!(share_at(outer + LINK_LENGTH / 2.0), 0.0);
    for step in 1..=17 {
        let radius = inner + (outer - inner) * step as f32 / 20.0;
        assert!(share_at(radius) > 0.97, "{} at {radius} m", share_at(radius));
    }
    // Only the very corners reach the edge, and a link is at the corner only now and then.
    assert!(share_at(outer - 0.1) > 0.3);
}

#[test]
fn a_sideways_shove_sweeps_the_tracks_whole_length() {
    let ours = assert_true_to_the_ground(&[(Motion::shoved(40.0), 30)]);
    for link in 0..6 {
        let ahead = (CONTACT_LENGTH - PITCH) / 2.0 - PITCH * link as f32;
        assert!((-38..138).all(|tenth| ours.covers(Vec2::new(ahead, tenth as f32 / 10.0))));
    }
}

#[test]
fn random_motion_overlaps_the_truth() {
    for seed in 0..6 {
        let mut random = Pcg32::seed_from_u64(seed);
        let route = [(); 5].map(|()| {
            let mut motion =
                Motion::gripping(random.random_range(-10.0..40.0), random.random_range(-2.5..2.5));
            if random.random_bool(0.5) {
                motion.right = random.random_range(-20.0..20.0);
            }
            if random.random_bool(0.5) {
                motion.belts = motion.belts.map(|belt| belt + random.random_range(-15.0..15.0));
            }
            (motion, random.random_range(10..35))
        });
        assert_true_to_the_ground(&route);
    }
}

#[test]
fn a_gentle_bend_does_not_smear_and_a_slide_does() {
    assert_eq!(prints_of(&[(Motion::gripping(14.0, 0.1), 1200)]).smears().alive(), 0);
    let straight = prints_of(&[(Motion::gripping(20.0, 0.0), 1200)]).trail().alive();
    let sliding = prints_of(&[(Motion::shoved(20.0), 1200)]).smears().alive();
    assert!((20..30).contains(&(sliding / straight)), "{sliding} against {straight}");
}

#[test]
fn nothing_stretches_across_a_jump_or_a_respawn() {
    for is_lifted in [true, false] {
        let (mut prints, mut tank) = (Prints::default(), Tank::new(0, ORIGIN));
        tank.drive(&mut prints, Motion::gripping(30.0, 0.0), 120);
        if is_lifted {
            tank.links.lift();
        }
        tank.ground_pose.position.x += 50.0;
        tank.drive(&mut prints, Motion::gripping(30.0, 0.0), 120);
        let is_in_the_air = |at: Vec2| (34.0..76.0).contains(&at.x);
        assert!(!prints.oldest_first().iter().any(|print| is_in_the_air(print.position)));
        assert_eq!((prints.trail().alive(), prints.smears().alive()), (100 + 2 * FOOTPRINT, 0));
        let mut segments = prints.segments().since(0).map(|stamp| stamp.mark);
        assert!(segments.all(|segment| segment.from.position.distance(segment.to.position) < 17.0));
    }
}

#[test]
fn legs_follow_a_winding_trail_from_end_to_end() {
    let route = [0.0, 2.4, -0.3, -2.4, 0.1].map(|turn| (Motion::gripping(26.0, turn), 150));
    let prints = prints_of(&route);
    let finished = prints.segments().since(0).map(|stamp| stamp.mark);
    let segments: Vec<_> = finished.chain(prints.sources()[0].segment).collect();
    assert_eq!(segments[0].from.position, ORIGIN.position);
    assert!(segments.windows(2).all(|pair| pair[0].to == pair[1].from));
    let length: f32 =
        segments.iter().map(|segment| segment.from.position.distance(segment.to.position)).sum();
    assert!((length / (26.0 * 750.0 / 120.0) - 1.0).abs() < 0.01, "{length}");
    assert!(segments.len() * 8 < prints.trail().alive());
}
