//! Reading `assets/tunes.ron`, and finding a level's tune in it.

use crate::{MUSIC_ONLY, TestMixer};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::sync::Arc;
use treadwing::content::Tune;
use treadwing::data::Bundle;
use treadwing::level::Loader;

const MINE: &str = r#"{ "Mine": (
    tempo: 120, tonic: "A4",
    parts: [(speed: 0, instrument: Glass, phrase: "lead")],
    sections: [
        (chords: "Am E", phrases: { "lead": "F#5 - Bb3 . | 5 *" }),
        (chords: "C", phrases: { "lead": "C4" }),
        (chords: "G"),
    ],
) }"#;

fn load(tunes: &str, name: &str) -> Result<Arc<Tune>, String> {
    // The worlds name the built-in tunes, so those follow the test's own.
    let (_, built_in) = include_str!("../../assets/tunes.ron").split_once('{').unwrap();
    let tunes = format!("{},{built_in}", tunes.strip_suffix('}').unwrap());
    let level = format!("(format: 1, terrain: (source: Flat()), palette: (tune: {name}))");
    let files = Bundle::default().with("assets/tunes.ron", tunes).with("a.ron", level);
    let loaded = Loader::default().load(&files, "a.ron").map_err(|error| error.to_string())?;
    Ok(loaded.level.tune.clone().unwrap())
}

#[test]
fn a_new_tune_is_found_by_name_and_has_the_notes_that_were_written() {
    let tune = load(MINE, "Mine").unwrap();
    let notes_at = |step| tune.notes_at(step).map(move |(_, key, steps)| (step, key, steps));
    let notes: Vec<_> = (0..tune.steps()).flat_map(notes_at).collect();
    let first = [(0, 78, 8), (8, 58, 4), (16, 80, 8), (24, 64, 8), (24, 68, 8), (24, 71, 8)];
    assert_eq!(notes[..6], first);
    assert_eq!(notes[6..], [(32, 60, 16), (48, 78, 8), (56, 58, 4)]);
    assert_eq!((tune.tonic.0, tune.steps(), tune.step_seconds()), (69, 64, 0.125));
}

#[test]
fn an_unknown_tune_is_an_error_where_it_is_named() {
    let error = load(MINE, "Mime").unwrap_err();
    assert!(error.contains("no tune named `Mime`; did you mean `Mine`?"), "{error}");
    assert!(error.contains("a.ron:1:56"), "{error}");
}

#[test]
fn each_fault_in_a_tune_is_one_error_at_its_line() {
    let long = "C4 | ".repeat(64) + "C4";
    let many = r#"(chords: "G"),"#.repeat(63);
    for (old, new, line, message) in [
        ("120", "0", 2, "from 60 to 240"),
        ("A4", "A9", 2, "not `A9`"),
        ("Glass", "Gloss", 3, "did you mean `Glass`"),
        (r#"phrase: "lead""#, r#"phrase: "bass""#, 3, "no phrase named `bass`"),
        (r#""lead": "C4""#, r#""leed": "C4""#, 6, "no phrase named `leed`"),
        ("Am E", "Am H", 5, "not `H`"),
        ("Am E", "", 5, "1 to 64 bars"),
        ("5 *", "5 * *", 5, "bar 2 has 3 symbols"),
        ("5 *", "", 5, "bar 2 has 0 symbols"),
        ("5 *", "0 é", 5, "bar 2: a note is written"),
        ("C4", &long, 6, "1 to 64 bars"),
        (r#"(chords: "G"),"#, &many, 1, "1 to 64 sections"),
    ] {
        let error = load(&MINE.replace(old, new), "Mine").unwrap_err();
        assert!(
            error.contains(message) && error.contains(&format!("tunes.ron:{line}:")),
            "{error}"
        );
        assert_eq!(error.matches("error:").count(), 1, "{error}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn any_phrase_is_refused_or_plays(
        phrase in r"(([A-G][#b]?[07]|[-19x*.]) ){4}([|é]|)(([A-H][#b]?[08]|[-09x*.]) ){0,2}",
        chord in "[A-G][#b]?m?",
    ) {
        let text = MINE.replace("F#5 - Bb3 . | 5 *", &phrase).replace("Am", &chord);
        if let Ok(tune) = load(&text.replace("120", "240"), "Mine") {
            let mut test = TestMixer::new("Dunes", MUSIC_ONLY);
            test.sound.set_tune(&tune);
            prop_assert!(test.record(2.0).peak() < -1.0);
        }
    }
}
