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
    let mut bytes = subset.to_opentype();
    zero_hinting(&mut bytes).ok_or("the font has no TrueType outlines")?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("font.ttf"), bytes)?)
}

/// fontdue ignores hinting instructions, which are 30 kB of the web download. Zeros compress to
/// almost nothing, and leave every offset valid.
fn zero_hinting(font: &mut [u8]) -> Option<()> {
    let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let table = |tag: &[u8]| {
        let mut records = font[12..].chunks(16).take(number(&font[4..6]));
        let record = records.find(|record| record.starts_with(tag))?;
        Some(number(&record[8..12])..number(&record[8..12]) + number(&record[12..16]))
    };
    let (glyphs, has_long_offsets) = (table(b"glyf")?.start, font[table(b"head")?][51] == 1);
    let (width, scale) = if has_long_offsets { (4, 1) } else { (2, 2) };
    let offsets = font[table(b"loca")?].chunks(width).map(|it| glyphs + scale * number(it));
    for glyph in offsets.collect::<Vec<_>>().windows(2) {
        let glyph = &mut font[glyph[0]..glyph[1]];
        // A composite glyph has a negative number of contours, and few instructions.
        if let Some(contours @ 1..0x8000) = glyph.get(..2).map(number) {
            let (length, instructions) = glyph[10 + 2 * contours..].split_at_mut(2);
            instructions[..number(length)].fill(0);
        }
    }
    Some(())
}
