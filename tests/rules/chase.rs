//! The player does not have to turn back.

use crate::scene::*;
use glam::Vec3;
use treadwing::sim::{EventKind, Outcome};

const CONVOY: &str = r#"paths: {"road": Line(from: (1200, 2100), to: (1200, 300))},
    things: [Convoy(name: "c", path: "road", head_start: 20), Gate(at: (1200, 25, 2150))]"#;

fn level(start: &str, goal: &str) -> Run {
    let mut tuning = tuning();
    tuning.attacks.pause = 100.0;
    Run::with(&flat(start, &format!("{CONVOY}, goals: [{goal}], par: 1")), tuning, 0)
}

#[test]
fn a_chase_ends_when_the_convoy_is_behind_and_missed_tanks_cost_points() {
    let mut run = level(FLYING, r#"Chase("c")"#);
    run.until(IDLE, is!(Won));
    assert!(run.just(|kind| *kind == EventKind::ChaseEnded { missed: 4, points: 1200 }));
    assert!(run.enemies().iter().all(|tank| tank.centre.z > run.position().z));
    assert_eq!(
        (run.points(), run.sim.score_summary().penalty),
        (0, u32::from(tuning().points.gate))
    );
}

#[test]
fn a_chase_ends_at_no_cost_when_the_convoy_is_dead() {
    let mut run = level(FLYING, r#"Chase("c")"#);
    assert!(run.until(FIRE, is!(Won)).enemies().is_empty());
    assert_eq!(run.count(is!(ChaseEnded { .. })), 0);
}

#[test]
fn a_chase_can_be_passed_far_to_one_side_but_not_ended_by_turning_away() {
    assert!(
        level("start: (at: (1400, 2200)),", r#"Chase("c")"#).until(IDLE, is!(Won)).position().z
            < 1700.0
    );
    assert_eq!(level(FLYING, r#"Chase("c")"#).hold(LEFT, 20.0).sim.outcome(), Outcome::Running);
}

#[test]
fn destroy_still_holds_the_player() {
    assert_eq!(level(FLYING, r#"Destroy("c")"#).hold(IDLE, 25.0).sim.outcome(), Outcome::Running);
}

#[test]
fn a_gate_that_is_passed_early_counts_once() {
    let fields = r#"things: [Gate(name: "near", at: (1200, 25, 2100)), Gate(name: "far", at: (1200, 25, 1900))],
        goals: [Reach("far"), Reach("near"), Reach("near")]"#;
    let mut run = Run::of(&flat(FLYING, fields));
    assert_eq!(run.hold(IDLE, 8.0).sim.status().goal, Some(2));
    run.jump(Vec3::new(1200.0, 25.0, 2200.0), 0.0, 0.0).until(IDLE, is!(Won));
}
