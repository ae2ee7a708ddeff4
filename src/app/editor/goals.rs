//! Goals, and the medals that the author's own win sets.

use super::changes::Change;
use super::scene::Scene;
use super::texts::{Address, Texts, decimal, whole};
use crate::app::trial::{par_for, race_seconds};
use crate::data::quoted;
use crate::sim::{Sim, time_bonus};

/// Silver, as a fraction of the author's points and as a multiple of the author's time.
const SILVER_POINTS: f32 = 0.6;
const SILVER_TIME: f32 = 1.25;

/// What a goal names: the thing itself, or the one that a row repeats.
fn subject_of(texts: &Texts, target: &Address) -> Address {
    if texts.word(target) == Some("Along") { target.child("thing") } else { target.clone() }
}

/// The task that a thing or a mouth can be the subject of.
fn task_for(texts: &Texts, subject: &Address) -> Option<&'static str> {
    match (texts.word(subject)?, subject.key()) {
        (_, "entrance" | "exit") => Some("Pass"),
        ("Convoy", _) => Some("Chase"),
        ("Enemy" | "Boss" | "Prop", _) => Some("Destroy"),
        ("Gate", _) => Some("Reach"),
        ("Gem", _) => Some("Collect"),
        _ => None,
    }
}

/// Whether it can be the target of a goal, and is not yet.
pub fn can_be_goal(Scene { texts, level, .. }: &Scene, target: &Address) -> bool {
    let (subject, parent) = (subject_of(texts, target), target.parent());
    let name = texts.word(&subject.child("name")).unwrap_or(parent.key());
    let goals = texts.items(&texts.root.child("goals"));
    let is_goal = goals.iter().any(|it| texts.word(&it.join("task/0")) == Some(name));
    task_for(texts, &subject).is_some() && !is_goal && level.race.is_none()
}

/// Such as `Chase scouts`.
pub fn describe(texts: &Texts, goal: &Address) -> String {
    let word = |keys| texts.word(&goal.join(keys)).unwrap_or_default();
    format!("{} {}", word("task"), word("task/0"))
}

impl Change<'_> {
    /// Adds it last, or before a last goal that is a gate, since that is the finish.
    pub fn add_goal(&mut self, target: &Address) -> Option<Address> {
        let target = subject_of(self.texts, target);
        let task = task_for(self.texts, &target)?;
        let name = target.child("name");
        if !matches!(task, "Pass" | "Collect") && self.texts.get(&name).is_none() {
            let stem = self.texts.word(&target.child("kind")).or(self.texts.word(&target))?;
            self.texts.set(&name, &quoted(&self.texts.new_name(&stem.to_lowercase())))?;
        }
        let subject = match task {
            "Pass" => quoted(target.parent().key()),
            "Collect" => self.scene.level.gems.len().div_ceil(2).to_string(),
            _ => self.texts.text(&name)?.to_owned(),
        };
        let list = self.texts.root.child("goals");
        let goals = self.texts.items(&list);
        let has_finish =
            goals.last().is_some_and(|it| self.texts.word(&it.child("task")) == Some("Reach"));
        let index = goals.len() - usize::from(has_finish);
        self.texts.insert(&list, index, &format!("(task: {task}({subject}))"))
    }

    /// Swaps it with the next goal or the one before, and returns its new address.
    pub fn reorder(&mut self, goal: &Address, step: isize) -> Option<Address> {
        let other = goal.parent().child(goal.index()?.checked_add_signed(step)?);
        self.texts.swap(goal, &other).map(|()| other)
    }

    /// Writes the author's result as `ace`'s, so that it earns gold, and beating it earns platinum.
    pub fn set_medals(&mut self, won: &Sim) -> Option<()> {
        let (par, score) = (par_for(won.ticks()), won.score_summary());
        let points =
            (score.total - score.time_bonus + time_bonus(won.ticks(), par, won.tuning())) as f32;
        let seconds = race_seconds(won.ticks());
        let [regular, ace] = match won.level().race {
            Some(_) => [decimal(seconds as f32 * SILVER_TIME), seconds.to_string()],
            None => [points * SILVER_POINTS, points].map(whole),
        };
        let root = self.texts.root.clone();
        self.texts.set(&root.child("par"), &whole(par))?;
        self.texts.set(&root.child("medals"), &format!("(regular: {regular}, ace: {ace})"))
    }
}
