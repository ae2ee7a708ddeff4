use crate::rig::{Memory, Rig};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs, thread};
use treadwing::app::platform::{SaveFolder, write_atomically};
use treadwing::app::saves::{Record, Save, Saves};
use treadwing::data::Bundle;
use treadwing::sim::Medal;

fn open(folder: &Path) -> Saves {
    Saves::open(Rc::new(SaveFolder::open(folder.into())))
}

fn record(score: u32) -> Record {
    Record { score, ticks: 1000, medal: Medal::Bronze }
}

#[test]
fn a_damaged_or_newer_save_is_left_whole_and_the_player_is_told_and_still_makes_progress() {
    let sound = Save::default().to_text();
    for (text, told) in [
        (sound[..sound.len() / 2].to_owned(), "save.ron is damaged at line"),
        (String::new(), "save.ron is damaged"),
        (sound.replace("music", "musci"), "at line 7, column 9"),
        (
            sound.replace("format: 1,", "format: 2, hats: [Fez(tassel: true)],"),
            "from a newer Treadwing",
        ),
    ] {
        let memory = Rc::new(Memory::default());
        memory.put("save.ron", &text);
        let mut rig = Rig::launch(&memory, |_| {});
        assert!(rig.frame(0.0).notice().contains(told), "{}", rig.notice());
        rig.press("Enter").finish();
        assert_eq!(memory.get("save.ron").unwrap(), text.as_bytes());
        assert!(rig.relaunch().game.saves.best(Bundle::campaign()[0]).is_some());
    }
}

#[test]
fn a_ghost_outlives_its_save_and_a_damaged_ghost_is_left_whole() {
    let (mut rig, level) = (Rig::title(), Bundle::campaign()[0]);
    let best = rig.press("Enter").hold("Shift").finish().game.saves.best(level);
    let name = format!("ghosts/{level}.replay");
    let ghost = rig.memory.get(&name);
    rig.memory.put("save.ron", "?");
    let mut rig = rig.relaunch();
    rig.press("Enter").finish();
    assert_eq!((rig.memory.get(&name), rig.game.saves.best(level)), (ghost, best));

    rig.memory.put(&name, "treadwing replay 9\n");
    assert!(rig.press("R").finish().press("R").play().ghost.is_some());
    assert_eq!(rig.memory.get(&name).unwrap(), b"treadwing replay 9\n");
}

#[test]
fn with_storage_full_the_game_says_so_plays_on_and_saves_when_it_can() {
    let mut rig = Rig::title();
    rig.memory.is_full.set(true);
    assert!(rig.press("Enter").finish().notice().contains("cannot be saved"), "{}", rig.notice());
    assert!(rig.press("R").play().ghost.is_some());
    rig.memory.is_full.set(false);
    rig.press("F11");
    assert!(rig.relaunch().game.saves.best(Bundle::campaign()[0]).is_some());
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
                let mut saves = open(folder);
                let settings = &mut saves.now.settings;
                *if copy == 0 { &mut settings.invert_y } else { &mut settings.assist } = true;
                for level in 0..30 {
                    saves.now.offer(&format!("{copy}-{level}"), false, record(level));
                    saves.now.offer("shared", false, record(2 * level + copy));
                    saves.store();
                }
            });
        }
    });
    let saved = open(folder.path()).now;
    assert!((0..60).all(|run| saved.best(&format!("{}-{}", run % 2, run / 2), false).is_some()));
    assert_eq!(saved.best("shared", false), Some(record(59)));
    assert!(saved.settings.invert_y && saved.settings.assist);
}

/// The process that is killed is this test again, told by its environment to save for ever.
#[test]
fn killing_the_game_during_200_saves_never_leaves_a_broken_one() {
    const FOLDER: &str = "TREADWING_TEST_SAVES_FOR_EVER_IN";
    if let Some(folder) = env::var_os(FOLDER) {
        let mut saves = open(folder.as_ref());
        for score in saves.now.best("level", false).map_or(1, |best| best.score + 1).. {
            saves.now.offer("level", false, record(score));
            saves.store();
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
        let score = save.best("level", false).unwrap().score;
        assert!(score > std::mem::replace(&mut last, score));
    }
}
