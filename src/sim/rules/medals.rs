//! What a run has earned.

use super::score::Score;
use crate::level::Level;
use crate::sim::{DT, Outcome, ScoreSummary, Tuning};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    #[default]
    None,
    Bronze,
    Silver,
    Gold,
}

pub fn time_bonus(outcome: Outcome, ticks: u32, level: &Level, tuning: &Tuning) -> u32 {
    let spare = if outcome == Outcome::Won { level.par - ticks as f32 * DT } else { 0.0 };
    (spare.max(0.0) * f32::from(tuning.points.second)) as u32
}

pub fn summary(
    score: &Score,
    outcome: Outcome,
    ticks: u32,
    level: &Level,
    tuning: &Tuning,
) -> ScoreSummary {
    let time_bonus = time_bonus(outcome, ticks, level, tuning);
    let total = score.total.saturating_add(time_bonus);
    let needs = level.medals.unwrap_or_else(|| default_medals(score.total, level, tuning));
    let mut ladder = [Medal::Bronze, Medal::Silver, Medal::Gold].into_iter().zip(needs);
    let earned = ladder.clone().filter(|(_, need)| outcome == Outcome::Won && total >= *need);
    let medal = earned.map(|(medal, _)| medal).max().unwrap_or_default();
    ScoreSummary {
        moves: score.by_kind.clone(),
        speed_bonus: score.speed_bonus,
        time_bonus,
        penalty: score.penalty,
        total,
        medal,
        next: ladder.find(|(next, _)| *next > medal),
    }
}

/// Any win is bronze. Silver takes what the level holds at cruising speed, and gold twice that.
/// Gold also takes a win under par: more than `earned`, which is without the time bonus.
fn default_medals(earned: u32, level: &Level, tuning: &Tuning) -> [u32; 3] {
    let points = &tuning.points;
    let tanks = level.convoys.iter().flat_map(|convoy| convoy.tanks.iter().copied());
    let enemies = tanks.chain(level.enemies.iter().map(|enemy| enemy.kind));
    let each = |count: usize, points: u16| count as f32 * f32::from(points);
    let worths = [
        enemies.map(|kind| f32::from(level[kind].points)).sum(),
        each(level.gems.len(), points.gem),
        each(level.gates.len(), points.gate),
        each(level.rails.len(), points.grind),
        each(level.springs.len(), points.spring),
        each(level.mouths.len() / 2, points.tunnel),
        each(level.bosses.len(), points.boss),
    ];
    let gold = (2.0 * worths.iter().sum::<f32>() / 10.0) as u32 * 10;
    [0, (gold / 2).max(1), gold.max(earned.saturating_add(1))]
}
