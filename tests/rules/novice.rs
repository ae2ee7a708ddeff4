//! Fairness, as measured by a pilot that is late, clumsy and on a keyboard.

use crate::scene::*;
use std::sync::Arc;
use treadwing::level::Level;
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::FormKind;

/// Rolling ground, and a start that is well off the line.
fn valley(fields: &str) -> Arc<Level> {
    let text = format!(
        r#"(format: 1, terrain: (source: Noise(seed: 4), height: 160, features: [Valley(path: "road", roll: 4)]),
        start: (at: (1230, 2250), above: 35, heading: 12),
        paths: {{"road": Ground([(1200, 2300), (1160, 1900), (1260, 1500), (1180, 1100), (1200, 700)])}}, {fields})"#
    );
    load(&treadwing::data::Bundle::default().with("valley.ron", text), "valley.ron")
}

fn nine_seeds_in_ten(level: &Arc<Level>, succeeds: impl Fn(&mut Run) -> bool) {
    let successes = (0..30).filter(|&seed| succeeds(&mut Run::with(level, tuning(), seed))).count();
    assert!(successes >= 27, "only {successes} of 30");
}

#[test]
fn it_kills_half_of_a_light_convoy_on_its_first_pass() {
    let convoy = r#"Convoy(name: "c", path: "road", tanks: [Light, Light, Light, Light, Light, Light], head_start: 30)"#;
    nine_seeds_in_ten(
        &valley(&format!(r#"things: [{convoy}], goals: [(task: Destroy("c"))]"#)),
        |run| {
            let is_over = |run: &Run| {
                run.sim.craft().velocity.z > 0.0
                    || run.enemies().iter().all(|tank| tank.centre.z > run.position().z)
            };
            run.pilot(PilotKind::Novice, 40.0, is_over) && run.enemies().len() <= 3
        },
    );
}

#[test]
fn it_lands_without_harm() {
    let level = valley(
        r#"things: [Enemy(kind: Bunker, at: (1255, 1520), name: "b")], goals: [(task: Destroy("b"))]"#,
    );
    nine_seeds_in_ten(&level, |run| {
        run.pilot(PilotKind::Novice, 30.0, |run| run.sim.craft().form == FormKind::Tread)
            && run.shields_lost() == 0
    });
}

#[test]
fn it_gets_into_a_mouth_at_the_first_try() {
    for pitch in [0, -15, -40, -90] {
        let mouths = format!(
            "entrance: (at: (1255, 1520), heading: 10, pitch: {pitch}), exit: (at: (1190, 1000))"
        );
        nine_seeds_in_ten(
            &valley(&format!(r#"tunnels: {{"t": ({mouths})}}, goals: [(task: Pass("t"))]"#)),
            |run| {
                let has_missed =
                    |run: &Run| run.position().z < 1490.0 || run.count(is!(Bounced { .. })) > 0;
                run.pilot(PilotKind::Novice, 30.0, has_missed)
                    && run.just(is!(TunnelEntered { .. }))
            },
        );
    }
}

#[test]
fn it_steers_as_on_a_keyboard_and_never_boosts() {
    let (mut run, mut pilot) =
        (Run::of(&built_in("examples/sampler")), Pilot::new(PilotKind::Novice, 3));
    let inputs: Vec<_> = (0..12_000)
        .map(|_| {
            let input = pilot.input(&run.sim);
            run.tick(input);
            input
        })
        .collect();
    assert!(
        inputs.iter().all(|input| !input.boost
            && [input.x, input.y].iter().all(|axis| [-127, 0, 127].contains(axis)))
    );
    let presses: Vec<_> = inputs.chunk_by(|a, b| a.x == b.x).map(<[_]>::len).collect();
    assert!(presses.len() > 20 && presses[..presses.len() - 1].iter().all(|&ticks| ticks >= 15));
}
