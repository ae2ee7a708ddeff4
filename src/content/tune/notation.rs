//! Parses the notes, chords and phrases of a tune. docs/sound.md describes the notation.

use serde::Deserialize;
use std::ops::Range;

pub const STEPS_IN_BAR: usize = 16;
const MAX_BARS: usize = 64;

/// Written like `"F#5"`. 69 is the A at 440 Hz.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct MidiKey(pub i32);

/// One triad for each bar, as MIDI keys.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Progression(Vec<[u8; 3]>);

/// Some bars for one part, which repeat to fill a section.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Phrase {
    notes: Vec<PhraseNote>,
    steps: usize,
}

/// Plays a fixed key, or some tones of the bar's chord. A rest plays neither.
#[derive(Debug, PartialEq)]
struct PhraseNote {
    start: u16,
    steps: u16,
    key: Option<u8>,
    /// 0 is the root, and 3 is the root an octave higher.
    chord_tones: Range<u8>,
}

impl Progression {
    pub fn steps(&self) -> usize {
        self.0.len() * STEPS_IN_BAR
    }
}

impl Phrase {
    /// The key and length of each note that starts at this step of a section.
    pub fn notes_at(&self, step: usize, chords: &Progression) -> impl Iterator<Item = (i32, u16)> {
        let chord = chords.0[step / STEPS_IN_BAR];
        let found = self.notes.binary_search_by_key(&(step % self.steps), |note| note.start.into());
        found.into_iter().map(|index| &self.notes[index]).flat_map(move |note| {
            let key_of = move |tone: u8| chord[usize::from(tone % 3)] + 12 * (tone / 3);
            let keys = note.chord_tones.clone().map(key_of).chain(note.key);
            keys.map(|key| (key.into(), note.steps))
        })
    }
}

impl TryFrom<String> for Phrase {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let steps = bar_count(text.split('|'))? * STEPS_IN_BAR;
        let mut notes: Vec<PhraseNote> = Vec::new();
        for (index, bar) in text.split('|').enumerate() {
            let (number, count) = (index + 1, bar.split_whitespace().count());
            if !STEPS_IN_BAR.is_multiple_of(count) {
                return Err(format!(
                    "bar {number} has {count} symbols, and needs 1, 2, 4, 8 or 16"
                ));
            }
            let steps = (STEPS_IN_BAR / count) as u16;
            let starts = ((index * STEPS_IN_BAR) as u16..).step_by(steps.into());
            for (start, symbol) in starts.zip(bar.split_whitespace()) {
                let (key, chord_tones) = match symbol.as_bytes() {
                    b"-" if !notes.is_empty() => {
                        notes.last_mut().into_iter().for_each(|held| held.steps += steps);
                        continue;
                    }
                    b"." | b"-" => (None, 0..0),
                    b"x" => (None, 0..1),
                    b"*" => (None, 0..3),
                    &[digit @ b'1'..=b'9'] => (None, digit - b'1'..digit - b'0'),
                    _ => (Some(key(symbol).map_err(|why| format!("bar {number}: {why}"))?), 0..0),
                };
                notes.push(PhraseNote { start, steps, key, chord_tones });
            }
        }
        Ok(Self { notes, steps })
    }
}

impl TryFrom<String> for Progression {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        bar_count(text.split_whitespace())?;
        let triad = |name: &str| {
            let (root, third) = name.strip_suffix('m').map_or((name, 4), |root| (root, 3));
            let root = key(&format!("{root}4"))
                .map_err(|_| format!("a chord is written like `Bb` or `F#m`, not `{name:.12}`"))?;
            // The root lies from the F below middle C to the E above it.
            let root = 53 + (root - 53) % 12;
            Ok([root, root + third, root + 7])
        };
        text.split_whitespace().map(triad).collect::<Result<_, _>>().map(Self)
    }
}

impl TryFrom<String> for MidiKey {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        key(&text).map(|key| Self(key.into()))
    }
}

fn bar_count<'a>(bars: impl Iterator<Item = &'a str>) -> Result<usize, String> {
    let count = Some(bars.count()).filter(|count| (1..=MAX_BARS).contains(count));
    count.ok_or_else(|| format!("this must have 1 to {MAX_BARS} bars"))
}

fn key(note: &str) -> Result<u8, String> {
    match note.as_bytes() {
        [letter @ b'A'..=b'G', sign @ .., octave @ b'0'..=b'7']
            if matches!(sign, [] | b"#" | b"b") =>
        {
            let natural = [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'A')];
            Ok(12 * (1 + octave - b'0') + natural + u8::from(sign == b"#") - u8::from(sign == b"b"))
        }
        _ => Err(format!("a note is written like `A4`, `F#5` or `Bb3`, not `{note:.12}`")),
    }
}
