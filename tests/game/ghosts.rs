use crate::rig::{Rig, SPRINT};
use std::rc::Rc;
use treadwing::app::Driver;
use treadwing::app::menu::MenuCommand;
use treadwing::app::replay::{Replay, ReplayError};
use treadwing::app::session::Ranking;
use treadwing::app::source::LevelSource;

fn ranking(rig: &Rig) -> Ranking {
    rig.result().ranking
}

fn a_win() -> Rc<Replay> {
    Rc::new(Rig::playing(|_| {}).finish().active().run.replay())
}

#[test]
fn the_ghost_changes_nothing_and_shares_its_time_with_the_record() {
    let mut rig = Rig::title();
    assert!(rig.press("Enter").active().ghost.is_none());
    let first = rig.finish().active().run.replay();
    let ghost = rig.press("R").active().ghost.clone().unwrap();
    assert_eq!(rig.finish().active().run.replay().summary.digest, first.summary.digest);
    let best = rig.first_best().unwrap().record;
    assert_eq!([best.ticks, ghost.summary.ticks, ghost.ticks()], [rig.sim().ticks(); 3]);
}

#[test]
fn only_a_better_run_takes_the_record_and_the_gap_shows_at_a_checkpoint() {
    let mut rig = Rig::playing(|_| {});
    assert_eq!(ranking(rig.finish()), Ranking::NewBest(None));
    rig.press("R").hold("Shift");
    while rig.frame(0.02).active().gap().is_none() {
        assert_eq!(rig.screen(), "Playing");
    }
    assert!(rig.active().gap().unwrap() < -0.3, "boosting gets there first");
    assert_eq!(rig.sim().status().checkpoint, Some(0));
    assert!(matches!(ranking(rig.finish()), Ranking::NewBest(Some(_))));
    let quickest = rig.sim().ticks();
    assert!(matches!(ranking(rig.press("Shift").press("R").finish()), Ranking::Behind(Some(_))));
    assert_eq!(rig.press("R").active().ghost.as_ref().unwrap().ticks(), quickest);
}

#[test]
fn an_assisted_record_is_marked_and_kept_apart() {
    let mut rig = Rig::title();
    let plain = rig.press("Enter").finish().first_best().unwrap();
    rig.game.profile.save.settings.assist = true;
    let assisted = rig.press("R").hold("Shift").finish().first_best().unwrap();
    assert!(
        assisted.is_assisted && !plain.is_assisted && assisted.record.rank() > plain.record.rank()
    );
    rig.game.profile.save.settings.assist = false;
    assert_eq!(rig.first_best(), Some(plain));
}

#[test]
fn a_friends_ghost_follows_their_craft_through_a_tunnel_without_a_jump() {
    let mut friend = Rig::playing(|_| {});
    friend.memory.put("my.ron", SPRINT.replace("(600, 1000), above: 20", "(900, 980), above: 22"));
    let mut friend = Rig::launch(&friend.frame(0.0).memory, |launch| {
        launch.level = Some(LevelSource::File("my.ron".into()))
    });
    let crafts: Vec<_> = (0..1000).map(|_| friend.frame(1.0 / 119.99).sim().craft()).collect();
    let zones: Vec<_> =
        crafts.chunk_by(|a, b| a.zone == b.zone).map(|stay| stay[0].zone.0).collect();
    assert_eq!(zones, [0, 1, 0]);

    let replay = Rc::new(friend.active().run.replay());
    let rig = Rig::playing(|launch| launch.options.ghost = Some(replay));
    let (level, track) = (rig.sim().level(), &rig.active().ghost.as_ref().unwrap().track);
    for (tick, craft) in (1..990).zip(crafts) {
        let near = treadwing::view::Ghost { zone: craft.zone, pose: craft.pose, fold: 0.0 };
        let ghost = track.at_in_zone_of(level, tick as f32, near).unwrap();
        assert!(ghost.pose.position.distance(craft.pose.position) < 1.0, "at tick {tick}");
    }
}

#[test]
fn after_the_level_changes_a_replay_says_so_and_shows_the_same_flight() {
    let (replay, rig) = (a_win(), Rig::playing(|_| {}));
    rig.memory.put("my.ron", SPRINT.replace("(600, 1000)", "(200, 1000)"));
    let mut rig = Rig::launch(&rig.memory, |launch| {
        (launch.level, launch.options.driver) =
            (Some(LevelSource::File("my.ron".into())), Driver::Replay(replay.clone()));
    });
    assert!(rig.frame(0.0).notice().contains("the level has changed"), "{}", rig.notice());
    let (stale, _) = rig.active().run.stale_replay().unwrap();
    assert_eq!(stale.track.at(rig.sim().level(), 300.0).unwrap().pose.position.x, 600.0);
    assert_eq!(rig.finish().active().result.as_ref().unwrap().score.total, replay.summary.score);
}

#[test]
fn a_replay_that_strays_for_no_known_reason_falls_back_on_its_poses() {
    let mut replay = Rc::unwrap_or_clone(a_win());
    replay.inputs[100].x = 127;
    let mut rig = Rig::playing(|launch| launch.options.driver = Driver::Replay(Rc::new(replay)));
    assert!(rig.wait(0.5).active().run.stale_replay().is_none());
    assert!(
        rig.wait(1.5).active().run.stale_replay().is_some() && rig.notice().contains("strayed")
    );
}

#[test]
fn watching_a_run_again_returns_to_its_results_and_retry_gives_back_the_controls() {
    let mut rig = Rig::playing(|_| {});
    assert!(!rig.finish().touch(MenuCommand::WatchReplay).active().is_player_driven());
    assert_eq!(ranking(rig.finish()), Ranking::NewBest(None));
    rig.touch(MenuCommand::WatchReplay).press("Space").press("R").wait(1.0);
    assert!(
        rig.active().is_player_driven() && rig.sim().ticks() > 100,
        "though the replay was frozen"
    );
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
    assert_eq!(Replay::from_bytes(b"treadwing replay 4\n"), Err(ReplayError::Newer(4)));
}

#[test]
fn a_replay_whose_flight_matches_but_whose_score_does_not_keeps_its_recorded_result() {
    let mut replay = Rc::unwrap_or_clone(a_win());
    replay.summary.score = 7;
    let mut rig = Rig::playing(|launch| launch.options.driver = Driver::Replay(Rc::new(replay)));
    assert_eq!(rig.finish().result().score.total, 7);
}

#[test]
fn a_ghost_from_another_level_is_named_as_such() {
    let mut rig = Rig::playing(|launch| launch.options.ghost = Some(a_win()));
    assert_eq!(rig.frame(0.0).notice(), "");
    rig.memory.put("my.ron", SPRINT.replace("Sprint", "Other").replace("920", "900"));
    let mut rig = Rig::launch(&rig.memory, |launch| {
        launch.level = Some(LevelSource::File("my.ron".into()));
        launch.options.ghost = Some(a_win());
    });
    assert!(rig.frame(0.0).notice().contains("another level, \"Sprint\""), "{}", rig.notice());
}

#[test]
fn a_replays_level_name_is_short_and_has_no_control_characters() {
    let replay = Replay { level_name: "\x1b[31mW".repeat(100_000), ..Rc::unwrap_or_clone(a_win()) };
    assert_eq!(Replay::from_bytes(&replay.to_bytes()).unwrap().level_name, "[31mW".repeat(16));
}
