//! The craft is the best weapon.

use crate::scene::*;
use treadwing::sim::{Input, Kill, Weapon};

fn ahead(kind: &str) -> String {
    format!("things: [Enemy(kind: {kind}, at: (1200, 2170), heading: 180)]")
}

#[test]
fn a_fast_slide_smashes_a_tank_and_only_the_fastest_breaks_armour() {
    let smashes = |(kind, speed): (&str, f32)| {
        let mut run = Run::at_speed(&flat(DRIVING, &ahead(kind)), speed);
        assert_eq!(run.hold(IDLE, 0.7).shields_lost(), 0);
        run.enemies().is_empty()
    };
    let tries =
        [("Light", 55.0), ("Light", 75.0), ("Heavy", 100.0), ("Heavy", 120.0), ("Bunker", 120.0)];
    assert_eq!(tries.map(smashes), [false, true, false, true, true]);
}

#[test]
fn a_fast_landing_smashes_what_is_beside_it() {
    let mut probe = Run::at_speed(&flat(FLYING, ""), 100.0);
    let z = probe.until(DOWN, is!(Landed { .. })).position().z;
    let mut run = Run::at_speed(
        &flat(FLYING, &format!("things: [Enemy(kind: Turret, at: (1214, {z}))]")),
        100.0,
    );
    assert!(
        run.until(DOWN, is!(Landed { .. }))
            .just(is!(EnemyDestroyed { kill: Kill { by: Weapon::Smash, .. }, .. }))
    );
}

#[test]
fn the_fastest_craft_bursts_an_armoured_seal() {
    let fields = r#"tunnels: {"t": (entrance: (at: (1200, 2100), pitch: 0, seal: Armour), exit: (at: (1200, 900)))}"#;
    let enters = |speed: f32| {
        let mut run = Run::at_speed(&flat("start: (at: (1200, 2200), above: 12),", fields), speed);
        run.hold(IDLE, 1.6).count(is!(TunnelEntered { .. }))
    };
    assert_eq!([90.0, 135.0].map(enters), [0, 1]);
}

/// The points for wiping out a convoy of four.
fn convoy_pays(start: &str, speed: f32, input: Input) -> u32 {
    let convoy = r#"paths: {"road": Line(from: (1200, 2220), to: (1200, 900))}, things: [Convoy(path: "road", head_start: 18)]"#;
    let mut tuning = tuning();
    tuning.convoy.weave = 0.01;
    let mut level = flat(start, convoy);
    std::sync::Arc::get_mut(&mut level).unwrap().enemy_types[0].definition.attack = None;
    let mut run = Run::with(&level, tuning, 0);
    run.sim.take_craft_from(&Run::at_speed(&level, speed).sim);
    assert!(run.hold(input, 9.0).enemies().is_empty(), "{start} at {speed}");
    run.points()
}

#[test]
fn a_convoy_pays_far_more_at_speed_and_most_when_smashed() {
    let low = "start: (at: (1200, 2200), above: 12),";
    let (cruising, strafed) = (convoy_pays(low, 55.0, FIRE), convoy_pays(low, 115.0, FIRE));
    let smashed = convoy_pays(DRIVING, 115.0, IDLE);
    assert_eq!(cruising, 300 + 450 + 600 + 750, "each further kill pays more");
    assert!(strafed >= 4 * cruising && smashed > strafed, "{cruising}, {strafed}, {smashed}");
}

#[test]
fn the_turret_leaves_alone_what_the_craft_is_about_to_smash() {
    let level = flat(DRIVING, "things: [Enemy(kind: Light, at: (1200, 2100))]");
    let aims = |speed: f32| Run::at_speed(&level, speed).hold(IDLE, 0.1).sim.craft().would_hurt;
    assert_eq!([40.0, 90.0].map(aims), [true, false]);
}

#[test]
fn bolts_need_aiming() {
    let kills = |x: u32| {
        let mut run =
            Run::of(&flat(FLYING, &format!("things: [Enemy(kind: Turret, at: ({x}, 1900))]")));
        run.hold(FIRE, 5.0).enemies().is_empty()
    };
    assert_eq!([1210, 1240].map(kills), [true, false]);
}

#[test]
fn a_tank_holds_its_fire_at_a_craft_that_could_smash_it_but_a_turret_does_not() {
    let attacks = |(kind, speed): (&str, f32)| {
        let level = flat(FLYING, &format!("things: [Enemy(kind: {kind}, at: (1230, 1900))]"));
        Run::at_speed(&level, speed).hold(IDLE, 250.0 / speed).count(is!(AttackAnnounced)) > 0
    };
    assert_eq!(
        [("Light", 55.0), ("Light", 130.0), ("Turret", 130.0)].map(attacks),
        [true, false, true]
    );
}
