//! Each attack in the tuning is tried alone, on a turret or on its own enemy.

use crate::scene::*;
use std::sync::Arc;
use treadwing::level::Level;
use treadwing::sim::tuning::{Attack, Shot};
use treadwing::sim::{Input, Tuning};

const REACTION: f32 = 0.4;

/// The shields that the first attack takes, if `answer` begins 400 ms after its tell.
fn toll(level: &Arc<Level>, tuning: &Tuning, habit: Input, answer: Input) -> usize {
    let mut run = Run::with(level, tuning.clone(), 0);
    run.until(habit, is!(AttackAnnounced)).hold(habit, REACTION);
    run.hold(answer, 0.6).hold(if answer == habit { habit } else { IDLE }, 3.5).shields_lost()
}

fn assert_fair(name: &str, level: &Arc<Level>, mut tuning: Tuning, habit: Input) {
    // No second attack, so that the toll is the first one's.
    tuning.attacks.pause = 100.0;
    assert_eq!(toll(level, &tuning, habit, habit), 1, "{name} missed a craft that did nothing");
    let answers = [LEFT, RIGHT, UP, IDLE].into_iter().filter(|answer| *answer != habit);
    assert!(
        answers.into_iter().any(|answer| toll(level, &tuning, habit, answer) == 0),
        "{name} cannot be dodged"
    );
}

fn boss_attacks(tuning: &Tuning) -> Vec<Attack> {
    let bosses = [&tuning.bosses.crawler, &tuning.bosses.serpent, &tuning.bosses.citadel];
    let phases = bosses.into_iter().flat_map(|boss| &boss.phases);
    phases
        .flat_map(|phase| phase.parts.iter().filter_map(|parts| parts.attack).chain(phase.attack))
        .collect()
}

/// The craft has dug in before the first tell fixes its aim.
fn parked(kind: &str) -> Arc<Level> {
    flat(DRIVING, &format!("things: [Enemy(kind: {kind}, at: (1230, 2090), heading: 180)]"))
}

fn overflown(kind: &str) -> Arc<Level> {
    flat(FLYING, &format!("things: [Enemy(kind: {kind}, at: (1230, 1650), heading: 180)]"))
}

#[test]
fn every_enemy_hits_a_craft_that_flies_straight_and_can_be_dodged() {
    for kind in ["Light", "Heavy", "Turret", "Mortar", "Bunker", "Fighter", "Drone"] {
        assert_fair(kind, &overflown(kind), tuning(), IDLE);
    }
}

#[test]
fn every_enemy_hits_a_craft_that_sits_still_and_can_be_dodged() {
    for kind in ["Light", "Heavy", "Turret", "Mortar", "Bunker", "Fighter", "Drone"] {
        assert_fair(kind, &parked(kind), tuning(), DOWN);
    }
}

#[test]
fn so_does_every_attack_of_every_boss() {
    for attack in boss_attacks(&tuning()) {
        let (mut tuning, name) = (tuning(), format!("{attack:?}"));
        tuning.enemies.turret.attack = attack;
        assert_fair(&name, &parked("Turret"), tuning.clone(), DOWN);
        if !matches!(attack.shot, Shot::Shockwave) {
            assert_fair(&name, &overflown("Turret"), tuning, IDLE);
        }
    }
}

#[test]
fn a_mortar_hits_a_rail_rider_who_does_not_hop() {
    let fields = r#"paths: {"r": Nodes([(1200, 24, 2190), (1200, 24, 2000), (1300, 24, 1600), (1200, 24, 1100)])},
        things: [Rail(path: "r", triple: true), Enemy(kind: Mortar, at: (1400, 1500))]"#;
    let (level, mut tuning) = (flat(FLYING, fields), tuning());
    tuning.attacks.pause = 100.0;
    assert_eq!([IDLE, LEFT, RIGHT].map(|answer| toll(&level, &tuning, IDLE, answer)), [1, 0, 0]);
}

#[test]
fn a_drone_can_be_dodged_inside_its_tunnel() {
    let fields = r#"tunnels: {"t": (entrance: (at: (1200, 2100), pitch: 0), exit: (at: (1200, 900)),
        segments: [(repeat: 30)], things: [Enemy(kind: Drone, at: (0, 8, 400))])}"#;
    assert_fair("a drone", &flat("start: (at: (1200, 2200), above: 12),", fields), tuning(), IDLE);
}
