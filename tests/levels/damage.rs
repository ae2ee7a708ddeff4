//! Damages good RON in ways that mostly leave it good RON. The fuzzer in `fuzz/` uses it too.

use rand::Rng;
use rand::seq::IteratorRandom;
use std::sync::LazyLock;
use treadwing::data::{Bundle, Files};

const NUMBERS: &str = "0 -0.0 1e-30 0.001 0.1 0.5 1 -1 2 3 8 45 64 90 -90 100 180 200 360 499 \
    600 720 999 3600 9999 -9999 50000 99999 -99999 9999999 -9999999 4000000000 NaN";
const MARKS: [&str; 12] = ["", "(", ")", "]", ",", "\"", "/*", "é", "..", "'", "r#", "()"];
const SCHEMA: &str = concat!(
    include_str!("../../src/level/schema/goals.rs"),
    include_str!("../../src/level/schema/mod.rs"),
    include_str!("../../src/level/schema/paths.rs"),
    include_str!("../../src/level/schema/terrain.rs"),
    include_str!("../../src/level/schema/things.rs"),
    include_str!("../../src/level/schema/tunnel.rs"),
);

/// The built-in levels and the manual, to take lines from.
static DONORS: LazyLock<String> = LazyLock::new(|| {
    let levels = Bundle::playable().into_iter().map(built_in_text);
    levels.chain([include_str!("../../docs/levels.md").to_owned()]).collect()
});

pub fn built_in_text(path: &str) -> String {
    String::from_utf8(Bundle::default().read(path, u64::MAX).unwrap().to_vec()).unwrap()
}

/// None if the text has nothing that the chosen damage could be done to.
pub fn damaged(text: &str, random: &mut impl Rng) -> Option<String> {
    let extreme = NUMBERS.split(' ').choose(random)?;
    let (old, new) = match random.random_range(0..20) {
        0..6 => (numbers(text).choose(random)?, extreme.to_owned()),
        6..8 => (numbers(text).choose(random)?, numbers(text).choose(random)?.to_owned()),
        8..10 => (names(text).choose(random)?, names(text).choose(random)?.to_owned()),
        10 => (kinds(text).choose(random)?, kinds(SCHEMA).choose(random)?.to_owned()),
        11 => (text.matches(|_| true).choose(random)?, MARKS.iter().choose(random)?.to_string()),
        12 => (lines(text).choose(random)?, String::new()),
        13 => lines(text).choose(random).map(|line| (line, line.repeat(2)))?,
        14..17 => {
            let field = fields(text).choose(random)?;
            (field, format!("{}: {extreme}, {field}", sibling(field, random)?))
        }
        _ => {
            let line = lines(text).choose(random)?;
            (line, spliced(line, text, random)? + line)
        }
    };
    let start = old.as_ptr().addr() - text.as_ptr().addr();
    Some([&text[..start], &new, &text[start + old.len()..]].concat())
}

/// A field that the schema allows in the same bracket as `field`.
fn sibling(field: &str, random: &mut impl Rng) -> Option<&'static str> {
    let brackets = SCHEMA.split(['{', '}']).filter(|all| fields(all).any(|one| one == field));
    fields(brackets.choose(random)?).filter(|&one| one != field).choose(random)
}

/// Another level's line, from after one that starts as `line` does, with `text`'s names in it.
fn spliced(line: &str, text: &str, random: &mut impl Rng) -> Option<String> {
    let start = |line| kinds(line).next();
    let pairs = lines(&DONORS).zip(lines(&DONORS).skip(1));
    let (_, donor) = pairs.filter(|(before, _)| start(before) == start(line)).choose(random)?;
    let mut parts: Vec<_> = donor.split('"').collect();
    let is_declaration = donor.trim_start().starts_with('"');
    for name in parts.iter_mut().skip(if is_declaration { 3 } else { 1 }).step_by(2) {
        *name = names(text).choose(random)?;
    }
    Some(parts.join("\""))
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !matches!(letter, '-' | '.' | '0'..='9'))
        .filter(|number| number.contains(char::is_numeric))
}

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').skip(1).step_by(2)
}

fn kinds(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| word.starts_with(char::is_uppercase))
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '(']).filter_map(|word| word.strip_suffix(':'))
}

/// Those that can be put in or taken out without unbalancing the brackets.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('\n').filter(|line| line.ends_with("),\n") && line.contains('('))
}
