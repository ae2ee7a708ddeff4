//! The goal, a boss's health, a countdown, and prompts.

use super::gauges::{MARGIN, progress_bar};
use super::layout::{GAUGES_WIDTH, opacity_over};
use super::timing::Splits;
use super::{ControlNames, FadeTimer, HudParams};
use crate::level::Volume;
use crate::sim::{DT, EventKind, Outcome, Sim};
use crate::view::canvas::colour::{CYAN, DARK, GOLD, RED, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle, elide};
use crate::view::damping::damp;
use glam::{Vec2, Vec3Swizzles};
use macroquad::math::Rect;

/// With less than this between the corners' gauges, the goal goes underneath.
const MIN_ROW_WIDTH: f32 = 260.0;
/// Characters that are shown. More would cover the picture on a phone.
const MAX_GOAL_CHARS: usize = 160;
const MAX_PROMPT_CHARS: usize = 320;
const PROMPT_SECONDS: f32 = 5.0;
/// Points under a prompt, which leave room for a replay's label.
const PROMPT_MARGIN: f32 = 36.0;
const URGENT_SECONDS: f32 = 10.0;

#[derive(Default)]
pub struct Messages {
    /// Seconds since the goal changed.
    goal_age: f32,
    progressed: FadeTimer,
    /// Seconds that the last few kills have put on a hunt's clock.
    gained: (f32, FadeTimer),
    splits: Splits,
    progress: Option<(u32, u32)>,
    /// A boss's health a moment ago, which shows the size of a hit.
    boss_before: f32,
    /// The prompt on show, and its age in seconds.
    prompt: Option<(usize, f32)>,
}

impl Messages {
    pub fn tick(&mut self, sim: &Sim) {
        let status = sim.status();
        self.goal_age += DT;
        self.splits.tick(sim);
        self.prompt = self.prompt.map(|(prompt, age)| (prompt, age + DT));
        self.prompt.take_if(|(_, age)| *age > PROMPT_SECONDS);
        self.gained.1.tick(false, 1.6);
        for event in sim.events() {
            match event.kind {
                EventKind::GoalMet { goal }
                    if sim.level().race.is_none_or(|it| it.ends_lap(goal)) =>
                {
                    self.goal_age = 0.0
                }
                EventKind::LandEntered { .. } => self.goal_age = 0.0,
                EventKind::TimeGained { seconds } => {
                    let (earlier, FadeTimer(left)) = self.gained;
                    self.gained =
                        (seconds + if left > 0.0 { earlier } else { 0.0 }, FadeTimer(1.0));
                }
                EventKind::Prompted { prompt } => self.prompt = Some((prompt, 0.0)),
                _ => {}
            }
        }
        self.progressed.tick(status.progress != self.progress, 0.6);
        self.progress = status.progress;
        let boss = status.boss.unwrap_or(0.0);
        self.boss_before = damp(self.boss_before, boss, 0.5).max(boss);
    }

    pub fn draw(&self, canvas: &mut Canvas2d, sim: &Sim, params: &HudParams, subjects: &[Vec2]) {
        if sim.outcome() != Outcome::Running {
            return;
        }
        let (safe, status) = (canvas.safe_area(), sim.status());
        let row = safe.w - 2.0 * GAUGES_WIDTH;
        let (width, drop) =
            if row < MIN_ROW_WIDTH { (safe.w - 2.0 * MARGIN, 64.0) } else { (row, 0.0) };
        let mut at = Vec2::new(safe.center().x, safe.top() + MARGIN + 7.0 + drop);
        if let Some(goal) = status.goal.and_then(|goal| sim.level().goals.get(goal)) {
            let text = elide(&goal.text, MAX_GOAL_CHARS);
            let line = match self.progress {
                _ if is_goal_outside_arena(sim) => "Clear the arena".into(),
                Some((done, of)) if of > 1 => format!("{text}   {done}/{of}"),
                _ => text.into_owned(),
            };
            at.y += self.goal(canvas, &line, at, width);
        }
        if sim.level().race.is_some() {
            at.y += self.splits.draw(canvas, params, at);
        }
        if let Some(optional) = status.optional_goal.map(|it| &sim.level().optional_goals[it]) {
            let style = TextStyle::new(13.0, GOLD).outlined().centred();
            let text = format!("Bonus: {}", elide(&optional.goal.text, MAX_GOAL_CHARS));
            for line in canvas.wrap(&text, style, width) {
                canvas.text(line, at, style);
                at.y += 18.0;
            }
        }
        if let Some(strength) = status.boss {
            let width = width.min(320.0);
            let rect = Rect::new(at.x - width / 2.0, at.y - 3.0, width, 7.0);
            progress_bar(canvas, rect, self.boss_before, WHITE);
            canvas.slanted_rect(Rect { w: width * strength, ..rect }, RED);
            at.y += 20.0;
        }
        if let Some(seconds) = status.countdown {
            let colour = if seconds < URGENT_SECONDS { RED.lerp(WHITE, 0.2) } else { WHITE };
            let style = TextStyle::new(30.0, colour).bold().outlined().centred();
            canvas.text(&format!("{:.1}", seconds.max(0.0)), at + Vec2::Y * 10.0, style);
            at.y += 40.0;
            let (gained, FadeTimer(left)) = self.gained;
            if left > 0.0 {
                let style = TextStyle::new(20.0, faded(GOLD, 4.0 * left)).bold().outlined();
                canvas.text(&format!("+{gained:.1}"), at + Vec2::new(42.0, 11.0), style);
            }
        }
        if let Some((index, age)) = self.prompt
            && let Some(prompt) = sim.level().prompts.get(index)
        {
            let opacity = (age.min(PROMPT_SECONDS - age) / 0.25).min(1.0);
            draw_prompt(canvas, &prompt.text, params, at.y - 6.0, subjects, opacity);
        }
    }

    /// Gold while it is new. Returns its height.
    fn goal(&self, canvas: &mut Canvas2d, text: &str, at: Vec2, width: f32) -> f32 {
        let freshness = (2.5 - self.goal_age).clamp(0.0, 1.0).max(self.progressed.0);
        let colour = faded(WHITE.lerp(GOLD, freshness), self.goal_age / 0.3);
        let style = TextStyle::new(15.0, colour).bold().outlined().centred();
        let lines = canvas.wrap(text, style, width);
        for (row, line) in lines.iter().enumerate() {
            canvas.text(line, at + Vec2::Y * 20.0 * row as f32, style);
        }
        20.0 * lines.len() as f32
    }
}

/// An arena holds the craft until it is cleared, wherever the goal may be.
fn is_goal_outside_arena(sim: &Sim) -> bool {
    match (sim.craft().volume.map(|id| sim.level()[id]), sim.objective()) {
        (Some(Volume::Arena { centre, radius, .. }), Some(goal)) => {
            goal.position.xz().distance(centre.position.xz()) > radius
        }
        _ => false,
    }
}

impl ControlNames<'_> {
    fn each(&self) -> [(&'static str, &str); 5] {
        let Self { fire, boost, steer, up, down } = *self;
        [("{fire}", fire), ("{boost}", boost), ("{steer}", steer), ("{up}", up), ("{down}", down)]
    }

    /// The words of a prompt, each with whether it names a control.
    fn words(&self, text: &str) -> Vec<(String, bool)> {
        let named = |word: &str| {
            let filled = self
                .each()
                .iter()
                .fold(word.to_owned(), |word, (key, name)| word.replace(key, name));
            let is_control = filled != word;
            (filled, is_control)
        };
        text.split_whitespace().map(named).collect()
    }
}

/// Below the craft, where it hides nothing that is still ahead. On a phone held sideways it would
/// hide the landing marker there, so it starts at `under_goal`.
fn draw_prompt(
    canvas: &mut Canvas2d,
    text: &str,
    params: &HudParams,
    under_goal: f32,
    subjects: &[Vec2],
    opacity: f32,
) {
    // The thumbs' names are long, and their screen is small.
    let size = if params.touch_extent > 0.0 { 15.0 } else { 18.0 };
    let (space, line) = (0.3 * size, size + 8.0);
    let (safe, style) = (canvas.safe_area(), TextStyle::new(size, faded(WHITE, opacity)).bold());
    let corner = params.touch_extent / canvas.scale();
    let is_at_top = corner > 0.0 && safe.w > safe.h;
    let beside = if is_at_top { GAUGES_WIDTH } else { 0.0 };
    let room = (safe.w - 2.0 * beside - 48.0).clamp(200.0, 640.0);
    let mut lines = vec![(Vec::new(), -space)];
    for (word, is_control) in params.names.words(&elide(text, MAX_PROMPT_CHARS)) {
        let width = canvas.measure(&word, style) + space;
        if lines.last().is_some_and(|(_, used)| used + width > room) {
            lines.push((Vec::new(), -space));
        }
        if let Some((words, used)) = lines.last_mut() {
            words.push((word, is_control));
            *used += width;
        }
    }
    let widest = lines.iter().map(|(_, width)| *width).fold(0.0, f32::max) + 32.0;
    let (middle, height) = (safe.center().x, line * lines.len() as f32 + 8.0);
    let bottom = safe.bottom() - (corner + MARGIN).max(PROMPT_MARGIN);
    let top = if is_at_top { under_goal } else { bottom - height };
    let panel = Rect::new(middle - widest / 2.0, top, widest, height);
    canvas.opacity = opacity_over(panel, subjects);
    canvas.slanted_rect(panel, faded(DARK, 0.8 * opacity));
    for (row, (words, width)) in lines.iter().enumerate() {
        let mut cursor = Vec2::new(middle - width / 2.0, top + 4.0 + line * (row as f32 + 0.5));
        for (word, is_control) in words {
            let colour = if *is_control { faded(CYAN, opacity) } else { style.colour };
            cursor.x += canvas.text(word, cursor, TextStyle { colour, ..style }) + space;
        }
    }
    canvas.opacity = 1.0;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_names_the_controls_in_use() {
        let names =
            ControlNames { fire: "Space", boost: "Shift", steer: "", up: "", down: "Stick down" };
        let words = names.words("Hold {down}, then {fire}");
        let expected = [("Hold", false), ("Stick down,", true), ("then", false), ("Space", true)];
        assert_eq!(words, expected.map(|(word, is_control)| (word.to_owned(), is_control)));
    }
}
