//! Sending a challenge, racing it and answering it.

use super::*;
use std::rc::Rc;
use treadwing::app::replay::Replay;
use treadwing::app::share::Proof;

/// Wins the sprint. Boosting is quicker, and scores more.
fn winner(is_boosting: bool) -> Rig {
    let mut rig = Rig::playing(|_| {});
    if is_boosting {
        rig.hold("Shift");
    }
    rig.finish();
    rig
}

fn file_with(run: Replay) -> Vec<u8> {
    Share { run: Some(Rc::new(run)), ..sprint() }.to_file().unwrap()
}

fn proof(rig: &mut Rig) -> Proof {
    rig.wait(5.0).game.session.challenge.as_ref().unwrap().proof
}

#[test]
fn a_friend_races_after_one_tap_sees_who_won_and_answers() {
    let mut first = winner(false);
    let (message, slow) = (first.share(), first.result().replay.summary.score);
    assert!(message.starts_with("Sprint in Treadwing: ") && first.screen() == "Share", "{message}");

    let mut second = Rig::title();
    second.paste(&message).wait(1.0);
    assert_eq!((second.screen(), second.sim().ticks()), ("Challenge", 0));
    assert!(second.text().contains("A claim"), "{}", second.text());
    second.touch(MenuCommand::Race).hold("Shift").wait(0.5);
    assert_eq!((second.screen(), second.active().rival().unwrap().0), ("Playing", "Friend"));
    assert!(second.active().ghost_now().is_some());
    second.finish();
    assert!(second.result().replay.summary.score > slow && second.text().contains("YOU WIN"));
    let answer = second.share();
    assert!(answer.contains("beats your"), "{answer}");

    first.paste(&answer);
    assert!(first.text().contains("your friend leads"), "{}", first.text());
    assert!(first.touch(MenuCommand::Race).finish().text().contains("YOUR FRIEND WINS"));
}

#[test]
fn a_friends_run_never_becomes_the_players_record() {
    let fast = winner(true).result().replay;
    let mut rig = Rig::title();
    rig.drop_file("gift.treadwing", &file_with((*fast).clone()));
    assert_eq!(proof(&mut rig), Proof::Verified);
    let key = rig.active().key.clone();
    assert_eq!(rig.game.profile.save.records.get(&key), None);
    let own = rig.touch(MenuCommand::Race).finish().result().replay.summary;
    assert!(own.score < fast.summary.score);
    assert_eq!(rig.touch(MenuCommand::Restart).active().rival().unwrap().1, &*fast);

    let mut rig = rig.relaunch();
    assert_eq!(rig.game.profile.save.records.get(&key), own.record());
    assert_eq!(rig.game.profile.ghost(&key).unwrap().summary, own);
}

#[test]
fn a_files_score_is_checked_and_one_from_other_rules_says_so_and_still_races() {
    let honest = winner(true).result().replay;
    let proof_after = |change: fn(&mut Replay)| {
        let (mut run, mut rig) = ((*honest).clone(), Rig::title());
        change(&mut run);
        let proof = proof(rig.drop_file("gift", &file_with(run)));
        assert!(rig.text().contains(proof.describe()));
        assert!(rig.touch(MenuCommand::Race).wait(1.0).active().ghost_now().is_some());
        proof
    };
    assert_eq!(proof_after(|run| run.summary.score += 1), Proof::Refuted);
    assert_eq!(proof_after(|run| run.summary.ticks -= 1), Proof::Refuted);
    assert_eq!(
        proof_after(|run| run.inputs.iter_mut().for_each(|it| it.boost = false)),
        Proof::Refuted
    );
    assert_eq!(proof_after(|run| run.fingerprints.as_mut().unwrap().1 += 1), Proof::OtherRules);
    assert_eq!(proof_after(|run| run.fingerprints.as_mut().unwrap().0 += 1), Proof::OtherLevel);
}

#[test]
fn a_links_ghost_on_another_level_is_not_said_to_be_from_a_level_with_no_name() {
    let run = Share::from_link(include_str!("../../stored/campaign-1.link")).unwrap().run;
    let mut rig = Rig::playing(|launch| launch.options.ghost = run);
    assert!(rig.frame(0.0).notice().contains("the level has changed"), "{}", rig.notice());
}

#[test]
fn a_dropped_level_opens_however_long_its_files_name_is() {
    let name = format!("{}.ron", "long".repeat(30));
    assert_eq!(Rig::title().drop_file(&name, SPRINT.as_bytes()).screen(), "Challenge");
}

#[test]
fn a_cut_link_gets_a_message_and_a_way_on_to_the_title() {
    let (link, mut rig) = (sprint().to_link(None).unwrap(), Rig::title());
    rig.paste(&link[..link.len() - 3]);
    assert!(rig.text().contains("This link is cut short"), "{}", rig.text());
    assert_eq!(rig.touch(MenuCommand::Back).screen(), "Title");
}

#[test]
fn a_bad_file_that_is_dropped_in_mid_run_only_pauses_it() {
    let mut rig = Rig::playing(|_| {});
    let ticks = rig.wait(1.0).sim().ticks();
    assert!(
        rig.drop_file("cat.jpg", &[0xff; 99])
            .wait(1.0)
            .text()
            .contains("cat.jpg is not from Treadwing")
    );
    assert_eq!((rig.touch(MenuCommand::Back).screen(), rig.sim().ticks()), ("Pause", ticks));
}

#[test]
fn dropped_progress_is_still_imported() {
    let mut rig = Rig::title();
    rig.drop_file("progress-1.treadwing", include_bytes!("../../stored/progress-1.treadwing"));
    assert!(rig.notice().ends_with("New or better records: 1."), "{}", rig.notice());
}

#[test]
fn control_v_asks_for_the_clipboard_only_under_a_menu() {
    assert!(Rig::title().hold("Ctrl").press("V").game.wants_paste);
    assert!(!Rig::playing(|_| {}).hold("Ctrl").press("V").game.wants_paste);
}
