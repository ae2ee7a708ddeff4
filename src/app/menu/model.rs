//! What the menus may read.

use crate::app::controls::{Device, legend};
use crate::app::mode::GameMode;
use crate::app::platform;
use crate::app::profile::{Best, Profile};
use crate::app::session::Session;
use crate::app::source::LevelSource;
use crate::view::hud::{ControlNames, with_commas};

pub struct MenuModel<'game> {
    pub profile: &'game Profile,
    pub session: &'game Session,
    pub device: Device,
    /// Whether the level is being played from the editor.
    pub has_editor: bool,
}

impl<'game> MenuModel<'game> {
    pub fn legend(&self) -> ControlNames<'game> {
        legend(self.device, &self.profile.settings(), &self.profile.save.bindings)
    }

    /// Of a campaign level or a seed.
    pub fn best(&self, level: &LevelSource) -> Option<Best> {
        let records = &self.profile.save.records;
        // Making the key parses the level, which would slow a new player's start.
        let key = || self.session.catalog.key(level, self.profile.settings().assist);
        records.has_level(&level.name(None)).then(key).and_then(|key| records.best(&key))
    }

    pub fn best_of_fingerprint(&self, fingerprint: u64) -> Option<Best> {
        let key =
            self.session.catalog.key_of_fingerprint(fingerprint, self.profile.settings().assist);
        self.profile.save.records.best(&key)
    }

    /// One for each level of the campaign.
    pub fn campaign_bests(&self) -> impl Iterator<Item = Option<Best>> {
        self.session.catalog.sources().map(|level| self.best(level))
    }

    pub fn campaign_score(&self) -> String {
        let records = self.campaign_bests().flatten().map(|best| best.record);
        let scores = records.filter(|it| it.mode == GameMode::Mission).map(|it| it.score);
        with_commas(scores.fold(0, u32::saturating_add))
    }

    /// The first level not yet won, or else the first with the lowest medal.
    pub fn next_in_campaign(&self) -> usize {
        let medals = self.campaign_bests().map(|best| best.map(|best| best.record.medal));
        medals.enumerate().min_by_key(|&(_, medal)| medal).map_or(0, |(index, _)| index)
    }

    /// Of the level being played.
    pub fn campaign_index(&self) -> Option<usize> {
        self.session.catalog.sources().position(|level| *level == self.session.source)
    }

    /// In the pack being played, or else in the campaign.
    pub fn following_level(&self) -> Option<LevelSource> {
        let Session { catalog, options, source, .. } = self.session;
        let levels =
            options.pack.iter().chain(catalog.sources().filter(|_| options.pack.is_empty()));
        levels.skip_while(|level| *level != source).nth(1).cloned()
    }

    /// An author's own file has no title screen, since its folder may not hold the campaign.
    /// A page always has one, since it cannot quit.
    pub fn has_title(&self) -> bool {
        !matches!(self.session.source, LevelSource::File(_)) || !platform::CAN_QUIT
    }
}
