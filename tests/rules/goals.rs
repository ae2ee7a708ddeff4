use crate::scene::*;
use treadwing::sim::{ArrowReason, Outcome};

const GATES: &str = r#"things: [Gate(name: "near", at: (1200, 25, 2100)), Gate(name: "far", at: (1200, 25, 1900)),
    Gate(name: "aside", at: (400, 25, 1900)), Enemy(kind: Light, at: (400, 400), name: "late")]"#;

fn fly_north(goals: &str) -> Run {
    let mut run = Run::of(&flat(FLYING, &format!("{GATES}, goals: [{goals}]")));
    run.hold(IDLE, 8.0);
    run
}

#[test]
fn goals_are_met_in_order_and_can_be_combined() {
    let outcome = |goals| fly_north(goals).sim.outcome();
    assert_eq!(outcome(r#"(task: Reach("near")), (task: Reach("far"))"#), Outcome::Won);
    assert_eq!(outcome(r#"(task: Reach("aside")), (task: Reach("near"))"#), Outcome::Running);
    assert_eq!(outcome(r#"(task: All([Reach("far"), Reach("near")]))"#), Outcome::Won);
    assert_eq!(outcome(r#"(task: All([Reach("far"), Reach("aside")]))"#), Outcome::Running);
    assert_eq!(outcome(r#"(task: Any([Reach("far"), Reach("aside")]))"#), Outcome::Won);
    assert_eq!(outcome(""), Outcome::Running);
}

#[test]
fn a_goal_can_open_a_seal_start_a_wave_and_show_a_prompt() {
    let fields = format!(
        r#"{GATES}, tunnels: {{"t": (entrance: (at: (1200, 1500), seal: Lock), exit: (at: (600, 900)))}},
        goals: [(task: Reach("near"), then: [Open("t"), Wave("late"), Prompt("Go")]), (task: Pass("t")), (task: Destroy("late"))]"#
    );
    let mut run = Run::of(&flat(FLYING, &fields));
    assert!(run.enemies().is_empty());
    run.until(IDLE, is!(GoalMet { .. }));
    assert!(
        run.just(is!(SealOpened { .. }))
            && run.just(is!(Prompted { .. }))
            && run.enemies().len() == 1
    );
    assert!(run.is_winnable());
}

#[test]
fn running_out_of_time_costs_a_life_and_starts_the_clock_again() {
    let run = fly_north(r#"(task: Reach("aside"), within: 7)"#);
    assert_eq!(run.sim.craft().lives, 2);
    assert!(run.sim.status().countdown.unwrap() > 6.5);
}

#[test]
fn the_arrow_comes_after_three_seconds_with_the_goal_behind_or_eight_lost() {
    let mut run = Run::of(&flat(
        FLYING,
        r#"things: [Gate(name: "g", at: (1200, 2380))], goals: [(task: Reach("g"))]"#,
    ));
    assert_eq!(run.hold(IDLE, 2.8).sim.status().arrow, None);
    assert_eq!(run.hold(IDLE, 0.5).sim.status().arrow, Some(ArrowReason::TurnBack));
    let mut run = Run::of(&flat(
        FLYING,
        r#"things: [Gate(name: "g", at: (2300, 2000))], goals: [Reach("g")]"#,
    ));
    assert_eq!(run.hold(IDLE, 7.8).sim.status().arrow, None);
    assert_eq!(run.hold(IDLE, 0.5).sim.status().arrow, Some(ArrowReason::Lost));
}

#[test]
fn diving_too_soon_into_a_cave_with_no_way_back_skips_no_goal_and_is_not_a_dead_end() {
    let fields = r#"caves: {"c": (terrain: (source: Flat()), things: [Gate(name: "end", at: (500, 400))])},
        tunnels: {"t": (entrance: (at: (1200, 2000)), exit: (at: (500, 850), cave: "c"))},
        things: [Enemy(kind: Light, at: (400, 400), name: "left")],
        goals: [(task: Destroy("left")), (task: Reach("end"))]"#;
    let mut run = Run::of(&flat(DRIVING, fields));
    assert_eq!(run.until(IDLE, is!(Respawned)).count(is!(GoalMet { .. })), 0);
    assert!(run.is_winnable() && run.count(is!(EnemyDestroyed { .. })) == 1);
}

#[test]
fn nor_is_it_when_the_last_goal_is_left_behind() {
    let fields = r#"caves: {"c": (terrain: (source: Flat()))},
        tunnels: {"t": (entrance: (at: (1200, 2000)), exit: (at: (500, 850), cave: "c"))},
        things: [Enemy(kind: Light, at: (400, 400), name: "left")], goals: [(task: Destroy("left"))]"#;
    let mut run = Run::of(&flat(DRIVING, fields));
    assert_eq!(run.until(IDLE, is!(Respawned)).sim.craft().lives, 3);
    assert!(run.is_winnable());
}

#[test]
fn a_convoy_overtaken_in_its_tunnel_must_still_be_destroyed() {
    let fields = r#"paths: {"r": Ground([(1200, 2100), (1200, 1940)])}, caves: {"c": (terrain: (source: Flat()))},
        tunnels: {"t": (entrance: (at: (1200, 1900)), exit: (at: (500, 850), cave: "c"), segments: [(repeat: 150)])},
        things: [Convoy(name: "v", path: "r", head_start: 12, into: "t"), Gate(name: "g", at: (600, 600))],
        goals: [(task: Destroy("v")), (task: Reach("g"))]"#;
    let mut tuning = tuning();
    tuning.attacks.pause = 2000.0;
    let mut run = Run::with(&flat(DRIVING, fields), tuning, 0);
    run.until(IDLE, is!(TunnelEntered { .. }))
        .hold(UP, 0.3)
        .hold(IDLE, 30.0)
        .until(IDLE, is!(TunnelLeft { .. }));
    assert_eq!(run.hold(IDLE, 1.0).count(is!(GoalMet { .. })), 0);
}

#[test]
fn a_convoy_overtaken_before_its_tunnel_is_waited_for_at_the_far_end() {
    let fields = r#"paths: {"r": Ground([(900, 2300), (1190, 2040)])}, caves: {"c": (terrain: (source: Flat()))},
        tunnels: {"t": (entrance: (at: (1200, 2000)), exit: (at: (500, 850), cave: "c"))},
        things: [Convoy(name: "v", path: "r", head_start: 1, into: "t")],
        goals: [Pass("t"), Destroy("v")]"#;
    let mut run = Run::of(&flat("start: (at: (1200, 2200), above: 14),", fields));
    run.until(IDLE, is!(TunnelLeft { .. })).hold(LEFT, 5.0);
    assert_eq!((run.count(is!(GoalMet { .. })), run.count(is!(Respawned))), (1, 0));
    assert!(run.is_winnable() && run.count(is!(EnemyDestroyed { .. })) == 4);
}
