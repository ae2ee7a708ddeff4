//! Every hook that exists for tests and scripts. None of them changes the game.

use super::controls::KeyOrButton;
use super::game::Game;
use super::menu::{OpenScreen, Screen};

impl Game {
    pub fn screen_name(&self) -> &'static str {
        let bare = if self.is_editing() { "Editor" } else { "Playing" };
        self.screens.screen().map_or(bare, |screen| match screen {
            Screen::Title => "Title",
            Screen::Levels(_) => "Levels",
            Screen::Seeds(_) => "Seeds",
            Screen::Pause => "Pause",
            Screen::Results(_) => "Results",
            Screen::Settings(_) => "Settings",
            Screen::Rebinding(_) => "Rebinding",
            Screen::Credits => "Credits",
            Screen::Ending => "Ending",
            Screen::MyLevels(..) => "MyLevels",
            Screen::Item(..) => "Item",
            Screen::Deleting(_) => "Deleting",
            Screen::Share(_) => "Share",
            Screen::Challenge => "Challenge",
            Screen::Worlds => "Worlds",
            Screen::Error(_) => "Error",
        })
    }

    /// Whether a press anywhere on the top screen would count.
    fn is_listening(&self) -> bool {
        let top = self.screens.top();
        top.is_none_or(OpenScreen::accepts_input) && self.tap_guard.places(top).next().is_none()
    }

    /// The game's state as `name=value` pairs, for tests that drive a real window. `buttons`
    /// gives centres in logical pixels.
    pub fn report(&self, is_faulty: bool) -> String {
        let active = self.session.active.as_ref();
        let level = self.session.source.name(active.map(|active| &**active.run.sim.level()));
        let best = active.and_then(|active| self.profile.save.records.best(&active.key));
        let size = (self.screens.viewport.size * self.screens.viewport.scale).round();
        let mut pairs = vec![
            format!("faulty={is_faulty} screen={} level={level}", self.screen_name()),
            format!("medal={:?}", best.map(|best| best.record.medal).unwrap_or_default()),
            format!("listening={}", self.is_listening()),
            format!("notice={}", self.notices.current().is_some()),
            format!("warnings={}", self.session.warnings().is_some()),
            format!("full_screen={}", self.profile.settings().full_screen),
            format!("size={}x{}", size.x, size.y),
            format!("up_key={}", KeyOrButton::key("W").name()),
            format!("grabbed={}", self.controls.is_mouse_steering()),
        ];
        if let Some(active) = active {
            let (sim, input) = (&active.run.sim, active.run.input());
            let craft = sim.craft();
            let [x, y, z] = craft.pose.position.to_array();
            pairs.extend([
                format!(
                    "tick={} outcome={:?} score={}",
                    sim.ticks(),
                    sim.outcome(),
                    sim.status().score
                ),
                format!("zone={} form={:?} x={x:.1} y={y:.1} z={z:.1}", craft.zone.0, craft.form),
                format!("heading={:.1}", craft.pose.heading().to_degrees()),
                format!("stick_x={} stick_y={}", input.x, input.y),
                format!("fire={} boost={}", input.fire, input.boost),
                format!("ghost={} tampered={}", active.ghost_now().is_some(), sim.is_tampered()),
            ]);
        }
        if let Some(challenge) = &self.session.challenge {
            pairs.push(format!(
                "friend={} proof={:?}",
                challenge.run.summary.score, challenge.proof
            ));
        }
        if let Some(level) = self.editor.as_ref().map(|editor| editor.level()) {
            let [convoys, rails, springs] =
                [level.convoys.len(), level.rails.len(), level.springs.len()];
            pairs.push(format!("convoys={convoys} rails={rails} springs={springs}"));
        }
        let buttons = match self.page().or_else(|| Some(self.editor.as_ref()?.page())) {
            Some(page) => {
                page.items.iter().map(|item| (format!("{:?}", item.command), item.rect)).collect()
            }
            None => vec![("Pause".into(), self.screens.viewport.pause_button())],
        };
        let buttons = buttons.iter().map(|(name, rect)| {
            let centre = (rect.center() * self.screens.viewport.scale).round();
            format!("{}@{},{}", name.replace(' ', ""), centre.x, centre.y)
        });
        pairs.push(format!("buttons={}", buttons.collect::<Vec<_>>().join(";")));
        pairs.join(" ")
    }
}

/// Plays the replay in the page's reply buffer without drawing: on a level of the campaign, or
/// past its last on the hunt.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn digest_after_replay(level: usize) -> u64 {
    use super::run::{Driver, Run};
    use super::source::LevelSource;
    let replay = super::replay::Replay::from_bytes(&super::platform::take_reply());
    let (replay, files) = (replay.expect("the reply is a replay"), crate::data::Bundle::default());
    let campaign = crate::content::Campaign::load(&files).expect("the campaign loads");
    let source = match campaign.levels.get(level) {
        Some(level) => LevelSource::Campaign(level.name.clone()),
        None => LevelSource::Hunt(replay.setup.seed),
    };
    let loaded = source.load(&mut crate::level::Loader::default(), &files);
    let level = loaded.expect("its levels load").level;
    let tuning = crate::sim::Tuning::load(&files).expect("the built-in tuning loads");
    let mut run = Run::new(level, tuning.into(), replay.setup, Driver::Replay(replay.into()));
    while !run.is_over() {
        run.tick();
    }
    run.sim.digest()
}
