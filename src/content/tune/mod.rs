//! The music in `assets/tunes.ron`.

mod notation;

use super::TUNES_FILE;
use crate::data::{self, Files, Ident, Located, Report, Span};
pub use notation::STEPS_IN_BAR;
use notation::{MidiKey, Phrase, Progression};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

/// These bound the work that the audio thread does for each step.
const MAX_PARTS: usize = 16;
const MAX_SECTIONS: usize = 64;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    /// Beats a minute.
    tempo: Located<u16>,
    /// The note that gems and fanfares start from.
    pub tonic: MidiKey,
    parts: Vec<TunePart>,
    /// Played in order, in a loop.
    sections: Vec<TuneSection>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TunePart {
    /// It plays while the craft has at least this speed, in metres a second.
    pub speed: u16,
    pub instrument: Instrument,
    phrase: Located<Ident>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct TuneSection {
    chords: Progression,
    /// A phrase that is left out is the same as in the first section.
    #[serde(default)]
    phrases: BTreeMap<Located<Ident>, Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[rustfmt::skip]
pub enum Instrument {
    Whistle, Glass, Growl, Neon, Descant, Pad, Stab, Pluck, Icicle, Bass,
    Kick, Snare, Hat, OpenHat, Tom,
}

pub fn read(files: &dyn Files, report: &mut Report) -> Option<BTreeMap<Ident, Arc<Tune>>> {
    let file = data::read::<BTreeMap<Ident, Located<Tune>>>(files, TUNES_FILE, None, report)?;
    file.values().for_each(|tune| tune.check(tune.span, report));
    Some(file.value.into_iter().map(|(name, tune)| (name, Arc::new(tune.value))).collect())
}

impl Tune {
    pub fn check(&self, span: Span, report: &mut Report) {
        if !(60..=240).contains(&*self.tempo) {
            report.error(self.tempo.span, "a tempo is from 60 to 240 beats a minute");
        }
        if self.parts.len() > MAX_PARTS || !(1..=MAX_SECTIONS).contains(&self.sections.len()) {
            let limits = format!("up to {MAX_PARTS} parts, and 1 to {MAX_SECTIONS} sections");
            report.error(span, format!("a tune has {limits}"));
            return;
        }
        let known = &self.sections[0].phrases;
        let changed = self.sections.iter().flat_map(|section| section.phrases.keys());
        for name in self.parts.iter().map(|part| &part.phrase).chain(changed) {
            if !known.contains_key(name) {
                report.unknown(name.span, "phrase", name, known.keys().map(|name| &*name.value));
            }
        }
    }

    /// A step is a sixteenth note.
    pub fn step_seconds(&self) -> f32 {
        60.0 / f32::from(*self.tempo) / 4.0
    }

    /// The length of the loop.
    pub fn steps(&self) -> usize {
        self.sections.iter().map(|section| section.chords.steps()).sum()
    }

    /// The notes that start at a step of the loop: each one's part, MIDI key and length in steps.
    pub fn notes_at(&self, mut step: usize) -> impl Iterator<Item = (&TunePart, i32, u16)> {
        let mut section = 0;
        while let Some(later) = step.checked_sub(self.sections[section].chords.steps()) {
            (section, step) = ((section + 1) % self.sections.len(), later);
        }
        let (first, section) = (&self.sections[0], &self.sections[section]);
        self.parts.iter().flat_map(move |part| {
            let phrase = section.phrases.get(&part.phrase).or(first.phrases.get(&part.phrase));
            let notes = phrase.into_iter().flat_map(move |it| it.notes_at(step, &section.chords));
            notes.map(move |(key, steps)| (part, key, steps))
        })
    }
}
