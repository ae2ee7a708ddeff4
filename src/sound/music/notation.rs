//! How a tune is written down.
//!
//! A line is bars between `|`, repeated to the length of the chords. A bar's marks share it evenly.
//!
//! | Mark | Means |
//! |---|---|
//! | `F#5`, `Bb4` | that note |
//! | `1` `2` `3` | the chord's root, third and fifth; `4` to `9` are the same in the octaves above |
//! | `*` | the whole chord |
//! | `x` | a drum beat |
//! | `-` and `.` | hold, and rest |

use super::instruments::Instrument;

pub const STEPS_IN_BAR: usize = 16;

pub struct Sheet {
    pub beats_per_minute: f32,
    /// The note that gems and fanfares start from.
    pub tonic: &'static str,
    /// One a bar: a root, with `m` if it is minor.
    pub chords: &'static str,
    pub parts: &'static [Part],
}

pub struct Part {
    /// The multiplier at which it joins.
    pub from: u8,
    pub instrument: &'static Instrument,
    pub line: &'static str,
}

pub struct Written {
    pub from: u8,
    pub instrument: &'static Instrument,
    pub key: i32,
    pub steps: usize,
}

/// A sheet, as the notes that start on each step.
pub struct Score {
    pub tonic: i32,
    pub step_seconds: f32,
    pub steps: Vec<Vec<Written>>,
}

impl Score {
    pub fn read(sheet: &Sheet) -> Self {
        let chords: Vec<_> = sheet.chords.split_whitespace().map(chord).collect();
        let mut steps: Vec<Vec<Written>> = Vec::new();
        steps.resize_with(chords.len() * STEPS_IN_BAR, Vec::new);
        for &Part { from, instrument, line } in sheet.parts {
            let marks = marks(line, chords.len());
            for (index, &(step, mark)) in marks.iter().enumerate() {
                let next = marks[index + 1..].iter().find(|(_, mark)| *mark != "-");
                let length = next.map_or(steps.len(), |(step, _)| *step) - step;
                let keys = keys(mark, chords[step / STEPS_IN_BAR]).into_iter();
                steps[step].extend(keys.map(|key| Written {
                    from,
                    instrument,
                    key,
                    steps: length,
                }));
            }
        }
        let step_seconds = 60.0 / sheet.beats_per_minute / 4.0;
        Self { tonic: key(sheet.tonic), step_seconds, steps }
    }

    /// A dotted quaver, which falls between the tune's own notes.
    pub fn echo_seconds(&self) -> f32 {
        3.0 * self.step_seconds
    }
}

/// Each mark of the first `bars`, with its step.
fn marks(line: &str, bars: usize) -> Vec<(usize, &str)> {
    let mut all = Vec::new();
    for (bar, text) in line.split('|').cycle().take(bars).enumerate() {
        let count = text.split_whitespace().count();
        assert!(STEPS_IN_BAR.is_multiple_of(count), "the marks of `{text}` do not divide a bar");
        let steps = (bar * STEPS_IN_BAR..).step_by(STEPS_IN_BAR / count);
        all.extend(steps.zip(text.split_whitespace()));
    }
    all
}

fn keys(mark: &str, chord: [i32; 3]) -> Vec<i32> {
    match (mark, mark.parse::<usize>()) {
        ("-" | ".", _) => vec![],
        ("*", _) => chord.to_vec(),
        ("x", _) => vec![chord[0]],
        (_, Ok(number)) => vec![chord[(number - 1) % 3] + 12 * ((number as i32 - 1) / 3)],
        (_, Err(_)) => vec![key(mark)],
    }
}

/// The root lies from the F below middle C to the E above it.
fn chord(name: &str) -> [i32; 3] {
    let (root, third) = name.strip_suffix('m').map_or((name, 4), |root| (root, 3));
    let root = 53 + (above_c(root) - 5).rem_euclid(12);
    [root, root + third, root + 7]
}

fn key(note: &str) -> i32 {
    let (name, octave) = note.split_at(note.len() - 1);
    above_c(name) + 12 * (1 + octave.parse::<i32>().expect("a note ends with its octave"))
}

fn above_c(name: &str) -> i32 {
    let letter = "C D EF G A B".find(&name[..1]).expect("a note starts with a letter from A to G");
    letter as i32 + i32::from(name.ends_with('#')) - i32::from(name.ends_with('b'))
}

#[cfg(test)]
mod tests {
    use super::super::{PENTATONIC, tunes};
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn notes_and_chords_have_their_midi_numbers() {
        assert_eq!(["A4", "C4", "F#5", "Bb3"].map(key), [69, 60, 78, 58]);
        assert_eq!(["Am", "E"].map(chord), [[57, 60, 64], [64, 68, 71]]);
        assert_eq!(keys("5", chord("Am")), [72]);
    }

    #[test]
    fn each_tune_and_its_gems_keep_to_one_scale() {
        for score in tunes::ALL.map(Score::read) {
            let notes = score.steps.iter().flatten().map(|note| note.key);
            let gems = PENTATONIC.map(|degree| score.tonic + degree);
            let scale: BTreeSet<_> = notes.chain(gems).map(|key| key % 12).collect();
            assert_eq!(scale.len(), 7, "{scale:?}");
        }
    }
}
