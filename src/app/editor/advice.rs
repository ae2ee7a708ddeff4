//! The line of text that says what to do next. It takes the place of a manual.

use super::goals::describe;
use super::line::{self, SHORTEST_LINE};
use super::tray::TRAY;
use super::{Activity, Editor, Panel};
use crate::app::controls::Device;
use crate::app::format;
use crate::level::ZoneId;

impl Editor {
    pub fn first_problem(&self) -> Option<&str> {
        self.scene.problems.first().map(|(_, message)| &**message)
    }

    /// Also says whether it is about a problem.
    pub fn advice(&self, device: Device) -> (String, bool) {
        let problem = match &self.panel {
            Panel::Selected(address) | Panel::Goal(address) => self.scene.problem_of(address),
            Panel::Tools | Panel::Goals => self.first_problem(),
            _ => None,
        };
        let (metres, is_touch) = (self.route.length(), device == Device::Touch);
        let advice = match (self.activity, problem) {
            (Activity::Editing, Some(problem)) => return (format!("Problem: {problem}."), true),
            (Activity::Editing, None) => self.panel_advice(if is_touch { "Tap" } else { "Click" }),
            (Activity::Playing, _) => String::new(),
            (Activity::FlyingLine, _) if metres < 2.0 * SHORTEST_LINE => {
                let with = if is_touch { "your thumb" } else { "the arrows" };
                format!("Steer with {with}. The level will go where you fly.")
            }
            _ => format!("{:.1} km. Press Done when the line is long enough.", metres / 1000.0),
        };
        (advice, false)
    }

    fn panel_advice(&self, tap: &str) -> String {
        let (level, texts) = (&self.scene.level, &self.scene.texts);
        match &self.panel {
            Panel::Tools if !self.scene.is_land(self.eye.zone) => {
                "Drag down to go deeper. Add puts things in, and Tunnel sets its obstacle.".into()
            }
            Panel::Tools if line::is_empty(&self.scene) => "Begin with Fly a line.".into(),
            Panel::Tools if level.goals.is_empty() => {
                "There is nothing to win yet: add a goal.".into()
            }
            Panel::Tools if level.medals.is_none() && self.has_selected => {
                "Press Play and win, to set the medals. Then Share it.".into()
            }
            Panel::Tools => format!("{tap} a dot to change it. Drag the ground to look around."),
            Panel::Line => "What should your line become?".into(),
            Panel::Tray => "Choose what to add.".into(),
            Panel::Placing(_, Some(_)) => format!("{tap} the ground where it should come out."),
            Panel::Placing(item, None) => match TRAY[*item] {
                (_, "") => format!("{tap} the ground where the way in should be."),
                (name, _) => {
                    format!("{tap} the ground where the {} should be.", name.to_lowercase())
                }
            },
            Panel::Goals if level.race.is_some() => "A race's gates are its goals.".into(),
            Panel::Goals => "Goals are met in this order. Choose one to change it.".into(),
            Panel::PickingGoal => format!("{tap} the dot of a gate, an enemy, a gem or a tunnel."),
            Panel::Goal(goal) => {
                format!("Goal {}: {}", goal.index().unwrap_or(0) + 1, describe(texts, goal))
            }
            Panel::Typing(_, Some(text), _) => format!("{text}|"),
            Panel::Typing(field, None, _) => {
                format!("Type to replace “{}”.", texts.word(field).unwrap_or_default())
            }
            Panel::Level if self.eye.zone == ZoneId::SURFACE => level.name.clone(),
            Panel::Level => level[self.eye.zone].name.clone(),
            Panel::Test => self.trial_advice().unwrap_or_default(),
            Panel::Selected(_) => self.selected().map_or(String::new(), |it| match &*it.kind {
                "Spring" => format!("{}: drag its Target dot to aim it.", it.label),
                "Target" => "Drag it to the ground, a rail, a tunnel or another spring.".into(),
                _ if it.slides() => format!("{}: drag its dot along the path.", it.label),
                "Node" => format!("{}: drag this node to bend it.", it.label),
                _ if self.knobs(it).is_empty() => format!("{}: drag its dot to move it.", it.label),
                _ => format!(
                    "{}: drag its dot to move it, or an arrow to raise or turn it.",
                    it.label
                ),
            }),
        }
    }

    fn trial_advice(&self) -> Option<String> {
        let trial = self.trial.as_ref()?;
        let mut lines: Vec<_> = trial.lines().iter().map(|line| format::sentence(line)).collect();
        let state = if trial.is_done() {
            "Grey lines show their routes."
        } else {
            "Three computer pilots are flying…"
        };
        lines.push(state.into());
        Some(lines.join("\n"))
    }
}
