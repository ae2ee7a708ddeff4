//! The player's settings, records and ghosts.
//!
//! Each write reads the file again under a lock and merges with it, so several copies of the game
//! can run at once. What is not yet stored stays in memory, and the write is repeated until it is.

mod export;
mod files;
mod records;
mod save;

pub use records::{Best, RecordKey, Records, UNKNOWN_VERSION};
pub use save::Save;

use super::mode::Record;
use super::platform::Storage;
use super::replay::Replay;
use super::retry;
use super::settings::{QualityChoice, Settings};
use files::{Found, find_ghost, find_save};
use std::io;
use std::rc::Rc;

/// Limits the work in one frame during a large import.
const GHOSTS_PER_WRITE: usize = 8;

pub struct Profile {
    /// Call `store` after changing it.
    pub save: Save,
    /// From the command line. It lasts until the player changes the setting.
    pub quality_override: Option<QualityChoice>,
    storage: Rc<dyn Storage>,
    /// The preferences at the last complete write and at each `store` since. Any of them may have
    /// reached storage, so whatever differs from one of them is this copy's own change.
    history: Vec<Save>,
    /// The stem of each unstored ghost's file, and its bytes.
    pending_ghosts: Vec<(String, Vec<u8>)>,
    /// Seconds until the next attempt, while anything is unstored.
    retry_in: Option<f32>,
    busy_attempts: u32,
    /// Every warning so far, so that none is repeated, and how many have been taken.
    warnings: (Vec<String>, usize),
}

impl Profile {
    pub fn open(storage: Rc<dyn Storage>) -> Self {
        let mut profile = Self {
            save: Save::default(),
            quality_override: None,
            storage,
            history: Vec::new(),
            pending_ghosts: Vec::new(),
            retry_in: None,
            busy_attempts: 0,
            warnings: Default::default(),
        };
        profile.save = profile.content_of(find_save(&*profile.storage)).unwrap_or_default();
        profile.note_preferences();
        profile.merge_late_files();
        profile
    }

    pub fn settings(&self) -> Settings {
        let settings = self.save.settings;
        Settings { quality: self.quality_override.unwrap_or(settings.quality), ..settings }
    }

    /// Keeps a run's record and its ghost, if they are the best.
    pub fn submit(&mut self, key: &RecordKey, replay: &Replay) {
        let Some(record) = replay.summary.record() else { return };
        self.save.records.submit(key, record);
        self.pending_ghosts.insert(0, (key.ghost_stem(), replay.to_bytes()));
        self.store();
    }

    /// A ghost holds its record, so this also restores a record that `save.ron` has lost.
    pub fn ghost(&mut self, key: &RecordKey) -> Option<Replay> {
        let stem = key.ghost_stem();
        let stored = self.content_of(find_ghost(&*self.storage, &stem));
        let pending = self.pending_ghosts.iter().filter(|(other, _)| *other == stem);
        let pending = pending.filter_map(|(_, bytes)| Replay::from_bytes(bytes).ok());
        let best = pending.chain(stored).max_by_key(rank)?;
        self.save.records.submit(key, best.summary.record()?);
        Some(best)
    }

    /// Starts to store all changes. `advance` finishes the work if this attempt does not.
    pub fn store(&mut self) {
        self.note_preferences();
        self.attempt().ok();
    }

    /// Call it once a frame.
    pub fn advance(&mut self, seconds: f32) {
        self.retry_in = self.retry_in.map(|delay| delay - seconds);
        if self.retry_in.is_some_and(|delay| delay <= 0.0) {
            self.attempt().ok();
        }
    }

    pub fn is_stored(&self) -> bool {
        self.retry_in.is_none()
    }

    /// Stores what is left at exit.
    pub fn close(&mut self) -> io::Result<()> {
        while !self.is_stored() {
            retry::while_busy(|| self.attempt())?;
        }
        Ok(())
    }

    /// The warnings that are new since the last call.
    pub fn take_warnings(&mut self) -> &[String] {
        let (all, taken) = &mut self.warnings;
        &all[std::mem::replace(taken, all.len())..]
    }

    fn note_preferences(&mut self) {
        let mut preferences = self.save.clone();
        preferences.records = Records::default();
        self.history.push(preferences);
    }

    fn attempt(&mut self) -> io::Result<()> {
        let count = self.pending_ghosts.len().min(GHOSTS_PER_WRITE);
        let result = self.storage.clone().exclusively(&mut || {
            // One file that cannot be written must not hold back the others.
            let saved = self.write_save();
            (0..count).map(|index| self.write_ghost(index)).fold(saved, Result::and)
        });
        let is_busy = result.as_ref().is_err_and(retry::is_busy);
        self.busy_attempts = if is_busy { self.busy_attempts + 1 } else { 0 };
        self.retry_in = result.as_ref().err().map(retry::delay_after);
        match &result {
            Ok(()) => {
                self.pending_ghosts.drain(..count);
                self.history.clear();
                self.note_preferences();
                self.retry_in = self.pending_ghosts.first().map(|_| 0.0);
            }
            Err(_) if is_busy && self.busy_attempts < retry::MAX_BUSY_ATTEMPTS => {}
            Err(_) if is_busy => self.warn_unsaved("another program is using the saves"),
            Err(error) => self.warn_unsaved(error),
        }
        result
    }

    fn write_save(&mut self) -> io::Result<()> {
        let Found { name, content, warning } = find_save(&*self.storage)?;
        self.warn(warning);
        let mut merged = content.clone().unwrap_or_else(|| self.save.clone());
        self.save.records.merge(&merged.records);
        merged.records = self.save.records.clone();
        self.history.iter().for_each(|before| merged.apply_changes(before, &self.save));
        if content.as_ref() == Some(&merged) {
            return Ok(());
        }
        self.storage.write(&name, merged.to_text().as_bytes())
    }

    fn write_ghost(&mut self, index: usize) -> io::Result<()> {
        let found = find_ghost(&*self.storage, &self.pending_ghosts[index].0)?;
        self.warn(found.warning);
        let bytes = &self.pending_ghosts[index].1;
        let new = Replay::from_bytes(bytes).ok();
        if new.as_ref().and_then(rank) > found.content.as_ref().and_then(rank) {
            self.storage.write(&found.name, bytes)?;
        }
        Ok(())
    }

    fn content_of<T>(&mut self, found: io::Result<Found<T>>) -> Option<T> {
        let found = found.inspect_err(|error| self.warn_unsaved(error)).ok()?;
        self.warn(found.warning);
        found.content
    }

    fn warn_unsaved(&mut self, cause: impl std::fmt::Display) {
        self.warn(Some(format!("Progress cannot be saved yet: {cause}. The game keeps trying.")));
    }

    fn warn(&mut self, warning: Option<String>) {
        let (all, _) = &mut self.warnings;
        all.extend(warning.filter(|warning| !all.contains(warning)));
    }
}

fn rank(replay: &Replay) -> Option<(i64, i64)> {
    replay.summary.record().as_ref().map(Record::rank)
}
