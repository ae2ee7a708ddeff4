//! My levels.

use super::*;
use crate::rig::Memory;
use glam::Vec2;
use std::rc::Rc;
use treadwing::app::catalog::Catalog;
use treadwing::app::platform::{SaveFolder, Storage};

fn titles(rig: &Rig) -> Vec<String> {
    rig.game.library.items().iter().map(|item| item.title.clone()).collect()
}

#[test]
fn a_received_level_is_kept_once_with_its_record_until_it_is_deleted() {
    let mut rig = Rig::title();
    rig.paste(&sprint().to_link(None).unwrap()).drop_file("again", &sprint().to_file().unwrap());
    let score = rig.touch(MenuCommand::Race).finish().result().replay.summary.score;

    let mut rig = rig.relaunch();
    assert_eq!(titles(&rig), ["Sprint"]);
    assert!(rig.touch(MenuCommand::MyLevels).text().contains(&format!("score: {score}")));
    rig.touch(MenuCommand::Item(0)).touch(MenuCommand::Delete).press("Enter");
    assert_eq!((rig.screen(), titles(&rig).len()), ("Item", 1), "Enter keeps it");
    assert_eq!(rig.touch(MenuCommand::Delete).touch(MenuCommand::Delete).screen(), "MyLevels");
    assert!(titles(&rig.relaunch()).is_empty());
}

#[test]
fn a_pack_is_played_in_order_and_is_sent_on_whole() {
    let mut rig = Rig::title();
    rig.drop_file("relay.treadwing", &pack_of(2).to_file().unwrap()).touch(MenuCommand::Race);
    assert_eq!(rig.finish().touch(MenuCommand::Next).sim().level().name, "Leg 2");
    let challenge = rig.finish().share();
    assert_eq!(
        rig.touch(MenuCommand::Back).game.page().unwrap().find(|it| it == MenuCommand::Next),
        None
    );
    assert!(rig.touch(MenuCommand::MyLevels).text().contains("Pack  2 / 2"));
    let whole = rig.touch(MenuCommand::Item(0)).share();

    let mut friend = Rig::title();
    assert_eq!(friend.paste(&whole).paste(&challenge).sim().level().name, "Leg 2");
    assert_eq!(titles(&friend), ["Relay"], "a level of a pack that is here is not kept again");
}

#[test]
fn an_own_level_is_readable_at_once_reloads_and_is_stored_when_there_is_room() {
    let mut rig = Rig::title();
    rig.memory.is_full.set(true);
    let path = rig.game.library.create("My Sprint!", &[("level.ron", SPRINT.as_bytes())]);
    assert_eq!(path, "my-levels/my-sprint-1/level.ron");
    rig.touch(MenuCommand::MyLevels).touch(MenuCommand::Item(0)).touch(MenuCommand::ItemLevel(0));
    assert!(rig.notice().starts_with("My levels cannot be saved yet"), "{}", rig.notice());
    let edited = SPRINT.replace("Sprint", "Dash");
    rig.game.library.write(&path, edited.as_bytes());
    assert_eq!(rig.wait(0.1).sim().level().name, "Dash");
    rig.memory.is_full.set(false);
    assert_eq!(rig.wait(2.5).memory.get(&path), Some(edited.into_bytes()));

    let link = rig.finish().share();
    assert_eq!(titles(rig.paste(&link)), ["Dash"], "an answer on an own level adds no copy");
}

#[test]
fn files_and_folders_that_a_player_puts_in_the_library_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    let named = |name: &str| SPRINT.replace("Sprint", name).into_bytes();
    let storage = Rc::new(SaveFolder::open(folder.path().into()));
    for (path, bytes) in [
        ("lone.ron", named("Lone")),
        ("tunnels/bore.ron", b"(format: 1, segments: [(repeat: 3)])".into()),
        ("Cup/2.ron", named("Second")),
        ("Cup/1.ron", named("First")),
        ("listed/pack.ron", br#"(format: 1, name: "Tour", levels: ["z.ron", "a.ron"])"#.into()),
        ("listed/a.ron", named("A")),
        ("listed/z.ron", named("Z")),
        ("cut.treadwing", sprint().to_file().unwrap()[..40].into()),
    ] {
        storage.write(&format!("my-levels/{path}"), &bytes).unwrap();
    }
    let mut rig = Rig::launch(&Rc::<Memory>::default(), |launch| launch.storage = storage);
    let items = rig.game.library.items();
    let levels = |index: usize| items[index].levels.iter().map(|it| &*it.title).collect::<Vec<_>>();
    assert_eq!(titles(&rig), ["Cup", "Lone", "Tour", "cut.treadwing"]);
    assert_eq!([levels(0), levels(2)], [["First", "Second"], ["Z", "A"]]);
    assert!(items[3].error.as_ref().unwrap().contains("cut short"));

    rig.touch(MenuCommand::MyLevels).touch(MenuCommand::Item(0));
    rig.touch(MenuCommand::Delete).touch(MenuCommand::Delete).wait(0.1);
    assert!(!folder.path().join("my-levels/Cup").exists());
    assert_eq!(titles(&rig).len(), 3);
}

#[test]
fn a_file_that_a_player_puts_in_the_library_is_raced_without_being_copied() {
    let mut rig = Rig::title();
    rig.memory.put("my-levels/gift.treadwing", include_bytes!("../../stored/gift-1.treadwing"));
    rig.touch(MenuCommand::MyLevels).touch(MenuCommand::Item(0)).touch(MenuCommand::Race);
    assert_eq!((rig.screen(), titles(&rig).len()), ("Challenge", 1));
}

#[test]
fn a_file_in_the_library_that_names_a_built_in_level_is_sent_on_by_that_name() {
    let (mut rig, share) = (Rig::title(), Share { level: LevelSource::Hunt(7), run: None });
    rig.memory.put("my-levels/hunt.treadwing", share.to_file().unwrap());
    let message = rig.touch(MenuCommand::MyLevels).touch(MenuCommand::Item(0)).share();
    assert_eq!(Share::from_link(&message), Ok(share));
}

#[test]
fn every_level_of_a_long_pack_can_be_reached_on_a_phone() {
    for size in [Vec2::new(640.0, 360.0), Vec2::new(360.0, 640.0), Vec2::new(960.0, 540.0)] {
        let mut rig = Rig::title();
        rig.resize(size, 0.0);
        rig.drop_file("relay", &pack_of(23).to_file().unwrap()).touch(MenuCommand::Title);
        rig.touch(MenuCommand::MyLevels).touch(MenuCommand::Item(0));
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..23 {
            let items = rig.game.page().unwrap().items;
            for item in &items {
                let (rect, safe) = (item.rect, rig.game.screens.viewport.safe);
                assert!(
                    rect.size().min_element() >= 44.0 && safe.combine_with(rect) == safe,
                    "{item:?}"
                );
                seen.extend(if let MenuCommand::ItemLevel(it) = item.command {
                    Some(it)
                } else {
                    None
                });
            }
            let next = items.iter().rfind(|it| matches!(it.command, MenuCommand::ShowLevel(_)));
            rig.touch_at(next.unwrap().rect.center());
        }
        assert_eq!(seen.len(), 23, "{size}");
    }
}

#[test]
fn deleting_the_level_that_is_being_played_leaves_it() {
    let mut rig = Rig::title();
    rig.game.library.create("Sprint", &[("level.ron", SPRINT.as_bytes())]);
    rig.touch(MenuCommand::MyLevels).touch(MenuCommand::Item(0)).touch(MenuCommand::ItemLevel(0));
    rig.press("Esc").touch(MenuCommand::MyLevels).touch(MenuCommand::Item(0));
    rig.touch(MenuCommand::Delete).touch(MenuCommand::Delete).wait(1.0);
    assert!(rig.game.session.watcher.problems().is_none());
    assert_eq!(rig.touch(MenuCommand::Back).screen(), "Title");
}

#[test]
fn every_level_of_the_campaign_is_listed_by_its_title() {
    let files = Rc::new(Bundle::default());
    for level in Catalog::new(files.clone(), files).campaign {
        assert_ne!(level.title, level.source.name(None));
    }
}

#[test]
fn a_level_is_listed_with_its_palette_however_that_is_written() {
    for palette in [r#""night""#, r#"(like: "night", mist: 0.1)"#] {
        let rig = Rig::title();
        let text = format!(r#"(format: 1, name: "Dark", palette: {palette})"#);
        rig.memory.put("my-levels/a.ron", text);
        let level = &rig.game.library.items()[0].levels[0];
        assert_eq!((&*level.title, &*level.palette), ("Dark", "night"), "{palette}");
    }
}
