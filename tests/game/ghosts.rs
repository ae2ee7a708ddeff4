use crate::rig::{Rig, SPRINT};
use std::rc::Rc;
use treadwing::app::game::Standing;
use treadwing::app::menu::Command;
use treadwing::app::replay::{Replay, ReplayError};
use treadwing::app::{Driver, Opening};
use treadwing::data::Bundle;

fn standing(rig: &Rig) -> Standing {
    rig.play().verdict.as_ref().unwrap().standing
}

fn a_win() -> Rc<Replay> {
    Rc::new(Rig::playing(|_| {}).finish().play().run.replay())
}

#[test]
fn the_ghost_changes_nothing_and_shares_its_time_with_the_record() {
    let mut rig = Rig::title();
    assert!(rig.press("Enter").play().ghost.is_none());
    let first = rig.finish().play().run.replay();
    let ghost = rig.press("R").play().ghost.clone().unwrap();
    assert_eq!(rig.finish().play().run.replay().summary.digest, first.summary.digest);
    let (best, _) = rig.game.saves.best(Bundle::campaign()[0]).unwrap();
    assert_eq!([best.ticks, ghost.summary.ticks, ghost.ticks()], [rig.sim().ticks(); 3]);
}

#[test]
fn only_a_better_run_takes_the_record_and_the_gap_shows_at_a_checkpoint() {
    let mut rig = Rig::playing(|_| {});
    assert_eq!(standing(rig.finish()), Standing::NewBest(None));
    rig.press("R").hold("Shift");
    while rig.frame(0.02).play().gap().is_none() {
        assert_eq!(rig.screen(), "Playing");
    }
    assert!(rig.play().gap().unwrap() < -0.3, "boosting gets there first");
    assert_eq!(rig.sim().status().checkpoint, Some(0));
    assert!(matches!(standing(rig.finish()), Standing::NewBest(Some(_))));
    let quickest = rig.sim().ticks();
    assert!(matches!(standing(rig.press("Shift").press("R").finish()), Standing::Behind(Some(_))));
    assert_eq!(rig.press("R").play().ghost.as_ref().unwrap().ticks(), quickest);
}

#[test]
fn an_assisted_record_is_marked_and_kept_apart() {
    let (mut rig, level) = (Rig::title(), Bundle::campaign()[0]);
    let plain = rig.press("Enter").finish().game.saves.best(level).unwrap();
    rig.game.saves.now.settings.assist = true;
    let assisted = rig.press("R").hold("Shift").finish().game.saves.best(level).unwrap();
    assert!(assisted.1 && !plain.1 && assisted.0.beats(&plain.0));
    rig.game.saves.now.settings.assist = false;
    assert_eq!(rig.game.saves.best(level), Some(plain));
}

#[test]
fn a_friends_ghost_follows_their_craft_through_a_tunnel_without_a_jump() {
    let mut friend = Rig::playing(|_| {});
    friend.memory.put("my.ron", SPRINT.replace("(600, 1000), above: 20", "(900, 980), above: 22"));
    let mut friend = Rig::launch(&friend.frame(0.0).memory, |launch| {
        launch.opening = Opening::File("my.ron".into())
    });
    let crafts: Vec<_> = (0..1000).map(|_| friend.frame(1.0 / 119.99).sim().craft()).collect();
    let zones: Vec<_> =
        crafts.chunk_by(|a, b| a.zone == b.zone).map(|stay| stay[0].zone.0).collect();
    assert_eq!(zones, [0, 1, 0]);

    let replay = Rc::new(friend.play().run.replay());
    let rig = Rig::playing(|launch| launch.ghost = Some(replay));
    let (level, track) = (rig.sim().level(), &rig.play().ghost.as_ref().unwrap().track);
    for (tick, craft) in (1..990).zip(crafts) {
        let near = treadwing::view::Ghost { zone: craft.zone, pose: craft.pose, fold: 0.0 };
        let ghost = track.beside(level, tick as f32, near).unwrap();
        assert!(ghost.pose.position.distance(craft.pose.position) < 1.0, "at tick {tick}");
    }
}

#[test]
fn after_the_level_changes_a_replay_says_so_and_shows_the_same_flight() {
    let (replay, rig) = (a_win(), Rig::playing(|_| {}));
    rig.memory.put("my.ron", SPRINT.replace("(600, 1000)", "(200, 1000)"));
    let mut rig = Rig::launch(&rig.memory, |launch| {
        (launch.opening, launch.driver) =
            (Opening::File("my.ron".into()), Driver::Replay(replay.clone()));
    });
    assert!(rig.notice().contains("the level has changed"), "{}", rig.notice());
    let (stale, _) = rig.play().run.stale_replay().unwrap();
    assert_eq!(stale.track.at(rig.sim().level(), 300.0).unwrap().pose.position.x, 600.0);
    assert_eq!(rig.finish().play().verdict.as_ref().unwrap().tally.total, replay.summary.score);
}

#[test]
fn a_replay_that_strays_for_no_known_reason_falls_back_on_its_poses() {
    let mut replay = Rc::unwrap_or_clone(a_win());
    replay.inputs[100].x = 127;
    let mut rig = Rig::playing(|launch| launch.driver = Driver::Replay(Rc::new(replay)));
    assert!(rig.wait(0.5).play().run.stale_replay().is_none());
    assert!(rig.wait(1.5).play().run.stale_replay().is_some() && rig.notice().contains("strayed"));
}

#[test]
fn watching_a_run_again_returns_to_its_results_and_retry_gives_back_the_controls() {
    let mut rig = Rig::playing(|_| {});
    assert!(!rig.finish().touch(Command::Watch).play().is_players());
    assert_eq!(standing(rig.finish()), Standing::NewBest(None));
    rig.touch(Command::Watch).press("Space").press("R").wait(1.0);
    assert!(rig.play().is_players() && rig.sim().ticks() > 100, "though the replay was frozen");
}

#[test]
fn a_replay_cut_at_any_byte_or_with_any_byte_changed_is_refused_or_unharmed() {
    let replay = a_win();
    let bytes = replay.to_bytes();
    assert_eq!(Replay::from_bytes(&bytes).as_ref(), Ok(&*replay));
    for index in 0..bytes.len() {
        assert!(Replay::from_bytes(&bytes[..index]).is_err(), "cut at {index}");
        let mut changed = bytes.clone();
        changed[index] ^= 0x10;
        assert!(Replay::from_bytes(&changed).iter().all(|read| *read == *replay), "at {index}");
    }
    assert_eq!(Replay::from_bytes(b"treadwing replay 2\n"), Err(ReplayError::Newer(2)));
}
