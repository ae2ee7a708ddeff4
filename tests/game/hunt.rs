//! The hunt as a player meets it: its record, its ghost, its replay and its picture.

use crate::rig::Rig;
use std::rc::Rc;
use treadwing::app::menu::{Graphic, MenuCommand};
use treadwing::app::source::{LevelSource, daily_seed};
use treadwing::app::{Driver, Run, platform};
use treadwing::pilot::PilotKind;

fn hunting(seed: u64) -> Rig {
    let mut rig = Rig::title();
    rig.touch(MenuCommand::Seeds)
        .touch(MenuCommand::Digit(seed as u8))
        .touch(MenuCommand::Hunt(seed));
    rig
}

#[test]
fn the_daily_run_is_the_hunt_of_the_date() {
    let mut rig = Rig::title();
    rig.touch(MenuCommand::Seeds).touch(MenuCommand::Daily).wait(0.1);
    assert_eq!(rig.game.session.source, LevelSource::Hunt(daily_seed(platform::today())));
}

#[test]
fn running_out_of_time_sets_a_record_with_a_ghost_and_a_picture() {
    let mut rig = hunting(3);
    rig.hold("Space");
    while rig.screen() != "Results" {
        rig.wait(1.0);
    }
    let best = rig.game.model().best(&LevelSource::Hunt(3)).unwrap();
    assert_eq!(best.record.score, rig.result().score.total);
    assert!(rig.game.model().best(&LevelSource::Hunt(4)).is_none());
    assert!(rig.game.model().best(&LevelSource::Seed(3)).is_none());
    assert!(rig.wait(2.0).lines().iter().any(|line| line.ends_with(" km")));
    let page = rig.game.page().unwrap();
    assert!(
        page.graphics.iter().any(
            |(_, it)| matches!(it, Graphic::HuntMap(map, _) if map.lands[0].prints.len() > 50)
        )
    );

    rig.touch(MenuCommand::Restart).wait(1.0);
    assert!(rig.sim().ticks() < 240 && rig.active().ghost_now().is_some());
}

#[test]
fn a_replay_goes_through_the_same_lands_even_under_other_rules() {
    let rig = hunting(5);
    let (level, tuning) = (rig.sim().first_level().clone(), rig.sim().tuning().clone());
    let start = |driver| Run::new(level.clone(), tuning.clone(), Default::default(), driver);
    let mut run = start(Driver::Pilot(PilotKind::Ace));
    while run.hunt_map.lands.len() < 3 {
        run.tick();
    }
    assert!(run.hunt_map.lands[..2].iter().all(|it| it.route.len() > 50 && !it.craters.is_empty()));
    (0..64).for_each(|_| run.tick());

    let mut replay = treadwing::app::replay::Replay::from_bytes(&run.replay().to_bytes()).unwrap();
    for is_stale in [false, true] {
        replay.fingerprints.iter_mut().for_each(|(_, rules)| *rules += u64::from(is_stale));
        let mut again = start(Driver::Replay(Rc::new(replay.clone())));
        while !again.is_over() {
            again.tick_unseen();
            assert!(again.is_over() || again.craft_pose().is_some(), "tick {}", again.elapsed());
        }
        assert_eq!(again.stale_replay().is_some(), is_stale);
        assert_eq!(again.sim.level().hunt.unwrap().number, 3);
        assert_eq!(again.sim.digest() == run.sim.digest(), !is_stale);
    }
}
