use crate::scene::*;
use glam::Vec3;
use treadwing::data::Bundle;
use treadwing::sim::FormKind;

fn rail(path: &str, triple: bool) -> Run {
    Run::of(&flat(
        FLYING,
        &format!(r#"paths: {{"r": {path}}}, things: [Rail(path: "r", triple: {triple})]"#),
    ))
}

const LEVEL: &str = "Line(from: (1200, 24, 2100), to: (1200, 24, 1300))";

#[test]
fn crossing_a_rail_at_right_angles_does_not_catch_it() {
    let mut run = rail("Line(from: (900, 25, 2100), to: (1500, 25, 2100))", false);
    assert_eq!(run.hold(IDLE, 4.0).count(is!(RailCaught { .. })), 0);
}

#[test]
fn a_rail_catches_in_either_direction_and_either_form() {
    let mut run = rail(LEVEL, false);
    run.jump(Vec3::new(1203.0, 26.0, 1250.0), 180.0, 0.0)
        .until(IDLE, is!(RailCaught { .. }))
        .until(IDLE, is!(RailLeft));
    assert!((run.position().z - 2100.0).abs() < 1.0);

    let low =
        r#"paths: {"r": Line(from: (1200, 2, 2150), to: (1200, 30, 1900))}, things: [Rail("r")]"#;
    let mut run = Run::of(&flat(DRIVING, low));
    assert_eq!(run.until(IDLE, is!(RailCaught { .. })).sim.craft().form, FormKind::Rail);
}

#[test]
fn downhill_is_faster_and_you_leave_with_your_speed() {
    let mut run = rail(
        "Nodes([(1200, 300, 2100), (1200, 280, 2000), (1200, 60, 1700), (1200, 40, 1600)])",
        false,
    );
    run.jump(Vec3::new(1200.0, 302.0, 2130.0), 0.0, 0.0).until(IDLE, is!(RailLeft));
    let leaving = run.speed();
    assert!(leaving > tuning().rail.speed + 20.0);
    assert!((run.hold(IDLE, 0.05).speed() - leaving).abs() < 2.0);
}

#[test]
fn left_and_right_hop_between_three_rails_and_no_further() {
    let mut run = rail(LEVEL, true);
    run.until(IDLE, is!(RailCaught { .. })).hold(IDLE, 0.5);
    assert!((run.hold(RIGHT, 1.5).position().x - 1209.0).abs() < 0.1);
    assert!((run.hold(LEFT, 1.5).position().x - 1191.0).abs() < 0.1);
    assert_eq!(run.count(is!(RailHopped { .. })), 3);
}

#[test]
fn up_leaves_a_rail_and_it_does_not_catch_again_at_once() {
    let mut run = rail(LEVEL, false);
    run.until(IDLE, is!(RailCaught { .. })).until(UP, is!(RailLeft)).hold(IDLE, 0.65);
    assert_eq!((run.count(is!(RailCaught { .. })), run.sim.craft().form), (1, FormKind::Wing));
}

#[test]
fn a_reload_keeps_the_craft_on_its_rail() {
    let mut old = rail(LEVEL, false);
    old.until(IDLE, is!(RailCaught { .. })).hold(IDLE, 2.0);
    let mut new = rail("Line(from: (1201, 25, 2100), to: (1201, 25, 1000))", false);
    new.sim.take_craft_from(&old.sim);
    assert_eq!((new.position(), new.sim.craft().form), (old.position(), FormKind::Rail));
    assert!(new.sim.is_tampered() && (new.hold(IDLE, 0.1).speed() - old.speed()).abs() < 0.1);
}

#[test]
fn a_path_from_another_file_brings_its_own_side_paths_as_a_triple_rail() {
    let shared = r#"(format: 1, paths: {
        "west": Nodes([(1194, 24, 2100), (1194, 24, 1300)]),
        "east": Nodes([(1213, 27, 2100), (1213, 27, 1300)]),
        "r": Nodes(nodes: [(1200, 24, 2100), (1200, 24, 1300)], left: "west", right: "east")})"#;
    let text = format!(
        r#"(format: 1, terrain: (source: Flat()), {FLYING} paths: {{"r": File("shared.ron", "r")}}, things: [Rail("r")])"#
    );
    let files = Bundle::default().with("shared.ron", shared).with("scene.ron", text);
    let mut run = Run::of(&load(&files, "scene.ron"));
    run.until(IDLE, is!(RailCaught { .. })).hold(IDLE, 0.5);
    assert!((run.hold(RIGHT, 1.5).position().x - 1213.0).abs() < 0.1);
    assert!((run.hold(LEFT, 1.5).position().x - 1194.0).abs() < 0.1);
}

#[test]
fn gems_along_a_twisting_rail_turn_with_it_and_its_rider_takes_them_all() {
    let fields = r#"paths: {"r": Line(from: (1200, 24, 2100), to: (1200, 24, 1300), twist: 360)},
        things: [Rail("r"), Along(path: "r", count: 9, above: 6, right: 2, thing: Gem)]"#;
    let level = flat(FLYING, fields);
    assert!(level.gems[4].position.abs_diff_eq(Vec3::new(1198.0, 18.0, 1700.0), 0.01));
    assert_eq!(Run::of(&level).until(IDLE, is!(RailLeft)).count(is!(GemCollected)), 9);
}
