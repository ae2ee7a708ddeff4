use crate::scene::*;
use glam::{Vec3, vec3};
use std::sync::Arc;
use treadwing::level::Level;
use treadwing::pilot::PilotKind;
use treadwing::sim::{FormKind, Input, Medal, Outcome};

/// Too little to turn the craft much.
const NUDGE: Input = Input { x: 1, ..IDLE };

fn circuit(fields: &str, rest: &str) -> Arc<Level> {
    let paths = r#"paths: {"c": Circle(at: (1200, 1200), radius: 300, above: 6)}"#;
    flat("", &format!(r#"{paths}, race: (path: "c", {fields}), {rest}"#))
}

/// Northwards, with gates at z = 2000, 1800 and 1600.
fn straight(rest: &str) -> Arc<Level> {
    let paths = r#"paths: {"l": Line(from: (1200, 2080), to: (1200, 1600))}"#;
    flat("", &format!(r#"{paths}, race: "l", {rest}"#))
}

#[test]
fn every_pilot_passes_each_gate_in_turn_on_every_lap_on_the_wing_or_on_treads() {
    for (fields, gates) in [("laps: 2", 9), ("laps: 2, treads_only: true", 13)] {
        for kind in [PilotKind::Ace, PilotKind::Regular, PilotKind::Novice] {
            let run = Run::by(kind, &circuit(fields, ""), 0);
            let passed = run.events.iter().filter_map(|event| match event.kind {
                treadwing::sim::EventKind::GatePassed { gate } => Some(gate),
                _ => None,
            });
            assert!(passed.eq((0..=2 * gates).map(|pass| pass % gates)), "{kind:?}, {fields}");
            assert_eq!(run.sim.outcome(), Outcome::Won);
        }
    }
}

#[test]
fn a_gate_counts_only_in_its_turn_and_only_forwards() {
    let mut run = Run::of(&straight(""));
    run.jump(vec3(1200.0, 15.0, 1830.0), 0.0, 0.0).hold(IDLE, 1.0);
    run.jump(vec3(1200.0, 15.0, 1970.0), 180.0, 0.0).hold(IDLE, 1.0);
    assert_eq!(run.count(is!(GatePassed { .. })) + run.count(is!(GateMissed)), 0);
    run.jump(vec3(1200.0, 15.0, 2030.0), 0.0, 0.0).until(IDLE, is!(GatePassed { gate: 0 }));
    assert_eq!((run.sim.is_gate_wanted(1), run.sim.gate_after_next()), (true, Some(2)));
    run.until(NUDGE, is!(GatePassed { gate: 1 }));
    assert_eq!(run.sim.gate_after_next(), None);
}

#[test]
fn a_missed_gate_costs_regular_under_eight_seconds_and_no_life() {
    for fields in ["laps: 1", "laps: 1, treads_only: true"] {
        let level = circuit(fields, "");
        for aside in [Vec3::X * 70.0, Vec3::NEG_X * 70.0, Vec3::Y * 70.0] {
            let (mut run, gate) = (Run::of(&level), level.gates[2].pose);
            assert!(run.pilot(PilotKind::Regular, 30.0, |run| run.sim.is_gate_wanted(2)));
            run.jump(gate.point(aside + Vec3::Z * 5.0), gate.heading().to_degrees(), 0.0);
            let lives = run.sim.craft().lives;
            run.until(IDLE, is!(GateMissed));
            assert!(run.position().distance(level.gates[1].pose.position) < 1.0);
            assert!(
                run.pilot(PilotKind::Regular, 8.0, |run| run.sim.is_gate_wanted(3)),
                "{fields}"
            );
            assert_eq!(run.sim.craft().lives, lives);
        }
    }
}

#[test]
fn neither_a_rail_nor_a_straight_road_wins_a_race_by_itself() {
    let on_rail = circuit(
        "laps: 1",
        r#"things: [Rail("c")], start: (at: (1150, 904), above: 8, heading: 80)"#,
    );
    for level in [on_rail, straight("")] {
        let mut run = Run::of(&level);
        run.hold(IDLE, 120.0);
        assert!(run.count(is!(GatePassed { .. })) >= 2);
        assert_ne!(run.sim.outcome(), Outcome::Won);
    }
    Run::of(&straight("")).hold(NUDGE, 0.1).until(IDLE, is!(Won));
}

#[test]
fn on_treads_only_the_craft_cannot_take_off_or_stay_up() {
    let mut run = Run::of(&circuit("treads_only: true", ""));
    assert!(run.sim.level().is_treads_only());
    assert_eq!(run.hold(UP, 2.0).sim.craft().form, FormKind::Tread);
    run.jump(vec3(600.0, 50.0, 2000.0), 0.0, 0.0).hold(UP, 3.0);
    assert_eq!((run.sim.craft().form, run.count(is!(TookOff))), (FormKind::Tread, 0));
}

#[test]
fn medals_follow_from_the_pilots_results_by_time_or_by_points() {
    let summary = |level: &Arc<Level>| {
        Run::of(level).hold(NUDGE, 0.1).until(IDLE, is!(Won)).sim.score_summary()
    };
    let medals = [Medal::Bronze, Medal::Silver, Medal::Gold, Medal::Platinum];
    // The race takes 8.7 s.
    let race = |(regular, ace)| straight(&format!("medals: (regular: {regular}, ace: {ace})"));
    let races = [(8.5, 6.0), (9.0, 6.0), (11.0, 8.0), (12.0, 9.0)].map(|it| summary(&race(it)));
    assert_eq!(races.each_ref().map(|it| it.medal), medals);
    assert_eq!(races[1].next, Some((Medal::Gold, (6.75 * 120.0) as u32)));

    let mission = |(regular, ace): (u32, u32)| {
        let goal = r#"things: [Gate("g", (1200, 25, 2000))], goals: [Reach("g")], par: 1"#;
        flat(FLYING, &format!("{goal}, medals: (regular: {regular}, ace: {ace})"))
    };
    let points = u32::from(tuning().points.gate);
    let results = [(points + 1, 9000), (points, 9000), (0, points), (0, points - 1)];
    assert_eq!(results.map(|it| summary(&mission(it)).medal), medals);
}
