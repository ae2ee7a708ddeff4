use crate::scene::*;
use glam::vec3;
use treadwing::level::ZoneId;

fn convoy(fields: &str) -> Run {
    let road = r#"paths: {"r": Line(from: (1200, 1300), to: (1200, 100))}"#;
    let convoy = format!(r#"Convoy(path: "r", tanks: [Light, Light], {fields})"#);
    Run::of(&flat(DRIVING, &format!("{road}, things: [{convoy}]")))
}

fn leader_z(run: &Run) -> f32 {
    run.enemies()[0].pose.position.z
}

#[test]
fn a_convoy_drives_at_its_own_speed() {
    for speed in [5.0, 25.0, 50.0] {
        let mut run = convoy(&format!("speed: {speed}, head_start: 4"));
        let before = leader_z(&run);
        let pace = (before - leader_z(run.hold(DOWN, 5.0))) / 5.0;
        assert!((pace / speed - 1.0).abs() < 0.05, "{pace} for {speed}");
    }
}

#[test]
fn a_convoy_waits_at_the_end_of_its_trail_however_long_the_craft_takes() {
    let mut run = convoy("head_start: 15, trigger: 300");
    let stop = leader_z(run.hold(DOWN, 3.0));
    assert!(stop < 1100.0 && run.sim.prints(ZoneId::SURFACE).unwrap().oldest_first().len() > 200);
    assert!((leader_z(run.hold(DOWN, 30.0)) - stop).abs() < 0.5);
    // It goes on even when the craft has left again.
    run.jump(vec3(1200.0, 120.0, stop + 310.0), 180.0, 0.0).hold(IDLE, 5.0);
    assert!(leader_z(&run) < stop - 50.0);
}

const AMBUSH: &str = r#"things: [Enemy(kind: Turret, at: (500, 1200), name: "ambush"),
    Trigger(wave: "ambush", at: (500, 1500), radius: 150)], goals: [Destroy("ambush")]"#;

#[test]
fn a_wave_appears_once_when_the_craft_is_near_its_trigger_at_any_height() {
    let mut run = Run::of(&flat(FLYING, AMBUSH));
    assert!(run.hold(IDLE, 3.0).enemies().is_empty());
    run.jump(vec3(500.0, 130.0, 1700.0), 0.0, 0.0).until(IDLE, is!(WaveStarted));
    assert!((run.position().z - 1650.0).abs() < 1.0);
    assert_eq!((run.hold(IDLE, 1.0).enemies().len(), run.count(is!(WaveStarted))), (1, 1));
}

#[test]
fn a_goal_leads_to_a_trigger_that_was_missed() {
    assert!(Run::of(&flat(FLYING, AMBUSH)).is_winnable());
}

#[test]
fn a_chase_ends_when_a_one_way_tunnel_leaves_its_trigger_behind() {
    let fields = AMBUSH.replace("Destroy", "Chase")
        + r#", caves: {"c": (terrain: Flat)},
        tunnels: {"t": (entrance: (at: (1200, 25, 2000), pitch: 0), exit: (at: (500, 700), cave: "c"))}"#;
    let mut run = Run::of(&flat(FLYING, &fields));
    assert_eq!(run.until(IDLE, is!(Won)).count(is!(TunnelLeft { .. })), 1);
}
