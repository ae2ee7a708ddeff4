use crate::rig::Rig;
use std::rc::Rc;
use treadwing::app::script::Script;
use treadwing::app::{Driver, Run};
use treadwing::pilot::PilotKind;

#[test]
fn the_same_inputs_give_one_digest_at_any_frame_rate() {
    let script =
        Script::parse("moves", b"40 0.3 0.2 fire\n80 -0.3 -0.2 boost\n40 0.3 0.2").unwrap();
    let script = Rc::new(script);
    let summaries = [6.0, 30.0, 60.0, 144.0, 240.0].map(|rate| {
        let mut rig = Rig::playing(|launch| launch.options.driver = Driver::Script(script.clone()));
        while rig.frame(1.0 / rate).active().result.is_none() {
            assert!(rig.active().run.elapsed() < 2000);
        }
        rig.active().result.as_ref().unwrap().replay.summary
    });
    assert_eq!(summaries, [summaries[0]; 5]);
}

#[test]
fn the_game_does_not_race_after_a_stall_or_a_pause() {
    let mut rig = Rig::playing(|_| {});
    assert_eq!(rig.frame(60.0).sim().ticks(), 4);
    assert_eq!(rig.press("Esc").wait(5.0).press("Esc").frame(0.0).sim().ticks(), 4);
}

#[test]
fn the_assist_slows_the_game_and_gives_more_shields() {
    let mut rig = Rig::playing(|_| {});
    let (ticks, shields) = (rig.wait(1.0).sim().ticks(), rig.sim().craft().shields);
    rig.game.profile.save.settings.assist = true;
    assert!(rig.press("R").wait(1.0).sim().ticks() < ticks - 10);
    assert!(rig.sim().craft().shields > shields);
}

#[test]
fn a_replay_can_be_paused_and_sped_up_and_ends_as_it_did() {
    let mut rig = Rig::playing(|launch| launch.options.driver = Driver::Pilot(PilotKind::Ace));
    let replay = Rc::new(rig.finish().active().run.replay());
    let mut rig = Rig::playing(|launch| launch.options.driver = Driver::Replay(replay.clone()));
    assert_eq!(rig.press("Space").wait(1.0).sim().ticks(), 0);
    assert!(rig.press("Space").press("Right").wait(1.0).sim().ticks().abs_diff(240) <= 1);
    assert_eq!(Run::replay(&rig.finish().active().run), *replay);
    assert_eq!(rig.memory.get("save.ron"), None, "watching sets no record");
}
