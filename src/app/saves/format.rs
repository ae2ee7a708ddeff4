//! What `save.ron` holds.

use crate::app::controls::Bindings;
use crate::app::governor::Antialiasing;
use crate::app::settings::Settings;
use crate::sim::Medal;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Goes up with any new field, since an older game would drop one that it did not know.
const FORMAT: u32 = 1;

/// A level's best win.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub score: u32,
    pub ticks: u32,
    pub medal: Medal,
}

impl Record {
    /// The higher score, and then the shorter time.
    pub fn beats(&self, other: &Self) -> bool {
        (self.score, other.ticks) > (other.score, self.ticks)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    format: u32,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub bindings: Bindings,
    #[serde(default)]
    pub antialiasing: Antialiasing,
    #[serde(default)]
    bests: BTreeMap<String, Record>,
    /// Apart, so that a run with the assist never takes the place of one without.
    #[serde(default)]
    assisted_bests: BTreeMap<String, Record>,
}

impl Default for Save {
    fn default() -> Self {
        let (settings, bindings, antialiasing, bests, assisted_bests) = Default::default();
        Self { format: FORMAT, settings, bindings, antialiasing, bests, assisted_bests }
    }
}

impl Save {
    /// The error finishes the sentence "save.ron …".
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let text = crate::data::decode_text(bytes);
        let damaged = |error: ron::de::SpannedError| {
            format!("is damaged at line {}, column {}", error.span.start.line, error.span.start.col)
        };
        if ron::from_str::<Header>(&text).map_err(damaged)?.format > FORMAT {
            return Err("is from a newer Treadwing".into());
        }
        let save: Self = ron::from_str(&text).map_err(damaged)?;
        Ok(Self { settings: save.settings.confined(), ..save })
    }

    pub fn to_text(&self) -> String {
        let layout = ron::ser::PrettyConfig::new().depth_limit(2);
        ron::ser::to_string_pretty(self, layout).expect("plain data always serialises") + "\n"
    }

    pub fn best(&self, level: &str, is_assisted: bool) -> Option<Record> {
        if is_assisted { &self.assisted_bests } else { &self.bests }.get(level).copied()
    }

    /// Keeps `record` if it is the best. A medal is never taken back, whatever it now needs.
    pub fn offer(&mut self, level: &str, is_assisted: bool, record: Record) {
        let bests = if is_assisted { &mut self.assisted_bests } else { &mut self.bests };
        let best = bests.entry(level.into()).or_insert(record);
        let medal = best.medal.max(record.medal);
        *best = Record { medal, ..if record.beats(best) { record } else { *best } };
    }

    pub fn take_records_from(&mut self, other: &Self) {
        for (bests, is_assisted) in [(&other.bests, false), (&other.assisted_bests, true)] {
            for (level, &record) in bests {
                self.offer(level, is_assisted, record);
            }
        }
    }
}
