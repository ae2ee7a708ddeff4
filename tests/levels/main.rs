//! Level files: what they mean, and what is said when they are wrong.

mod building;
mod commands;
mod content;
mod damage;
mod docs;
mod fields;
mod generated;
mod goals;
mod heightmaps;
mod limits;
mod meaning;
mod mutation;
mod reloading;
mod swells;
mod trial;
mod typing;
mod worlds;

use std::sync::Arc;
use treadwing::data::{Bundle, Problems};
use treadwing::level::{Level, Loaded, Loader};

const FLAT: &str = "terrain: (source: Flat(size: (1000, 1000)))";

/// A flat level with these fields, which start on its second line.
fn flat(fields: &str) -> String {
    format!("(format: 1, {FLAT},\n{fields}\n)")
}

fn load_with(files: Bundle, text: impl AsRef<[u8]>) -> Result<Loaded, Problems> {
    Loader::default().load(&files.with("level.ron", text), "level.ron")
}

/// A level that must load with no warning.
#[track_caller]
fn clean_with(files: Bundle, text: impl AsRef<[u8]>) -> Arc<Level> {
    let loaded = load_with(files, text).unwrap();
    assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    loaded.level
}

#[track_caller]
fn clean(text: impl AsRef<[u8]>) -> Arc<Level> {
    clean_with(Bundle::default(), text)
}

#[track_caller]
fn errors_with(files: Bundle, text: impl AsRef<[u8]>) -> Problems {
    load_with(files, text).err().expect("the level should be refused")
}

#[track_caller]
fn assert_says(problems: &Problems, words: &[&str]) {
    let said = problems.to_string();
    for word in words {
        assert!(said.contains(word), "{word:?} is not in:\n{said}");
    }
}

fn count(problems: &Problems, severity: &str) -> usize {
    problems.to_string().lines().filter(|line| line.starts_with(severity)).count()
}

/// `level.ron:line:column` for the first `culprit` in `text`.
fn place_of(text: &str, culprit: &str) -> String {
    let before = &text[..text.find(culprit).expect("the culprit is in the text")];
    let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
    format!("level.ron:{}:{column}\n", before.matches('\n').count() + 1)
}

/// The text has just one error, which points at `culprit` and says `words`.
#[track_caller]
fn assert_error(text: &str, culprit: &str, words: &str) {
    let problems = errors_with(Bundle::default(), text);
    assert_says(&problems, &[&place_of(text, culprit), words]);
    assert_eq!(count(&problems, "error"), 1, "{problems}");
}

/// The text loads with just one warning, which points at `culprit` and says `words`.
#[track_caller]
fn assert_warning(text: &str, culprit: &str, words: &str) {
    let warnings = load_with(Bundle::default(), text).unwrap().warnings;
    assert_says(&warnings, &[&place_of(text, culprit), words]);
    assert_eq!(count(&warnings, "warning"), 1, "{warnings}");
}

#[test]
fn every_built_in_level_loads_with_no_warning() {
    assert!(Bundle::playable().contains(&"levels/examples/sampler.ron"));
    for path in Bundle::playable() {
        let loaded = Loader::default().load(&Bundle::default(), path).unwrap();
        assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    }
}
