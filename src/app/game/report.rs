//! A line about the game's state, by which tests and scripts follow a real window.

use super::Game;
use crate::app::menu::Menu;

impl Game {
    /// `name=value` pairs. `buttons` gives the centre of each, in logical pixels.
    pub fn report(&self) -> String {
        let mut pairs = vec![format!("screen={}", self.screen().map_or("Playing", |s| s.name()))];
        let level = self.play.as_ref().map(|play| &**play.run.sim.level());
        pairs.push(format!("level={}", self.choice.key(level)));
        let best = self.saves.best(&self.choice.key(level));
        pairs.push(format!("medal={:?}", best.map(|(best, _)| best.medal).unwrap_or_default()));
        pairs.push(format!("listening={}", self.menus.last().is_none_or(Menu::is_listening)));
        pairs.push(format!("notice={}", self.notices.current().is_some()));
        pairs.push(format!("grabbed={}", self.controls.is_mouse_steering()));
        if let Some(play) = &self.play {
            let (sim, input) = (&play.run.sim, play.run.input());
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
                format!("ghost={} tampered={}", play.ghost_now().is_some(), sim.is_tampered()),
            ]);
        }
        let buttons = match self.page() {
            Some(page) => {
                page.items.iter().map(|item| (format!("{:?}", item.command), item.rect)).collect()
            }
            None => vec![("Pause".into(), self.viewport.pause_button())],
        };
        let buttons = buttons.iter().map(|(name, rect)| {
            let centre = (rect.center() * self.viewport.scale).round();
            format!("{}@{},{}", name.replace(' ', ""), centre.x, centre.y)
        });
        pairs.push(format!("buttons={}", buttons.collect::<Vec<_>>().join(";")));
        pairs.join(" ")
    }
}
