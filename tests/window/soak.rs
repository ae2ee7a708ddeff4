//! One process through every level, again and again, with its memory watched.
//! `SOAK_MINUTES` sets how long; the default is the fewest rounds that can show growth.

use crate::screen::{Game, Screen};
use crate::{FIRST, checkout};
use std::fs;
use std::path::Path;
use std::time::Instant;
use treadwing::content::Campaign;
use treadwing::data::Bundle;
use treadwing::sim::TICKS_PER_SECOND;

const FEWEST_ROUNDS: usize = 4;
/// Megabytes by which rounds may differ with no leak.
const SLACK: f32 = 6.0;
const SIZES: [[u32; 2]; 3] = [[480, 270], [240, 400], [320, 240]];

#[test]
#[ignore = "needs a display"]
fn memory_stays_flat_through_levels_restarts_resizes_and_reloads() {
    let minutes = std::env::var("SOAK_MINUTES").map_or(0.0, |minutes| minutes.parse().unwrap());
    // A long soak stays in each level for long enough to land, dig and lay prints.
    let flight = if minutes > 0.0 { 4 * TICKS_PER_SECOND } else { 1 };
    let (screen, folder) = (Screen::new(), checkout());
    // `auto` would change what is held part of the way through.
    let mut game = screen.launch(folder.path(), "--quality high");
    game.shows("Title").click("Play").shows("Playing");

    let (started, mut megabytes) = (Instant::now(), Vec::new());
    while megabytes.len() < FEWEST_ROUNDS || started.elapsed().as_secs_f32() < minutes * 60.0 {
        // Memory depends on the window's size, so every round must end at the same one.
        let mut sizes = SIZES.into_iter().cycle();
        for level in (0..Campaign::load(&Bundle::default()).unwrap().levels.len()).rev() {
            game.resize(sizes.next().unwrap());
            visit(&mut game, level, flight as f32);
        }
        edit_terrain(&mut game, &folder.path().join(FIRST), megabytes.len());
        megabytes.push(game.resident_megabytes());
        println!("{:.0?}: {:.1} MB", started.elapsed(), megabytes[megabytes.len() - 1]);
    }
    game.xdotool("key Escape").shows("Pause").click("Title");
    game.shows("Title").click("Quit").ends_well();

    // The first quarter is warm-up. A leak lifts every late round above every early one.
    let quarter = megabytes.len() / 4;
    let early = megabytes[quarter..2 * quarter].iter().copied().fold(0.0, f32::max);
    let late = megabytes[megabytes.len() - quarter..].iter().copied().fold(f32::MAX, f32::min);
    assert!(late < early + SLACK, "memory keeps growing: {megabytes:.1?} MB");
}

/// Chooses a level from the menus, dives with the guns firing, and restarts.
fn visit(game: &mut Game, level: usize, ticks: f32) {
    game.xdotool("key Escape").shows("Pause").click("Levels").shows("Levels");
    let card = format!("Level({level})");
    while !game.state.buttons().any(|(name, _)| name == card) {
        let before = game.state.0["buttons"].clone();
        let pagers = game.state.buttons().filter(|(name, _)| name.starts_with("ShowLevel"));
        let next = pagers.last().unwrap().0.to_owned();
        game.click(&next).until(|state| !state.is("buttons", &before)).shows("Levels");
    }
    game.click(&card).shows("Playing");
    assert!(
        game.state.is("level", &Campaign::load(&Bundle::default()).unwrap().levels[level].name)
    );
    game.xdotool("keydown Down keydown space");
    game.until(|state| state.number("tick") >= ticks / 2.0).xdotool("keyup Down");
    game.until(|state| state.number("tick") >= ticks || !state.is("outcome", "Running"));
    game.xdotool("keyup space key Escape").shows("Pause").click("Restart").shows("Playing");
}

/// Saves the level with a new peak and then without it, each time after a broken save.
fn edit_terrain(game: &mut Game, file: &Path, round: usize) {
    let original = fs::read_to_string(file).unwrap();
    let peak =
        format!("features: [Peak(at: (500, 3500), radius: 200, height: {}),", 50 + round % 100);
    let edited = original.replacen("features: [", &peak, 1);
    assert!(edited != original);
    for whole in [edited, original] {
        fs::write(file, &whole.as_bytes()[..whole.len() / 2]).unwrap();
        game.until(|state| state.is("faulty", "true"));
        fs::write(file, whole).unwrap();
        game.until(|state| state.is("faulty", "false") && state.is("tampered", "true"));
    }
}
