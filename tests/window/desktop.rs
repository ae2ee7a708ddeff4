//! Keyboard layouts, modifier keys, full screen and the window's size.

use crate::screen::{Game, Screen};

/// X11's codes for the keys at W, A and D on a US keyboard, and where each puts the stick.
const STEERING: [(&str, &str, &str); 3] =
    [("25", "stick_y", "127"), ("38", "stick_x", "-127"), ("40", "stick_x", "127")];

fn play<'screen>(screen: &'screen Screen, folder: &std::path::Path) -> Game<'screen> {
    let mut game = screen.launch(folder, "play 01-first-tracks");
    game.shows("Playing");
    game
}

impl Game<'_> {
    fn pushes(&mut self, key: &str, axis: &str, value: &str) {
        self.xdotool(&format!("keydown {key}")).until(|state| state.is(axis, value));
        self.xdotool(&format!("keyup {key}")).until(|state| state.is(axis, "0"));
    }
}

#[test]
#[ignore = "needs a display"]
fn keys_go_by_position_and_are_named_by_the_active_layout() {
    let (screen, folder) = (Screen::new(), tempfile::tempdir().unwrap());
    let mut game = play(&screen, folder.path());
    for (layouts, name) in [("ru,us", "W"), ("fr,us", "Z"), ("us,fr", "W")] {
        screen.call("setxkbmap", layouts);
        for (code, axis, value) in STEERING {
            game.pushes(code, axis, value);
        }
        assert!(game.state.is("up_key", name), "{layouts}: {:?}", game.state);
    }
    // xdotool makes the second layout active to type this.
    screen.call("setxkbmap", "ru,us");
    game.pushes("a", "stick_x", "-127");
}

#[test]
#[ignore = "needs a display"]
fn boost_lasts_until_both_shifts_are_up() {
    let (screen, folder) = (Screen::new(), tempfile::tempdir().unwrap());
    let mut game = play(&screen, folder.path());
    game.xdotool("keydown 50 keydown 62 keyup 50 keydown Left");
    assert!(game.until(|state| state.is("stick_x", "-127")).state.is("boost", "true"));
    game.xdotool("keyup 62").until(|state| state.is("boost", "false"));
}

#[test]
#[ignore = "needs a display and a window manager"]
fn every_tap_of_f11_or_alt_enter_changes_full_screen_and_the_size_is_kept() {
    let (screen, folder) = (Screen::new(), tempfile::tempdir().unwrap());
    let _manager = screen.start("openbox", "");
    screen.call_when_ready("xdotool", "get_num_desktops");
    let mut game = screen.launch(folder.path(), "");
    game.shows("Title").resize([700, 400]);
    for key in ["F11", "F11", "alt+Return"] {
        for (is_on, size) in [("true", "1280x720"), ("false", "700x400")] {
            // The window is unmapped for a moment whenever full screen changes.
            let activate = "search --onlyvisible --name Treadwing windowactivate --sync";
            screen.call_when_ready("xdotool", activate);
            game.xdotool(&format!("key {key}"));
            game.until(|state| state.is("full_screen", is_on) && state.is("size", size));
            assert!(game.state.is("screen", "Title"));
        }
    }
    game.xdotool("key alt+F4").ends_well();
    screen.open(screen.game(folder.path(), "")).until(|state| state.is("size", "700x400"));
}
