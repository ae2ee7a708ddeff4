//! Nothing is lost: not by a crash, and not when a text editor changes the same file.

use crate::author::FILE;
use crate::rig::Rig;
use crate::text::level;
use glam::Vec3;

fn with(gem: u32, gate: u32) -> String {
    level(&format!(
        "    things: [\n        Gem({gem}, 700),\n\n        Gate(at: ({gate}, 300)),\n    ],\n"
    ))
}

fn with_unsaved_move() -> Rig {
    let mut rig = Rig::editing_text(with(500, 900));
    rig.drag_thing("Gem", Vec3::X * 60.0);
    assert_eq!(rig.on_disk(), with(500, 900));
    rig
}

#[test]
fn unsaved_changes_come_back_after_a_crash_and_can_be_undone() {
    let mut rig = Rig::editing(&with_unsaved_move().memory, FILE);
    assert_eq!(rig.handle("Gem").position.x, 560.0);
    assert_eq!(rig.saved(), with(560, 900));
    assert_eq!(rig.press_with_ctrl("Z").saved(), with(500, 900));
    assert!(Rig::editing(&rig.memory, FILE).editor().is_saved());
}

#[test]
fn a_draft_of_the_first_version_still_opens() {
    let memory = with_unsaved_move().memory;
    let name = memory.files.borrow().keys().find(|it| it.starts_with("drafts/")).cloned().unwrap();
    let mut draft = b"treadwing draft 1\n\x01\x06my.ron".to_vec();
    for text in [with(500, 900), with(777, 900)] {
        draft.extend(
            [text.len() as u8 | 0x80, (text.len() >> 7) as u8].iter().chain(text.as_bytes()),
        );
    }
    memory.put(&name, draft);
    assert_eq!(Rig::editing(&memory, FILE).saved(), with(777, 900));
}

#[test]
fn a_change_on_disk_is_merged_whenever_it_is_noticed() {
    let notices: [fn(Rig) -> Rig; 3] = [
        |rig| rig,
        |rig| Rig::editing(&rig.memory, FILE),
        |mut rig| {
            assert_eq!(rig.wait(0.5).handle("Gate").position.x, 950.0);
            rig
        },
    ];
    for notice in notices {
        let rig = with_unsaved_move();
        rig.memory.put(FILE, with(500, 950));
        assert_eq!(notice(rig).saved(), with(560, 950));
    }
}

#[test]
fn a_conflict_keeps_both_versions() {
    let mut rig = with_unsaved_move();
    rig.memory.put(FILE, with(100, 900));
    assert_eq!(rig.saved(), with(100, 900));
    assert_eq!(rig.memory.get("my.conflict-1.ron"), Some(with(560, 900).into()));
    assert!(rig.notice().contains("my.conflict-1.ron"), "{}", rig.notice());
    assert_eq!(rig.press_with_ctrl("Z").saved(), with(560, 900));
}

#[test]
fn a_conflict_is_not_saved_over_while_the_copy_cannot_be_written() {
    let mut rig = with_unsaved_move();
    (1..100).for_each(|it| rig.memory.put(&format!("my.conflict-{it}.ron"), "taken"));
    rig.memory.put(FILE, with(100, 900));
    assert_eq!(rig.saved(), with(100, 900));
    assert_eq!(rig.handle("Gem").position.x, 560.0);
}

#[test]
fn a_faulty_save_in_a_text_editor_is_shown_and_never_overwritten() {
    let mut rig = Rig::editing_text(with(500, 900));
    let faulty = with(500, 900).replace("Gate", "Gaet");
    rig.memory.put(FILE, &faulty);
    assert!(rig.wait(0.5).editor().errors.as_ref().is_some_and(|it| it.contains("Gaet")));
    assert_eq!(rig.drag_thing("Gem", Vec3::X * 60.0).saved(), faulty);
    rig.memory.put(FILE, with(500, 950));
    assert_eq!(rig.wait(0.5).drag_thing("Gem", Vec3::X * 60.0).saved(), with(560, 950));
}

#[test]
fn a_full_disk_is_reported_and_the_change_is_kept_when_there_is_room() {
    let mut rig = Rig::editing_text(with(500, 900));
    rig.memory.is_full.set(true);
    assert_eq!(rig.drag_thing("Gem", Vec3::X * 60.0).saved(), with(500, 900));
    assert!(rig.notice().contains("not saved"), "{}", rig.notice());
    rig.memory.is_full.set(false);
    assert_eq!(Rig::editing(&rig.wait(0.1).memory, FILE).saved(), with(560, 900));
}
