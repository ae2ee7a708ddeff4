//! The player's best runs, each under the identity of what was played.

use crate::app::mode::Record;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The version of every record in a format 1 save, which did not say what was played.
pub const UNKNOWN_VERSION: u64 = 0;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordKey {
    /// The same in every release of the game. It is valid as a file name.
    pub level: String,
    /// A hash of the level and the rules. A record with another version is an earlier best.
    pub version: u64,
    /// An assisted run never replaces an unassisted one.
    pub assist: bool,
}

impl RecordKey {
    /// The name of its ghost's file, without the extension.
    pub(super) fn ghost_stem(&self) -> String {
        let Self { level, version, assist } = self;
        let version = (*version != UNKNOWN_VERSION).then(|| format!(".{version:016x}"));
        let assisted = if *assist { ".assisted" } else { "" };
        format!("ghosts/{level}{}{assisted}", version.unwrap_or_default())
    }

    /// This key, and then the one with the other setting of the assist.
    pub fn either_assist(&self) -> [Self; 2] {
        [self.clone(), Self { assist: !self.assist, ..self.clone() }]
    }
}

/// A record as the menus show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    /// Its medal is the highest from any version.
    pub record: Record,
    pub is_assisted: bool,
    pub is_earlier: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Records(pub(super) BTreeMap<RecordKey, Record>);

impl Records {
    pub fn get(&self, key: &RecordKey) -> Option<Record> {
        self.0.get(key).copied()
    }

    pub fn has_level(&self, level: &str) -> bool {
        self.0.keys().any(|key| key.level == level)
    }

    /// The best record of the same level from another version.
    pub fn earlier(&self, key: &RecordKey) -> Option<(&RecordKey, &Record)> {
        let others = self.versions(key).filter(|(other, _)| other.version != key.version);
        others.max_by_key(|(_, record)| record.rank())
    }

    /// The record for `key`, or else an earlier one, or else one with the other assist setting.
    pub fn best(&self, key: &RecordKey) -> Option<Best> {
        key.either_assist().iter().find_map(|key| {
            let medal = self.versions(key).map(|(_, record)| record.medal).max()?;
            let current = self.get(key);
            let record = Record { medal, ..current.or_else(|| Some(*self.earlier(key)?.1))? };
            Some(Best { record, is_assisted: key.assist, is_earlier: current.is_none() })
        })
    }

    /// Keeps `record` if it is the best. A medal is never lowered.
    pub fn submit(&mut self, key: &RecordKey, record: Record) {
        let best = self.0.entry(key.clone()).or_insert(record);
        let medal = best.medal.max(record.medal);
        *best = Record { medal, ..if record.rank() > best.rank() { record } else { *best } };
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(key, &record)| self.submit(key, record));
    }

    fn versions(&self, key: &RecordKey) -> impl Iterator<Item = (&RecordKey, &Record)> + use<'_> {
        let [first, last] = [0, u64::MAX].map(|version| RecordKey { version, ..key.clone() });
        let assist = key.assist;
        self.0.range(first..=last).filter(move |(other, _)| other.assist == assist)
    }
}
