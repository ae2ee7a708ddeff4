use crate::rig::{Memory, Rig};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs, thread};
use treadwing::app::mode::{GameMode, Record};
use treadwing::app::platform::{SaveFolder, write_atomically};
use treadwing::app::profile::{Profile, RecordKey, Save};
use treadwing::sim::Medal;

fn open(folder: &Path) -> Profile {
    Profile::open(Rc::new(SaveFolder::open(folder.into())))
}

fn record(score: u32) -> Record {
    Record { mode: GameMode::Mission, score, ticks: 1000, medal: Medal::Bronze }
}

fn key(level: &str) -> RecordKey {
    RecordKey { level: level.into(), version: 1, assist: false }
}

#[test]
fn a_damaged_or_newer_save_is_left_whole_and_the_player_is_told_and_still_makes_progress() {
    let sound = Save::default().to_text();
    for (text, told) in [
        (sound[..sound.len() / 2].to_owned(), "save.ron is damaged at line"),
        (String::new(), "save.ron is damaged"),
        (sound.replace("music", "musci"), "at line 7, column 9"),
        (
            sound.replace("format: 3,", "format: 4, hats: [Fez(tassel: true)],"),
            "from a newer Treadwing",
        ),
    ] {
        let memory = Rc::new(Memory::default());
        memory.put("save.ron", &text);
        let mut rig = Rig::launch(&memory, |_| {});
        assert!(rig.frame(0.0).notice().contains(told), "{}", rig.notice());
        rig.press("Enter").finish();
        assert_eq!(memory.get("save.ron").unwrap(), text.as_bytes());
        assert!(rig.relaunch().first_best().is_some());
    }
}

#[test]
fn a_ghost_outlives_its_save_and_a_damaged_ghost_is_left_whole() {
    let mut rig = Rig::title();
    let best = rig.press("Enter").hold("Shift").finish().first_best();
    let name =
        rig.memory.files.borrow().keys().find(|it| it.starts_with("ghosts/")).unwrap().clone();
    let ghost = rig.memory.get(&name);
    rig.memory.put("save.ron", "?");
    let mut rig = rig.relaunch();
    rig.press("Enter").finish();
    assert_eq!((rig.memory.get(&name), rig.first_best()), (ghost, best));

    rig.memory.put(&name, "treadwing replay 9\n");
    assert!(rig.press("R").finish().press("R").active().ghost.is_some());
    assert_eq!(rig.memory.get(&name).unwrap(), b"treadwing replay 9\n");
}

#[test]
fn with_storage_full_the_game_says_so_plays_on_and_saves_when_it_can() {
    let mut rig = Rig::title();
    rig.memory.is_full.set(true);
    assert!(rig.press("Enter").finish().notice().contains("cannot be saved"), "{}", rig.notice());
    assert!(rig.press("R").active().ghost.is_some());
    rig.memory.is_full.set(false);
    rig.wait(2.1);
    let mut rig = rig.relaunch();
    assert!(rig.first_best().is_some() && rig.touch_first_level().active().ghost.is_some());
}

#[test]
fn a_held_lock_stops_nothing_and_what_is_unstored_is_stored_at_exit() {
    let mut rig = Rig::title();
    rig.memory.is_locked.set(true);
    assert!(rig.press("Enter").finish().wait(2.0).notice().contains("another program"));
    assert_eq!(rig.memory.get("save.ron"), None);
    rig.memory.is_locked.set(false);
    rig.game.profile.close().unwrap();
    let mut rig = rig.relaunch();
    assert!(rig.first_best().is_some() && rig.touch_first_level().active().ghost.is_some());
}

#[test]
fn a_setting_that_is_changed_back_during_a_write_ends_as_it_was_left() {
    let mut rig = Rig::title();
    rig.memory.is_locked.set(true);
    rig.press("F11");
    // In a browser a write can finish after it was reported as busy.
    rig.memory.put("save.ron", rig.game.profile.save.to_text());
    rig.press("F11").memory.is_locked.set(false);
    rig.wait(0.2);
    assert!(!rig.relaunch().game.profile.settings().full_screen);
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.ron");
    fs::write(&path, "old").unwrap();
    let halfway = |file: &mut dyn io::Write| {
        file.write_all(&[0; 100_000]).and(Err(io::ErrorKind::StorageFull.into()))
    };
    assert!(write_atomically(&path, halfway).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_private_file_stays_private_when_it_is_replaced() {
    use std::os::unix::fs::PermissionsExt;
    let file = tempfile::NamedTempFile::new().unwrap();
    write_atomically(file.path(), |out| out.write_all(b"new")).unwrap();
    assert_eq!(fs::metadata(file.path()).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_save_edited_in_notepad_loads_with_its_numbers_brought_in_range() {
    let save =
        Save::parse("\u{feff}(format: 1,\r\nsettings: (music: 900, dead_zone: 99))".as_bytes())
            .unwrap();
    assert_eq!((save.settings.music, save.settings.dead_zone), (100, 50));
}

#[test]
fn two_copies_of_the_game_lose_none_of_each_others_records_or_settings() {
    let folder = tempfile::tempdir().unwrap();
    thread::scope(|scope| {
        for copy in 0..2 {
            let folder = folder.path();
            scope.spawn(move || {
                let mut profile = open(folder);
                let settings = &mut profile.save.settings;
                *if copy == 0 { &mut settings.invert_y } else { &mut settings.assist } = true;
                for level in 0..30 {
                    profile.save.records.submit(&key(&format!("{copy}-{level}")), record(level));
                    profile.save.records.submit(&key("shared"), record(2 * level + copy));
                    profile.store();
                }
                profile.close().unwrap();
            });
        }
    });
    let saved = open(folder.path()).save;
    assert!(
        (0..60).all(|run| saved.records.get(&key(&format!("{}-{}", run % 2, run / 2))).is_some())
    );
    assert_eq!(saved.records.get(&key("shared")), Some(record(59)));
    assert!(saved.settings.invert_y && saved.settings.assist);
}

/// The process that is killed is this test again, told by its environment to save for ever.
#[test]
fn killing_the_game_during_200_saves_never_leaves_a_broken_one() {
    const FOLDER: &str = "TREADWING_TEST_SAVES_FOR_EVER_IN";
    if let Some(folder) = env::var_os(FOLDER) {
        let mut profile = open(folder.as_ref());
        for score in profile.save.records.get(&key("level")).map_or(1, |best| best.score + 1).. {
            profile.save.records.submit(&key("level"), record(score));
            profile.store();
            println!("saved");
        }
    }
    let (folder, mut last) = (tempfile::tempdir().unwrap(), 0);
    for kill in 0..200 {
        let mut saver = Command::new(env::current_exe().unwrap());
        saver.args(["killing_the_game", "--nocapture"]).env(FOLDER, folder.path());
        let mut saver = saver.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(saver.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        thread::sleep(Duration::from_micros(kill * 13));
        saver.kill().and(saver.wait()).unwrap();
        let save = Save::parse(&fs::read(folder.path().join("save.ron")).unwrap()).unwrap();
        let score = save.records.get(&key("level")).unwrap().score;
        assert!(score > std::mem::replace(&mut last, score));
    }
}
