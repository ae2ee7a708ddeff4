//! The human-like pilots know only what is on the screen.

use crate::scene::*;
use std::sync::Arc;
use treadwing::level::Level;
use treadwing::pilot::{Pilot, PilotKind, Vision};
use treadwing::sim::Input;

/// The road runs north and then forks. The convoy has taken one side, and is far out of sight.
fn fork(turns_left: bool) -> Arc<Level> {
    let x = |offset: i32| 1200 + if turns_left { -offset } else { offset };
    let road = format!(
        "Ground([(1200, 2300), (1200, 2000), ({}, 1700), ({}, 1450), ({}, 1100), ({}, 300)])",
        x(40),
        x(300),
        x(750),
        x(900)
    );
    let fields = format!(
        r#"paths: {{"road": {road}}}, things: [Convoy(name: "c", path: "road", head_start: 100)], goals: [Destroy("c")]"#
    );
    flat(FLYING, &fields)
}

fn finds(vision: Vision) -> usize {
    let levels = [fork(true), fork(false)];
    let found = |seed: &u64| {
        let mut run = Run::with(&levels[*seed as usize % 2], tuning(), *seed);
        let mut pilot = Pilot::new(PilotKind::Novice, *seed).with_vision(vision);
        (0..45 * 120).any(|_| {
            run.tick(pilot.input(&run.sim));
            run.just(is!(EnemyHit))
        })
    };
    (0..20).filter(found).count()
}

#[test]
fn novice_finds_a_convoy_beyond_a_fork_by_its_prints_and_by_nothing_else() {
    let [with, without] =
        [true, false].map(|prints| finds(Vision::Screen { arrow: false, prints }));
    assert!(with >= 18 && without <= 10, "{with} of 20 with prints, and {without} without");
}

fn inputs(kind: PilotKind, level: &Arc<Level>) -> Vec<Input> {
    let (mut run, mut pilot) = (Run::of(level), Pilot::new(kind, 1));
    let next = |_| {
        let input = pilot.input(&run.sim);
        run.tick(input);
        input
    };
    (0..300).map(next).collect()
}

#[test]
fn only_ace_acts_on_what_is_hidden() {
    const RIDGE: &str = r#"Ridge(path: "wall", width: 200, height: 90)"#;
    let level = |features: &str, things: &str, via: &str| {
        let fields = format!(
            r#"paths: {{"wall": Line(from: (200, 1800), to: (2200, 1800))}}, things: [{things}], goals: [(task: Destroy("t"), via: [{via}])]"#
        );
        shaped(&format!("{RIDGE}, {features}"), FLYING, &fields)
    };
    let turret = |x: u32, z: u32| format!(r#"Enemy(name: "t", kind: Turret, at: ({x}, {z}))"#);
    let plain = level("", &turret(1200, 1650), "");
    let others = [
        ("behind a ridge", level("", &turret(1050, 1650), "")),
        ("out of the picture", level("", &turret(1700, 2150), "")),
        ("a hint", level("", &turret(1200, 1650), "Fly(at: (1500, 2000))")),
    ];
    for (name, other) in others {
        for kind in [PilotKind::Novice, PilotKind::Regular, PilotKind::Ace] {
            let is_same = inputs(kind, &plain) == inputs(kind, &other);
            assert_eq!(is_same, kind != PilotKind::Ace, "{kind:?}, {name}");
        }
    }
    let pit = level(
        "Plateau(at: (1200, 1640), radius: 30, height: -40, bank: 20)",
        &turret(1200, 1650),
        "",
    );
    assert_eq!(inputs(PilotKind::Regular, &plain), inputs(PilotKind::Regular, &pit));
}

#[test]
fn a_missed_mouth_or_gate_costs_regular_under_eight_seconds() {
    let mouth = r#"tunnels: {"t": (entrance: (at: (1200, 1700), pitch: 0), exit: (at: (1200, 900)))}, goals: [Pass("t")]"#;
    let gate = r#"things: [Gate(name: "g", at: (1200, 1700), radius: 34, above: 10)], goals: [Reach("g")]"#;
    for (fields, seed) in
        [mouth, gate].into_iter().flat_map(|it| (0..5).map(move |seed| (it, seed)))
    {
        let mut run = Run::at_speed(&flat("start: (at: (1260, 2200), above: 20),", fields), 120.0);
        let mut pilot = Pilot::new(PilotKind::Regular, seed);
        // It watches, but its hands are off until it has gone by.
        while run.position().z > 1700.0 {
            pilot.input(&run.sim);
            run.tick(IDLE);
        }
        let is_made_good = (0..8 * 120).any(|_| {
            run.tick(pilot.input(&run.sim));
            run.just(is!(TunnelEntered { .. })) || run.just(is!(GatePassed { .. }))
        });
        assert!(is_made_good, "{fields}, on seed {seed}");
    }
}
