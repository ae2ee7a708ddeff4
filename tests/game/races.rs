//! The race mode, and what is compared with a ghost.

use crate::rig::{Memory, Rig, SPRINT};
use std::rc::Rc;
use treadwing::app::Driver;
use treadwing::app::menu::MenuCommand;
use treadwing::app::mode::{GameMode, Record};
use treadwing::app::replay::Replay;
use treadwing::app::session::Ranking;
use treadwing::pilot::PilotKind;
use treadwing::sim::{Medal, Sim};

/// Three gates in a line, which take 8.7 s at cruising speed.
const RACE: &str = r#"(format: 1, name: "Dash", terrain: Flat,
    paths: {"l": Line(from: (1200, 2080), to: (1200, 1600))}, race: "l",
    medals: (regular: 10, ace: 8.5))"#;

/// At the title, with `text` as the first level.
fn with_first_level(text: &str) -> Rig {
    let memory = Rc::new(Memory::default());
    memory.put("levels/01-first-tracks.ron", text);
    Rig::launch(&memory, |launch| launch.built_in = memory.clone())
}

fn steer_a_little(rig: &mut Rig) -> &mut Rig {
    rig.hold("Up").wait(0.05).press("Up")
}

#[test]
fn a_race_ranks_by_time_and_keeps_its_platinum_in_the_save_and_the_ghost() {
    let mut rig = with_first_level(RACE);
    let slow = steer_a_little(rig.press("Enter")).finish().first_best().unwrap().record;
    assert_eq!((slow.mode, slow.medal), (GameMode::Race, Medal::Gold));
    let lines = rig.lines();
    assert!(lines.contains(&slow.label()) && slow.label().starts_with("0:08."), "{lines:?}");
    assert!(lines.iter().any(|line| line.starts_with("Platinum needs 0:08.49")), "{lines:?}");

    steer_a_little(rig.press("R")).hold("Shift").finish();
    assert_eq!(rig.result().ranking, Ranking::NewBest(Some(slow)));
    assert!(rig.lines().iter().any(|line| line.starts_with("New best!  −")));
    let mut rig = Rig::launch(&rig.memory, |launch| launch.built_in = rig.memory.clone());
    let fast = rig.first_best().unwrap().record;
    assert!(fast.ticks < slow.ticks && fast.medal == Medal::Platinum);
    assert!(Record { score: u32::MAX, ..slow }.rank() < fast.rank());
    let ghost = rig.touch_first_level().active().ghost.clone().unwrap();
    assert_eq!(ghost.summary.record(), Some(fast));
}

#[test]
fn each_gate_gives_a_split_and_the_results_name_the_one_that_cost_most() {
    let mut rig = with_first_level(RACE);
    steer_a_little(rig.press("Enter")).wait(5.2).hold("Shift").finish().press("Shift");
    assert_eq!(rig.result().worst_loss, None);
    assert_eq!(steer_a_little(rig.press("R")).wait(5.3).active().gap(), Some(0.0));
    rig.finish();
    let (_, loss) = rig.result().worst_loss.unwrap();
    assert!(loss.goal == 2 && loss.seconds > 0.2, "{loss:?}");
    assert!(rig.lines().iter().any(|line| line.starts_with("Before gate 3, lap 1")));
}

#[test]
fn a_ghost_has_its_score_at_each_moment_and_the_results_name_the_goal_that_cost_most() {
    // The gem is on the way to the first of two gates.
    let level = SPRINT
        .replace("things: [", r#"things: [Gate(name: "half", at: (600, 20, 850), radius: 90), "#)
        .replace("radius: 30", "radius: 90")
        .replace("goals: [", r#"goals: [(task: Reach("half"), text: "Half way"), "#);
    let mut rig = with_first_level(&level);
    rig.press("Enter");
    let score = |sim: &Sim| (sim.ticks(), sim.status().score);
    let scores: Vec<_> = (0..800).map(|_| score(rig.frame(1.0 / 119.99).sim())).collect();
    rig.finish().press("R");
    let (_, ghost) = rig.active().rival().unwrap();
    assert!(scores.iter().all(|&(tick, score)| ghost.score_at(tick) == score));
    assert!(scores[0].1 == 0 && scores[799].1 == ghost.summary.score);

    rig.hold("Up").wait(0.4).press("Up").finish();
    let (_, loss) = rig.result().worst_loss.unwrap();
    assert_eq!((loss.goal, loss.points), (0, rig.sim().tuning().points.gem.into()));
    assert!(rig.lines().iter().any(|line| line.starts_with("Half way: ")), "{:?}", rig.lines());

    let old = Replay::from_bytes(include_bytes!("../stored/sprint-1.replay")).unwrap();
    assert_eq!(old.score_at(0), old.summary.score, "format 1 kept only its final score");
}

#[test]
fn aces_ghost_is_its_own_run_and_never_becomes_the_players_record() {
    let mut watched = Rig::playing(|launch| launch.options.driver = Driver::Pilot(PilotKind::Ace));
    let ace = watched.finish().result().replay;
    for assist in [false, true] {
        let mut rig = Rig::playing(|_| {});
        rig.game.profile.save.settings.assist = assist;
        let own = rig.press("R").finish().result().replay;
        let stored = rig.memory.files.borrow().clone();
        assert!(rig.touch(MenuCommand::SwapGhost).wait(0.1).active().ghost_now().is_some());
        assert!(
            rig.active().rival().unwrap().1.ticks() < 100,
            "it is simulated a little at a time"
        );
        assert_eq!(rig.finish().active().rival(), Some(("Ace", &*ace)));
        assert_eq!(rig.result().worst_loss.unwrap().0, "Ace");
        assert_eq!(*rig.memory.files.borrow(), stored);
        assert_eq!(rig.press("R").active().rival(), Some(("Ace", &*ace)), "a retry keeps it");
        assert_eq!(
            rig.finish().touch(MenuCommand::SwapGhost).active().rival(),
            Some(("Ghost", &*own))
        );
    }
}

#[test]
fn the_level_menu_chooses_aces_ghost() {
    let mut rig = Rig::title();
    assert_eq!(rig.touch(MenuCommand::Levels).touch(MenuCommand::SwapGhost).screen(), "Levels");
    assert!(rig.touch(MenuCommand::Level(1)).wait(0.1).active().ghost_now().is_some());
    assert!(rig.active().is_racing_ace());
}
