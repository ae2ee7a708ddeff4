//! Prepares what is embedded in the game.

use std::{env, error::Error, fs, path::Path};

/// Latin, Greek and Cyrillic as they are written today, and punctuation. The whole font would be
/// a sixth of the web download.
const CHARACTERS: [(char, char); 6] =
    [(' ', 'ſ'), ('Ș', 'ț'), ('Ά', 'ώ'), ('Ѐ', 'џ'), ('Ґ', 'ґ'), ('–', '−')];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");

    let font = font_subset::Font::opentype(epaint_default_fonts::UBUNTU_LIGHT)?;
    let wanted = CHARACTERS.into_iter().flat_map(|(first, last)| first..=last);
    let subset = font.subset(&wanted.filter(|&wanted| font.contains_char(wanted)).collect())?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("font.ttf"), subset.to_opentype())?)
}
