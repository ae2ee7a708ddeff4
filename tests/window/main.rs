//! The real window, played with xdotool. Each test starts an Xvfb of its own.
#![cfg(target_os = "linux")]

mod desktop;
mod screen;
mod soak;
mod speaker;
mod wine;

use screen::Screen;
use std::fs;
use std::process::Command;
use tempfile::TempDir;
use treadwing::app::profile::{RecordKey, Save};

const SPRINT: &str = include_str!("../stored/sprint-1.ron");
const FIRST: &str = "levels/01-first-tracks.ron";

/// A copy of the game's files, which a game that is launched there reads in place of its own.
fn checkout() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut copy = Command::new("cp");
    copy.args(["-r", "levels", "assets"])
        .arg(folder.path())
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    assert!(copy.status().unwrap().success());
    folder
}

#[test]
#[ignore = "needs a display"]
fn enter_starts_the_first_level_and_the_craft_answers_the_keys_in_any_layout() {
    let (screen, folder) = (Screen::new(), tempfile::tempdir().unwrap());
    let mut game = screen.launch(folder.path(), "");
    game.shows("Title").xdotool("key Return").shows("Playing");
    assert!(game.state.is("level", "01-first-tracks"));
    for layout in ["us", "fr", "ru"] {
        screen.call("setxkbmap", layout);
        for (key, direction) in [("Right", 1.0), ("Left", -1.0)] {
            let heading = game.until(|state| state.is("stick_x", "0")).state.number("heading");
            let turned = |now: f32| ((now - heading) * direction + 180.0).rem_euclid(360.0) - 180.0;
            game.xdotool(&format!("keydown {key}"))
                .until(|state| turned(state.number("heading")) > 20.0);
            game.xdotool(&format!("keyup {key}"));
        }
        game.xdotool("keydown space")
            .until(|state| state.is("fire", "true"))
            .xdotool("keyup space");
        let tick = game.xdotool("key Escape").shows("Pause").state.number("tick");
        game.click("Restart").until(|state| state.number("tick") < tick);
    }
    let height = game.state.number("y");
    game.xdotool("keydown Up").until(|state| state.number("y") > height + 20.0);
}

#[test]
#[ignore = "needs a display"]
fn the_medal_the_settings_and_the_ghost_are_there_at_the_next_launch() {
    let (screen, folder) = (Screen::new(), checkout());
    fs::write(folder.path().join(FIRST), SPRINT).unwrap();
    let mut game = screen.launch(folder.path(), "");
    game.shows("Title").xdotool("key Return").shows("Playing");
    assert!(game.state.is("ghost", "false"));
    game.xdotool("key Escape").shows("Pause").xdotool("key Down Down Return Escape");
    game.shows("Results").xdotool("key Escape").shows("Title").click("Quit").ends_well();

    let mut game = screen.launch(folder.path(), "");
    game.shows("Title").click("Levels").shows("Levels").click("Level(0)").shows("Playing");
    assert!(game.state.is("ghost", "true") && game.state.is("medal", "Bronze"), "{:?}", game.state);
    game.xdotool("keydown Down").until(|state| state.is("stick_y", "127"));
    let save = Save::parse(&fs::read(folder.path().join("saves/save.ron")).unwrap()).unwrap();
    let real = RecordKey { level: "01-first-tracks".into(), version: 0, assist: false };
    assert_eq!(save.records.best(&real), None, "a changed copy has a record of its own");
}

#[test]
#[ignore = "needs a display"]
fn the_mouse_steers_until_the_window_loses_focus() {
    let (screen, folder) = (Screen::new(), checkout());
    fs::create_dir(folder.path().join("saves")).unwrap();
    let save = "(format: 1, settings: (mouse_steering: true))";
    fs::write(folder.path().join("saves/save.ron"), save).unwrap();
    let mut game = screen.launch(folder.path(), "play quiet-tunnel");
    game.until(|state| state.is("grabbed", "true") && state.is("stick_x", "0"));
    game.xdotool(&"mousemove_relative -- -20 0 ".repeat(8))
        .until(|state| state.number("stick_x") < -20.0);
    game.xdotool("search --name Treadwing windowfocus --sync keydown Up")
        .until(|state| state.is("stick_y", "127"));
    game.xdotool("search --maxdepth 0 --name .* windowfocus").shows("Pause");
    assert!(game.state.is("grabbed", "false"));
    game.xdotool("keyup Up").click("Back").shows("Playing").until(|state| state.is("stick_y", "0"));
    assert!(game.state.is("stick_x", "0"), "resuming does not jerk");
}

#[test]
#[ignore = "needs a display"]
fn play_reloads_on_save_survives_a_fault_and_records_what_was_flown() {
    let (screen, folder) = (Screen::new(), checkout());
    let level = folder.path().join("my.ron");
    fs::write(&level, SPRINT.replace("(600, 1000)", "(200, 1500)")).unwrap();
    let mut game = screen.launch(folder.path(), "play my.ron --record run.replay");
    game.xdotool("key F2 F3");
    let models = folder.path().join("assets/models.ron");
    for (file, mended) in [(&models, fs::read_to_string(&models).unwrap()), (&level, SPRINT.into())]
    {
        fs::write(file, "(format: 1,").unwrap();
        game.until(|state| state.is("faulty", "true"));
        fs::write(file, mended).unwrap();
        game.until(|state| state.is("faulty", "false"));
    }
    game.until(|state| state.is("tampered", "true"));
    let ticks = game.xdotool("key r").shows("Results").state.number("tick");
    game.click("Quit").ends_well();

    let mut replay = Command::new(env!("CARGO_BIN_EXE_treadwing"));
    let replayed = replay
        .args(["run", "my.ron", "--replay", "run.replay"])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&replayed.stdout).starts_with(&format!("won after {ticks} ticks"))
    );
    assert!(replayed.stderr.is_empty());
}
