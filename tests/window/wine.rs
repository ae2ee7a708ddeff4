//! The Windows archive, under Wine. `.ci/windows` unpacks it, and names its folder in `TREADWING_WINDOWS`.

use crate::screen::Screen;
use crate::speaker::Speaker;
use crate::{FIRST, SPRINT, checkout};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn program(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("TREADWING_WINDOWS").expect("run .ci/windows")).join(name)
}

/// Wine's server keeps the display and the sound server that it first saw, so each test ends its own.
struct Wine(Screen);

impl Wine {
    fn command(&self, name: &str, words: &str) -> Command {
        let mut command = self.0.command("wine", "");
        command.arg(program(name)).args(words.split_whitespace());
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.0.command("wineserver", "--kill").status().ok();
    }
}

#[test]
#[ignore = "needs Wine"]
fn commands_print_what_they_do_on_linux_and_only_the_com_file_opens_a_console() {
    const RUN: &str = "run 03-the-needle --pilot ace --json";
    let wine = Wine(Screen::new());
    let summary = |mut command: Command| {
        let report: serde_json::Value =
            serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        ["outcome", "digest"].map(|field| report[field].as_str().unwrap().to_owned())
    };
    let linux = summary(wine.0.command(env!("CARGO_BIN_EXE_treadwing"), RUN));
    assert_eq!(linux[0], "won");
    // The PE header's subsystem is 2 for a windowed program, and 3 for a console one.
    for (name, subsystem) in [("treadwing.exe", 2), ("treadwing.com", 3)] {
        assert_eq!(summary(wine.command(name, RUN)), linux);
        let failed = wine.command(name, "check missing.ron").output().unwrap();
        assert_eq!(failed.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&failed.stderr).contains("missing.ron"));
        let bytes = fs::read(program(name)).unwrap();
        assert_eq!(bytes[usize::from(bytes[0x3c]) + 0x5c], subsystem);
    }
}

#[test]
#[ignore = "needs Wine"]
fn it_plays_by_keys_with_sound_and_keeps_a_record_in_a_folder_of_any_name() {
    let (wine, files) = (Wine(Screen::new()), checkout());
    fs::write(files.path().join(FIRST), SPRINT).unwrap();
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("Jörð 游戏");
    fs::rename(files.path(), &folder).unwrap();
    // Small, to be quick to draw.
    fs::create_dir(folder.join("сохранения")).unwrap();
    fs::write(folder.join("сохранения/window.ron"), "(format: 1, size: (640, 360))").unwrap();
    let launch = || {
        let mut command = wine.command("treadwing.exe", "--data сохранения");
        command.current_dir(&folder);
        let mut game = wine.0.open(command);
        game.xdotool("mousemove 320 300 search --onlyvisible --name Treadwing windowfocus --sync");
        game
    };
    let speaker = Speaker::plug_in(&wine.0);
    let mut game = launch();
    // The build is not optimised, so its mixer may fall behind.
    speaker.hears_sound(900);
    game.shows("Title").xdotool("key Return").shows("Playing");
    assert!(game.state.is("ghost", "false"));
    game.xdotool("keydown a").until(|state| state.is("stick_x", "-127"));
    game.xdotool("keyup a key r").shows("Results").xdotool("key Escape").shows("Title");
    game.xdotool("key Up Return").ends_well();
    assert!(folder.join("сохранения/save.ron").is_file());

    let mut game = launch();
    game.shows("Title").click("Play").shows("Playing");
    assert!(game.state.is("ghost", "true") && game.state.is("medal", "Bronze"), "{:?}", game.state);
}
