//! The contents of `save.ron`.

use super::records::{RecordKey, Records, UNKNOWN_VERSION};
use crate::app::auto_quality::Antialiasing;
use crate::app::controls::Bindings;
use crate::app::mode::Record;
use crate::app::settings::Settings;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::mem::take;

/// Raise this with any new field, mode or medal, which an older game would not know.
const FORMAT: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Save {
    format: u32,
    pub settings: Settings,
    pub bindings: Bindings,
    pub antialiasing: Antialiasing,
    pub records: Records,
    /// Format 1's records, by level. `parse` moves them to `records`.
    #[serde(skip_serializing)]
    bests: BTreeMap<String, Record>,
    #[serde(skip_serializing)]
    assisted_bests: BTreeMap<String, Record>,
}

impl Save {
    /// The error completes the sentence "save.ron …".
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
        let mut save: Self = ron::from_str(&text).map_err(damaged)?;
        for (bests, assist) in [(&mut save.bests, false), (&mut save.assisted_bests, true)] {
            for (level, record) in take(bests) {
                save.records.submit(&RecordKey { level, version: UNKNOWN_VERSION, assist }, record);
            }
        }
        Ok(Self { format: FORMAT, settings: save.settings.clamped(), ..save })
    }

    pub fn to_text(&self) -> String {
        let (save, layout) =
            (Self { format: FORMAT, ..self.clone() }, ron::ser::PrettyConfig::new());
        let text = ron::ser::to_string_pretty(&save, layout.depth_limit(2));
        text.expect("plain data always serialises") + "\n"
    }

    /// Copies from `after` each preference that differs from `before`.
    pub(super) fn apply_changes(&mut self, before: &Self, after: &Self) {
        self.settings.apply_changes(before.settings, after.settings);
        if before.bindings != after.bindings {
            self.bindings = after.bindings.clone();
        }
        if before.antialiasing != after.antialiasing {
            self.antialiasing = after.antialiasing;
        }
    }
}
