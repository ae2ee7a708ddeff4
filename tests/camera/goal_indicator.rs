//! What the HUD says of a goal that is out of sight.

use crate::film::{Film, WIDE};
use glam::Vec2;
use treadwing::data::Bundle;
use treadwing::pilot::PilotKind;
use treadwing::sim::ArrowReason;
use treadwing::sim::TICKS_PER_SECOND;
use treadwing::view::hud::{GoalIndicator, world_to_screen};

/// A craft that is left alone flies past the gate.
const OVERSHOOT: &str = r#"(
    format: 1,
    terrain: (source: Flat(size: (1000, 3000))),
    start: (at: (500, 2800), above: 30),
    things: [Gate(name: "missed", at: (530, 2400), radius: 10)],
    goals: [(task: Reach("missed"))],
)"#;

/// The hint at each tick of a run, and whether the goal was then off the screen.
fn hints(path: &str, pilot: PilotKind) -> Vec<(Option<ArrowReason>, bool)> {
    let files = Bundle::default().with("overshoot.ron", OVERSHOOT);
    let (mut film, mut goal_indicator) = (Film::of(&files, path, pilot), GoalIndicator::default());
    let mut hints = Vec::new();
    while film.advance() {
        goal_indicator.tick(&film.sim);
        let is_unseen = film.sim.objective().is_some_and(|goal| {
            world_to_screen(&film.eye(WIDE), goal.position, Vec2::ONE)
                .is_none_or(|at| at.clamp(Vec2::ZERO, Vec2::ONE) != at)
        });
        hints.push((goal_indicator.reason, is_unseen));
    }
    hints
}

#[test]
fn overshooting_the_goal_is_told_within_four_seconds() {
    let hints = hints("overshoot.ron", PilotKind::Idle);
    let passed = hints.iter().position(|&(_, is_unseen)| is_unseen).unwrap();
    let told = hints.iter().position(|&(reason, _)| reason == Some(ArrowReason::TurnBack)).unwrap();
    assert!((passed..passed + 4 * TICKS_PER_SECOND as usize).contains(&told), "{passed} {told}");
}

#[test]
fn a_good_run_is_hardly_ever_told_to_turn_back() {
    for path in Bundle::playable() {
        let hints = hints(path, PilotKind::Ace);
        let told =
            hints.iter().filter(|(reason, _)| *reason == Some(ArrowReason::TurnBack)).count();
        assert!(told * 50 <= hints.len(), "{path}: {told} of {} ticks", hints.len());
    }
}

#[test]
fn fighters_and_bosses_are_pointed_to_when_they_leave_the_picture() {
    for path in ["levels/examples/fighter.ron", "levels/examples/serpent.ron"] {
        let hints = hints(path, PilotKind::Idle);
        let pointed = hints
            .iter()
            .filter(|&&reason| reason == (Some(ArrowReason::MovingTarget), true))
            .count();
        assert!(pointed > 3 * TICKS_PER_SECOND as usize, "{path}: {pointed} ticks");
    }
}
