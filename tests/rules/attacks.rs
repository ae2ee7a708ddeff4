//! Each attack in the game is tried alone, on the enemy or the boss that makes it.

use crate::scene::*;
use std::sync::Arc;
use treadwing::content::{BossType, Content, Projectile};
use treadwing::level::Level;
use treadwing::pilot::PilotKind;
use treadwing::sim::{BodyKind, Input, Tuning};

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

/// The boss cut down to one phase and one of that phase's attacks, for each that it has.
fn each_attack(boss: &BossType) -> Vec<(Projectile, BossType)> {
    let mut found = Vec::new();
    for phase in &boss.phases {
        let (mut by_body, mut by_parts) = (phase.clone(), phase.clone());
        by_body.parts.iter_mut().for_each(|parts| parts.attack = None);
        by_parts.attack = None;
        let of_parts = phase.parts.iter().find_map(|parts| parts.attack);
        for (attack, phase) in [(phase.attack, by_body), (of_parts, by_parts)] {
            let alone = BossType { body: boss.body.clone(), phases: vec![phase] };
            found.extend(attack.map(|attack| (attack.projectile, alone)));
        }
    }
    found
}

/// The boss sets off from `heading` on a circle about `at`.
fn lair(start: &str, boss: &BossType, at: &str, heading: u32) -> Arc<Level> {
    let path = format!("Circle(at: {at}, radius: 80, above: 40, heading: {heading})");
    let mut level = flat(
        start,
        &format!(r#"paths: {{"p": {path}}}, things: [Boss(kind: Crawler, path: "p")]"#),
    );
    Arc::get_mut(&mut level).unwrap().boss_types[0].definition = boss.clone();
    level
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
    for (kind, boss) in &Content::built_in().bosses {
        for (index, (projectile, boss)) in each_attack(&boss.value).into_iter().enumerate() {
            for heading in [0, 90, 180, 270] {
                let name = format!("the {kind}'s attack {index}, from {heading}°,");
                assert_fair(&name, &lair(DRIVING, &boss, "(1230, 2040)", heading), tuning(), DOWN);
                if !matches!(projectile, Projectile::Shockwave) {
                    assert_fair(
                        &name,
                        &lair(FLYING, &boss, "(1300, 1600)", heading),
                        tuning(),
                        IDLE,
                    );
                }
            }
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

#[test]
fn a_new_phases_first_attack_has_a_tell_of_its_own() {
    let mut level = built_in("examples/crawler");
    // The first phase then ends in the middle of a warning.
    let crawler = &mut Arc::get_mut(&mut level).unwrap().boss_types[0].definition;
    crawler.phases[0].attack.as_mut().unwrap().warning = 1000.0;
    let mut run = Run::of(&level);
    assert!(run.pilot(PilotKind::Ace, 60.0, |run| run.just(is!(BossPhaseBegan { .. }))));
    run.until(IDLE, is!(BoltFired { hostile: true, .. }));
    assert_eq!(run.count(is!(AttackAnnounced)), 2);
}

#[test]
fn a_mortars_shell_bursts_where_it_was_marked_all_along() {
    let mut run = Run::of(&parked("Mortar"));
    run.until(DOWN, is!(ShellFired { hostile: true, .. }));
    let mut marks = Vec::new();
    while let [shell] = run.bodies(|shape| matches!(shape, BodyKind::Shell { .. }))[..] {
        let BodyKind::Shell { lands, .. } = shell.kind else { unreachable!() };
        marks.push(lands);
        run.tick(RIGHT);
    }
    let burst = run.sim.events().iter().find(|event| is!(Exploded { .. })(&event.kind)).unwrap();
    assert!(marks.len() > 200 && marks.iter().all(|mark| mark.distance(burst.at.position) < 0.01));
}
