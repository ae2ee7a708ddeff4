//! `share`, and links and `.treadwing` files as LEVEL.

use crate::*;

/// A level with a tunnel's file, a heightmap and a mod, in `gift/`.
fn desk_with_gift() -> Desk {
    let desk = Desk::new();
    for name in ["gift.ron", "mod.ron", "hills.png", "tunnels/side.ron"] {
        let stored = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/stored/gift");
        desk.write(&format!("gift/{name}"), fs::read(stored.join(name)).unwrap());
    }
    desk
}

impl Desk {
    fn prints(&self, words: &str) -> String {
        let output = self.call(words);
        assert!(output.status.success(), "{words}: {}", text(&output.stderr));
        text(&output.stdout)
    }
}

#[test]
fn a_link_and_a_file_are_the_same_level_in_a_folder_that_has_none_of_its_files() {
    let (sender, friend) = (desk_with_gift(), Desk::new());
    let flown = sender.json("run gift/gift.ron --pilot ace --record ace.replay");
    let link = sender.prints("share gift/gift.ron --replay ace.replay");
    assert!(link.starts_with("treadwing#tw1-") && link.lines().count() == 1, "{link}");
    assert_eq!(sender.prints("share gift/gift.ron --replay ace.replay -o gift.treadwing"), "");
    friend.write("gift.treadwing", fs::read(&sender / "gift.treadwing").unwrap());
    for level in [&*link, "gift.treadwing"] {
        assert_eq!(friend.json(&format!("run {level} --pilot ace")), flown);
        friend.prints(&format!("map {level} -o map.png"));
        friend.prints(&format!("medals {level} --seeds 1"));
        assert_eq!(
            friend.json(&format!("run {}", friend.prints(&format!("share {level}")))),
            sender.json("run gift/gift.ron")
        );
    }
    assert!(friend.prints(&format!("check {link}")).contains("A claim"));
    assert!(friend.prints("check gift.treadwing").contains("Checked by playing it again"));
    assert_eq!(friend.json("run gift.treadwing --replay gift.treadwing"), flown);
    assert!(friend.fails(&format!("run gift.treadwing --replay {link}"), 1).contains("--ghost"));
}

#[test]
fn a_level_of_the_campaign_is_sent_by_its_name_unless_it_was_changed() {
    let (desk, site) = (Desk::new(), "https://example.org/game/");
    let link = desk.prints(&format!("share 01-first-tracks --site {site}"));
    assert!(link.starts_with(&format!("{site}#")) && link.len() < 100, "{link}");
    let original = include_str!("../../levels/13-sidewinder.ron");
    desk.write("13-sidewinder.ron", original);
    assert!(desk.prints("share 13-sidewinder.ron").len() < 100);
    desk.write("13-sidewinder.ron", original.replace("\"Sidewinder\"", "\"Mine\""));
    assert!(desk.prints("share 13-sidewinder.ron").len() > 500);
}

#[test]
fn a_pack_is_checked_and_shared_whole() {
    let desk = Desk::new();
    assert_eq!(desk.prints("check hornets"), "hornets: ok\n");
    desk.write("cup/1.ron", SPRINT);
    desk.write("cup/2.ron", SPRINT.replace("par: 20", "par: Soon"));
    assert!(desk.fails("share cup -o cup.treadwing", 1).contains("cup/2.ron:14"));
    desk.write("cup/2.ron", SPRINT.replace("Sprint", "Second"));
    desk.prints("share cup -o cup.treadwing");
    let share =
        treadwing::app::share::Share::from_file(&fs::read(&desk / "cup.treadwing").unwrap());
    assert!(format!("{:?}", share.unwrap().level).contains("file: \"2.ron\""));
    desk.write("cup/pack.ron", r#"(format: 1, name: "Cup", levels: ["2.ron", "3.ron"])"#);
    assert!(desk.fails("check cup", 1).contains("cannot read `cup/3.ron`"));
}

#[test]
fn what_is_damaged_or_does_not_belong_exits_1_and_no_input_is_overwritten() {
    let desk = desk_with_gift();
    let link = desk.prints("share sprint.ron");
    desk.prints("share sprint.ron -o sprint.treadwing");
    desk.write("cut.treadwing", &fs::read(&desk / "sprint.treadwing").unwrap()[..99]);
    desk.write("progress.treadwing", include_bytes!("../stored/progress-1.treadwing"));
    for command in ["run", "check", "play", "share"] {
        assert!(
            desk.fails(&format!("{command} {}", &link[..200]), 1)
                .contains("this link is cut short")
        );
        assert!(
            desk.fails(&format!("{command} cut.treadwing"), 1)
                .contains("cut.treadwing is cut short")
        );
        assert!(
            desk.fails(&format!("{command} progress.treadwing"), 1).contains("exported progress")
        );
    }
    desk.prints("run sprint.ron --record sprint.replay");
    assert!(desk.fails("share gift/gift.ron --replay sprint.replay", 1).contains("another level"));
    desk.fails("share gift/gift.ron -o gift/hills.png", 2);
    desk.fails("share sprint.ron --replay sprint.replay -o sprint.replay", 2);
    desk.fails("run sprint.treadwing --record sprint.treadwing", 2);
}
