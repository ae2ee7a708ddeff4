//! The binary, called as a user calls it. Only `shot` needs a display.

mod files;
mod hunt;
mod run;
mod share;
mod shot;

use std::path::PathBuf;
use std::process::{Command, Output};
use std::{fs, ops};
use tempfile::TempDir;

const SPRINT: &str = include_str!("../stored/sprint-1.ron");

/// A folder with `sprint.ron` in it, and nothing of the game's.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("sprint.ron", SPRINT);
        desk
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self / name;
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self / name).unwrap()
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_treadwing"));
        command
            .args(words.split_whitespace())
            .current_dir(&self.0)
            .env("XDG_DATA_HOME", self.0.path());
        command
    }

    fn call(&self, words: &str) -> Output {
        self.command(words).env_remove("DISPLAY").output().unwrap()
    }

    fn json(&self, words: &str) -> serde_json::Value {
        let output = self.call(&format!("{words} --json"));
        assert!(output.status.success(), "{}", text(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// What it says, having ended with `status`.
    fn fails(&self, words: &str, status: i32) -> String {
        let output = self.call(words);
        assert_eq!(output.status.code(), Some(status), "{words}: {}", text(&output.stderr));
        assert_eq!(text(&output.stdout), "", "{words}");
        text(&output.stderr)
    }
}

impl ops::Div<&str> for &Desk {
    type Output = PathBuf;

    fn div(self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_a_windowed_command_says_so_in_a_line() {
    let desk = Desk::new();
    for words in [
        "",
        "--quality low --no-vsync --data saves",
        "play sprint.ron",
        "shot sprint.ron --tick 1 -o a.png",
    ] {
        let said = desk.fails(words, 1);
        assert!(said.lines().count() == 1 && said.contains("no display"), "{said}");
    }
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 1, "nothing is left behind");
}

#[test]
fn a_wrong_call_ends_with_2() {
    let desk = Desk::new();
    for words in [
        "fly",
        "run",
        "run sprint.ron --pilot hero",
        "run sprint.ron --pilot ace --inputs moves",
        "run sprint.ron --ticks -1",
        "shot sprint.ron --tick 9..3 -o strip",
        "shot sprint.ron --tick 1 --size 0x100 -o a.png",
        "shot sprint.ron --tick 1..2 --every 0 -o strip",
        "shot sprint.ron --tick 1..2 -o sprint.ron",
        "play sprint.ron --quality best",
    ] {
        assert!(desk.fails(words, 2).starts_with("error"), "{words}");
    }
}

#[test]
fn a_faulty_file_ends_with_1_and_is_named() {
    let desk = Desk::new();
    desk.write("bad.ron", SPRINT.replace("Reach(\"home\")", "Reach(\"hoem\")"));
    desk.write("moves", "10 0 0\n10 0 up\n");
    for (words, said) in [
        ("run bad.ron", "bad.ron:13:"),
        ("play bad.ron", "bad.ron:13:"),
        ("run 01-frist-tracks", "did you mean `01-first-tracks`?"),
        ("run sprint.ron --inputs moves", "moves:2:6"),
        ("run sprint.ron --inputs absent", "absent: there is no such file"),
        ("run sprint.ron --replay moves", "moves: it is not a Treadwing replay"),
        ("play sprint.ron --ghost moves", "moves: it is not a Treadwing replay"),
        ("run sprint.ron --trace absent/trace.csv", "cannot write absent/trace.csv"),
        ("run sprint.ron --prints .", "cannot write ."),
        ("run sprint.ron --record sprint.ron/replay", "cannot write sprint.ron/replay"),
    ] {
        let error = desk.fails(words, 1);
        assert!(error.contains(said), "{words}: {error}");
    }
}

#[test]
fn no_command_writes_over_a_file_that_it_reads() {
    let desk = Desk::new();
    desk.write(
        "hills.ron",
        r#"(format: 1, terrain: (source: Image("hills.png"), cell: 8, height: 9))"#,
    );
    desk.write("hills.png", "not even a picture yet");
    desk.write("moves", "10 0 0\n");
    for (words, spared) in [
        ("run sprint --record ./sprint.ron", "sprint.ron"),
        ("play sprint.ron --record sprint.ron", "sprint.ron"),
        ("run sprint.ron --inputs moves --trace moves", "moves"),
        ("run sprint.ron --replay moves --trace moves", "moves"),
        ("play sprint.ron --ghost moves --record moves", "moves"),
        ("map hills.ron -o hills.png", "hills.png"),
        ("shot hills.ron --tick 1 -o hills.png", "hills.png"),
    ] {
        let before = desk.read(spared);
        assert!(desk.fails(words, 2).contains(&format!("{spared} is read by")), "{words}");
        assert_eq!(desk.read(spared), before);
    }
    desk.json("run sprint.ron --ticks 1 --trace moves");
    assert!(desk.read("moves").starts_with("tick,"));
}

#[test]
fn a_checkouts_levels_replace_the_built_in_ones_but_a_stray_folders_do_not() {
    let desk = Desk::new();
    desk.write("levels/01-first-tracks.ron", SPRINT);
    assert_ne!(desk.json("run 01-first-tracks --ticks 900")["outcome"], "won");
    assert_eq!(desk.json("run levels/01-first-tracks.ron --ticks 900")["outcome"], "won");
    files::copy_in(&desk, "assets");
    assert_eq!(desk.json("run 01-first-tracks --ticks 900")["outcome"], "won");
}
