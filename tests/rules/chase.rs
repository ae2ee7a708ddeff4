//! The player does not have to turn back.

use crate::scene::*;
use glam::Vec3;
use treadwing::pilot::PilotKind;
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

#[test]
fn a_convoy_that_starts_behind_the_craft_has_not_been_overtaken() {
    let mut run = level("start: (at: (1200, 1400)),", r#"Chase("c")"#);
    assert_eq!(run.hold(IDLE, 10.0).sim.outcome(), Outcome::Running);
    assert!(run.is_winnable());
}

#[test]
fn a_convoy_that_was_overtaken_during_an_earlier_goal_needs_no_turning_back() {
    let fields = CONVOY.replace("Gate(at: (1200, 25, 2150))", r#"Gate("g", (1200, 25, 1300))"#);
    let mut run = Run::of(&flat(
        "start: (at: (1200, 2200), above: 25),",
        &format!(r#"{fields}, goals: [Reach("g"), Chase("c")]"#),
    ));
    assert_eq!(run.until(IDLE, is!(GatePassed { .. })).hold(IDLE, 0.2).sim.outcome(), Outcome::Won);
}

#[test]
fn no_goal_waits_for_a_mine() {
    let things = r#"things: [Enemy(kind: Mine, at: (1300, 1900), name: "e"), Enemy(kind: Turret, at: (1200, 1900), name: "e")]"#;
    Run::of(&flat(FLYING, &format!(r#"{things}, goals: [Destroy("e")]"#))).until(FIRE, is!(Won));
}

#[test]
fn a_race_on_a_rail_is_won_by_a_pilot_that_steers() {
    let fields = r#"paths: {"r": Circle(at: (1200, 1200), radius: 400, above: 12)}, things: [Rail("r")], race: (path: "r", laps: 2)"#;
    let wins = |kind| Run::by(kind, &flat("", fields), 0).sim.outcome() == Outcome::Won;
    assert_eq!([PilotKind::Ace, PilotKind::Novice, PilotKind::Idle].map(wins), [true, true, false]);
}

#[test]
fn turning_away_from_a_near_target_is_not_overtaking_it() {
    let level = flat(
        FLYING,
        r#"things: [Prop(kind: Hut, at: (1200, 2030), name: "c")], goals: [Chase("c")]"#,
    );
    assert_eq!(Run::of(&level).hold(IDLE, 0.2).hold(RIGHT, 6.0).sim.outcome(), Outcome::Running);
    Run::of(&level).until(IDLE, is!(Won));
}

#[test]
fn missed_tanks_cost_their_points_even_before_any_are_earned() {
    let fields = format!(r#"{CONVOY}, goals: [Chase("c")], par: 100"#);
    let mut run = Run::of(&flat(FLYING, &fields));
    let bonus = 150.0 * (100.0 - run.until(IDLE, is!(Won)).sim.time());
    assert!(run.points().abs_diff(bonus as u32 + 300 - 1200) < 3, "{}", run.points());
    assert_eq!(run.points(), run.sim.score_summary().total);
}
