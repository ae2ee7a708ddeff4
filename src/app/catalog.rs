//! The levels that the game offers, and which record belongs to what is played.

use super::level_header::LevelHeader;
use super::profile::RecordKey;
use super::source::LevelSource;
use crate::content::{Campaign, CampaignLevel, Content, Palette};
use crate::data::{Files, Problems};
use crate::sim::{Sim, Tuning};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub struct CatalogEntry {
    pub source: LevelSource,
    pub title: String,
    pub is_race: bool,
    path: String,
    pub world: String,
}

pub struct Catalog {
    /// In the order of play.
    pub campaign: Vec<CatalogEntry>,
    /// What is wrong with the campaign's file, if the built-in campaign had to replace it.
    pub problems: Option<Problems>,
    pub palettes: BTreeMap<String, Palette>,
    /// The game's files as released. Only runs that match them count for a built-in level.
    built_in: Rc<dyn Files>,
    files: Rc<dyn Files>,
    built_in_rules: u64,
    /// A cache of the built-in levels' fingerprints.
    fingerprints: RefCell<BTreeMap<LevelSource, Option<u64>>>,
}

impl Catalog {
    pub fn new(files: Rc<dyn Files>, built_in: Rc<dyn Files>) -> Self {
        let entry = |level: CampaignLevel| {
            let (path, CampaignLevel { name, world }) = (level.path(), level);
            let header = LevelHeader::read(&*files, &path);
            let (title, is_race) = (header.name.unwrap_or(name.clone()), header.race.is_some());
            CatalogEntry { source: LevelSource::Campaign(name), title, is_race, path, world }
        };
        let campaign = Campaign::load(&*files);
        let problems = campaign.as_ref().err().cloned();
        let campaign = campaign.or_else(|_| Campaign::load(&*built_in));
        let palettes = Content::load(&*files).map(|content| content.worlds.palettes.clone());
        Self {
            campaign: campaign.expect("the tests load it").levels.into_iter().map(entry).collect(),
            problems,
            palettes: palettes.unwrap_or_default(),
            built_in_rules: Tuning::load(&*built_in).map_or(0, |tuning| tuning.fingerprint()),
            built_in,
            files,
            fingerprints: RefCell::default(),
        }
    }

    pub fn sources(&self) -> impl Iterator<Item = &LevelSource> {
        self.campaign.iter().map(|level| &level.source)
    }

    /// A campaign level's path means that level of the campaign.
    pub fn resolve(&self, source: LevelSource) -> LevelSource {
        let level = self.campaign.iter().find(|it| source == LevelSource::File(it.path.clone()));
        level.map_or(source, |level| level.source.clone())
    }

    /// The key of a built-in level under the built-in rules.
    pub fn key(&self, source: &LevelSource, assist: bool) -> RecordKey {
        let version = version(self.fingerprint(source).unwrap_or_default(), self.built_in_rules);
        RecordKey { level: source.name(None), version, assist }
    }

    /// The key of what `sim` plays. It depends on what the files say, and not on their names.
    pub fn key_of_run(&self, source: &LevelSource, sim: &Sim) -> RecordKey {
        let (fingerprint, tuning) = (sim.level().fingerprint, sim.tuning());
        let level = if tuning.fingerprint() != self.built_in_rules {
            format!("own-{fingerprint:016x}-{:016x}", tuning.content_hash)
        } else {
            self.record_name(Some(source), fingerprint)
        };
        let version = version(fingerprint, tuning.fingerprint());
        RecordKey { level, version, assist: sim.setup().assist }
    }

    /// The key of any level under the built-in rules.
    pub fn key_of_fingerprint(&self, fingerprint: u64, assist: bool) -> RecordKey {
        let version = version(fingerprint, self.built_in_rules);
        RecordKey { level: self.record_name(None, fingerprint), version, assist }
    }

    /// A copy of a built-in level counts as that level.
    fn record_name(&self, source: Option<&LevelSource>, fingerprint: u64) -> String {
        let mut built_in = source.into_iter().chain(self.sources());
        let same = built_in.find(|it| self.fingerprint(it) == Some(fingerprint));
        same.map_or_else(|| format!("own-{fingerprint:016x}"), |same| same.name(None))
    }

    fn fingerprint(&self, source: &LevelSource) -> Option<u64> {
        if let LevelSource::File(_) | LevelSource::Own(_) | LevelSource::Package(..) = source {
            return None;
        }
        let mut cache = self.fingerprints.borrow_mut();
        *cache.entry(source.clone()).or_insert_with(|| {
            // A level that was added to the campaign on disk has no released version to match.
            source.fingerprint(&*self.built_in).or_else(|| source.fingerprint(&*self.files))
        })
    }
}

fn version(level: u64, rules: u64) -> u64 {
    xxh3_64_with_seed(&level.to_le_bytes(), rules)
}
