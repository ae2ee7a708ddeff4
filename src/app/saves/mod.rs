//! Settings, records and ghosts, kept so that nothing can lose them.
//!
//! Each write reads the file again under a lock and merges with it, so copies of the game can run
//! at once. A file that cannot be understood is left as it is, and a numbered one is used beside it.

mod format;

pub use format::{Record, Save};

use super::platform::Storage;
use super::replay::{Replay, Summary};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

pub struct Saves {
    storage: Rc<dyn Storage>,
    /// Change it freely, and then `store`.
    pub now: Save,
    /// As this copy last read or wrote it, to tell its own changes from another copy's.
    stored: Save,
    /// Ghosts that storage refused, which still fly until the game is closed.
    unstored_ghosts: BTreeMap<String, Rc<Replay>>,
    /// What the player should know, each thing once.
    news: Vec<String>,
    told: usize,
}

/// The first of `save.ron`, `save-2.ron` … that is sound or absent.
struct Found<T> {
    name: String,
    content: Option<T>,
    complaint: Option<String>,
}

fn find<T>(
    storage: &dyn Storage,
    (stem, extension): (&str, &str),
    parse: impl Fn(&[u8]) -> Result<T, String>,
) -> io::Result<Found<T>> {
    let mut name = format!("{stem}.{extension}");
    let mut fault = None;
    let mut number = 1;
    let content = loop {
        match storage.read(&name)?.map(|bytes| parse(&bytes)).transpose() {
            Ok(content) => break content,
            Err(cause) => fault.get_or_insert(format!("{name} {cause}")),
        };
        number += 1;
        name = format!("{stem}-{number}.{extension}");
    };
    let complaint = fault.map(|fault| format!("{fault}. It is left as it is, and {name} is used."));
    Ok(Found { name, content, complaint })
}

fn find_save(storage: &dyn Storage) -> io::Result<Found<Save>> {
    find(storage, ("save", "ron"), Save::parse)
}

fn find_ghost(storage: &dyn Storage, stem: &str) -> io::Result<Found<Replay>> {
    let parse =
        |bytes: &[u8]| Replay::from_bytes(bytes).map_err(|why| format!("will not open: {why}"));
    find(storage, (stem, "replay"), parse)
}

fn ghost_stem(level: &str, is_assisted: bool) -> String {
    format!("ghosts/{level}{}", if is_assisted { ".assisted" } else { "" })
}

impl From<Summary> for Record {
    fn from(Summary { score, ticks, medal, .. }: Summary) -> Self {
        Self { score, ticks, medal }
    }
}

impl Saves {
    pub fn open(storage: Rc<dyn Storage>) -> Self {
        let found = find_save(&*storage);
        let (now, stored, unstored_ghosts, news) = Default::default();
        let mut saves = Self { storage, now, stored, unstored_ghosts, news, told: 0 };
        saves.now = saves.accept(found).unwrap_or_default();
        saves.stored = saves.now.clone();
        saves
    }

    pub fn store(&mut self) {
        let written = self.exclusively(|saves| {
            let found = find_save(&*saves.storage)?;
            saves.tell(found.complaint);
            let Self { now, stored, .. } = saves;
            let mut merged = found.content.unwrap_or_else(|| now.clone());
            now.take_records_from(&merged);
            merged.take_records_from(now);
            merged.settings.take_changes(stored.settings, now.settings);
            keep_change(&mut merged.bindings, &stored.bindings, &now.bindings);
            keep_change(&mut merged.antialiasing, &stored.antialiasing, &now.antialiasing);
            saves.storage.write(&found.name, merged.to_text().as_bytes())
        });
        if written {
            self.stored = self.now.clone();
        }
    }

    /// Keeps a win's record and its ghost, where they are the best.
    pub fn offer(&mut self, level: &str, replay: Rc<Replay>) {
        let (record, is_assisted) = (Record::from(replay.summary), replay.setup.assist);
        let stem = ghost_stem(level, is_assisted);
        let beats = |old: &Replay| record.beats(&old.summary.into());
        let written = self.exclusively(|saves| {
            let found = find_ghost(&*saves.storage, &stem)?;
            saves.tell(found.complaint);
            if found.content.as_ref().is_none_or(beats) {
                saves.storage.write(&found.name, &replay.to_bytes())?;
            }
            Ok(())
        });
        if !written && self.unstored_ghosts.get(&stem).is_none_or(|old| beats(old)) {
            self.unstored_ghosts.insert(stem, replay.clone());
        }
        self.now.offer(level, is_assisted, record);
        self.store();
    }

    /// A ghost carries its record, which comes back with it if `save.ron` had lost it.
    pub fn ghost(&mut self, level: &str, is_assisted: bool) -> Option<Rc<Replay>> {
        let stem = ghost_stem(level, is_assisted);
        let stored = self.accept(find_ghost(&*self.storage, &stem)).map(Rc::new);
        let ghosts = stored.into_iter().chain(self.unstored_ghosts.get(&stem).cloned());
        let best = ghosts.reduce(|one, other| {
            if Record::from(other.summary).beats(&one.summary.into()) { other } else { one }
        })?;
        self.now.offer(level, is_assisted, best.summary.into());
        Some(best)
    }

    /// The record to show, and whether it was assisted: the one for the way the game is set,
    /// or failing that the other.
    pub fn best(&self, level: &str) -> Option<(Record, bool)> {
        let assist = self.now.settings.assist;
        [assist, !assist].into_iter().find_map(|kind| Some((self.now.best(level, kind)?, kind)))
    }

    /// What has gone wrong since this was last called.
    pub fn take_news(&mut self) -> &[String] {
        &self.news[std::mem::replace(&mut self.told, self.news.len())..]
    }

    fn exclusively(&mut self, mut work: impl FnMut(&mut Self) -> io::Result<()>) -> bool {
        let done = self.storage.clone().exclusively(&mut || work(self));
        done.inspect_err(|error| self.complain(error)).is_ok()
    }

    fn accept<T>(&mut self, found: io::Result<Found<T>>) -> Option<T> {
        let found = found.inspect_err(|error| self.complain(error)).ok()?;
        self.tell(found.complaint);
        found.content
    }

    fn complain(&mut self, error: &io::Error) {
        self.tell(Some(format!("Progress cannot be saved, and lasts until you leave: {error}")));
    }

    fn tell(&mut self, news: Option<String>) {
        let fresh = news.filter(|news| !self.news.contains(news));
        self.news.extend(fresh);
    }
}

fn keep_change<T: Clone + PartialEq>(merged: &mut T, before: &T, now: &T) {
    if before != now {
        *merged = now.clone();
    }
}
